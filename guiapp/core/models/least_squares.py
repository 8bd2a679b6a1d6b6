"""Linear regression on 0/1 with a threshold. It is here to fail: a far point drags the threshold."""

from collections.abc import Mapping
from typing import Any, ClassVar

from guiapp.core.arrays import Floats
from guiapp.core.models.linear import LinearModel, LinearObjective


class SquaredError(LinearObjective):
    quadratic = True
    max_curvature = 1.0

    def row_loss(self, scores: Floats, signs: Floats) -> tuple[float, Floats]:
        errors = scores - (signs > 0)
        return errors.dot(errors) / 2, errors

    def root_curvature(self, scores: Floats) -> float:
        return 1.0


class LeastSquares(LinearModel):
    name = "least-squares"
    objective = SquaredError
    # Its cost curves four times as sharply as the logistic one.
    defaults: ClassVar[Mapping[str, Any]] = {"gd.rate": 0.1, "sgd.rate": 0.003}

    def cut(self, threshold: float) -> float:
        return threshold
