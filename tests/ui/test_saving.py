"""Saving, and the questions before work goes, through the real window."""

from pathlib import Path
from threading import Event

import numpy as np
import pytest
from PySide6.QtCore import SIGNAL, QTimer
from PySide6.QtWidgets import QApplication, QMenu

from guiapp.core.experiment.experiment import Experiment
from guiapp.document.document import Document
from guiapp.files import blab
from guiapp.files.builtin import builtin_data, builtin_experiment
from guiapp.files.tables import read_table
from tests.ui.filing import PEOPLE, accept, draw, rows


@pytest.fixture
def held_save(monkeypatch):
    """Saves wait on their worker until this is set."""
    go, save = Event(), blab.save_document
    monkeypatch.setattr(blab, "save_document", lambda *what: (go.wait(10), save(*what))[1])
    yield go
    go.set()


def saved_rows(path):
    return len(blab.open_document(path).experiment.data)


def test_trying_things_never_prompts(lab, user):
    app = lab()
    app.bench.change(rate=0.5)
    app.act("run", "pin")
    app.choose("data", "iris")
    draw(app, (5, 3))
    app.act("undo", "unpin")
    assert app.window.close()
    assert not user.asked


@pytest.mark.parametrize(("answer", "left"), [("Cancel", 101), ("Discard", 150), ("Save", 150)])
def test_drawn_points_are_asked_about(lab, user, mine, answer, left):
    app = lab()
    draw(app)
    user.answers, user.names = [answer], [mine]
    app.choose("data", "iris")
    assert rows(app) == left
    assert saved_rows(mine) == 101 if answer == "Save" else not mine.exists()


@pytest.mark.parametrize("name", ["", "absent/mine.blab"])
def test_a_save_that_does_not_happen_keeps_the_window_open(lab, user, tmp_path, name):
    app = lab()
    draw(app)
    user.answers, user.names = ["Save"], [name and tmp_path / name]
    assert not app.window.close()
    assert app.window.isWindowModified()


def test_a_saved_experiment_reopens_from_the_recent_files(lab, user, tmp_path):
    app = lab(epochs=30)
    app.act("run", "back", "pin")
    user.names = [tmp_path / "a & b"]
    app.act("save")
    other = lab("iris")
    menu = other.find("recent", QMenu)
    menu.aboutToShow.emit()
    menu.actions()[0].trigger()
    other.settle()
    assert np.array_equal(other.theta, app.theta)
    assert (other.frame.position, other.frame.length, len(other.bench.pins)) == (29, 30, 1)
    assert other.window.windowHandle().title() == "a & b.blab – Boundary Lab"
    other.bench.change(rate=0.5)
    assert other.window.isWindowModified()
    other.act("undo")
    assert not other.window.isWindowModified()


def test_a_save_straight_after_an_edit_keeps_the_timeline(lab, user, mine):
    app = lab(epochs=30)
    app.act("run")
    user.names, save = [mine], app.find("save")
    app.bench.change(rate=0.5)
    save.trigger()
    app.settle()
    assert [leg.length for leg in blab.open_document(mine).transcript.legs] == [30, 0]


def test_an_added_suffix_never_overwrites_unasked(lab, user, mine):
    app = lab()
    mine.write_text("precious")
    user.names, user.answers = [mine.with_suffix("")] * 2, ["Cancel", "Yes"]
    app.act("save")
    assert mine.read_text() == "precious"
    app.act("save")
    assert saved_rows(mine) == 100


def test_other_data_does_not_go_into_the_file(lab, user, mine):
    app = lab()
    user.names = [mine, ""]
    app.act("save")
    app.choose("data", "iris")
    app.act("save")
    assert (saved_rows(mine), user.names) == (100, [])


def test_a_file_taken_over_by_other_data_is_not_taken_back_unasked(lab, user, mine):
    app = lab()
    user.names, user.answers = [mine, mine], ["Cancel"]
    app.act("save")
    app.choose("data", "iris")
    app.act("save", "undo")
    assert app.window.isWindowModified()
    app.act("save")
    assert (rows(app), saved_rows(mine)) == (100, 150)


def test_reopening_a_file_after_saving_into_it_shows_what_was_saved(lab, user, mine):
    app = lab()
    user.names, user.answers = [mine, mine], ["Save"]
    app.act("save")
    draw(app)
    app.act("open")
    assert rows(app) == saved_rows(mine) == 101


def test_an_edit_during_a_save_keeps_the_mark(lab, user, mine, held_save):
    app = lab()
    user.names = [mine]
    app.find("save").trigger()
    app.bench.edit_data("erase", lambda data: data.without([0]))
    app.until(lambda: "Saving" in app.message)
    held_save.set()
    app.settle()
    assert saved_rows(mine) == 100
    assert app.window.isWindowModified()


def test_closing_finishes_a_save(lab, user, mine, held_save):
    app = lab()
    draw(app)
    user.names = [mine]
    app.find("save").trigger()
    QTimer.singleShot(50, held_save.set)
    assert app.window.close()
    assert saved_rows(mine) == 101


def test_work_set_aside_is_out_of_a_lessons_reach(lab, user, mine, tmp_path):
    app = lab()
    files = app.window.files
    user.names = [mine, mine, tmp_path / "copy.blab"]
    app.act("save")
    draw(app)
    for key in "chips", "iris":
        files.work.set_aside()
        app.bench.edit(builtin_experiment(key), "lesson")
    app.bench.edit_data("erase", lambda data: data.without([0]))
    app.act("save", "save")
    assert files.may_replace_points()
    assert (saved_rows(mine), saved_rows(tmp_path / "copy.blab")) == (100, 149)
    user.answers = ["Cancel"]
    assert not app.window.close()
    assert "mine.blab" in user.asked[0]
    files.work.bring_back()
    assert (rows(app), app.window.isWindowModified()) == (101, True)
    app.act("undo")
    assert (rows(app), app.window.isWindowModified()) == (100, False)


def test_closing_in_a_lesson_saves_the_users_work(lab, user, mine):
    app = lab()
    draw(app)
    app.window.files.work.set_aside()
    app.bench.edit(builtin_experiment("iris"), "lesson")
    user.answers, user.names = ["Save"], [mine]
    assert app.window.close()
    assert saved_rows(mine) == 101


def test_the_menu_outlasts_a_change_of_theme_and_has_distinct_mnemonics(lab, user, mine):
    app = lab()
    user.names = [mine]
    app.act("save")
    app.window.appearance.set_theme("dark")
    app.settle()
    draw(app)
    app.act("save")
    assert saved_rows(mine) == 101
    top = app.window.menuBar().findChild(QMenu)
    for menu in top, next(menu for menu in top.findChildren(QMenu) if "results" in menu.title()):
        letters = [a.text().split("&")[1][0].lower() for a in menu.actions() if not a.isSeparator()]
        assert len(set(letters)) == len(letters) > 5


def test_undo_past_open_brings_back_run_pins_and_file(lab, user, table, mine):
    app = lab(epochs=30)
    app.act("run", "pin", "side_by_side")
    user.names = [mine]
    app.act("save")
    app.window.files.open(table)
    accept(app)
    app.act("undo")
    assert (app.frame.position, len(app.bench.pins), app.bench.view["side_by_side"]) == (30, 1, True)
    assert app.window.files.work.path == mine and not app.window.isWindowModified()
    app.act("redo")
    assert (rows(app), app.bench.pins, app.window.files.work.path) == (4, (), None)


def test_copies_of_one_data_set_keep_their_own_files(lab, user, mine):
    app, copy = lab(rate=0.5), mine.with_name("copy.blab")
    user.names = [mine, copy]
    app.act("save")
    app.bench.change(rate=0.7)
    app.act("save_as")
    for path in mine, copy:
        app.window.files.open(path)
        app.settle()
    app.act("undo", "save")
    assert [blab.open_document(path).experiment["rate"] for path in (mine, copy)] == [0.5, 0.7]


def test_pins_outlast_other_columns_and_an_unpin_can_be_undone(lab, table):
    app = lab()
    app.window.files.open(table)
    accept(app)
    app.act("step", "pin", "reimport")
    accept(app)
    app.act("step", "unpin", "undo")
    assert (len(app.frame.pins), app.frame.position) == (1, 1)


@pytest.mark.parametrize(("answer", "kept"), [("Cancel", 150), ("Yes", 100), ("Save", 150)])
def test_a_file_changed_elsewhere_is_not_overwritten_unasked(lab, user, mine, answer, kept):
    app, other = lab(), mine.with_name("other.blab")
    user.names, user.answers = [mine, other], [answer]
    app.act("save", "save")
    blab.save_document(lab("iris").bench.document(), mine)
    app.act("save")
    assert (saved_rows(mine), len(user.asked), other.exists()) == (kept, 1, answer == "Save")


def test_work_that_a_second_opening_displaced_is_still_unsaved(lab, user, mine):
    app = lab()
    user.names, user.answers = [mine, mine], ["Discard"]
    app.act("save", "pin", "open", "undo")
    assert app.window.files.work.path == mine and app.window.isWindowModified()


def test_undoing_a_change_of_data_brings_back_the_run(lab):
    app = lab(epochs=30)
    app.act("run")
    app.choose("data", "iris")
    app.act("undo")
    assert (app.frame.position, app.bench.view["columns"]) == (30, (0, 1))


def test_a_surface_is_other_data_and_does_not_go_into_the_file(lab, user, mine):
    app = lab()
    user.names, user.answers = [mine, ""], ["Cancel", "Discard"]
    app.act("save")
    app.bench.change(l2=3)
    for model in "logistic", "bowl":
        app.choose("data", "bowl")
        assert app.bench.experiment["model"] == model
    app.act("save")
    assert (blab.open_document(mine).experiment["model"], user.names) == ("logistic", [])
    app.act("undo")
    assert (app.window.files.work.path, app.bench.experiment["l2"]) == (mine, 3)


def test_points_saved_behind_a_surface_come_back_and_leave_its_file_alone(lab, user, table, mine):
    blab.save_document(Document(Experiment(read_table(table).data).but(model="bowl")), mine)
    app, user.names = lab(), [""]
    app.window.files.open(mine)
    app.settle()
    app.choose("data", "own")
    app.act("save")
    assert (rows(app), app.bench.experiment["model"], user.names) == (4, "logistic", [])


def test_an_undo_past_pasted_cells_asks_first(lab, user):
    app = lab()
    QApplication.clipboard().setText(PEOPLE.replace(";", "\t"))
    app.act("paste")
    accept(app)
    draw(app, (30, 5))
    user.answers = ["Cancel", "Discard"]
    for left, asked in (4, 0), (4, 1), (100, 2):
        app.act("undo")
        assert (rows(app), len(user.asked)) == (left, asked)


@pytest.mark.parametrize("replaced", [False, True])
def test_closing_asks_when_the_saved_file_has_gone(lab, user, mine, replaced):
    app = lab()
    draw(app)
    user.names, user.answers = [mine], ["Cancel", "Save", "Yes"]
    app.act("save")
    mine.unlink()
    if replaced:
        blab.save_document(lab("iris").bench.document(), mine)
    assert not app.window.close() and "deleted or changed" in user.asked[0]
    assert app.window.close() and saved_rows(mine) == 101


def test_a_file_with_a_damaged_run_opens_and_says_so(lab):
    path, app = Path(__file__).parents[1] / "files" / "cursor_past_limit.blab", lab("iris")
    app.window.files.open(path)
    app.settle()
    assert "was damaged" in app.message and (rows(app), len(app.bench.pins), app.frame.epoch) == (100, 1, 25)
    other = lab()
    other.bench.open(blab.open_document(path))
    other.window.files.started(path, True, None, False)
    assert "was damaged" in other.message


class Session:
    """What a desktop hands over at log-off."""

    def __init__(self, may_ask):
        self.may_ask, self.cancelled = may_ask, False

    def allowsInteraction(self):
        return self.may_ask

    def cancel(self):
        self.cancelled = True

    def release(self):
        pass


@pytest.mark.parametrize(
    ("answer", "cancelled", "copies"), [(None, False, 1), ("Cancel", True, 1), ("Discard", False, 0)]
)
def test_logging_off_asks_or_else_leaves_a_copy(lab, user, tmp_path, qapp, answer, cancelled, copies):
    listening = qapp.receivers(SIGNAL("commitDataRequest(QSessionManager&)"))
    app, user.answers = lab(), [answer]
    assert qapp.receivers(SIGNAL("commitDataRequest(QSessionManager&)")) == listening + 1
    draw(app)
    app.window.files.prepare_for_log_off(session := Session(bool(answer)))
    found = [saved_rows(path) for path in tmp_path.glob("state/recovery/*/*.blab")]
    assert (session.cancelled, found) == (cancelled, [101] * copies)
    assert answer != "Discard" or app.window.close()  # with no second question


@pytest.mark.parametrize("own", [True, False])
def test_pins_are_work_but_other_data_keeps_them_unasked(lab, user, table, own):
    app = lab(Experiment(read_table(table).data) if own else "exams")
    app.act("solve", "pin")
    box = app.find("data")
    box.setCurrentIndex(box.findData("moons"))
    app.until(lambda: app.bench.experiment.data.source == builtin_data("moons").source)
    user.answers = ["Cancel"]
    assert app.window.isWindowModified() and not app.window.close() and len(app.bench.pins) == 1


def test_long_training_is_work_and_a_save_in_its_middle_does_not_cover_its_end(lab, user, mine, monkeypatch):
    monkeypatch.setattr("guiapp.ui.file_menu.work._LONG_TRAINING", 0.05)
    app, user.names, user.answers = lab(rate=1e-9, epochs=10**9), [mine], ["Cancel"]
    app.bench.play()
    app.find("save").trigger()
    app.until(lambda: "Saved" in app.message and app.window.files.work.is_unsaved)
    app.bench._send(app.bench._trainer.pause)  # as at the epoch limit, with no command of the user's
    app.settle()
    assert "Saved" not in app.message and app.window.isWindowModified() and not app.window.close()
    app.act("save")
    assert app.window.close()
