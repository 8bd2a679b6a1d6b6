"""The Probe panel, against a pencil and against the models' own costs."""

import numpy as np
import pytest

from guiapp.core.refusal import Refusal
from guiapp.ui.panels.typed import read_point
from guiapp.words import explain

PROBE = {"panel": "probe"}


def caught_up(app):
    app.settle()
    app.until(lambda: app.find("probePanel").frame is app.frame)


def shows(app, name, text):
    app.until(lambda: app.find(f"probe{name}").text() == text, 3)


@pytest.mark.parametrize(
    ("positive", "verdict", "chances"), [(1, "b", [0.4502, 0.5498]), (0, "a", [0.5498, 0.4502])]
)
def test_the_courses_point(lab, positive, verdict, chances):
    data = [(0, 0), (2, 4)], ["a", "b"]
    app = lab(data, view=PROBE, standardize=False, start=[-3, 1, 1], positive=positive)
    caught_up(app)
    app.type("probePoint", "(1.6, 1.6)")
    shows(app, "Verdict", verdict)
    assert app.bench.view["probe"] == (1.6, 1.6) and app.find("probeScore").text() == "0.2"
    assert app.find("probeStandardised").text().startswith("(0.6, −0.2)")
    assert list(map(float, app.find("probeChances").texts)) == chances
    app.type("thresholdField", 0.6)
    shows(app, "Verdict", {"a": "b", "b": "a"}[verdict])
    app.type("probePoint", "1, 2, 3")
    assert "3 values" in app.message and app.bench.view["probe"] == (1.6, 1.6)
    app.type("probePoint", "()")
    shows(app, "Verdict", "–")


def test_pointing_in_one_view_lights_the_others(lab):
    app = lab(
        ([(0, 0), (1, 3), (4, 1), (5, 5)], [0, 1, 0, 1]), view=PROBE, standardize=False, start=[-5, 1, 1]
    )
    caught_up(app)
    sigmoid, loss = app.find("sigmoid"), app.find("loss")
    plain = app.picture(loss)
    app.hover((1, 3))
    shows(app, "Values", "(1, 3)")
    assert sigmoid.lit.rows.tolist() == loss.lit.rows.tolist() == [1] and (app.picture(loss) != plain).any()
    app.hover((5, 1 / (1 + np.exp(-5))), sigmoid)
    shows(app, "Values", "(5, 5)")
    assert app.bench.lit.tolist() == [3]
    app.hover((0, np.log(2)), loss)
    shows(app, "Values", "(4, 1)")
    assert sigmoid.lit.rows.tolist() == [2]


def test_one_vs_all_follows_the_picked_class(lab):
    app = lab("iris", view=PROBE)
    app.bench.set_view(picked=2)
    caught_up(app)
    assert (app.find("sigmoid").marks.scores == app.frame.runners[0].predictions.scores[2]).all()
    assert "virginica" in app.find("probeNote").text()


def test_a_thinned_crowd_keeps_its_costliest_point(lab):
    y = np.arange(5000) % 2
    x = 4 * y - 2 + np.random.default_rng(0).normal(size=len(y))
    app = lab((x, y), view=PROBE, standardize=False, start=[0, 1])
    caught_up(app)
    rows = app.find("loss").marks.rows
    assert len(rows) < 300 and {x.argmin(), x.argmax(), (x * (1 - 2 * y)).argmax()} <= set(rows)


def typed(text):
    return read_point(text, ("Mass (g)", "b", "c"), np.array([[1.0, 2, 3], [4, 5, 6]]), np.array([7.0, 8, 9]))


def test_ways_to_type_a_point():
    assert typed("1\t−2 3e2") == typed("（1，-2，300）") == (1, -2, 300)
    assert typed("mass (g) = 0, x3=1") == (0, 8, 1)
    assert typed("#2, b = 0") == typed("b = 0, #2") == (4, 0, 6)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 2 nan", "nan"),
        ("#3", "1 to 2"),
        ("x4 = 1", "“x4 = 1” sets no feature"),
        ("b = 1, c", "“c” sets no feature"),
        ("b = ", "b needs"),
    ],
)
def test_bad_points_are_refused(text, cause):
    with pytest.raises(Refusal) as caught:
        typed(text)
    assert cause in explain(caught.value)
