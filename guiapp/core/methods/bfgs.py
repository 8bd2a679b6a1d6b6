"""BFGS: d = −B ∇J, where B learns the inverse Hessian from how the gradient changes."""

from typing import Any

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.methods.base import State
from guiapp.core.methods.searching import Searching, last_move


class Bfgs(Searching):
    name = "bfgs"
    dense = True

    def direction(self, state: State, work: dict[str, Any]) -> Floats:
        inverse = state.work["inverse"] if state.work else np.eye(self.objective.size)
        if state.work:
            s, y = last_move(state)
            if (curvature := s.dot(y)) > 0:
                pulled = inverse @ y
                half = np.outer(s / curvature, (1 + y.dot(pulled) / curvature) / 2 * s - pulled)
                inverse = inverse + half + half.T
        work["inverse"] = inverse
        return -inverse @ state.gradient

    def first_length(self, state: State, direction: Floats, slope: float) -> float:
        """B starts in the wrong units, so a step is trusted only as far as the last gain suggests."""
        if state.work.get("gain", 0) > 0:
            return min(1.0, -2.02 * state.work["gain"] / slope)
        return super().first_length(state, direction, slope)
