"""The landscape against textbook costs."""

import numpy as np
import pytest
from scipy.optimize import minimize
from scipy.special import expit

from guiapp.core.analysis.landscape.updating import Path, update_contours
from guiapp.core.data.dataset import Dataset
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.training.run import Run
from guiapp.files.builtin import builtin_experiment


def surveyed(experiment, steps=0, along=(), part=0, old=None):
    run = Run(experiment)
    run.seek(steps)
    return update_contours(run.problem, part, [run.checkpoints.moments], along, 1.0, old), run


def scores(experiment, thetas):
    x = experiment.data.x
    x = (x - x.mean(axis=0)) / x.std(axis=0) if experiment["standardize"] else x
    return thetas @ np.column_stack([np.ones(len(x)), x]).T


def log_loss(experiment, thetas, label=1):
    z, y = scores(experiment, thetas), experiment.data.y == label
    penalty = experiment["l2"] / 2 / len(y) * (thetas[..., 1:] ** 2).sum(axis=-1)
    return (np.logaddexp(0, z) - y * z).mean(axis=-1) + penalty


def squared_loss(experiment, thetas):
    return ((expit(scores(experiment, thetas)) - experiment.data.y) ** 2).mean(axis=-1) / 2


def assert_contours_follow(contour_map, cost):
    """Each to within a third of the step to the next."""
    assert all(contour_map.lines)
    for level, step, lines in zip(
        contour_map.levels[1:], np.diff(contour_map.levels), contour_map.lines, strict=False
    ):
        assert np.abs(cost(contour_map.plane.lift(np.vstack(lines))) - level).max() < step / 3


def in_window(plane, thetas):
    return (np.abs(plane.places(thetas) - plane.centre) <= plane.half_window(1.0)).all()


@pytest.mark.parametrize("along", [(), (1, 2), (2, 0)])
@pytest.mark.parametrize("standardize", [True, False])
def test_contours_are_those_of_the_textbook_cost(along, standardize):
    experiment = builtin_experiment("exams").but(standardize=standardize, l2=0.5, optimizer="bfgs")
    contour_map, _ = surveyed(experiment, 30, along)
    assert_contours_follow(contour_map, lambda thetas: log_loss(experiment, thetas))
    assert contour_map.plane.equal == (standardize or along == (1, 2))


def test_one_vs_all_shows_the_chosen_class_and_its_minimum():
    experiment = builtin_experiment("iris")
    contour_map, _ = surveyed(experiment, part=2)
    assert_contours_follow(contour_map, lambda thetas: log_loss(experiment, thetas, 2))
    best = minimize(lambda theta: log_loss(experiment, theta, 2), np.zeros(5), tol=1e-10)
    assert contour_map.plane.sampled.minimum == pytest.approx(best.x, abs=1e-4)
    assert contour_map.levels[0] == pytest.approx(best.fun)


def test_rosenbrock():
    contour_map, _ = surveyed(builtin_experiment("exams").but(model="rosenbrock"))
    assert_contours_follow(contour_map, lambda t: (1 - t[:, 0]) ** 2 + 100 * (t[:, 1] - t[:, 0] ** 2) ** 2)
    assert contour_map.plane.sampled.minimum == pytest.approx([1, 1])


def test_squared_error_is_plainly_not_convex_within_the_window():
    experiment = builtin_experiment("exams").but(cost="squared")
    contour_map, _ = surveyed(experiment)
    plane = contour_map.plane
    ends = plane.lift(plane.centre + plane.reach * np.random.default_rng(0).uniform(-1, 1, (2, 300, 2)))
    above_chord = squared_loss(experiment, ends.mean(axis=0)) - squared_loss(experiment, ends).mean(axis=0)
    assert above_chord.max() > 2 * np.diff(contour_map.levels).max()
    assert contour_map.levels[0] == pytest.approx(squared_loss(experiment, plane.sampled.minimum), rel=0.05)


def test_a_sample_agrees_with_all_the_rows_at_the_minimum():
    experiment = builtin_experiment("blobs", count=30_000)
    contour_map, _ = surveyed(experiment)
    sampled = contour_map.plane.sampled
    best = minimize(lambda theta: log_loss(experiment, theta), np.zeros(3), tol=1e-9)
    assert sampled.is_sample and sampled.objective.rows <= 2000
    assert sampled.minimum == pytest.approx(best.x, abs=1e-3)
    assert contour_map.levels[0] == pytest.approx(best.fun)
    far = contour_map.plane.lift(contour_map.lines[-1][0][:5])
    assert log_loss(experiment, far) == pytest.approx(contour_map.levels[-2], rel=0.1)


def test_the_plane_holds_start_and_minimum_and_follows_the_path_away_from_them():
    contour_map, run = surveyed(builtin_experiment("chips"), 40)
    plane, path = contour_map.plane, np.array([moment.theta[0] for moment in run.checkpoints.moments])
    ends = np.array([path[0], plane.sampled.minimum])
    assert plane.lift(plane.places(ends)) == pytest.approx(ends)
    assert plane.axes @ plane.axes.T == pytest.approx(np.eye(2))
    aside = (path - ends[1]) - np.outer((path - ends[1]) @ plane.axes[0], plane.axes[0])
    assert np.linalg.norm(aside @ plane.axes[1]) > 0.97 * np.linalg.norm(aside, 2)
    assert in_window(plane, path)


def test_the_picture_does_not_chase_a_run_that_diverges():
    contour_map, run = surveyed(builtin_experiment("exams").but(model="least-squares", rate=3), 100)
    assert np.abs(run.current.theta).max() > 100 and contour_map.plane.reach.max() < 3


def test_the_picture_holds_still_through_a_run():
    first, run = surveyed(builtin_experiment("exams"))
    run.seek(2000)
    assert update_contours(run.problem, 0, [run.checkpoints.moments], (), 1.0, first) is first


def test_the_picture_grows_with_a_path_that_has_no_goal():
    experiment = builtin_experiment("moons")
    first, run = surveyed(experiment)
    end = run.seek(300).theta
    later = update_contours(run.problem, 0, [run.checkpoints.moments], (), 1.0, first).plane
    assert not in_window(first.plane, end)
    assert in_window(later, end) and later.lift(later.places(end)) == pytest.approx(end)


def test_separable_points_get_no_minimum():
    data = Dataset(np.array([[0.0], [1], [3], [4]]), np.array([0, 0, 1, 1]), ("x",), ("a", "b"))
    assert surveyed(Experiment(data))[0].plane.sampled.minimum is None


def test_a_path_keeps_its_first_steps_when_the_checkpoints_thin_and_forgets_what_is_cut():
    contour_map, run = surveyed(builtin_experiment("exams").but(model="valley", rate=1e-5, epochs=20_000))
    path = Path()
    for steps in range(1000, 20_001, 1000):
        run.seek(steps)
        path.follow(run.checkpoints.moments, contour_map.plane)
    assert run.checkpoints.stride > 1 and len(path.places) < 3000
    assert path.places[:200, 1] == pytest.approx(2 * (1 - 50e-5) ** np.arange(200))
    run.cut(run.row_at(run.seek(96)))
    path.follow(run.checkpoints.moments, contour_map.plane)
    assert len(path.places) == 97


@pytest.mark.parametrize("seed", range(24))
def test_awkward_problems_give_a_finite_picture_with_the_start_in_it(seed):
    random = np.random.default_rng(seed)
    model = ("logistic", "perceptron", "least-squares", "softmax")[seed % 4]
    standardize, columns, classes = seed % 3 == 0, random.integers(1, 4), random.integers(2, 4)
    scale = random.choice([1e-300, 1, 1e300] if standardize else [1e-100, 1e-9, 1e9, 1e100], columns)
    x = random.integers(0, random.integers(1, 4), (6, columns)) * scale
    data = Dataset(x, np.arange(6) % classes, tuple("uvw"[:columns]), tuple("abc"[:classes]))
    start = ("zeros", "random")[seed % 5 > 1]
    experiment = Experiment(data).but(model=model, standardize=standardize, bias=seed % 7 > 2, start=start)
    contour_map, run = surveyed(experiment, 10)
    assert np.isfinite(contour_map.levels).all() and (contour_map.plane.reach > 0).all()
    assert in_window(contour_map.plane, run.start["theta"][0])
