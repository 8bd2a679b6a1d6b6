"""Fields keep the keys after Enter, and give up what is typed in them before any command."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QTableView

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
    assert cause in app.message and field.text() == before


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


def test_a_step_takes_a_rate_typed_without_enter(lab):
    app = lab()
    enter_field(app, "rateSetting")
    keys(app, "2")
    app.act("step")
    assert (app.frame.position, app.frame.experiment["rate"]) == (1, 2)
