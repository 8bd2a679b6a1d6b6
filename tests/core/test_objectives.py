"""What is particular to some costs. tests/contract checks the derivatives of all."""

import numpy as np
import pytest
from scipy.special import log_softmax

from guiapp.core.experiment.problem import prepare
from tests.core.problems import cloud, experiment_on

NETWORK = {"model": "network", "layers": (3, 2), "l2": 0.7}


def objective_and_theta(settings, classes):
    objective = prepare(experiment_on(*cloud(1, 40, 2, classes), degree=2).but(**settings)).objectives[-1]
    return objective, np.random.default_rng(2).normal(0, 0.5, objective.size)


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
    plain, theta = objective_and_theta(NETWORK | {"l2": 0}, 2)
    weights = np.concatenate([w.ravel() for w, _ in plain.network.layers(theta)])
    penalty = objective_and_theta(NETWORK, 2)[0].cost(theta) - plain.cost(theta)
    assert penalty == pytest.approx(0.7 / (2 * 40) * weights.dot(weights))
