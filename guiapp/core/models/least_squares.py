"""Linear regression on 0/1 with a threshold. It is here to fail: a far point drags the threshold."""

from collections.abc import Mapping
from typing import Any, ClassVar

from guiapp.core.arrays import Floats
from guiapp.core.models.linear import LinearModel
from guiapp.core.models.links import IDENTITY
from guiapp.core.models.losses import Squared


class SquaredError(Squared):
    """(h − y)² / 2, where h is the score."""

    name = "squared-error"
    max_curvature = 1.0
    quadratic = True

    def errors(self, scores: Floats, signs: Floats) -> tuple[Floats, Floats]:
        errors = scores - (signs > 0)
        return errors, errors

    def root_curvature(self, scores: Floats) -> float:
        return 1.0


class LeastSquares(LinearModel):
    name = "least-squares"
    link = IDENTITY
    loss = SquaredError()
    # Its cost curves four times as sharply as the logistic one.
    defaults: ClassVar[Mapping[str, Any]] = {"gd.rate": 0.1, "sgd.rate": 0.003}
