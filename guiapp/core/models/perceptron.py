"""The perceptron: f(x) = 1 if w·x ≥ 0, else −1. In place of a cost it has its share of mistakes."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.models.base import BIAS
from guiapp.core.models.linear import LinearModel, LinearObjective
from guiapp.core.models.logistic import CrossEntropy

_FIRST_LOOK = 64


class Mistakes(LinearObjective):
    can_certify_minimum = False

    @cached_property
    def smooth(self) -> CrossEntropy:
        return CrossEntropy(self.design, self.targets, self.decay)

    def loss(self, theta: Floats, design: Floats, targets: Any) -> tuple[float, Floats]:
        return float(np.count_nonzero((theta @ design >= 0) != (targets > 0))), np.zeros(self.size)

    def first_mistake(self, theta: Floats, row: int, end: int) -> int | None:
        """The first misclassified row in [row, end). The look ahead doubles, as most are near."""
        span = _FIRST_LOOK
        while row < end:
            ahead = slice(row, min(row + span, end))
            wrong = (theta @ self.design[:, ahead] >= 0) != (self.targets[ahead] > 0)
            if wrong[first := int(wrong.argmax())]:
                return row + first
            row, span = row + span, 2 * span
        return None


class Perceptron(LinearModel):
    name = "perceptron"
    objective = Mistakes
    settings = (BIAS,)
    ignores = ("threshold",)
    defaults: ClassVar[Mapping[str, Any]] = {"optimizer": "perceptron"}

    @classmethod
    def offers(cls, values: Mapping[str, Any]) -> set[str]:
        return {"mistakes"}

    def cut(self, threshold: float) -> float:
        return 0.0
