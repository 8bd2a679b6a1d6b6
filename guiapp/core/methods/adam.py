"""Adam: θ := θ − α m̂ / (√v̂ + ε), from running means of the gradient and of its square."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.methods.base import State, epochs
from guiapp.core.methods.fixed_rate import OPTIONAL_BATCH, FixedRate, rate

BETA1, BETA2, EPSILON = 0.9, 0.999, 1e-8


class Means(NamedTuple):
    """Adam's memory."""

    m: Floats  # of the gradient
    v: Floats  # of its square


class Adam(FixedRate):
    name = "adam"
    settings = (rate(0.05), OPTIONAL_BATCH, epochs(2000))
    follows_gradient_size = False

    @property
    def constants(self) -> Mapping[str, Any]:
        return {"beta1": BETA1, "beta2": BETA2, "epsilon": EPSILON}

    def move(self, state: State, gradient: Floats) -> tuple[Floats, Means]:
        t, (m, v) = state.steps + 1, state.detail.memory if state.detail else (0.0, 0.0)
        m = BETA1 * m + (1 - BETA1) * gradient
        v = BETA2 * v + (1 - BETA2) * gradient * gradient
        change = self.rate * (m / (1 - BETA1**t)) / (np.sqrt(v / (1 - BETA2**t)) + EPSILON)
        return state.theta - change, Means(m, v)
