"""Nonlinear conjugate gradient, Polak-Ribière+: d := −∇J + β d."""

from typing import Any

from guiapp.core.arrays import Floats
from guiapp.core.methods.base import State
from guiapp.core.methods.searching import Searching


class ConjugateGradient(Searching):
    name = "cg"
    flatness = 0.1  # a loose search spoils the conjugacy

    def direction(self, state: State, work: dict[str, Any]) -> Floats:
        gradient = state.gradient
        if not state.work:
            return -gradient
        previous = state.work["gradient"]
        beta = max(0.0, gradient.dot(gradient - previous) / previous.dot(previous))
        return beta * state.work["direction"] - gradient

    def first_length(self, state: State, direction: Floats, slope: float) -> float:
        """Expect to gain as much as last time."""
        if state.work:
            return state.work["length"] * float(state.work["gradient"].dot(state.work["direction"])) / slope
        return super().first_length(state, direction, slope)
