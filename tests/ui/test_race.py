"""The race panel in the real window."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QLabel
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from guiapp.core.training.history import Column
from guiapp.ui.panels.race.entries import Entry
from guiapp.ui.plotting.run_names import run_keys


@pytest.fixture
def race(lab):
    def start(source="exams", **settings):
        opened = lab(source, {"panel": "race"}, **settings)
        opened.until(lambda: table(opened))
        return opened

    return start


def tick(lab, name):
    QTest.mouseClick(lab.find(name), Qt.MouseButton.LeftButton, pos=QPoint(8, 10))
    lab.settle()


def table(lab):
    return {
        entry.title.text(): {
            cell.objectName().removesuffix("Cell"): cell.text() for cell in entry.findChildren(QLabel)
        }
        for entry in lab.window.findChildren(Entry)
        if entry.isVisible()
    }


def offered(lab):
    boxes = lab.find("racePanel").findChildren(QCheckBox)
    return {box.objectName().removesuffix("Rival") for box in boxes if box.isVisible()} - {"sideBySide"}


def test_ticked_rivals_reach_scikit_learns_optimum(race):
    lab = race(epochs=50)
    tick(lab, "newtonRival")
    tick(lab, "bfgsRival")
    lab.act("run")
    lab.until(lambda: table(lab).get("Gradient descent", {}).get("status") == "out of epochs")
    data, rows = lab.frame.experiment.data, table(lab)
    peer = LogisticRegression(C=1e12, solver="newton-cholesky", tol=1e-10).fit(data.x, data.y)
    assert list(rows) == ["Gradient descent", "BFGS", "Newton"]
    assert (rows["Gradient descent"]["epochs"], rows["Gradient descent"]["evaluations"]) == ("50", "51")
    for name in "BFGS", "Newton":
        assert rows[name]["cost"] == f"{log_loss(data.y, peer.predict_proba(data.x)):.5f}"
        assert rows[name]["accuracy"] == f"{100 * peer.score(data.x, data.y):.1f} %"
        assert rows[name]["status"] == "converged"
    lab.bench.seek_epoch(2)
    lab.until(lambda: {(row["epochs"], row["status"]) for row in table(lab).values()} == {("2", "")})


def test_a_rivals_rate_is_its_own_and_a_bad_one_is_refused(race):
    lab = race(model="bowl", rivals=("momentum",))
    lab.type("momentum.rate", 0.25)
    lab.act("step")
    assert [runner.theta[0, 0] for runner in lab.frame.runners] == pytest.approx([0.1 * 10, 0.25 * 10])
    lab.type("momentum.rate", "fast")
    assert "fast" in lab.message
    assert lab.find("momentum.rate").text() == "0.25"
    lab.act("undo")
    assert lab.find("momentum.rate").text() == "0.1"


def test_a_rival_takes_over_from_the_chosen_optimiser_but_the_last_one_stays(race):
    lab = race(rivals=("adam",))
    for name in "gdRival", "adamRival":
        tick(lab, name)
        assert [runner.experiment["optimizer"] for runner in lab.frame.runners] == ["adam"]
        assert lab.find("adamRival").isChecked()


def test_only_optimisers_that_make_sense_are_offered(race):
    lab = race("moons")
    assert offered(lab) >= {"gd", "sgd", "momentum", "adam", "cg", "bfgs", "lbfgs"}
    assert not offered(lab) & {"perceptron", "newton", "solve"}
    lab.choose("model", "perceptron")
    assert not offered(lab)


def test_pins_keep_their_figures_stand_side_by_side_and_go(race):
    lab = race(start="zeros")
    assert not lab.find("sideBySide").isEnabled()
    lab.press("pinRun")
    lab.choose("model", "least-squares")
    lab.press("pinRun")
    lab.until(lambda: len(table(lab)) == 3)
    assert "J = 0.69315" in table(lab)["Pin 1: Logistic regression, α = 0.3 (no step taken)"]["remark"]
    tick(lab, "sideBySide")
    assert lab.window.stage.picture.objectName() == "gallery"
    lab.press("unpin0")
    assert [pin.experiment["model"] for pin in lab.bench.pins] == ["least-squares"]
    lab.until(lambda: len(table(lab)) == 2)


def test_a_pin_keeps_its_colour_in_a_race_and_names_other_data(race):
    lab = race()
    lab.act("step", "pin")
    alone = run_keys(lab.frame)[-1]
    tick(lab, "adamRival")
    assert run_keys(lab.frame)[-1] == alone and len({key[1] for key in run_keys(lab.frame)}) == 3
    lab.choose("data", "blobs")
    assert run_keys(lab.frame)[-1][0].endswith("(Exam scores)")


def test_the_leap_of_a_solve_does_not_set_the_scale(race):
    lab = race("chips", l2=0.001)
    lab.act("solve")
    lab.bench.change(l2=1000)
    lab.act("solve")
    assert lab.frame.runners[0].curve[0, Column.COST] > 100 and lab.find("costPlot").window_shown[3] < 2


def test_ticking_refit_leaves_a_race_running(lab):
    app = lab(rivals=("adam",), epochs=20)
    app.act("step", "refit")
    assert (len(app.frame.runners), app.frame.position) == (2, 1)


def test_refit_leaves_a_races_pins_alone_and_its_solve_can_be_undone(lab):
    app = lab(rivals=("adam",), epochs=20)
    app.act("step", "refit", "pin")
    assert (app.frame.pins[0].params["theta"] == app.theta).all()
    app.act("solve", "undo")
    assert (len(app.frame.runners), app.frame.position, len(app.frame.pins)) == (2, 1, 1)


def test_runs_that_reached_their_minimum_are_not_told_apart_by_epochs(lab):
    app = lab("chips", l2=100)
    app.act("run", "pin")
    app.bench.change(l2=0.01)
    app.act("reset", "run")
    assert app.frame.epoch > 3 * app.frame.pins[0].curve[-1, 0]
    assert [name for name, *_ in run_keys(app.frame)] == ["λ = 0.01", "Pin 1: λ = 100"]
