"""Real processes are killed, and a window started afterwards finds their work."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from guiapp.document.document import Document
from guiapp.files.blab import open_document, save_document
from guiapp.files.builtin import builtin_experiment
from guiapp.ui.file_menu import recovery, recovery_copy

VICTIM = """
import faulthandler, os, sys, time
from PySide6.QtCore import QSettings, QStandardPaths, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog
from guiapp.document.document import Document
from guiapp.files.builtin import builtin_experiment
from guiapp.ui.shell.app import start_application
from guiapp.workbench.background import wait_until
from guiapp.ui.shell.window import Window

faulthandler.dump_traceback_later(60, exit=True)
folder, data, deed = sys.argv[1:]
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder + "/config")
QStandardPaths.writableLocation = lambda kind: folder + "/state"
QFileDialog.getSaveFileName = lambda *_: (folder + "/mine.blab", "")
application = start_application()
window = Window(Document(builtin_experiment(data)))
window.show()
bench, commands, copies = window.workbench, window.commands, window.files._recovery.own
wait_until(lambda: bench.is_settled)
if deed == "save":
    commands["save"].trigger()
    wait_until(lambda: "mine" in window.windowTitle())
commands["draw"].trigger()
QTest.mousePress(window.stage.canvas.viewport(), Qt.MouseButton.LeftButton)  # and never let go
wait_until(lambda: copies._copied == copies._state() and not copies._job.busy)
if deed == "save":
    os.fsync = lambda _: (print("ready", flush=True), time.sleep(60))
    commands["save"].trigger()
else:
    print("ready", flush=True)
application.exec()
"""


@pytest.fixture
def victims(tmp_path):
    processes = []

    def start(*sets, deed="edit"):
        for data in sets:
            command = [sys.executable, "-c", VICTIM, str(tmp_path), data, deed]
            processes.append(subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]))
        assert all(process.stdout.readline().strip() == b"ready" for process in processes)
        return processes

    yield start
    kill(processes)


@pytest.fixture
def restart(lab, monkeypatch):
    """A start with no arguments. `others` gathers the windows that it starts in turn."""

    def start(fresh=True):
        app = lab("blank")
        app.window.files.started(None, True, None, fresh)
        app.settle()
        return app

    start.others = []
    monkeypatch.setattr(recovery, "start_another_window", lambda: start.others.append(start))
    monkeypatch.setattr(recovery_copy, "_DELAY_MS", 20)
    return start


def kill(processes):
    for process in processes:
        process.kill()
        process.wait()
        process.stdout.close()


def copied(app):
    copies = app.window.files._recovery.copies
    app.until(lambda: all(copy._copied == copy._state() and not copy._job.busy for copy in copies))
    return copies


def crash(app):
    """As far as the files can tell."""
    for copy in copied(app):
        copy._folder.release()


def rows(app):
    return len(app.bench.experiment.data)


def erase_one(app):
    app.bench.edit_data("erase", lambda data: data.without([0]))
    app.settle()


def test_two_windows_killed_in_mid_edit_both_come_back(victims, restart):
    processes = victims("exams", "iris")
    assert rows(restart()) == 0  # they are still alive
    kill(processes)
    first = restart()
    (another,) = restart.others
    second = another()
    assert {rows(first), rows(second)} == {101, 151}
    assert first.window.isWindowModified()
    assert "is back" in first.message
    assert (len(restart.others), rows(restart())) == (1, 0)


def test_a_kill_in_mid_save_loses_neither_the_file_nor_the_edit(victims, restart, tmp_path):
    kill(victims("exams", deed="save"))
    assert len(open_document(tmp_path / "mine.blab").experiment.data) == 100
    app = restart()
    assert app.window.isWindowModified()
    app.act("save")
    assert len(open_document(tmp_path / "mine.blab").experiment.data) == 101


def test_a_run_comes_back_at_its_cursor_through_two_crashes(lab, restart):
    app = lab(epochs=40)
    app.act("run", "back", "pin")
    crash(app)
    crash(restart())
    back = restart()
    assert np.array_equal(back.theta, app.theta)
    assert (back.frame.position, len(back.bench.pins), back.window.isWindowModified()) == (39, 1, True)


def test_a_copy_is_made_in_mid_run(lab, restart, tmp_path):
    app = lab(rate=1e-9, epochs=10**8)
    app.bench.play()
    app.until(lambda: list(tmp_path.glob("state/recovery/*/note.json")))
    assert app.bench.running


def test_copies_are_private_made_only_on_a_change_and_gone_after_closing(lab, restart, user, tmp_path):
    app, folder = lab(), tmp_path / "state" / "recovery"
    app.qtbot.wait(100)
    assert not folder.exists()
    erase_one(app)
    copied(app)
    files = set(folder.rglob("*"))
    app.hover((50, 50))
    user.answers = ["Cancel", "Discard"]
    assert not app.window.close()
    app.qtbot.wait(100)
    assert set(folder.rglob("*")) == files
    assert os.name == "nt" or not folder.stat().st_mode & 0o077
    assert app.window.close()
    assert not list(folder.iterdir())


def test_a_start_on_something_else_offers_the_work_and_leaves_it(lab, restart):
    erase_one(app := lab())
    crash(app)
    other = restart(fresh=False)
    assert rows(other) == 0
    other.press("fix")
    assert other.window.close()
    assert rows(restart.others[0]()) == 99


@pytest.mark.parametrize(("left", "found"), [(False, [99, 149]), (True, [0, 99])])
def test_work_set_aside_comes_back_and_so_do_a_lessons_edited_points(lab, restart, left, found):
    erase_one(app := lab())
    app.window.files.work.set_aside()
    app.bench.edit(builtin_experiment("iris"), "lesson")
    erase_one(app)
    copied(app)
    if left:
        app.window.files.work.bring_back()
    crash(app)
    assert sorted(rows(restart()) for _ in range(2)) == found


@pytest.mark.parametrize("damaged", ["*.blab", "note.json"])
def test_an_unreadable_copy_is_reported_once_and_kept(lab, restart, tmp_path, damaged):
    erase_one(app := lab())
    crash(app)
    (file,) = tmp_path.glob(f"state/recovery/*/{damaged}")
    file.write_bytes(file.read_bytes()[:20])
    assert "could not be brought back" in restart().message
    assert list(tmp_path.glob(f"state/unreadable-*/{file.name}"))
    assert restart().window.workbench.notices.posted is None


def test_a_copy_that_cannot_be_written_is_reported(lab, restart, tmp_path):
    (tmp_path / "state").write_text("in the way")
    erase_one(app := lab())
    app.until(lambda: "No recovery copy" in app.message)
    assert rows(app) == 99


@pytest.mark.parametrize("saved_since", [False, True])
def test_recovered_work_does_not_overwrite_a_newer_file(lab, user, restart, tmp_path, saved_since):
    app, mine = lab(), tmp_path / "mine.blab"
    user.names, user.answers = [mine], ["Cancel"]
    app.act("save", "step")
    crash(app)
    if saved_since:
        save_document(Document(builtin_experiment("iris")), mine)
    back = restart()
    assert (rows(back), back.window.isWindowModified()) == (100, saved_since)
    back.act("save")
    assert (len(user.asked), len(open_document(mine).experiment.data)) == (
        (1, 150) if saved_since else (0, 100)
    )


@pytest.mark.parametrize("lock", [b"", b"4242\nboundary-lab\nlab-pc-17\n0123456789abcdef\nfedcba98\n"])
def test_work_comes_back_from_under_an_empty_lock_or_another_machines(lab, restart, tmp_path, lock):
    erase_one(app := lab())
    crash(app)
    (folder,) = tmp_path.glob("state/recovery/*")
    folder.with_suffix(".lock").write_bytes(lock)
    assert (rows(restart()), rows(restart())) == (99, 0)


def test_the_warning_that_there_is_no_copy_lasts_until_there_is_one(lab, restart, tmp_path):
    (obstacle := tmp_path / "state").write_text("in the way")
    erase_one(app := lab())
    app.until(lambda: "No recovery copy" in app.message)
    app.act("step")
    erase_one(app)
    assert "No recovery copy" in app.message
    obstacle.unlink()
    erase_one(app)
    app.until(lambda: "No recovery copy" not in app.message)
