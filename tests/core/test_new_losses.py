"""A loss with a corner, which no built-in model has, on the linear models' machinery."""

import numpy as np
import pytest

from guiapp.core.methods import METHODS
from guiapp.core.models.linear import LinearObjective
from guiapp.core.models.losses import Loss


class Hinge(Loss):
    max_curvature = 1.0

    def rows(self, scores, signs):
        shortfall = 1 - signs * scores
        return np.maximum(0, shortfall), -signs * (shortfall > 0)


def trained(method, y):
    objective = LinearObjective(Hinge(), np.array([[-2.0, -1, 1.5, 3]]), np.array(y, float), np.zeros(1))
    learner = METHODS[method](objective, {"rate": 0.3, "seed": 0}, {"theta": np.array([-1.0])})
    return learner.advance(learner.first, 100)


@pytest.mark.parametrize("method", ["gd", "lbfgs"])
def test_it_has_converged_where_its_gradient_vanishes_and_only_there(method):
    parted = trained(method, [-1, -1, 1, 1])
    assert (parted.status, parted.cost) == ("converged", 0)
    assert trained(method, [-1, 1, 1, 1]).status != "converged"
