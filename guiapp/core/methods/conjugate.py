"""Nonlinear conjugate gradient, Polak-Ribière+: d := −∇J + β d."""

from guiapp.core.arrays import Floats
from guiapp.core.methods.base import State
from guiapp.core.methods.searching import Searching, SearchStep


class ConjugateGradient(Searching):
    name = "cg"
    flatness = 0.1  # a loose search spoils the conjugacy

    def direction(self, state: State, last: SearchStep | None) -> tuple[Floats, float]:
        """It keeps β, for the Step panel."""
        gradient = state.gradient
        if not last:
            return -gradient, 0.0
        beta = max(0.0, gradient.dot(gradient - last.gradient) / last.gradient.dot(last.gradient))
        return beta * last.direction - gradient, beta

    def first_length(self, last: SearchStep | None, direction: Floats, slope: float) -> float:
        """Expect to gain as much as last time."""
        if last:
            return last.length * float(last.gradient.dot(last.direction)) / slope
        return super().first_length(last, direction, slope)
