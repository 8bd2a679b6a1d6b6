"""Damped Newton: d = −H⁻¹ ∇J, shortened by the line search where a whole step overshoots."""

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.methods.base import State, epochs
from guiapp.core.methods.searching import Searching, SearchStep

_TRUSTED_REACH = 1e4  # in scores


class Newton(Searching):
    name = "newton"
    needs = frozenset({"gradient", "hessian"})
    settings = (epochs(100),)
    dense = True

    def direction(self, state: State, last: SearchStep | None) -> tuple[Floats, None]:
        step = self.objective.newton_step(state.theta, state.gradient)
        # Far out, where every sigmoid is flat, the Hessian says nothing.
        usable = step.any() and np.abs(self.objective.margins(step)).max() < _TRUSTED_REACH**3
        return step if usable else -state.gradient, None

    def first_length(self, last: SearchStep | None, direction: Floats, slope: float) -> float:
        return min(1.0, _TRUSTED_REACH / float(np.abs(self.objective.margins(direction)).max() or 1))
