"""Scores name their rows, unlike costs stay apart, and a θ is credited to what trained it."""

from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QLabel
from sklearn.linear_model import LogisticRegression

from guiapp.core.experiment import Experiment
from guiapp.core.history import Column
from guiapp.files.builtin import builtin_data
from guiapp.ui.filing.picture import Picture
from guiapp.ui.ink import Ink
from guiapp.ui.panels.race import Entry

RACE = {"panel": "race", "side_by_side": True}


def table(app):
    """Each entry's name and its cells."""
    panel = app.find("racePanel")
    panel.hide()
    panel.show()  # it follows only a few frames a second, but at once when shown
    QCoreApplication.processEvents()
    return [
        {"name": entry.title.text()}
        | {c.objectName().removesuffix("Cell"): c.text() for c in entry.findChildren(QLabel) if c.isVisible()}
        for entry in panel.findChildren(Entry)
        if entry.isVisible()
    ]


def captions(app):
    return [label.text() for label in app.find("gallery").findChildren(QLabel) if label.isVisible()]


def change(app, **settings):
    assert app.bench.change(**settings)
    app.settle()


def seek(app, position):
    app.bench.seek(position)
    app.settle()


@pytest.fixture
def lines(monkeypatch):
    """The lines that a plot draws, in its own units, but for its thin rules."""
    drawn, line = [], Ink.line

    def record(ink, places, colour, width=1.5, dashes=()):
        if width > 1:
            drawn.append(np.array(places, float))
        line(ink, places, colour, width, dashes)

    def of(app, name="costPlot"):
        drawn.clear()
        app.find(name).viewport().grab()
        return drawn[:]

    monkeypatch.setattr(Ink, "line", record)
    return of


def exported_words(app, name):
    drawing = ElementTree.fromstring(Picture(app.find(name), app.bench).svg())
    return {"".join(node.itertext()).strip() for node in drawing.iterfind(".//{*}text")}


def test_training_and_test_scores_stand_together_everywhere(lab):
    app = lab("exams", RACE, test_share=0.3)
    app.act("solve", "pin")
    data, test = app.frame.cloud.data, app.frame.cloud.is_test
    peer = LogisticRegression(C=1e12, solver="newton-cholesky").fit(data.x[~test], data.y[~test])
    trained, tested = (f"{100 * peer.score(data.x[rows], data.y[rows]):.1f} %" for rows in (~test, test))
    words = f"Training {trained} right\nTest {tested} right"
    assert trained != tested and app.find("accuracy").text() == words
    assert captions(app).count(words) == 2
    assert [(row["accuracy"], row["testAccuracy"]) for row in table(app)] == [(trained, tested)] * 2


def test_a_pin_in_mid_run_is_exact_where_the_live_score_is_a_sample(lab):
    data = builtin_data("blobs", count=60_000)
    app = lab(Experiment(data), RACE, rate=1e-4, epochs=10**8, test_share=0.3, standardize=False)
    app.bench.play()
    app.until(lambda: app.frame.position and app.frame.runners[0].verdict.is_sample)
    app.bench.pin()
    app.until(lambda: app.frame.pins)
    bias, *weights = app.frame.pins[0].theta[0]
    right, test = (data.x @ weights + bias >= 0) == data.y, app.frame.cloud.is_test
    trained, tested = (f"{100 * right[rows].mean():.1f} %" for rows in (~test, test))
    live, pinned = table(app)
    assert (pinned["accuracy"], pinned["testAccuracy"]) == (trained, tested)
    assert captions(app)[1] == f"Training {trained} right\nTest {tested} right"
    assert live["accuracy"][0] == live["testAccuracy"][0] == "≈"
    assert captions(app)[3].count("≈") == app.find("accuracy").text().count("≈") == 2
    app.bench.look(panel="scores")
    app.until(lambda: app.find("testAccuracy").text().startswith("≈"))


@pytest.mark.parametrize(
    ("source", "first", "then", "reason"),
    [
        ("tumours_far", {"model": "least-squares"}, {"model": "logistic"}, "another cost"),
        ("exams", {"cost": "squared"}, {"cost": "cross-entropy"}, "another cost"),
        ("iris", {"model": "logistic"}, {"model": "softmax"}, "another cost"),
        ("exams", {"model": "bowl"}, {"model": "valley"}, "another cost"),
        ("exams", {}, {"l2": 1}, "another penalty"),
        ("exams", {"l2": 1}, {"standardize": False}, "another penalty"),
        ("exams", {"test_share": 0.3}, {"seed": 1}, "another test split"),
        ("exams", {}, {"data": builtin_data("blobs")}, "other data"),
        ("exams", {}, {"degree": 2, "seed": 1}, None),
        ("exams", {}, {"model": "network"}, None),
        ("exams", {}, {"data": builtin_data("exams")}, None),
    ],
)
def test_only_like_costs_share_the_axis_and_the_column(lab, lines, source, first, then, reason):
    app = lab(source, {"panel": "race"}, **first)
    seek(app, 3)
    app.act("pin")
    cost = table(app)[0]["cost"]
    app.bench.edit(app.bench.experiment.but(**then), "data")
    app.act("reset")
    pinned = table(app)[1]
    assert any(line[-1, 1] == app.frame.pins[0].cost for line in lines(app)) == (reason is None)
    if reason:
        assert pinned["cost"] == "–" and pinned["remark"].endswith(f"J = {cost} ({reason})")
        assert f"pin 1 ({reason})" in app.find("costNote").text()
    else:
        assert pinned["cost"] == cost and not app.find("costNote").isVisible()


def test_a_pin_over_edited_points_says_that_its_score_is_not_theirs(lab):
    app = lab("exams", RACE)
    app.act("step", "pin")
    app.bench.edit_data("rename-class", lambda data: data.with_class_renamed(0, "no"))
    app.settle()
    assert "Scored" not in captions(app)[1]
    app.bench.edit_data("delete", lambda data: data.without(np.arange(30)))
    app.settle()
    assert captions(app)[1].endswith("Scored on other points")


def test_one_curve_never_joins_two_costs(lab, lines):
    app = lab()
    seek(app, 5)
    change(app, cost="squared")
    seek(app, 8)
    assert np.vstack(lines(app))[:, 0].min() == 5 and "another cost" in app.find("costNote").text()
    seek(app, 2)
    assert np.vstack(lines(app))[:, 0].max() == 5


def test_the_chart_says_that_only_training_is_charged_the_penalty(lab):
    app = lab(test_share=0.3)
    assert not app.find("costNote").isVisible()
    change(app, l2=1)
    assert "Training J includes the penalty; test J does not." in exported_words(app, "costPlot")


def test_solve_is_named_and_is_no_epoch(lab, lines):
    app = lab("exams", {"panel": "race"})
    seek(app, 4)
    before = app.frame.runners[0].cost
    app.act("solve")
    drawn, after = lines(app), app.frame.runners[0].cost
    assert any(np.array_equal(line[-2:], [(4, before), (4, after)]) for line in drawn)
    assert app.find("epoch").value() == 4 and "Solve" in app.message
    assert "+ Solve" in [label.text() for label in app.find("transport").findChildren(QLabel)]
    app.drag((4, before), plot=app.find("costPlot"))
    assert app.frame.position == 4
    app.drag((4, after), plot=app.find("costPlot"))
    app.act("pin")
    assert [(row["name"].endswith("Solve"), row["epochs"]) for row in table(app)] == [(True, "–")] * 2
    change(app, l2=1)
    app.act("step")
    assert app.find("epoch").value() == 5 == np.vstack(lines(app))[:, 0].max()


def test_the_landscape_gives_solve_no_path(lab):
    app = lab("exams", {"panel": "landscape"})
    app.act("solve")
    app.until(lambda: "Solve" in exported_words(app, "landscapePlot"), seconds=5)


@pytest.mark.parametrize("training", ["solve", "step"])
def test_an_edit_takes_no_credit_for_the_old_theta(lab, training):
    app = lab("chips", RACE, l2=0.01)
    app.act(training)
    trained = app.frame.runners[0]
    change(app, l2=100)
    app.act("pin")
    (pin,) = app.bench.pins
    assert (pin.experiment["l2"], pin.cost) == (0.01, trained.cost) and (pin.theta == trained.theta).all()
    names = [row["name"] for row in table(app)] + captions(app)[::2]
    assert all("λ = 0.01" in name and "100" not in name for name in names)
    assert names[0].endswith("(before the edit)") and app.find("outdated").isVisible()
    app.act(training)
    assert table(app)[0]["name"].startswith("λ = 100") and not app.find("outdated").isVisible()


def test_a_falling_cost_is_never_drawn_rising_at_the_cursor(lab, lines):
    app = lab(rivals=("newton",), rate=0.1, epochs=9000)
    app.act("run")
    assert app.frame.runners[0].curve[1, Column.TICK] == 4  # thinned
    for position in range(1, 10):
        seek(app, position)
        assert all((np.diff(line[:, 1]) < 1e-12).all() for line in lines(app)), position


def test_an_exported_plot_keeps_what_the_window_says_of_it(lab):
    app = lab("exams", {"panel": "scores"}, test_share=0.3, rivals=("sgd", "adam", "bfgs", "newton"))
    assert "Confusion, test points" in exported_words(app, "confusion")
    assert {"Gradient descent", "Newton"} <= exported_words(app, "costPlot")
