"""The transport and the timeline, through the real widgets and the real thread."""

from threading import Event

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from guiapp.core.training.run import Run


def reference(shared, name):
    table = np.loadtxt(shared / "reference" / name, delimiter=",", skiprows=1)
    return table[:, :2], table[:, 2].astype(int)


def test_the_books_perceptron(lab, shared):
    app = lab(reference(shared, "images1.csv"))
    app.act("book-perceptron")
    app.choose("startSetting", "zeros")
    app.act("run")
    assert app.theta.tolist() == [[613, -640]]
    assert app.frame.position == 10
    assert "no mistake" in app.message
    for place, verdict in ((200, 100), "→  1"), ((100, 200), "→  -1"):
        app.hover(place)
        assert verdict in app.canvas.accessibleDescription()


def test_the_books_logistic_regression(lab, shared):
    app = lab(reference(shared, "images2.csv"))
    app.act("book-logistic")
    app.choose("startSetting", "zeros")
    app.act("run")
    assert app.theta[0] == pytest.approx([-0.303781, 4.550431, -3.396597], abs=5e-7)
    assert app.find("epoch").value() == 5000


@pytest.mark.parametrize(("far", "crossing", "accuracy"), [(0, 2.5, "100 %"), (1, 10 / 3, "85.7 %")])
def test_a_far_point_drags_least_squares(lab, far, crossing, accuracy):
    app = lab(([0, 1, 2, 3, 4, 5] + [20] * far, [0, 0, 0, 1, 1, 1] + [1] * far))
    app.choose("model", "least-squares")
    app.act("run")
    app.picture()
    assert app.canvas.boundary[0][:, 0] == pytest.approx(crossing, abs=1e-5)
    assert accuracy in app.find("accuracy").text()


def test_it_opens_on_a_wrong_line_that_run_mends(lab):
    app = lab()
    assert app.frame.runners[0].predictions.accuracy() < 0.7
    app.press("runButton")
    assert app.frame.runners[0].predictions.accuracy() >= 0.89


@pytest.mark.parametrize("optimizer", ["gd", "sgd", "adam", "lbfgs"])
def test_a_broken_up_run_equals_an_unbroken_one(lab, optimizer):
    app = lab("chips", optimizer=optimizer, epochs=30, view={"speed": "100"})
    app.find("run").trigger()
    app.until(lambda: app.frame.position > 2)
    app.bench.pause()
    app.act("step", "step", "back", "next_epoch")
    app.type("epoch", 2)
    app.choose("speed", "full")
    app.act("run")
    assert np.array_equal(app.theta, Run(app.bench.experiment).seek().theta)


def test_typing_dragging_and_clicking_reach_the_same_exact_moments(lab):
    app = lab(epochs=200)
    app.type("epoch", 120)
    assert (app.frame.position, app.frame.length) == (120, 120)
    cost = app.frame.runners[0].cost
    app.act("run")
    app.drag((120, cost), plot=app.find("costPlot"))
    assert abs(app.find("epoch").value() - 120) <= 1
    slider = app.find("timeline")
    QTest.mouseClick(slider, Qt.MouseButton.LeftButton, pos=QPoint(slider.width() // 2, 5))
    app.settle()
    assert abs(app.frame.position - 100) <= 1
    unbroken = Run(app.bench.experiment).seek(app.frame.position)
    assert np.array_equal(app.theta, unbroken.theta)
    assert float(app.find("cost").text()) == pytest.approx(unbroken.parts[0].cost, abs=5e-5)


def test_at_the_limit_run_offers_more_epochs_of_the_same_run(lab):
    app = lab(epochs=10)
    app.act("run")
    assert app.find("run").text() == "More epochs"
    app.act("run")
    assert app.frame.epoch == 20
    assert np.array_equal(app.theta, Run(app.bench.experiment).seek().theta)


def test_reset_keeps_the_start_and_new_start_draws_another(lab):
    app = lab()
    start = app.theta
    app.act("step", "solve", "reset")
    assert np.array_equal(app.theta, start) and app.frame.length == 0
    app.act("new_start")
    assert not np.array_equal(app.theta, start)


def test_an_edit_goes_on_from_the_cursor_and_offers_restart(lab):
    app = lab()
    app.type("epoch", 50)
    app.type("epoch", 20)
    theta = app.theta
    app.type("rateSetting", "0.05")
    assert np.array_equal(app.theta, theta) and app.frame.length == 20
    app.act("step", "back", "back")
    assert (app.frame.epoch, app.frame.experiment["rate"], app.bench.experiment["rate"]) == (19, 0.3, 0.05)
    app.press("restart")
    assert np.array_equal(app.theta, Run(app.bench.experiment).seek().theta)


def test_keys_drive_the_transport(lab):
    app = lab()
    for key, position in (
        (Qt.Key.Key_Right, 1),
        (Qt.Key.Key_PageDown, 2),
        (Qt.Key.Key_PageUp, 1),
        (Qt.Key.Key_Home, 0),
    ):
        QTest.keyClick(app.canvas, key)
        app.settle()
        assert app.frame.position == position


def test_a_bad_value_is_named_and_changes_nothing(lab):
    app = lab()
    app.type("rateSetting", "fast")
    assert app.message == "Rate α needs a number, not “fast”."
    assert app.bench.experiment["rate"] == 0.3 and not app.bench.history.past


@pytest.mark.parametrize(("change", "position"), [({"model": "network"}, 0), ({"l2": 3}, 2)])
def test_an_edit_straight_after_opening_is_not_lost(lab, change, position):
    app = lab()
    app.act("step", "step")
    gate = Event()
    app.bench._send(gate.wait)  # so that the Trainer meets the two commands together
    app.bench.open(app.bench.document())
    app.bench.change(**change)
    gate.set()
    app.settle()
    assert (app.frame.experiment, app.frame.position) == (app.bench.experiment, position)


def test_the_banner_does_not_say_training_while_a_finished_run_is_checked(lab, monkeypatch):
    app, gate = lab("digits", optimizer="gd", epochs=40), Event()
    monkeypatch.setattr("guiapp.workbench.framing.diagnose", lambda *_: gate.wait(30) and ())
    app.bench.play()
    try:
        app.until(lambda: app.frame.over and not app.frame.running)
        assert app.message == "Checking the result…"
    finally:
        gate.set()
