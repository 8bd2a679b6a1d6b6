"""Gradient descent with momentum: v := β v − α ∇J, then θ := θ + v."""

from collections.abc import Mapping
from typing import Any

from guiapp.core.arrays import Floats
from guiapp.core.methods.base import State, epochs
from guiapp.core.methods.fixed_rate import GRADIENT, OPTIONAL_BATCH, FixedRate, rate
from guiapp.core.models.base import Objective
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

    def __init__(self, objective: Objective, values: Mapping[str, Any], theta: Floats) -> None:
        super().__init__(objective, values, theta)
        self.beta: float = values["beta"]

    def move(self, state: State, gradient: Floats, work: dict[str, Any]) -> Floats:
        work["velocity"] = self.beta * state.work.get("velocity", 0.0) - self.rate * gradient
        return state.theta + work["velocity"]
