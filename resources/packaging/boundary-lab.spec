"""What PyInstaller puts into the app. build_app.py runs this, having drawn the icon."""

import sys
from pathlib import Path

from packaging.version import Version
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files

from guiapp import __version__
from guiapp.words.language import LANGUAGES

HERE = Path(CONF["specpath"])
sys.path.insert(0, str(HERE))
from build_app import ICON, NOTICES, ROOT, TITLE  # noqa: E402
from notices import write_notices  # noqa: E402

# Imported somewhere by a library, for work that this app never gives it.
UNUSED = [
    *("scipy", "sklearn", "matplotlib", "openpyxl", "pyarrow", "psutil", "pygments", "rich", "jinja2"),
    *("pytest", "_pytest", "hypothesis", "mypy", "setuptools", "pkg_resources", "numpy.f2py", "chardet"),
    *("tkinter", "sqlite3", "ssl", "_ssl", "_hashlib", "readline", "curses", "_uuid", "pydoc_data"),
    *("PySide6.QtNetwork", "PySide6.QtTest", "PySide6.QtUiTools", "PySide6.QtDBus"),
    *("PIL._avif", "PIL._webp", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk", "PIL.ImageQt"),
]
# A Linux desktop's own copy of any other library suits its drivers and fonts better than ours would.
NOT_ON_EVERY_DESKTOP = [
    *(f"libxcb-{part}.*" for part in ("cursor", "icccm", "image", "keysyms", "render-util", "shape", "util")),
    *("libxcb-xkb.*", "libxkbcommon*", "libffi.*", "libbz2.*"),
]
DOCUMENTS = {"blab": "Boundary Lab experiment", "blesson": "Boundary Lab lesson"}


def own_files():
    paths = [*(ROOT / "data").rglob("*"), *(ROOT / "resources").rglob("*")]
    wanted = (
        path
        for path in paths
        if path.is_file() and not {"packaging", "__pycache__"} & set(path.relative_to(ROOT).parts)
    )
    return [(str(path), str("guiapp" / path.parent.relative_to(ROOT))) for path in wanted]


def is_used(name):
    path = Path(name)
    if path.parts[0] == "PySide6" and path.suffix == ".qm":
        return path.stem.removeprefix("qtbase_") in LANGUAGES
    return path.name != "opengl32sw.dll"


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*Version(__version__).release, 0, 0, 0)[:4]
    texts = {"ProductName": TITLE, "FileDescription": TITLE}
    texts |= {"ProductVersion": __version__, "FileVersion": __version__}
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])
    english_unicode = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), english_unicode],
    )


def mac_properties():
    kinds = {f"boundary-lab.{suffix}": (suffix, name) for suffix, name in DOCUMENTS.items()}
    tables = [f"public.{mark}-separated-values-text" for mark in ("comma", "tab")]
    tables += ["public.plain-text", "org.openxmlformats.spreadsheetml.sheet", "com.microsoft.excel.xls"]
    opened = [(name, [kind], "Owner") for kind, (_, name) in kinds.items()] + [("Table", tables, "Alternate")]
    return {
        "CFBundleLocalizations": ["en", "zh_CN"],
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": name,
                "CFBundleTypeRole": "Editor",
                "LSItemContentTypes": types,
                "LSHandlerRank": rank,
            }
            for name, types, rank in opened
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": kind,
                "UTTypeDescription": name,
                "UTTypeConformsTo": ["public.data"],
                "UTTypeTagSpecification": {"public.filename-extension": [suffix]},
            }
            for kind, (suffix, name) in kinds.items()
        ],
    }


found = Analysis(
    [str(ROOT / "guiapp" / "__main__.py")],
    pathex=[str(ROOT)],
    runtime_hooks=[str(HERE / "hooks" / "without_chardet.py")],
    hookspath=[str(HERE / "hooks")],
    hiddenimports=["ziamath.fonts", "ziafont.fonts"],
    datas=own_files()
    + [file for name in ("ziamath", "ziafont", "latex2mathml") for file in collect_data_files(name)],
    excludes=UNUSED,
)
if sys.platform == "linux":
    found.exclude_system_libraries(NOT_ON_EVERY_DESKTOP)
contents = [entry for entry in found.binaries + found.datas if is_used(entry[0])]
write_notices(NOTICES, [Path(source) for _, source, kind in found.pure + contents if kind != "SYMLINK"])
code = PYZ(found.pure)


def launcher(name, **options):
    return EXE(code, found.scripts, name=name, exclude_binaries=True, upx=False, **options)


if sys.platform == "win32":
    # A Windows program has either a console for `train` to print to, or no black box behind its window.
    looks = {"icon": str(ICON), "version": windows_version()}
    launchers = [launcher(TITLE, console=False, **looks), launcher("boundary-lab", console=True, **looks)]
else:
    launchers = [launcher("boundary-lab", console=sys.platform != "darwin")]
folder = COLLECT(*launchers, contents, name="boundary-lab", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=str(ICON),
        version=__version__,
        bundle_identifier="boundary-lab.app",
        info_plist=mac_properties(),
    )
