"""Every cost's derivatives against finite differences."""

import numpy as np
import pytest
from scipy.special import log_softmax

from guiapp.core import blocks
from guiapp.core.experiment.problem import prepare
from tests.core.problems import cloud, experiment_on

CONVEX = [{"model": name, "l2": 0.7} for name in ("least-squares", "logistic", "softmax")]
NETWORKS = [
    {"model": "network", "layers": (3, 2), "activation": a, "l2": 0.7} for a in ("tanh", "relu", "sigmoid")
]
SURFACES = [{"model": name} for name in ("bowl", "valley", "rosenbrock")]
SMOOTH = [*CONVEX, *NETWORKS, *SURFACES, {"cost": "squared", "l2": 0.7}, {"bias": False}]


def objective_and_theta(settings, classes, rows=40):
    objective = prepare(experiment_on(*cloud(1, rows, 2, classes), degree=2).but(**settings)).objectives[-1]
    return objective, np.random.default_rng(2).normal(0, 0.5, objective.size)


def differences(function, theta):
    return np.array([function(theta + h) - function(theta - h) for h in 1e-6 * np.eye(len(theta))]) / 2e-6


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("settings", SMOOTH, ids=str)
def test_the_gradient(settings, classes):
    objective, theta = objective_and_theta(settings, classes)
    assert objective.evaluate(theta)[1] == pytest.approx(
        differences(objective.cost, theta), rel=1e-6, abs=1e-8
    )


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("settings", [*CONVEX, *SURFACES, {"model": "softmax"}], ids=str)
def test_newtons_step_cancels_the_gradient(settings, classes):
    objective, theta = objective_and_theta(settings, classes)
    hessian = differences(lambda at: objective.evaluate(at)[1], theta)
    gradient = objective.evaluate(theta)[1]
    assert hessian @ objective.newton_step(theta, gradient) == pytest.approx(-gradient, rel=1e-5, abs=1e-6)


@pytest.mark.parametrize("settings", [*CONVEX, *NETWORKS], ids=str)
def test_blocks_and_batches_add_up_to_the_whole(settings, monkeypatch):
    objective, theta = objective_and_theta(settings, 3, rows=600)
    whole = np.r_[objective.evaluate(theta)]
    batches = [np.r_[objective.evaluate(theta, rows)] for rows in np.arange(600).reshape(-1, 3).T]
    assert np.mean(batches, axis=0) == pytest.approx(whole, rel=1e-11)
    monkeypatch.setattr(blocks, "_CACHED_NUMBERS", 1)
    assert np.r_[objective.evaluate(theta)] == pytest.approx(whole, rel=1e-11)


@pytest.mark.parametrize("size", [1, 30, 1000])
@pytest.mark.parametrize("classes", [2, 4])
def test_cross_entropy_is_exact_however_large_the_scores(classes, size):
    objective, theta = objective_and_theta({"model": "softmax"}, classes)
    scores = size * theta.reshape(-1, 6) @ objective.design
    scores, y = (
        (np.vstack([0 * scores, scores]), objective.targets > 0)
        if classes == 2
        else (scores, objective.targets)
    )
    expected = -log_softmax(scores, axis=0)[y.astype(int), np.arange(40)].mean()
    assert objective.cost(size * theta) == pytest.approx(expected, rel=1e-13)


def test_a_network_penalises_its_weights_and_not_its_biases():
    plain, theta = objective_and_theta(NETWORKS[0] | {"l2": 0}, 2)
    weights = np.concatenate([w.ravel() for w, _ in plain.network.layers(theta)])
    penalty = objective_and_theta(NETWORKS[0], 2)[0].cost(theta) - plain.cost(theta)
    assert penalty == pytest.approx(0.7 / (2 * 40) * weights.dot(weights))
