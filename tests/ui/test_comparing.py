"""Scores name their rows, unlike costs stay apart, and a θ is credited to what trained it."""

from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QLabel
from sklearn.linear_model import LogisticRegression

from guiapp.core.experiment.experiment import Experiment
from guiapp.core.training.history import Column
from guiapp.files.builtin import builtin_data
from guiapp.ui.file_menu.picture import Picture
from guiapp.ui.panels.race.entries import Entry
from guiapp.ui.plotting.painter import PlotPainter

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
    drawn, line = [], PlotPainter.line

    def record(ink, places, colour, width=1.5, dashes=()):
        if width > 1:
            drawn.append(np.array(places, float))
        line(ink, places, colour, width, dashes)

    def of(app, name="costPlot"):
        drawn.clear()
        app.find(name).viewport().grab()
        return drawn[:]

    monkeypatch.setattr(PlotPainter, "line", record)
    return of


def exported_words(app, name):
    drawing = ElementTree.fromstring(Picture(app.find(name), app.bench).svg())
    return {"".join(node.itertext()).strip() for node in drawing.iterfind(".//{*}text")}


def test_training_and_test_scores_stand_together_everywhere(lab):
    app = lab("exams", RACE, test_share=0.3)
    app.act("solve", "pin")
    data, test = app.frame.projected.data, app.frame.projected.is_test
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
    app.until(lambda: app.frame.position and app.frame.runners[0].predictions.is_sample)
    app.bench.pin()
    app.until(lambda: app.frame.pins)
    bias, *weights = app.frame.pins[0].params["theta"][0]
    right, test = (data.x @ weights + bias >= 0) == data.y, app.frame.projected.is_test
    trained, tested = (f"{100 * right[rows].mean():.1f} %" for rows in (~test, test))
    live, pinned = table(app)
    assert (pinned["accuracy"], pinned["testAccuracy"]) == (trained, tested)
    assert captions(app)[1] == f"Training {trained} right\nTest {tested} right"
    assert live["accuracy"][0] == live["testAccuracy"][0] == "≈"
    assert captions(app)[3].count("≈") == app.find("accuracy").text().count("≈") == 2
    app.bench.set_view(panel="scores")
    app.until(lambda: app.find("testAccuracy").text().startswith("≈"))
    assert "." not in app.find("testAccuracy").text()  # with a decimal, the columns run together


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


@pytest.mark.parametrize(("share", "heading"), [(0, "Cost J(θ)"), (0.3, "Training J")])
def test_the_heading_names_its_rows_where_there_are_two_kinds(lab, share, heading):
    labels = lab(test_share=share).find("cost").parentWidget().findChildren(QLabel)
    assert heading in [label.text() for label in labels]


def test_a_new_penalty_is_not_taken_for_a_worse_fit(lab):
    app = lab()
    app.act("solve")
    before = app.find("cost").text()
    change(app, l2=10)
    assert f"before the edit it was {before}" in app.find("costNote").text()


def test_epochs_count_from_the_very_start_everywhere(lab):
    app = lab("exams", {"panel": "race"})
    seek(app, 20)
    app.act("solve")
    change(app, rate=0.1)
    app.act("step", "step", "step", "pin")
    assert app.find("epoch").text() == "23"
    # A gradient for each step of descent, and one at the start of each of the three legs.
    assert [(entry["epochs"], entry["evaluations"]) for entry in table(app)] == [("23", "26")] * 2


def test_test_rows_that_were_trained_on_are_told_of_until_a_restart(lab):
    app = lab("moons", test_share=0.3, epochs=30)
    app.act("run")
    trained = ~app.frame.projected.is_test
    app.bench.edit_data("add", lambda data: data.added(data.x[:8] + 0.01, 0))
    app.settle()
    moved = np.count_nonzero(app.frame.projected.is_test[: len(trained)] & trained)
    assert moved and f"trained on before an edit: {moved}." in app.message
    app.act("reset", "run")
    assert "trained on" not in app.message


def test_a_fix_after_solve_solves_again(lab):
    app = lab("chips", l2=0, test_share=0.5, optimizer="gd")
    app.act("solve")
    assert "overfitting" in app.message
    app.press("fix")
    fixed = app.frame.runners[0].cost
    assert app.bench.experiment["l2"] > 0 and app.frame.experiment.is_solve
    app.act("solve")
    assert app.frame.runners[0].cost == pytest.approx(fixed, rel=1e-9)


def test_earlier_steps_are_not_credited_to_the_newest_rate(lab):
    app = lab("exams", {"panel": "race"})
    seek(app, 20)
    change(app, rate=3)
    seek(app, 25)
    assert "remark" not in table(app)[0]
    seek(app, 10)
    assert table(app)[0]["remark"] == "Trained at α = 0.3"


def test_runs_are_named_by_their_optimiser_too_and_a_given_theta_as_such(lab):
    app = lab("exams", {"panel": "race"}, model="least-squares", optimizer="newton")
    app.act("run", "pin")
    change(app, model="logistic", optimizer="gd", start=[0, 1, 1])
    names = ["Logistic regression, Gradient descent (θ as given)", "Pin 1: Least squares, Newton"]
    assert [entry["name"] for entry in table(app)] == names


def test_a_pin_owns_up_to_an_edit_and_to_a_given_theta(lab):
    app = lab("exams", {"panel": "race"})
    seek(app, 30)
    change(app, rate=0.001, l2=2)
    app.act("step", "pin")
    seek(app, 10)
    live, pin = table(app)
    assert pin["name"].endswith("(edited at epoch 30)") and live["remark"] == "Trained at α = 0.3, λ = 0"
    assert pin["remark"].startswith("Cross-entropy + penalty, J =")
    change(app, start=[0, 1, 1])
    app.act("pin")
    assert [table(app)[2][cell] for cell in ("epochs", "evaluations", "seconds")] == ["–"] * 3


def test_a_given_theta_is_not_named_as_a_start_and_a_long_key_stays_in_its_plot(lab, monkeypatch):
    app, cards = lab("exams", {"panel": "race"}), []
    app.act("step", "pin")
    change(app, start=[-0.0877, 0.219, 0.0416])
    assert not any("Start" in entry["name"] for entry in table(app))
    change(app, gradient="sum", rate=0.003, l2=0, threshold=0.4, degree=2, start=[-0.0877] * 6)
    app.act("step", "pin")
    change(app, start=[0.0416] * 6)
    app.act("step")
    monkeypatch.setattr(PlotPainter, "_card", lambda ink, box: cards.append(box))
    app.picture(plot := app.find("costPlot"))
    assert cards and all(card.left() >= plot.mapping.area.left() for card in cards)


def test_the_key_hides_no_point(lab, monkeypatch):
    x = [[150, 45], [160, 50], [165, 70], [170, 65], [180, 80], [175, 55], [158, 60]]
    app, cards = lab((x, [0, 0, 0, 1, 1, 1, 1])), []
    app.act("solve", "pin")
    monkeypatch.setattr(PlotPainter, "_card", lambda ink, box: cards.append(box))
    app.picture()
    assert cards and not any(card.contains(app.pixel(place)) for card in cards for place in x)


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
    assert (pin.experiment["l2"], pin.cost) == (0.01, trained.cost) and (
        pin.params["theta"] == trained.params["theta"]
    ).all()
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


def finished_race(lab, **settings):
    """Newton stops first, gradient descent at 20 and Momentum at 60."""
    view = {"panel": "race", "log_race": False}
    app = lab("exams", view, rivals=("momentum", "newton"), epochs=20, **{"momentum.epochs": 60} | settings)
    app.act("run")
    return app, [runner.row[Column.EPOCH] for runner in app.frame.runners]


def spans(drawn):
    return {(line[0, 0], line[-1, 0]) for line in drawn}


def test_a_finished_runners_curve_starts_again_at_the_edit(lab, lines):
    app, ends = finished_race(lab)
    change(app, l2=10)
    assert spans(lines(app)) >= {(0, end) for end in ends}
    app.act("run")
    newton = 60 + int(app.frame.runners[2].row[Column.EPOCH])
    assert spans(lines(app)) >= {(0, 20), (60, 80), (0, ends[2]), (60, newton)}
    own = int(ends[2]) + newton - 60  # without the epochs in which it stood still
    assert f"Newton reached the minimum first, in its epoch {own}." in app.message
    assert [entry["epochs"] for entry in table(app)][::2] == ["40", str(own)]
    for position in 3, 40, 62:
        seek(app, position)
        assert sum(left <= 50 <= right for left, right in (line[[0, -1], 0] for line in lines(app))) == 1


def test_solve_keeps_the_curves_of_a_race_and_its_runners_say_whose_theta_they_have(lab, lines):
    app, ends = finished_race(lab)
    app.act("solve")
    assert spans(lines(app)) >= {(0, end) for end in ends}
    assert {"Momentum", "Newton", "Solve"} <= exported_words(app, "costPlot")
    app.act("back")
    change(app, l2=10)
    assert [row["name"] for row in table(app)[1:]] == [
        f"{name} (θ from Gradient descent)" for name in ("Momentum", "Newton")
    ]


@pytest.mark.parametrize("steps", [0, 3])
def test_the_theta_of_a_replaced_solve_is_credited_to_no_other_settings(lab, steps):
    app = lab("exams", RACE, l2=5)
    app.act("pin")
    seek(app, steps)
    for l2 in 1, 100:
        change(app, l2=l2)
        app.act("solve")
    app.act("back")
    assert table(app)[0]["name"] == "λ = 100 (no step taken)"
    change(app, l2=7)
    app.act("pin")
    assert [row["name"] for row in table(app)[::2]] == [
        f"{pin}λ = 7 (no step taken)" for pin in ("", "Pin 2: ")
    ]


@pytest.mark.parametrize(
    ("source", "model"), [("iris", "logistic"), ("iris", "softmax"), ("moons", "network")]
)
def test_the_j_beside_the_old_lambda_is_the_old_lambdas(lab, source, model):
    app = lab(source, {"panel": "race"}, model=model, l2=0.5, test_share=0.3)
    seek(app, 3)
    cost = table(app)[0]["cost"]
    change(app, l2=30)
    (row,) = table(app)
    assert (row["name"], row["cost"]) == ("λ = 0.5 (before the edit)", "–")
    assert row["remark"].endswith(f"J = {cost} (another penalty)")


@pytest.mark.parametrize(
    ("source", "then", "names"),
    [
        ("exams", {"threshold": 0.8}, ("Threshold = 0.5", "Threshold = 0.8")),
        ("exams", {"bias": False}, ("Bias = on", "Bias = off")),
        ("exams", {"start": (1, 2, 3)}, ("Start = Random", "Start = (1, 2, 3)")),
        ("moons", {"activation": "relu"}, ("Activation = tanh", "Activation = ReLU")),
    ],
)
def test_a_caption_names_whichever_setting_differs(lab, source, then, names):
    app = lab(source, RACE)
    app.act("step", "pin")
    change(app, **then)
    seek(app, 1)
    assert all(caption.endswith(name) for caption, name in zip(captions(app)[::2], names, strict=True))


def test_runs_of_unlike_length_say_so(lab):
    app = lab("exams", RACE)
    seek(app, 100)
    app.act("pin")
    seek(app, 90)
    assert [caption.split(", ")[-1] for caption in captions(app)[::2]] == ["100 epochs", "90 epochs"]
    change(app, degree=2)
    seek(app, 10)
    assert captions(app)[::2] == ["Pin 1: degree 1, 100 epochs", "Now: degree 2, 10 epochs"]
    seek(app, 90)
    assert captions(app)[::2] == ["Pin 1: degree 1", "Now: degree 2"]


def test_side_by_side_says_that_it_is_a_slice(lab):
    app = lab("penguins", RACE)
    app.act("step", "pin")
    assert captions(app)[-1].startswith("A slice")
    assert any(text.startswith("A slice") for text in exported_words(app, "gallery"))


def test_the_picture_of_a_crowded_race_names_every_curve(lab):
    app = lab(rivals=("sgd", "momentum", "adam", "cg", "bfgs", "lbfgs", "newton"))
    app.act("step", *["pin"] * 6)
    words = exported_words(app, "costPlot")
    assert {"Gradient descent", "L-BFGS", "Newton"} <= words and any("Pin 6" in text for text in words)


def test_a_pin_in_the_legend_of_a_race_is_in_view(lab):
    app = lab()
    app.act("solve", "pin")
    change(app, rivals=("momentum",))
    app.act("step")
    bottom, top = app.find("costPlot").window_shown[2:]
    assert bottom < app.frame.pins[0].cost < top


def test_the_legend_keeps_off_level_lines(lab, lines, monkeypatch):
    app, cards = lab("exams", l2=3000, start="zeros"), []
    app.act("solve", "pin")
    monkeypatch.setattr(PlotPainter, "_card", lambda ink, box: cards.append(ink.window_of(box)))
    levels = [line[-1, 1] for line in lines(app)]
    *_, bottom, top = cards[-1]
    assert levels and not any(bottom < level < top for level in levels)


def test_the_gif_of_a_race_says_where_its_first_runner_stopped(lab, user, tmp_path, monkeypatch):
    app, _ = finished_race(lab)
    said, image = [], Picture.image

    def record(picture, ratio):
        said.append(" ".join(part.text() for part in picture._parts if isinstance(part, QLabel)))
        return image(picture, ratio)

    monkeypatch.setattr(Picture, "image", record)
    user.names.append(tmp_path / "race.gif")
    app.act("export_gif")
    app.until((tmp_path / "race.gif").exists, seconds=90)
    assert "stopped" not in said[1] and "Epoch 60   ·   Gradient descent, stopped at 20" in said[-1]


def test_an_edit_keeps_the_credit_for_a_perceptron_in_mid_epoch(lab):
    app = lab("iris", {"panel": "race"}, model="perceptron")
    seek(app, 7)
    change(app, every_row=True)
    assert table(app)[0]["name"].endswith("(before the edit)")


def test_the_banner_cannot_break_before_a_percent_sign(lab):
    app = lab("chips", test_share=0.5, l2=1e-6)
    app.act("solve")
    assert app.message.count("\N{NO-BREAK SPACE}%") == 2
