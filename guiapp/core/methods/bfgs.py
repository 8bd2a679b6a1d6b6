"""BFGS: d = −B ∇J, where B learns the inverse Hessian from how the gradient changes."""

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.methods.base import State
from guiapp.core.methods.searching import Searching, SearchStep


class Bfgs(Searching):
    name = "bfgs"
    dense = True

    def direction(self, state: State, last: SearchStep | None) -> tuple[Floats, Floats]:
        """It remembers B."""
        inverse = last.memory if last else np.eye(self.objective.size)
        if last:
            s, y = last.changes(state.gradient)
            if (curvature := s.dot(y)) > 0:
                pulled = inverse @ y
                half = np.outer(s / curvature, (1 + y.dot(pulled) / curvature) / 2 * s - pulled)
                inverse = inverse + half + half.T
        return -inverse @ state.gradient, inverse

    def first_length(self, last: SearchStep | None, direction: Floats, slope: float) -> float:
        """B starts in the wrong units, so a step is trusted only as far as the last gain suggests."""
        if last and last.gain > 0:
            return min(1.0, -2.02 * last.gain / slope)
        return super().first_length(last, direction, slope)
