"""On enough rows, Solve starts from the θ in hand. That must never change its answer."""

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from guiapp.core.methods.optimum import find_optimum
from guiapp.core.models.linear import LinearObjective
from guiapp.core.models.losses import CROSS_ENTROPY


def rows(ties):
    random = np.random.default_rng(0)
    x, flag = random.normal(size=3000), np.arange(3000) < 40
    y = (x > random.logistic(size=3000)) | (flag & ties)
    return np.array([np.ones(3000), x, flag]), y


@pytest.mark.parametrize("guess", [(0.1, 1, 0), (0, 1, 60), (0, 1, 900), (500, -900, 3)])
@pytest.mark.parametrize("mixed", [False, True])
def test_a_guess_neither_moves_nor_fakes_a_minimum(guess, mixed):
    basis = np.array([[1, 0, 0], [0, 1, mixed], [0, 0, 1]], float)

    def solved(design, y):
        objective = LinearObjective(CROSS_ENTROPY, basis @ design, 2.0 * y - 1, np.zeros(3))
        return find_optimum(objective, np.linalg.solve(basis.T, guess))

    assert solved(*rows(ties=True)).outcome == "ties"
    design, y = rows(ties=False)
    oracle = LogisticRegression(C=1e15, solver="newton-cholesky", tol=1e-12).fit(design[1:].T, y)
    optimum = solved(design, y)
    assert optimum.outcome == "minimum"
    assert optimum.theta @ basis == pytest.approx(np.r_[oracle.intercept_, oracle.coef_[0]], abs=1e-6)
