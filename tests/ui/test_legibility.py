"""Whatever is on show can be read, and says what is so."""

from itertools import pairwise

import numpy as np
import pytest
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import QLabel

from guiapp.core.training.history import Column
from guiapp.ui.kit import theme
from guiapp.ui.plotting.plot import Axis
from guiapp.words.language import paragraph


def ticks(axis, low, high, size):
    ((spacing, values),) = axis.tickValues(low, high, size)
    return values, axis.tickStrings(values, 1, spacing)


def test_many_classes_leave_the_tools_their_height(lab):
    app = lab("exams")
    height = app.find("show").height()
    app.choose("data", "digits")
    app.until(lambda: app.find("classes").y() > 0 and app.find("show").height() == height, seconds=3)


@pytest.mark.parametrize(("low", "high"), [(0.15, 1.55), (-0.04, 1.04), (101, 158)])
def test_a_short_axis_has_two_ticks(lab, low, high):
    lab()
    assert len(ticks(Axis("left"), low, high, 90)[0]) >= 2


def test_long_tick_labels_do_not_touch(lab):
    lab()
    values, texts = ticks(Axis("bottom"), -125_000, 125_000, 50)
    width = QFontMetricsF(theme.font(11)).horizontalAdvance
    assert texts
    for (a, left), (b, right) in pairwise(zip(values, texts, strict=True)):
        assert (b - a) * 50 / 250_000 > (width(left) + width(right)) / 2


def test_the_perceptrons_curve_is_in_the_units_of_its_figure(lab):
    app = lab("images")
    axis = app.find("costPlot").getAxis("left")
    assert axis.tickStrings([0.5], 1, 0.5) == ["50 %"]
    app.choose("model", "logistic")
    assert axis.tickStrings([0.5], 1, 0.5) == ["0.5"]


def test_a_slices_note_lies_under_the_points(lab):
    canvas = lab("penguins").canvas
    lowest = canvas.mapping.pixels(canvas.places())[:, 1].max()
    assert canvas.mapping.area.bottom() - lowest > 50


def test_a_race_names_its_winner_and_is_not_flattened_by_pins(lab):
    app = lab("chips", l2=0.001, view={"side_by_side": True})
    app.act("solve", "pin")
    app.bench.change(l2=1, start="zeros", rivals=("gd", "newton"), **{"gd.epochs": 50})
    app.act("reset", "run")
    assert "Newton reached the minimum first" in app.message
    assert app.find("costPlot").window_shown[2] > app.frame.pins[0].curve[-1, Column.COST]
    assert "Now: λ = 1" in [label.text() for label in app.find("gallery").findChildren(QLabel)]


def test_another_data_set_waits_at_its_start(lab):
    app = lab("moons", epochs=10**8)
    app.bench.play()
    app.until(lambda: app.frame.position)
    app.choose("data", "images")
    assert (app.bench.running, app.frame.position) == (False, 0)


def test_no_readout_is_left_from_before_a_drag(lab):
    app = lab("images")
    app.hover(tip := app.canvas.arrow().tip)
    assert app.bench.pointer is not None
    app.drag(tip, tip + np.array([150, -50]))
    assert app.bench.pointer is None


def test_chinese_sentences_have_no_space_between_them():
    assert (paragraph(["一。", "二。"]), paragraph(["One.", "Two."])) == ("一。二。", "One. Two.")
