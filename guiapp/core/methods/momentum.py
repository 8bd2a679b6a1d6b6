"""Gradient descent with momentum: v := β v − α ∇J, then θ := θ + v."""

from collections.abc import Mapping
from typing import Any

from guiapp.core.arrays import Floats
from guiapp.core.methods.base import State, epochs
from guiapp.core.methods.fixed_rate import GRADIENT, OPTIONAL_BATCH, FixedRate, rate
from guiapp.core.models.objective import Objective
from guiapp.core.models.params import Params
from guiapp.core.settings import Number


class Momentum(FixedRate):
    name = "momentum"
    settings = (
        rate(0.1),
        Number("beta", 0.9, 0, 0.999, advanced=True),
        OPTIONAL_BATCH,
        epochs(2000),
        GRADIENT,
    )

    def __init__(self, objective: Objective, values: Mapping[str, Any], start: Params) -> None:
        super().__init__(objective, values, start)
        self.beta = self.inertia(values)

    @classmethod
    def inertia(cls, values: Mapping[str, Any]) -> float:
        return values["beta"]

    def move(self, state: State, gradient: Floats) -> tuple[Floats, Floats]:
        """It remembers the velocity."""
        velocity = self.beta * (state.detail.memory if state.detail else 0.0) - self.rate * gradient
        return state.theta + velocity, velocity
