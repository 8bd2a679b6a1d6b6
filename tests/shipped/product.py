"""One installed copy of the app, and how a user with no Python on PATH starts it."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from guiapp import __version__

ROOT = Path(__file__).resolve().parents[2]
SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"
NOBODY = 65534


def archive():
    pattern = f"boundary-lab-{__version__}-*.{'tar.xz' if sys.platform == 'linux' else 'zip'}"
    found = list((ROOT / "dist").glob(pattern))
    assert len(found) == 1, "build the app first: python3 run.py build"
    return found[0]


@dataclass
class Product:
    folder: Path
    program: Path
    user: int | None = None

    @classmethod
    def unpacked(cls, place):
        if sys.platform == "darwin":
            subprocess.run(["ditto", "-x", "-k", archive(), place], check=True)
        else:
            shutil.unpack_archive(archive(), place)
        folder = place / "boundary-lab"
        inside = "Boundary Lab.app/Contents/MacOS" if sys.platform == "darwin" else ""
        is_root = sys.platform != "win32" and os.geteuid() == 0  # for whom nothing is read-only
        product = cls(folder, folder / inside / "boundary-lab", NOBODY if is_root else None)
        product.set_writable(False)
        return product

    @classmethod
    def installed(cls, source, folder):
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
        pip = sys.executable, "-m", "pip", "--python", folder
        subprocess.run([*pip, "install", "--quiet", "--no-compile", source], check=True, cwd=folder)
        return cls(folder, folder / SCRIPTS / "boundary-lab")

    def set_writable(self, writable):
        for path in self.folder, *self.folder.rglob("*"):
            mode = path.stat().st_mode
            path.chmod(mode | 0o200 if writable else mode & ~0o222)

    def start(self, *arguments, home, stdout, stderr, **variables):
        kept = {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP") if name in os.environ}
        folders = dict.fromkeys(("PATH", "HOME", "USERPROFILE", "XDG_RUNTIME_DIR"), str(home))
        return subprocess.Popen(
            [self.program, *arguments],
            env=kept | folders | {"LANG": "C.UTF-8"} | variables,
            cwd=home,
            user=self.user,
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=stderr,
        )

    def ask(self, *arguments, home, **variables):
        pipe = subprocess.PIPE
        with self.start(*arguments, home=home, stdout=pipe, stderr=pipe, **variables) as process:
            output, errors = process.communicate(timeout=300)
        assert process.returncode == 0, errors.decode(errors="replace")
        return output.decode()

    def train(self, *arguments, home, **variables):
        return json.loads(self.ask("train", *arguments, "--json", home=home, **variables))

    def assert_complete(self):
        """All of data/ and resources/ is there, byte for byte, and nothing of the packaging."""
        inside = next(self.folder.rglob("guiapp/resources/icons")).parents[1].resolve()
        assert _bundled(inside) == {
            name: content for name, content in _bundled(ROOT).items() if "packaging" not in name.parts
        }


def _bundled(folder):
    paths = [*(folder / "data").rglob("*"), *(folder / "resources").rglob("*")]
    files = (path for path in paths if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder): hash(path.read_bytes()) for path in files}
