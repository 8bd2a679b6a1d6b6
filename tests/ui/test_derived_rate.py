"""The window shows the rate in force, though the user never set it."""

import numpy as np
from PySide6.QtWidgets import QLineEdit

STEEP = {"model": "least-squares", "degree": 6}


def shown(lab):
    return float(lab.find("rateSetting").findChild(QLineEdit).text().replace("−", "-"))


def test_the_form_and_the_race_table_show_each_derived_rate(lab):
    opened = lab("exams", {"panel": "race"}, rivals="momentum", **STEEP)
    opened.until(lambda: opened.window.findChild(QLineEdit, "momentum.rate"))
    rates = [runner.experiment["rate"] for runner in opened.frame.runners]
    assert max(rates) < 0.1 and shown(opened) == rates[0]
    assert [float(opened.find(key).text()) for key in ("gd.rate", "momentum.rate")] == rates
    opened.bench.change(degree=1)
    opened.settle()
    assert shown(opened) == float(opened.find("momentum.rate").text()) == 0.1


def test_the_usual_rate_can_be_set_in_place_of_a_derived_one(lab):
    opened = lab("exams", **STEEP)
    derived = shown(opened)
    opened.bench.change(rate=0.1)
    opened.settle()
    assert shown(opened) == opened.frame.experiment["rate"] == 0.1 > derived
    opened.bench.undo()
    opened.settle()
    assert shown(opened) == opened.frame.experiment["rate"] == derived


def test_a_solve_leaves_the_derived_rate_on_show(lab):
    opened = lab("exams", **STEEP)
    derived = shown(opened)
    opened.bench.solve()
    opened.settle()
    assert shown(opened) == derived < 0.1


def test_the_rate_holds_through_a_drag_and_is_derived_at_its_end(lab):
    opened = lab("exams", **STEEP)
    workbench, before = opened.bench, shown(opened)
    workbench.begin_gesture("move")
    for place in 110, 150, 200:
        workbench.edit_data("move", lambda data, place=place: data.moved(np.array([0]), place))
        opened.until(lambda: workbench.is_current)
        assert shown(opened) == opened.frame.experiment["rate"] == before
    workbench.end_gesture()
    opened.settle()
    assert shown(opened) == opened.frame.experiment["rate"] < before
    assert len(opened.frame.transcript.legs) == 1
