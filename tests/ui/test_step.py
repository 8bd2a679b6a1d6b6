"""The numbers are read out of the panel as text, and worked through as with a pencil."""

import math
import re

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from guiapp.core.training.run import Run
from guiapp.ui.kit.table import TableView, figures
from tests.core.problems import GRADIENT_METHODS

SIGNS = str.maketrans({"−": "-", "×": "*", "ε": "1e-8", ",": ""})
RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")


def value(text):
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda power: "**" + power[0].translate(RAISED), text.translate(SIGNS))
    return eval(re.sub(r"√(\S+)", r"sqrt(\1)", text), {"sqrt": math.sqrt})


def shown(app, key):
    widget = app.window.findChild(QWidget, f"step.{key}")
    return widget if widget and widget.isVisible() else None


def lines(app, key):
    return shown(app, key).table.rows


def caught_up(app):
    app.settle()
    panel = app.find("stepPanel")
    app.until(lambda: panel._drawn and panel._drawn[0] is app.frame)
    app.settle()
    return app


def go(app, position):
    app.bench.seek(position)
    return caught_up(app)


def worked(app, key):
    """Each equation's result, having checked that its own numbers give it."""
    results = []
    for _, _, *sum_, _, result in lines(app, key):
        sizes = [abs(value(n)) for n in re.findall(r"[\d.]+(?:e−?\d+)?", " ".join([sum_[0], result]))]
        assert value(" ".join(sum_)) == pytest.approx(value(result), abs=2e-3 * max(sizes[0], sizes[-1]))
        results.append(value(result))
    return results


def check_update(app, after, before):
    assert worked(app, "update") == pytest.approx(after, abs=1e-3 * np.abs([after, before]).max())
    for row, old, new in zip(lines(app, "update"), before, after, strict=True):
        assert value(row[2]) == pytest.approx(old, abs=1e-3 * max(abs(old), abs(new)))
        assert value("0 " + " ".join(row[3:-2])) == pytest.approx(new - old, rel=2e-3)


@pytest.mark.parametrize("name", ["perceptron", *(name for name in GRADIENT_METHODS if name != "solve")])
def test_the_arithmetic_shown_gives_the_next_theta(lab, name):
    app = lab(model="perceptron") if name == "perceptron" else lab(optimizer=name)
    for _ in range(3):
        before = app.theta[0]
        app.act("step")
        check_update(caught_up(app), app.theta[0], before)
        for key in "velocity", "ratio", "m", "v", "mHat", "vHat", "mixing", "score", "angle":
            assert not shown(app, key) or worked(app, key)
    wanted = {"momentum": "velocity", "adam": "vHat", "perceptron": "angle"}
    assert shown(app, wanted.get(name, "shares"))


@pytest.mark.parametrize(("source", "settings"), [("exams", {}), ("moons", {"model": "network"})])
def test_adams_lines_are_no_smaller_than_the_smallest_type(lab, source, settings):
    app = lab(source, optimizer="adam", **settings)
    for position in 1, 3, 300:
        views = go(app, position).find("stepPanel").findChildren(TableView)
        sizes = [
            view._full_size * view._edges()[1] for view in views if view.isVisible() and not view.table.head
        ]
        assert len(sizes) > 2 and min(sizes) >= 11


def test_solve_shows_before_and_after(lab):
    app = lab()
    before = app.theta[0]
    app.act("solve")
    columns = np.array([[*map(value, row[1:])] for row in lines(caught_up(app), "thetas")]).T
    assert columns == pytest.approx(np.array([before, app.theta[0]]), rel=1e-4)


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"gradient": "sum", "rate": 0.001, "l2": 30},
        {"optimizer": "sgd", "batch": 10, "l2": 30},
        {"optimizer": "sgd", "batch": 10, "l2": 30, "gradient": "sum"},
        {"optimizer": "sgd"},
        {"model": "least-squares", "test_share": 0.3},
        {"cost": "squared", "positive": 0},
    ],
    ids=str,
)
def test_the_rows_add_up_to_the_gradient(lab, settings):
    app = lab(**settings)
    theta, experiment, train = go(app, 1).theta[0], app.bench.experiment, ~app.frame.projected.is_test
    go(app, 2)
    data = experiment.data
    x = np.column_stack([np.ones(len(data)), (data.x - data.x[train].mean(0)) / data.x[train].std(0)])
    y, linear = 1.0 * (data.y == experiment["positive"]), experiment["model"] == "least-squares"
    h = x @ theta if linear else 1 / (1 + np.exp(-x @ theta))
    squared = linear or "cost" in settings
    cost = (h - y) ** 2 / 2 if squared else -y * np.log(h) - (1 - y) * np.log(1 - h)
    error = (h - y) * (h * (1 - h) if "cost" in settings else 1)
    for number, *cells in lines(app, "rows"):
        i = value(number) - 1
        assert train[i]
        assert [*map(value, cells)] == pytest.approx([*x[i, 1:], x[i] @ theta, h[i], y[i], cost[i]], rel=1e-3)
    table = shown(app, "shares").table
    for number, *cells in table.rows[: len(table.keys)]:
        i = value(number) - 1
        assert [*map(value, cells)] == pytest.approx([error[i], *error[i] * x[i]], rel=1e-3)
    batch = app.frame.step[1].parts[0].detail.rows
    used = np.flatnonzero(train) if batch is None else batch
    numbers = np.array([[*map(value, row[2:])] for row in table.rows])
    assert numbers[: -table.totals].sum(axis=0) == pytest.approx(error[used] @ x[used], abs=0.02)
    penalty = settings.get("l2", 0) / train.sum() * theta * [0, 1, 1]
    scale = len(used) if "gradient" in settings else 1
    assert numbers[-1] == pytest.approx((error[used] @ x[used] / len(used) + penalty) * scale, rel=1e-3)
    if "l2" in settings:
        assert numbers[-2] == pytest.approx(penalty * scale, rel=1e-3)
        assert numbers[-3] + numbers[-2] == pytest.approx(numbers[-1], abs=2e-3 * np.abs(numbers[-3]).max())
    assert [value(row[-3]) for row in lines(app, "update")] == list(numbers[-1])


def test_selected_rows_join_the_table_and_light_their_points(lab):
    app = go(lab(test_share=0.3), 1)
    held, trained = (
        np.flatnonzero(app.frame.projected.is_test)[-1],
        np.flatnonzero(~app.frame.projected.is_test)[-1],
    )
    app.bench.point_at(selection=np.sort([held, trained]))
    app.until(lambda: len(lines(app, "rows")) == 4)
    assert value(lines(app, "rows")[-1][0]) == trained + 1
    view = shown(app, "shares")
    QTest.mouseMove(view, QPoint(40, view.line_height * 4 + 5))
    app.until(lambda: list(app.bench.lit) == [trained])


@pytest.mark.parametrize("model", ["logistic", "softmax", "perceptron"])
def test_any_class_and_any_parameter_can_be_chosen(lab, model):
    app = lab("iris", model=model, **({} if model == "perceptron" else {"optimizer": "gd"}))
    before = app.theta.reshape(3, 5)
    after = go(app, 1).theta.reshape(3, 5)
    app.choose("stepClass", 2)
    check_update(app, after[2, :4], before[2, :4])
    app.bench.set_view(picked=1)
    caught_up(app).find("parameters").setValue(1)
    check_update(app, after[1, 4:], before[1, 4:])


@pytest.mark.parametrize(
    ("source", "settings"),
    [
        ("images", {"bias": True, "start": "zeros"}),
        ("exams", {"model": "perceptron", "every_row": True}),
        ("tumours", {"model": "perceptron"}),
        ("circles", {"model": "perceptron"}),
    ],
)
def test_the_perceptrons_picture_agrees_with_its_verdict(lab, source, settings):
    app = lab(source, **settings)
    features, data, verdicts = app.frame.problem.model.features, app.bench.experiment.data, set()
    for position in range(1, 7):
        theta = app.theta[0]
        row = int(go(app, position).find("stepTitle").text().rpartition(" ")[2]) - 1
        score = theta @ features.expand(data.x[[row]])[:, 0]
        f, y = (1 if score >= 0 else -1), 2 * int(data.y[row]) - 1
        words = shown(app, "verdict").text()
        assert [*map(value, re.findall("= (−?1)", words))] == [f, y]
        assert ("no change" in words) == (f == y) == (not shown(app, "update"))
        assert value(lines(app, "score")[-1][-1]) == pytest.approx(score, rel=1e-3)
        drawn, cosine = app.find("arrowsPlot").visit, app.find("cosinePlot").cosine
        assert (cosine is None) == (not theta[1:].any())
        if cosine is not None:
            arm = drawn.x - drawn.foot
            assert cosine == pytest.approx(drawn.w @ arm / np.linalg.norm(drawn.w) / np.linalg.norm(arm))
            assert (cosine >= 0) == (f == 1)
            assert np.linalg.norm(drawn.w + y * drawn.x) == pytest.approx(
                np.linalg.norm(theta[1:] + y * features.expand(data.x[[row]])[1:, 0])
            )
            for place in drawn.foot, drawn.foot + drawn.w, drawn.x:
                assert (mapping := app.find("arrowsPlot").mapping).area.contains(mapping.point(place))
        verdicts.add(f == y)
    assert verdicts == ({True, False} if "every_row" in settings else {False})


def test_a_large_score_has_operands_with_the_digits_to_give_it(lab):
    app = lab(([(474, 384), (153, 432)], [1, 0]), model="perceptron", standardize=False, bias=False)
    app.bench.change(start=(-152.36304, -431.73021))
    ((_, _, products, _, result),) = lines(go(app, 1), "score")
    assert value(products) == pytest.approx(value(result), abs=1)


def test_row_by_row_can_be_turned_on_from_the_panel(lab):
    app = caught_up(lab("images"))
    QTest.mouseClick(app.find("rowByRow"), Qt.MouseButton.LeftButton, pos=QPoint(8, 10))
    assert [go(app, n).find("stepTitle").text()[-5:] for n in (1, 2)] == ["row 1", "row 2"]


def test_the_line_search_is_drawn_along_the_true_cost(lab):
    app = lab(model="rosenbrock", optimizer="cg")
    start = go(app, 2).theta[0]
    direction = go(app, 3).frame.step[1].parts[0].detail.direction

    def height(t):
        a, b = start + t * direction
        return (1 - a) ** 2 + 100 * (b - a * a) ** 2

    curve = app.find("searchPlot").curve
    assert curve[:, 1] == pytest.approx([height(t) - height(0) for t in curve[:, 0]])
    assert len(curve) > 20 and len(lines(app, "trials")) > 1
    for _, t, cost in lines(app, "trials"):
        assert value(cost) == pytest.approx(height(value(t)), rel=5e-3)
    assert [value(row[2]) for row in lines(app, "direction")] == pytest.approx(direction, rel=1e-3)


def test_the_log_reaches_every_step_and_a_click_goes_there(lab):
    app = go(lab(rate=1e-4, epochs=10**6), 5000)
    first = Run(app.bench.experiment)
    app.bench.change(rate=0.3)
    go(app, 5010).press("showLog")
    view = app.find("logLines")
    for top, tick in (4997, 4999), (1233, 1235):
        app.find("logBar").setValue(top)
        app.settle()
        position, *theta, cost = map(value, view.table.rows[2])
        assert position == tick
        assert theta == pytest.approx(first.seek(tick).theta[0], rel=1e-4)
        assert cost == pytest.approx(first.seek(tick).cost, rel=1e-4)
        QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=QPoint(40, view.line_height * 3 + 5))
        assert caught_up(app).frame.position == tick
        assert app.theta == pytest.approx(first.seek(tick).theta)


def test_the_first_screen_has_the_rule_typeset_and_the_key(lab):
    app = caught_up(lab())
    assert shown(app, "invitation") and not shown(app, "update")
    assert {("α", "η"), ("h", "f")} <= {tuple(row[:2]) for row in lines(app, "key")}

    def inked():
        image = shown(app, "rule").grab().toImage()
        return np.count_nonzero(np.frombuffer(image.constBits(), np.uint8).reshape(-1, 4)[:, 0] < 100)

    app.until(lambda: inked() > 30)


HUGE = [[1e300, -1e300], [-1e300, 3e299], [2e299, 1e300], [0, 0]], [0, 1, 0, 1]


@pytest.mark.parametrize(
    ("source", "settings", "key"),
    [
        ("blank", {}, "idle"),
        ("exams", {"model": "bowl", "optimizer": "newton"}, "trials"),
        ("exams", {"optimizer": "sgd", "rivals": ("bfgs",)}, "update"),
        ("iris", {"model": "network"}, "vHat"),
        ("digits", {"optimizer": "newton"}, "trials"),
        (HUGE, {}, "update"),
        ((np.array(HUGE[0]) / 1e170, HUGE[1]), {"model": "perceptron", "standardize": False}, "update"),
        ("exams", {"rate": 1e6, "l2": 1000}, "update"),
        ("exams", {"model": "rosenbrock", "start": (1e70, 0), "rate": 1e6}, "idle"),
    ],
)
def test_unusual_frames_are_drawn(lab, source, settings, key):
    app = go(lab(source, **settings), 3)
    app.find("showLog").setChecked(True)
    app.settle()
    shown(app, key).parent().grab()
    tables = [view.table for view in app.find("stepPanel").findChildren(TableView) if view.isVisible()]
    assert not {"–", "∞", "−∞"} & {cell for table in tables for row in table.rows for cell in row}


def test_a_result_has_no_digits_that_its_line_cannot_give():
    assert figures(-1.024518, -0.024518) == ("−1.025", "−0.025")
    assert figures(1.718449, 1.718749) == ("1.7184", "1.7187")
    assert figures(-600, -220) == ("−600", "−220")
