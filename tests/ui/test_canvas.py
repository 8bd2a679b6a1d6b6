"""What the canvas shows, read from its pixels."""

import numpy as np
import pytest
from PySide6.QtGui import QColor

from guiapp.core.experiment.experiment import Experiment
from guiapp.files.builtin import builtin_data
from guiapp.ui.kit import theme

CORNERS = [(0, 0), (10, 0), (0, 10), (10, 10)], [0, 1, 0, 1]


def rgb(colour):
    return np.array(QColor(colour).getRgb()[:3])


def line_places(app):
    """Where the canvas has the boundary's ink, in the data's units."""
    mapping, picture = app.canvas.mapping, app.picture()
    rows, columns = np.nonzero(np.abs(picture - rgb(theme.current().ink)).max(axis=2) < 30)
    pixels = np.column_stack([columns, rows]) + 0.5
    area = mapping.area
    pixels = pixels[(pixels[:, 0] > area.left() + 2) & (pixels[:, 1] < area.bottom() - 2)]
    return (pixels - mapping.pixels((0, 0))) / mapping.scale


def class_at(app, place):
    """The class whose hue the wash has there."""
    point, look = app.pixel(place), theme.current()
    shift = app.picture()[point.y(), point.x()] - rgb(look.paper)
    assert np.abs(shift).max() > 5
    hues = [
        rgb(colour) - rgb(look.paper) for colour in look.classes[: len(app.bench.experiment.data.classes)]
    ]
    return int(np.argmax([shift @ hue / np.linalg.norm(hue) for hue in hues]))


@pytest.mark.parametrize("theta", [(-3, 1, 1), (-7, 3, -1), (-4, 1, 0), (6, 0, -1)])
def test_the_boundary_is_where_the_model_says(lab, theta):
    app = lab(CORNERS, standardize=False, start=theta)
    places = line_places(app)
    pixels_off = (theta[0] + places @ theta[1:]) / np.linalg.norm(theta[1:] / app.canvas.mapping.scale)
    assert len(places) > 200 and np.abs(pixels_off).max() < 1.5
    for place in (1, 9), (9, 1), (0.6, 0.6):
        assert class_at(app, place) == (theta[0] + np.dot(place, theta[1:]) > 0)


def test_a_circle_is_round(lab):
    app = lab(CORNERS, standardize=False, degree=2, start=(41, -10, -10, 1, 0, 1))
    radii = np.linalg.norm(line_places(app) - 5, axis=1)
    assert len(radii) > 500 and np.abs(radii - 3).max() < 0.04


def test_zero_parameters_draw_no_line(lab):
    assert len(line_places(lab(CORNERS, start="zeros"))) == 0


def test_switching_the_positive_class_keeps_the_colours_true(lab):
    app = lab(positive=0)
    app.act("solve")
    assert app.theta[0, 1] < 0
    assert (class_at(app, (28, 28)), class_at(app, (102, 102))) == (0, 1)
    assert [action.text() for action in app.find("classes").actions()[:2]] == ["rejected (+)", "admitted"]


def test_standardised_axes_show_the_same_model(lab):
    app = lab(CORNERS, start=(0.5, 2, -1), view={"standard_axes": True})
    assert np.abs(0.5 + line_places(app) @ (2, -1)).max() < 0.02
    assert "standardised" in app.canvas.getAxis("left").labelText


def test_one_feature_draws_the_sigmoid(lab):
    app = lab(([0, 1, 2, 8, 9, 10], [0, 0, 0, 1, 1, 1]), standardize=False, start=(-4, 1))
    x, h = line_places(app).T
    curve = np.abs(x - 4) > 0.05
    assert curve.sum() > 300 and np.abs(h - 1 / (1 + np.exp(4 - x)))[curve].max() < 0.012


def test_each_region_of_one_vs_all_has_its_class_colour(lab):
    app = lab("three")
    app.act("solve")
    assert [class_at(app, place) for place in ((-4.3, -3.8), (4.5, -3.8), (-0.5, 4.8))] == [0, 1, 2]
    app.bench.set_view(picked=1)
    app.settle()
    point = app.pixel((-4.3, -3.8))
    assert np.ptp(app.picture()[point.y(), point.x()]) < 8  # grey


def test_one_point_in_a_large_cloud_still_shows(lab):
    data = builtin_data("blobs", count=200_000).added(np.array([[14.0, 14.0]]), 0)
    app = lab(Experiment(data), start=(0, 0, 1e-9))
    app.picture()
    app.settle()
    point = app.pixel((14, 14))
    patch = app.picture()[point.y() - 3 : point.y() + 4, point.x() - 3 : point.x() + 4]
    assert patch[:, :, 0].min() < 150


def test_the_axes_never_show_one_column_twice(lab):
    app = lab("iris")
    menu = app.find("show").menu()
    menu.aboutToShow.emit()
    across = next(action.menu() for action in menu.actions() if action.text() == "Across")
    across.aboutToShow.emit()
    across.actions()[1].trigger()
    app.settle()
    assert app.frame.projected.plane.columns == (1, 0)
    assert np.array_equal(app.frame.projected.places, app.bench.experiment.data.x[:, [1, 0]])


def test_principal_components_agree_with_scikit_learn(lab):
    from sklearn.decomposition import PCA
    from sklearn.preprocessing import scale

    app = lab("breast_cancer")
    expected = PCA(2).fit_transform(scale(app.bench.experiment.data.x))
    assert np.abs(app.frame.projected.places) == pytest.approx(np.abs(expected), abs=1e-8)


def test_the_wash_is_sure_near_the_points_however_steep_the_corners(lab):
    app = lab("circles", degree=10, start=(8, *[0] * 54, -1000, *[0] * 9, -1000), standardize=False)
    centre, corner = (app.pixel(place) for place in ((0.1, 0.1), (-2.9, -2.9)))
    picture = app.picture()
    around = np.median(picture[centre.y() - 9 : centre.y() + 9, centre.x() - 9 : centre.x() + 9], axis=(0, 1))
    assert around[0] - around[2] > 30 and picture[corner.y(), corner.x(), 0] < 220


def test_rings_follow_the_classifier_that_is_picked_out(lab):
    app = lab("three", {"picked": 1})
    app.act("solve")
    data, claimed = app.bench.experiment.data, app.frame.runners[0].predictions.scores[1] >= 0
    assert app.canvas._wrong.tolist() == np.flatnonzero(claimed != (data.y == 1)).tolist()
