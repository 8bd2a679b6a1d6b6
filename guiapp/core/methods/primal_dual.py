"""A guess at the optimum of cross-entropy, for classes that are very nearly, or only just, separable.

Newton's method crawls there: a sure row has no curvature, so each step runs into one and is cut short.
Here each row's error p is a variable beside θ, and may change only tenfold in a step, so that rows stay in
view. J need not fall on the way, and the guess proves nothing.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.blocks import blocks
from guiapp.core.cancel import checkpoint
from guiapp.core.models.curvature import newton_step
from guiapp.core.models.linear import LinearObjective
from guiapp.core.models.links import sigmoid

_MOST_STEPS = 400
_MOST_CHANGE = 10.0
_SURE_MARGIN = 5.0  # no row starts surer than this, and parted rows end no less sure
_SETTLED = 1e-3
_LEAST_ERROR = 1e-40  # from much lower, a row that turns wrong takes too long to come back into view


def primal_dual(objective: LinearObjective, theta: Floats) -> Floats:
    """Newton's method on Σ p y x = 0 and log((1 − p) / p) = the row's margin."""
    margins = objective.margins(theta)
    errors = sigmoid(-margins.clip(-_SURE_MARGIN, _SURE_MARGIN))
    for _ in range(_MOST_STEPS):
        checkpoint()
        weights, believed = errors * (1 - errors), np.log((1 - errors) / errors)
        pull = objective.design @ (objective.targets * (errors - weights * (margins - believed)))
        step = newton_step(partial(_factors, objective, np.sqrt(weights)), objective.decay, -pull)
        if not np.isfinite(step).all():
            break
        theta, before = theta + step, margins
        margins = objective.margins(theta)
        if (worst := margins.min()) > 0:
            return theta * max(1.0, _SURE_MARGIN / worst)
        if np.abs(margins - before).max() < _SETTLED:
            break
        least, most = np.maximum(errors / _MOST_CHANGE, _LEAST_ERROR), 1 - (1 - errors) / _MOST_CHANGE
        errors = (errors - weights * (margins - believed)).clip(least, most)
    return theta


def _factors(objective: LinearObjective, roots: Floats) -> Iterator[Floats]:
    for block in blocks(objective.rows, objective.size):
        yield objective.design[:, block] * roots[block]
