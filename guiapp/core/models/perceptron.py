"""The perceptron: f(x) = 1 if w·x ≥ 0, else −1. In place of a cost it has its share of mistakes."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.models.linear import LinearModel, LinearObjective
from guiapp.core.models.links import SIGN
from guiapp.core.models.losses import CROSS_ENTROPY, MISTAKES
from guiapp.core.models.parametric import BIAS

_FIRST_LOOK = 64  # rows


class MistakeShare(LinearObjective):
    """The share of rows on the wrong side, with a quick way to find the next of them."""

    @cached_property
    def smooth(self) -> LinearObjective:
        return LinearObjective(CROSS_ENTROPY, self.design, self.targets, self.decay)

    def summed(self, theta: Floats, design: Floats, targets: Any) -> tuple[float, Floats]:
        return float(np.count_nonzero(MISTAKES.wrong(theta @ design, targets))), np.zeros(self.size)

    def first_mistake(self, theta: Floats, row: int, end: int) -> int | None:
        """The first misclassified row in [row, end). The look ahead doubles, as most are near."""
        span = _FIRST_LOOK
        while row < end:
            ahead = slice(row, min(row + span, end))
            wrong = MISTAKES.wrong(theta @ self.design[:, ahead], self.targets[ahead])
            if wrong[first := int(wrong.argmax())]:
                return row + first
            row, span = row + span, 2 * span
        return None


class Perceptron(LinearModel):
    name = "perceptron"
    link = SIGN
    loss = MISTAKES
    objective = MistakeShare
    settings = (BIAS,)
    defaults: ClassVar[Mapping[str, Any]] = {"optimizer": "perceptron"}
    draws_weight_vector = True

    @property
    def offers(self) -> set[str]:
        return {"mistakes"}
