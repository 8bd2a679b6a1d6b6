"""Logistic regression: h = 1 / (1 + e^(−θᵀx)) is P(y = 1 | x)."""

from collections.abc import Mapping
from typing import Any

from guiapp.core.arrays import Floats
from guiapp.core.data.features import Features
from guiapp.core.models.linear import LinearModel
from guiapp.core.models.links import SIGMOID, sigmoid
from guiapp.core.models.losses import CROSS_ENTROPY, Loss, Squared
from guiapp.core.models.parametric import BIAS, L2
from guiapp.core.settings import Choice


class SquaredSigmoid(Squared):
    """(h − y)² / 2, where h is the sigmoid of the score."""

    name = "squared-sigmoid"
    max_curvature = 0.08
    convex = False
    has_plateaus = True

    def errors(self, scores: Floats, signs: Floats) -> tuple[Floats, Floats]:
        errors = -signs * sigmoid(-signs * scores)
        return errors, errors * self.root_curvature(scores)

    def root_curvature(self, scores: Floats) -> Floats:
        """h(1 − h): the Gauss-Newton part, which is enough to tell a minimum from a plateau."""
        return sigmoid(scores) * sigmoid(-scores)


_LOSSES: dict[str, Loss] = {"cross-entropy": CROSS_ENTROPY, "squared": SquaredSigmoid()}


class Logistic(LinearModel):
    name = "logistic"
    link = SIGMOID
    settings = (L2, BIAS, Choice("cost", "cross-entropy", tuple(_LOSSES), advanced=True))

    def __init__(self, features: Features, classes: int, values: Mapping[str, Any]) -> None:
        super().__init__(features, classes, values)
        self.loss = _LOSSES[values["cost"]]
