"""Adam: θ := θ − α m̂ / (√v̂ + ε), from running means of the gradient and of its square."""

from typing import Any

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.methods.base import State, epochs
from guiapp.core.methods.fixed_rate import OPTIONAL_BATCH, FixedRate, rate

BETA1, BETA2, EPSILON = 0.9, 0.999, 1e-8


class Adam(FixedRate):
    name = "adam"
    settings = (rate(0.05), OPTIONAL_BATCH, epochs(2000))

    def move(self, state: State, gradient: Floats, work: dict[str, Any]) -> Floats:
        t = state.steps + 1
        work["m"] = m = BETA1 * state.work.get("m", 0.0) + (1 - BETA1) * gradient
        work["v"] = v = BETA2 * state.work.get("v", 0.0) + (1 - BETA2) * gradient * gradient
        return state.theta - self.rate * (m / (1 - BETA1**t)) / (np.sqrt(v / (1 - BETA2**t)) + EPSILON)
