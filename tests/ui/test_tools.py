"""Drawing and being the model, with real mouse and key events."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

SQUARE = [(0, 0), (10, 0), (0, 10), (10, 10), (2, 3), (3, 2)], [0, 1, 0, 1, 0, 1]


def data(app):
    return app.bench.experiment.data


def raw_theta(app):
    return app.frame.problem.model.raw_weights(app.theta)[0]


def test_drawing_from_a_blank_canvas(lab):
    app = lab()
    app.choose("data", "blank")
    assert "no points" in app.message and not app.find("run").isEnabled()
    app.drag((-2, 1))
    assert "second class" in app.message
    QTest.keyClick(app.canvas, "2")
    app.drag((2, -1))
    assert data(app).x == pytest.approx(np.array([(-2, 1), (2, -1)]), abs=0.03)
    assert data(app).y.tolist() == [0, 1]
    app.act("solve")
    assert "100 %" in app.find("accuracy").text()


@pytest.mark.parametrize(
    ("tool", "path", "name", "change"),
    [
        ("spray", [(5, 5), (6, 5), (7, 6)], "Spray points", 6),
        ("erase", [(1, 4), (4, 1)], "Erase points", -2),
        ("move", [(2, 3), (4, 4), (5, 6)], "Move points", 0),
        ("draw", [(5, 5), (6, 6)], "Add point", 1),
    ],
)
def test_a_gesture_is_one_named_step(lab, tool, path, name, change):
    app = lab(SQUARE)
    first = app.bench.experiment
    app.act(tool)
    app.drag(*path)
    edited = app.bench.experiment
    assert len(edited.data) == 6 + change and edited.data is not first.data
    assert app.find("undo").text() == f"Undo: {name}"
    app.act("undo")
    assert (
        app.bench.experiment == first
        and app.frame.projected.data is first.data
        and not app.find("undo").isEnabled()
    )
    app.act("redo")
    assert app.bench.experiment == edited


def test_a_box_selects_and_then_moves_relabels_and_deletes(lab):
    app = lab(SQUARE)
    app.act("select")
    app.drag((1, 1), (4, 4))
    assert app.bench.selection.tolist() == [4, 5]
    app.drag((2, 3), (5, 4))
    assert data(app).x[4:] == pytest.approx(np.array([(5, 4), (6, 3)]), abs=0.05)
    app.find("classes").fill_relabel_menu(menu := QMenu())
    menu.actions()[1].trigger()
    assert data(app).y.tolist() == [0, 1, 0, 1, 1, 1]
    QTest.keyClick(app.canvas, Qt.Key.Key_Delete)
    assert len(data(app)) == 4


def test_classes_are_added_renamed_and_removed(lab):
    app = lab(SQUARE)
    bar = app.find("classes")
    bar.actions()[-1].trigger()
    app.settle()
    assert "“A” has no points" in app.message
    app.drag((8, 5))
    bar.rename(2)
    app.type("className", "<b>R&D")
    assert data(app).classes == ("0", "1", "<b>R&D") and bar.actions()[2].text() == "<b>R&&D"
    assert "<b>" not in bar.actions()[2].toolTip()
    bar.fill_class_menu(menu := QMenu(), 0)
    menu.actions()[1].trigger()
    assert data(app).classes == ("1", "<b>R&D") and data(app).y.tolist() == [0, 0, 0, 1]


def test_pan_zoom_and_fit(lab):
    app = lab(SQUARE, start="zeros")
    fitted = app.canvas.window_shown
    app.drag((5, 8), (7, 8))
    assert app.canvas.window_shown[0] == pytest.approx(fitted[0] - 2, abs=0.05)
    at = QPointF(app.pixel((2, 3)))
    none = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    QApplication.sendEvent(app.canvas.viewport(), QWheelEvent(at, at, QPoint(), QPoint(0, 240), *none, False))
    assert np.ptp(app.canvas.window_shown[:2]) < 0.8 * np.ptp(fitted[:2])
    assert app.canvas.mapping.place(at) == pytest.approx((2, 3), abs=0.05)
    app.act("fit")
    assert app.canvas.window_shown == fitted and not app.bench.history.past


def test_an_edit_keeps_the_boundary_though_the_scaling_moves(lab):
    app = lab(degree=2)
    app.type("epoch", 40)
    before = raw_theta(app)
    app.drag(data(app).x[0], (60, 60), (40, 40))
    assert raw_theta(app) == pytest.approx(before, rel=1e-9)
    assert len(app.frame.transcript.legs) == 2


def test_a_run_carries_on_through_an_edit(lab):
    app = lab(rate=1e-6, epochs=10**9)
    app.act("draw")
    app.find("run").trigger()
    app.until(lambda: app.frame.position > 10)
    app.drag((50, 50), (55, 55), settle=False)
    app.until(lambda: app.frame.leg == 1 and app.frame.transcript.legs[1].length > 10)
    assert app.frame.running and len(app.frame.projected.data) == 101


def test_refit_swings_least_squares_and_leaves_logistic_regression(lab):
    app = lab("tumours", model="logistic")
    app.act("solve", "pin")
    app.choose("model", "least-squares")
    app.act("refit")
    app.bench.set_view(zoom=(0, 20, -1, 2))

    def crossings():
        (a, b), (c, d) = (
            raw_theta(app),
            (pin := app.frame.pins[0]).fit.model.raw_weights(pin.params["theta"])[0],
        )
        return (0.5 - a) / b, -c / d

    before = crossings()
    app.drag((4.9, 1), (10, 1), (19, 1), release=False)
    slope, intercept = np.polyfit(data(app).x[:, 0], data(app).y, 1)
    assert crossings()[0] == pytest.approx((0.5 - intercept) / slope) != pytest.approx(before[0], abs=0.3)
    assert crossings()[1] == pytest.approx(before[1], abs=0.01)
    assert app.frame.pins[0].experiment.data is data(app)
    QTest.mouseRelease(app.canvas.viewport(), Qt.MouseButton.LeftButton)


def test_the_line_slides_by_its_middle_and_turns_by_its_ends(lab):
    app = lab(SQUARE, start=(0, 1, 0))
    x = data(app).x[:, 0].mean()
    cost = app.find("cost").text()
    app.drag((x, 5), (7, 5))
    bias, across, up = raw_theta(app)
    assert (-bias / across, up) == pytest.approx((7, 0), abs=0.03) and app.find("cost").text() != cost
    app.drag((7, 9.5), (9, 9))
    assert raw_theta(app) @ np.array([(1, 7, 5), (1, 9, 9)]).T == pytest.approx([0, 0], abs=0.02)
    theta = app.theta
    app.act("step")
    assert np.array_equal(app.frame.step[0].theta, theta)


def test_the_tip_of_w_follows_the_hand(lab):
    app = lab("images", start=(100, 200))
    assert app.canvas.mapping.scale[0] == pytest.approx(-app.canvas.mapping.scale[1])
    app.drag((100, 200), (200, 0), (120, -120))
    assert app.theta[0] == pytest.approx((120, -120), abs=2)
    assert "100 %" in app.find("accuracy").text()


def test_the_keyboard_places_and_drags_a_point(lab):
    app = lab("blank", view={"tool": "draw"})
    QTest.keyClick(app.canvas, Qt.Key.Key_Return)
    assert not len(data(app))  # there is no pointer yet
    for key in Qt.Key.Key_Up, Qt.Key.Key_Down:
        QTest.keyClick(app.canvas, key, Qt.KeyboardModifier.ControlModifier)
    QTest.keyClick(app.canvas, Qt.Key.Key_Return)
    app.act("move")
    assert data(app).x[0] == pytest.approx((0, 0), abs=0.05)
    QTest.keyClick(app.canvas, Qt.Key.Key_Return, Qt.KeyboardModifier.ShiftModifier)
    for _ in range(5):
        QTest.keyClick(app.canvas, Qt.Key.Key_Right, Qt.KeyboardModifier.ControlModifier)
    QTest.keyClick(app.canvas, Qt.Key.Key_Return)
    assert data(app).x[0] == pytest.approx((50 / app.canvas.mapping.scale[0], 0), abs=0.05)


@pytest.mark.parametrize("tool", ["move", "erase"])
def test_another_edit_ends_a_gesture(lab, tool):
    app = lab(SQUARE, view={"tool": tool})
    app.drag((2, 3), (2, 4), release=False)
    app.bench.point_at(selection=np.array([0, 4]))
    app.act("delete")
    left = data(app)
    QTest.mouseMove(app.canvas.viewport(), app.pixel((10, 10)))
    QTest.mouseRelease(app.canvas.viewport(), Qt.MouseButton.LeftButton, pos=app.pixel((10, 10)))
    assert data(app) is left and not app.bench.in_gesture


def test_undoing_a_hand_set_theta_brings_back_the_run(lab):
    app = lab()
    app.act("solve")
    solved = app.theta
    app.bench.set_theta(np.array([[0.0, 1, -1]]))
    app.act("erase", "undo")
    assert np.array_equal(app.theta, solved) and app.bench.view["tool"] == "erase"
    app.act("redo")
    assert app.theta.tolist() == [[0, 1, -1]]
