"""The table of points, through the mouse and the keyboard."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTableView

from guiapp.ui.panels.points.cells import CLASS, FEATURES, PREDICTED, TEST

Key, Modifier = Qt.Key, Qt.KeyboardModifier


def opened(lab, source="exams", **settings):
    app = lab(source, view={"panel": "points"}, **settings)
    app.until(lambda: app.window.findChild(QTableView, "pointsTable"))
    return app, app.find("pointsTable")


def click(table, row, column=FEATURES, modifier=Modifier.NoModifier):
    at = table.visualRect(table.model().index(row, column)).center()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, modifier, at)


def press(app, *keys, modifier=Modifier.NoModifier):
    for key in keys:
        QTest.keyClick(QApplication.focusWidget(), key, modifier)
        app.settle()


def shown(table, column):
    return [table.model().index(row, column).data() for row in table.rows_in_view().tolist()]


def test_the_selection_is_shared_both_ways(lab):
    app, table = opened(lab)
    click(table, 2)
    click(table, 5, modifier=Modifier.ShiftModifier)
    click(table, 3, modifier=Modifier.ControlModifier)
    click(table, 0, modifier=Modifier.ControlModifier)
    assert app.bench.selection.tolist() == [0, 2, 4, 5]
    press(app, Key.Key_Down, Key.Key_Down, modifier=Modifier.ShiftModifier)
    assert app.bench.selection.tolist() == [0, 1, 2]
    app.drag(app.bench.experiment.data.x[80])
    app.until(lambda: 80 in table.rows_in_view())
    assert app.find("pointCount").text() == "1 of 100 selected"


def test_typing_edits_a_cell_and_undo_restores_it(lab):
    app, table = opened(lab)
    old = app.bench.experiment.data
    click(table, 1, FEATURES + 1)
    press(app, *"12.5", Key.Key_Return)
    x = app.frame.projected.data.x
    assert x[1, 1] == 12.5 and np.count_nonzero(x != old.x) == 1 and app.bench.view["pen"] == 0
    app.act("undo")
    assert app.bench.experiment.data is old and shown(table, FEATURES + 1)[1] == f"{old.x[1, 1]:g}"


@pytest.mark.parametrize("text", ["<b>x", "inf", "1e999"])
def test_a_bad_cell_is_refused(lab, text):
    app, table = opened(lab)
    old = app.bench.experiment.data
    click(table, 1)
    press(app, *text, Key.Key_Return)
    assert app.bench.experiment.data is old and text in app.message and "exam 1" in app.message


def test_opening_a_cell_loses_no_digit(lab):
    app, table = opened(lab, ([1 / 3, 1e300], [0, 1]))
    old = app.bench.experiment.data
    click(table, 0)
    press(app, Key.Key_Return)
    assert float(QApplication.focusWidget().text()) == 1 / 3
    press(app, Key.Key_Return)
    assert app.bench.experiment.data is old and QApplication.focusWidget() is table


def test_relabel_add_and_delete_by_keyboard(lab):
    app, table = opened(lab, ([1, 2, 3, 4], ["a", "a", "b", "b"]))
    click(table, 0, CLASS)
    press(app, Key.Key_Return, Key.Key_Down, Key.Key_Insert, "9", Key.Key_Return)
    data = app.bench.experiment.data
    assert (data.x.ravel().tolist(), data.y.tolist()) == ([1, 2, 3, 4, 9], [1, 0, 1, 1, 1])
    press(app, Key.Key_Up, Key.Key_Delete)
    assert shown(table, FEATURES) == ["1", "2", "3", "9"]
    press(app, Key.Key_A, modifier=Modifier.ControlModifier)
    press(app, Key.Key_Backspace, Key.Key_Delete)
    assert table.model().rowCount() == 0
    app.press("addPoint")
    assert app.bench.experiment.data.x.tolist() == [[0]]


def test_predictions_and_test_marks_match_the_frame_even_before_an_edit(lab):
    app, table = opened(lab, test_share=0.4)
    app.act("step", "step")
    verdict, names = app.frame.runners[0].predictions, np.array(app.bench.experiment.data.classes)

    def matches(shift):
        rows = table.rows_in_view() + shift
        marks = np.where(verdict.is_test[rows], "test", "").tolist()
        return (
            shown(table, TEST) == marks and shown(table, PREDICTED) == names[verdict.predicted[rows]].tolist()
        )

    table.verticalScrollBar().setValue(40)
    app.until(lambda: matches(0), 3)
    app.act("step")
    app.bench.edit_data("delete", lambda data: data.without(np.arange(7)))
    app.bench.seek(2)
    app.settle()
    app.until(lambda: matches(7), 3)
    assert (
        len(app.frame.projected.data) == 100
        and table.model().rowCount() == 93
        and table.rows_in_view()[0] == 40
    )
