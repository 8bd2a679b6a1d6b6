"""Gradient descent, on all rows or on a few at a time: θ := θ − α ∇J."""

from typing import ClassVar

from guiapp.core.arrays import Floats
from guiapp.core.methods.base import State, epochs
from guiapp.core.methods.fixed_rate import GRADIENT, FixedRate, rate
from guiapp.core.refusal import MAX_ROWS
from guiapp.core.settings import Number, Setting


class GradientDescent(FixedRate):
    name = "gd"
    always_descends = True
    settings: ClassVar[tuple[Setting, ...]] = (rate(0.3), epochs(5000), GRADIENT)

    def move(self, state: State, gradient: Floats) -> tuple[Floats, None]:
        return state.theta - self.rate * gradient, None


class StochasticDescent(GradientDescent):
    name = "sgd"
    always_descends = False
    needs = frozenset({"gradient", "batches"})
    settings = (rate(0.03), Number("batch", 1, 1, MAX_ROWS), epochs(100), GRADIENT)
