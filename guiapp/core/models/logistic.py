"""Logistic regression: h = 1 / (1 + e^(−θᵀx)) is P(y = 1 | x)."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.data.features import Features
from guiapp.core.models.base import BIAS, L2
from guiapp.core.models.linear import LinearModel, LinearObjective
from guiapp.core.settings import Choice

_LARGEST_EXPONENT = 700.0  # e^700 is finite, and from there on 1 + e^z is e^z to the last digit


def sigmoid(scores: Floats) -> Floats:
    odds = np.exp(np.minimum(scores, _LARGEST_EXPONENT))
    return odds / (1 + odds)


def cross_entropy(scores: Floats, signs: Floats) -> tuple[Floats, Floats]:
    """Each row's −log P(its own class), and the derivative h − y."""
    flip = -signs
    wrongness = scores * flip
    if wrongness.max(initial=0) < _LARGEST_EXPONENT:
        losses = np.log1p(odds := np.exp(wrongness, out=wrongness))
    else:
        odds = np.exp(np.minimum(wrongness, _LARGEST_EXPONENT))
        losses = np.maximum(np.log1p(odds), wrongness)
    flip *= odds
    odds += 1
    flip /= odds
    return losses, flip


class CrossEntropy(LinearObjective):
    cross_entropy = True

    def row_loss(self, scores: Floats, signs: Floats) -> tuple[float, Floats]:
        losses, errors = cross_entropy(scores, signs)
        return np.add.reduce(losses), errors

    def root_curvature(self, scores: Floats) -> Floats:
        return 0.5 / np.cosh(scores / 2)  # √(h(1 − h))


class SquaredSigmoid(LinearObjective):
    """(h − y)² / 2, which is not convex."""

    max_curvature = 0.08

    def row_loss(self, scores: Floats, signs: Floats) -> tuple[float, Floats]:
        errors = -signs * sigmoid(-signs * scores)
        return errors.dot(errors) / 2, errors * self.root_curvature(scores)

    def root_curvature(self, scores: Floats) -> Floats:
        """h(1 − h): the Gauss-Newton part, which is enough to tell a minimum from a plateau."""
        return sigmoid(scores) * sigmoid(-scores)


class Logistic(LinearModel):
    name = "logistic"
    settings = (L2, BIAS, Choice("cost", "cross-entropy", ("cross-entropy", "squared"), advanced=True))

    def __init__(self, features: Features, classes: int, values: Mapping[str, Any]) -> None:
        super().__init__(features, classes, values)
        self.objective = SquaredSigmoid if values["cost"] == "squared" else CrossEntropy

    @classmethod
    def offers(cls, values: Mapping[str, Any]) -> set[str]:
        return super().offers(values) - ({"hessian"} if values["cost"] == "squared" else set())

    def probabilities(self, scores: Floats) -> Floats:
        return sigmoid(scores)
