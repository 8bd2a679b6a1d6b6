"""Losses: what one row costs at its score. Training, the Predict panel and the Step table all call these.

A row's sign is +1 if it is of the class that the score speaks for, and −1 otherwise. Those here are shared;
a loss that only one model uses is in that model's file.
"""

from typing import ClassVar

import numpy as np

from guiapp.core.arrays import Bools, Floats, Ints
from guiapp.core.models.links import LARGEST_EXPONENT


class Loss:
    """ℓ(score, sign), with its derivatives and what is known of its shape."""

    name: ClassVar[str]  # runs whose losses have one name can be compared
    max_curvature: ClassVar[float]  # of ℓ by the score; it sets the stable learning rates
    smooth: ClassVar[bool] = False  # whether it has `root_curvature`
    convex: ClassVar[bool] = True
    quadratic: ClassVar[bool] = False
    never_zero: ClassVar[bool] = False  # it only nears 0, so separable rows leave J with no minimum
    has_plateaus: ClassVar[bool] = False  # it levels off on the wrong side too

    def rows(self, scores: Floats, signs: Floats) -> tuple[Floats, Floats]:
        """Each row's loss, and its derivative by the score."""
        raise NotImplementedError

    def total(self, scores: Floats, signs: Floats) -> tuple[float, Floats]:
        """The losses summed, and each row's derivative."""
        losses, slopes = self.rows(scores, signs)
        return np.add.reduce(losses), slopes

    def joint(self, scores: Floats, y: Ints) -> tuple[float, Floats]:
        """The same where one classifier scores many classes: scores and derivatives are classes × rows."""
        raise NotImplementedError

    def root_curvature(self, scores: Floats) -> Floats | float:
        """The square root of each row's second derivative by its score."""
        raise NotImplementedError


class CrossEntropy(Loss):
    """−log P(the row's own class), under the sigmoid or the softmax. Its derivative is h − y."""

    name = "cross-entropy"
    max_curvature = 0.25
    smooth = never_zero = True

    def rows(self, scores: Floats, signs: Floats) -> tuple[Floats, Floats]:
        flip = -signs
        wrongness = scores * flip
        if wrongness.max(initial=0) < LARGEST_EXPONENT:
            losses = np.log1p(odds := np.exp(wrongness, out=wrongness))
        else:
            odds = np.exp(np.minimum(wrongness, LARGEST_EXPONENT))
            losses = np.maximum(np.log1p(odds), wrongness)
        flip *= odds
        odds += 1
        flip /= odds
        return losses, flip

    def joint(self, scores: Floats, y: Ints) -> tuple[float, Floats]:
        """Both stay exact where P is near 1."""
        own = y, np.arange(len(y))
        top = scores.max(axis=0)
        deficit = top - scores[own]
        odds = np.exp(scores - top)
        odds[own] = 0
        others = odds.sum(axis=0)
        excess = others + np.expm1(-deficit)
        odds[own] = -others
        return (deficit + np.log1p(excess)).sum(), odds / (1 + excess)

    def root_curvature(self, scores: Floats) -> Floats:
        return 0.5 / np.cosh(scores / 2)  # √(h(1 − h))


class Squared(Loss):
    """(h − y)² / 2, for y of 0 or 1."""

    smooth = True

    def errors(self, scores: Floats, signs: Floats) -> tuple[Floats, Floats]:
        """h − y, and the loss's derivative by the score."""
        raise NotImplementedError

    def rows(self, scores: Floats, signs: Floats) -> tuple[Floats, Floats]:
        errors, slopes = self.errors(scores, signs)
        return errors**2 / 2, slopes

    def total(self, scores: Floats, signs: Floats) -> tuple[float, Floats]:
        errors, slopes = self.errors(scores, signs)
        return errors.dot(errors) / 2, slopes  # one pass, where `rows` takes three


class Mistakes(Loss):
    """1 for a row on the wrong side of a score of 0. It is level everywhere, so no gradient can lower it."""

    name = "mistakes"
    max_curvature = 0.0
    convex = False

    def wrong(self, scores: Floats, signs: Floats | Ints) -> Bools:
        return (scores >= 0) != (signs > 0)

    def rows(self, scores: Floats, signs: Floats) -> tuple[Floats, Floats]:
        return self.wrong(scores, signs).astype(float), np.zeros_like(scores)


CROSS_ENTROPY, MISTAKES = CrossEntropy(), Mistakes()
