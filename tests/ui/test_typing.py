"""Fields keep the keys after Enter, and give up what is typed in them before any command."""

import time

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QTableView

from guiapp.core.training.history import Column
from guiapp.core.training.timeline import Timeline
from guiapp.files.blab import open_document

KEY = Qt.Key


def keys(app, *strokes):
    """To whatever has the focus, as a keyboard's are."""
    for stroke in strokes:
        target = app.window.focusWidget()
        if isinstance(stroke, str):
            QTest.keyClicks(target, stroke)
        else:
            QTest.keyClick(target, *stroke if isinstance(stroke, tuple) else (stroke,))
        app.settle()


def enter_field(app, name):
    app.until(lambda: app.window.findChild(QLineEdit, name) or name.endswith("Setting") or name == "epoch")
    widget = app.find(name)
    field = widget if isinstance(widget, QLineEdit) else widget.findChild(QLineEdit)
    app.until(field.isVisible)
    field.setFocus()
    field.selectAll()
    app.settle()
    return field


def test_a_second_point_typed_into_probe_is_probed(lab):
    app = lab("images", view={"panel": "probe", "tool": "draw"})
    enter_field(app, "probePoint")
    keys(app, "200,100", KEY.Key_Return, "100,200", KEY.Key_Return)
    assert app.bench.view["probe"] == (100, 200) and not app.bench.experiment.data.edited


def test_clearing_theta_after_enter_clears_no_points(lab):
    app = lab(view={"panel": "model"})
    field = enter_field(app, "theta")
    keys(app, "-3, 1, 1", KEY.Key_Return, (KEY.Key_A, Qt.KeyboardModifier.ControlModifier), KEY.Key_Backspace)
    assert (len(app.bench.experiment.data), field.text()) == (100, "")


def test_after_enter_typing_replaces_and_space_runs(lab):
    app = lab(epochs=30)
    enter_field(app, "rateSetting")
    keys(app, "0.50", KEY.Key_Return, "0.25", KEY.Key_Return, KEY.Key_Space)
    assert (app.bench.experiment["rate"], app.frame.position) == (0.25, 30)
    enter_field(app, "epoch")
    keys(app, "12", KEY.Key_Return, "7", KEY.Key_Return)
    assert app.frame.position == 7
    keys(app, KEY.Key_Space)
    assert app.find("epoch").value() == 30


def test_a_field_stays_ready_through_runs_shortcuts_and_undo(lab):
    app, ctrl = lab("blobs", epochs=30, view={"tool": "draw"}), Qt.KeyboardModifier.ControlModifier
    field = enter_field(app, "l2Setting")
    keys(app, "2", KEY.Key_Return, KEY.Key_Space, "0.1", KEY.Key_Return, "0.2", KEY.Key_Return)
    assert (app.bench.experiment["l2"], len(app.bench.experiment.data)) == (0.2, 200)
    keys(app, (KEY.Key_Z, ctrl), KEY.Key_Space)
    assert (field.selectedText(), app.frame.position) == ("0.1", 60)
    count = enter_field(app, "countSetting")
    keys(app, "120", KEY.Key_Return, "50", KEY.Key_Return)
    assert (len(app.bench.experiment.data), count.text(), field.selectedText()) == (50, "50", "")


@pytest.mark.parametrize(
    ("name", "text", "cause"), [("rateSetting", "0,05", "number"), ("theta", "4, 5", "3")]
)
def test_a_refused_value_stops_the_command_and_says_why(lab, user, name, text, cause):
    app = lab(view={"panel": "model"})
    before = (field := enter_field(app, name)).text()
    keys(app, text)
    app.act("save")  # with no name to give, a dialog would fail the test
    assert cause in app.message and "not carried out" in app.message and field.text() == before


def test_a_value_that_the_user_thinks_better_of_stops_the_command(lab, user):
    app, user.answers = lab("moons"), ["Cancel", "Cancel"]
    app.bench.edit_data("erase", lambda data: data.without([0]))
    for command in lambda: app.act("save"), app.window.close:
        enter_field(app, "noiseSetting")
        keys(app, "0.4")
        command()
        assert app.window.isVisible() and "not carried out" in app.message
    assert (len(user.asked), app.bench.experiment.data.edited) == (2, True)


def test_an_epoch_typed_without_enter_is_saved_and_pinned(lab, user, tmp_path, monkeypatch):
    app, user.names = lab(epochs=300), [path := tmp_path / "mine.blab"]
    app.act("run", "save")
    seek = Timeline.seek_epoch
    monkeypatch.setattr(Timeline, "seek_epoch", lambda *what: time.sleep(0.05) or seek(*what))
    monkeypatch.setattr("guiapp.ui.kit.fields._SEEK_SECONDS", 30)
    for epoch, command in ("40", "save"), ("60", "pin"):
        enter_field(app, "epoch")
        keys(app, epoch)
        app.act(command)
    assert (open_document(path).transcript.position, app.bench.pins[0].curve[-1, Column.EPOCH]) == (40, 60)


def test_each_epoch_typed_replaces_the_whole_of_the_last(lab):
    app = lab(epochs=5000)
    app.act("run")
    field = enter_field(app, "epoch")
    for epoch in "5", "300", "40":
        keys(app, epoch, KEY.Key_Return)
        assert (app.frame.epoch, field.selectedText()) == (int(epoch), epoch)
        field.setSelection(1, 1)  # as a spin box does, whose text has grown
        assert field.selectedText() == epoch


def test_escape_takes_back_what_was_typed(lab):
    app = lab()
    field = enter_field(app, "rateSetting")
    keys(app, "12", KEY.Key_Escape)
    assert (field.text(), app.bench.history.past, app.window.focusWidget()) == ("0.3", [], app.canvas)


@pytest.mark.parametrize(
    ("name", "text", "saved"),
    [
        ("l2Setting", "2.5", lambda experiment: experiment["l2"] == 2.5),
        ("theta", "1, 2, 3", lambda experiment: experiment["start"] == (1, 2, 3)),
        ("countSetting", "50", lambda experiment: len(experiment.data) == 50),
    ],
)
def test_a_value_typed_without_enter_is_saved(lab, user, tmp_path, name, text, saved):
    app, user.names = lab("blobs", standardize=False, view={"panel": "model"}), [tmp_path / "mine.blab"]
    enter_field(app, name)
    keys(app, text)
    app.act("save")
    assert saved(open_document(tmp_path / "mine.blab").experiment)


def test_a_cell_typed_without_enter_is_asked_about_on_closing(lab, user):
    app, user.answers = lab(view={"panel": "points"}), ["Cancel"]
    app.until(lambda: app.window.findChild(QTableView))
    table = app.window.findChild(QTableView)
    app.until(table.isVisible)
    table.setFocus()
    table.edit(table.model().index(0, 3))
    QTest.keyClicks(QApplication.focusWidget(), "77")
    assert not app.window.close() and app.bench.experiment.data.x[0, 0] == 77
    assert app.window.focusWidget() is table


def test_a_step_takes_a_rate_typed_without_enter(lab):
    app = lab()
    enter_field(app, "rateSetting")
    keys(app, "2")
    app.act("step")
    assert (app.frame.position, app.frame.experiment["rate"]) == (1, 2)
