"""What the archive holds, and the executable's command line."""

import os
import subprocess
import sys

import pytest

from guiapp import __version__
from tests.shipped.product import archive

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="about the Linux archive")


def test_it_knows_its_version(executable, home):
    assert executable.ask("--version", home=home).strip() == __version__


@pytest.mark.parametrize("locale", ["C.UTF-8", "C"])
def test_it_trains_on_a_workbook(executable, home, marks, locale):
    report = executable.train(marks.path, "--optimizer", "newton", home=home, LANG=locale)
    assert report["theta_raw"] == pytest.approx(marks.theta, rel=1e-5)


def test_it_reads_chinese_text_in_an_old_encoding(executable, home):
    rows = [
        "考试成绩;是否录取",
        *(f"{mark},5;{'已经录取' if mark > 50 else '没有录取'}" for mark in range(30, 70)),
    ]
    (home / "成绩.csv").write_text("\n".join(rows), "gbk")
    report = executable.train("成绩.csv", home=home)
    assert (report["features"], report["rows"], report["accuracy"]) == (["考试成绩"], 40, 1)


def test_it_carries_its_files(executable):
    executable.assert_complete()
    assert list(executable.folder.rglob("qtbase_zh_CN.qm"))


def test_it_carries_the_licences(executable):
    notices = (executable.folder / "THIRD-PARTY-NOTICES.txt").read_text("utf-8")
    for licence in "GNU LESSER GENERAL PUBLIC LICENSE", "SIL OPEN FONT LICENSE", "PYTHON SOFTWARE FOUNDATION":
        assert licence in notices
    for library in "pyside6_essentials", "numpy", "pandas", "pillow", "pyqtgraph", "ziamath":
        assert f"=\n{library} " in notices.lower()


@on_linux
def test_it_is_small(executable):
    files = (path for path in executable.folder.rglob("*") if not path.is_dir())
    assert sum(path.lstat().st_size for path in files) <= 200e6
    assert archive().stat().st_size <= 80e6


@on_linux
def test_it_joins_the_desktop_and_leaves_it(executable, home):
    def run(*command):
        variables = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}
        return subprocess.check_output(command, env=variables, encoding="utf-8")

    (home / "a.blab").write_bytes(b"PK\3\4")
    run(executable.folder / "add-to-desktop.sh")
    entry = home / ".local/share/applications/boundary-lab.desktop"
    assert run("desktop-file-validate", entry) == ""
    assert "application/x-boundary-lab\n" in run(
        "gio", "info", "-a", "standard::content-type", home / "a.blab"
    )
    assert "boundary-lab.desktop" in run("gio", "mime", "application/x-boundary-lab")
    run(executable.folder / "add-to-desktop.sh", "--remove")
    assert not list(home.rglob("boundary-lab.*"))
