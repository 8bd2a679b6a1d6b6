"""The landscape in the real window."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from guiapp.ui.kit import theme
from guiapp.ui.panels.landscape import LandscapePlot
from guiapp.ui.panels.landscape.wording import reading


def shown(lab, along=None):
    """The panel's plot, once it has caught up."""
    lab.until(lambda: lab.window.tabs.findChild(LandscapePlot))
    plot = lab.window.tabs.findChild(LandscapePlot)
    lab.until(lambda: plot.contour_map and plot._frame is lab.frame and not plot._job.busy)
    lab.until(lambda: along in (None, plot.contour_map.plane.along))
    return plot


@pytest.fixture
def landscape(lab):
    def start(source="exams", view=None, **settings):
        opened = lab(source, {"panel": "landscape"} | (view or {}), **settings)
        return opened, shown(opened)

    return start


def patch(lab, plot, place):
    at = lab.pixel(place, plot)
    return lab.picture(plot)[at.y() - 2 : at.y() + 3, at.x() - 2 : at.x() + 3]


def has_colour(lab, plot, place, colour):
    return np.abs(patch(lab, plot, place) - QColor(colour).getRgb()[:3]).sum(axis=2).min() < 30


def darkest(lab, plot, place):
    return patch(lab, plot, place).sum(axis=2).min()


def test_a_surface_takes_the_stage_and_a_drag_on_it_is_one_edit(lab):
    lab = lab(model="bowl")
    plot = lab.window.stage.picture
    lab.until(lambda: plot.contour_map)
    window = plot.window_shown
    assert abs(plot.mapping.scale[0]) == pytest.approx(abs(plot.mapping.scale[1]))
    assert has_colour(lab, plot, (5, 5), theme.current().caution)
    lab.drag((1, 1), (4, 9), (9, 2), plot=plot)
    assert lab.theta[0] == pytest.approx([9, 2], abs=0.05)
    assert plot.window_shown == window
    lab.act("undo")
    assert lab.theta.tolist() == [[0, 0]]


def test_the_arrow_points_downhill_and_the_path_is_drawn(lab):
    lab = lab(model="valley", start=(-8, 2))
    plot, look = lab.window.stage.picture, theme.current()
    lab.until(lambda: plot.contour_map)
    downhill = -np.array([2 * -8, 50 * 2]) / np.hypot(16, 100)
    offset = 36 / plot.mapping.scale[0] * downhill
    assert has_colour(lab, plot, lab.theta[0] + offset, look.caution)
    assert not has_colour(lab, plot, lab.theta[0] - offset, look.caution)
    lab.act("step", "step")
    assert has_colour(lab, plot, (-8 * (1 - 2 * 0.036), 2 * (1 - 50 * 0.036)), look.ink)


def test_a_path_that_flies_off_keeps_its_bearing(lab):
    lab = lab(model="bowl", start=(3, 4), rate=1e6)
    plot = lab.window.stage.picture
    lab.act("run")
    assert lab.frame.runners[0].status == "diverged"
    assert darkest(lab, plot, (9, 7)) < darkest(lab, plot, (7, 8)) - 100


def test_each_rival_has_its_colour(lab):
    lab = lab(model="rosenbrock", rivals=("adam", "newton"))
    plot = lab.window.stage.picture
    lab.bench.seek_epoch(8)
    lab.settle()
    for index, runner in enumerate(lab.frame.runners):
        assert has_colour(lab, plot, runner.theta[0], theme.current().series[index])


def test_a_click_in_a_slice_starts_at_the_cost_that_was_read_there(landscape):
    lab, plot = landscape()
    QTest.mouseClick(lab.find("landscapeFollow"), Qt.MouseButton.LeftButton, pos=QPoint(8, 14))
    shown(lab, (1, 2))
    assert "held at the minimum" in lab.find("landscapeNotes").text()
    plain = lab.picture(plot)
    lab.hover((1, 4), plot)
    assert (lab.picture(plot) != plain).any()
    lab.drag((1, 4), plot=plot)
    theta, data = lab.theta[0], lab.frame.experiment.data
    assert theta[1:] == pytest.approx([1, 4], abs=0.05)
    z = theta[0] + (data.x - data.x.mean(axis=0)) / data.x.std(axis=0) @ theta[1:]
    assert reading(plot.contour_map.plane, theta).endswith(
        f"J = {np.mean(np.logaddexp(0, z) - data.y * z):.4g}"
    )
    lab.act("solve")
    assert lab.theta[0, 0] == pytest.approx(theta[0])


def test_choosing_the_other_axis_swaps_them(landscape):
    lab, _ = landscape(view={"landscape": (1, 2)})
    lab.choose("landscapeAxis0", 2)
    assert "exam 2" in shown(lab, (2, 1)).getAxis("bottom").labelText


def test_the_perceptrons_bias_has_the_name_that_its_rule_gives_it(landscape):
    lab, plot = landscape(model="perceptron", view={"landscape": (0, 1)})
    assert shown(lab, (0, 1)) is plot
    assert [plot.getAxis(side).labelText[:2] for side in ("bottom", "left")] == ["b:", "w₁"]


def test_a_click_moves_only_the_classifier_on_show(landscape):
    lab, plot = landscape("three")
    before = lab.theta
    lab.choose("landscapeClass", 2)
    lab.until(lambda: plot.contour_map and plot.contour_map.plane.sampled.part == 2)
    lab.drag(plot.mapping.area.center().toPoint(), plot=plot)
    assert (lab.theta != before).any(axis=1).tolist() == [False, False, True]


def test_the_picture_holds_still_through_a_run(landscape):
    lab, plot = landscape()
    contour_map = plot.contour_map
    lab.act("run", "reset", "solve")
    assert shown(lab).contour_map is contour_map


def test_a_refit_moves_the_contours_but_not_the_window(landscape):
    lab, plot = landscape()
    window, lowest = plot.window_shown, plot.contour_map.levels[0]
    lab.act("refit")
    lab.drag(lab.frame.projected.places[0], lab.frame.projected.places[0] + 5)
    lab.until(lambda: plot.contour_map.plane.sampled.problem is lab.frame.problem)
    assert lowest != plot.contour_map.levels[0] == pytest.approx(lab.frame.runners[0].cost)
    assert plot.window_shown == window


@pytest.mark.parametrize(
    ("source", "settings", "said"),
    [
        ("images", {}, "Raw units"),
        ("exams", {"cost": "squared"}, "Not convex"),
        ("exams", {"standardize": False}, "angles are not true"),
        ("tumours", {"bias": False}, "Standardised units"),
        ("three", {"model": "softmax"}, "9 parameters"),
        ("xor", {"layers": (16, 16)}, "337 parameters"),
        ((np.arange(4000) % 7, np.arange(4000) % 2), {}, "2,000 of 4,000 rows"),
        (([0, 1, 3, 4], [0, 0, 1, 1]), {}, "no minimum"),
    ],
)
def test_it_says_what_it_shows_and_takes_a_click(landscape, source, settings, said):
    lab, plot = landscape(source, **settings)
    assert said in lab.find("landscapeNotes").text()
    lab.drag(at := plot.mapping.area.center().toPoint() + QPoint(20, 20), plot=plot)
    assert lab.pixel(plot.contour_map.plane.places(lab.theta[0]), plot).x() == pytest.approx(at.x(), abs=1)


def test_it_empties_with_the_data_and_comes_back(landscape):
    lab, plot = landscape()
    lab.act("select_all", "delete")
    lab.until(lambda: plot.contour_map is None)
    assert "no cost to show" in lab.find("landscapeNotes").text()
    lab.act("undo")
    assert shown(lab).contour_map.plane.sampled.problem is lab.frame.problem
