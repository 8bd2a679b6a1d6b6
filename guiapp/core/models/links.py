"""Links: how a model's scores (outputs × rows) become its outputs and its choice of class."""

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.blocks import blocks

LARGEST_EXPONENT = 700.0  # e^700 is finite, and from there on 1 + e^z is e^z to the last digit


def sigmoid(scores: Floats) -> Floats:
    odds = np.exp(np.minimum(scores, LARGEST_EXPONENT))
    return odds / (1 + odds)


class Link:
    """The function from scores to outputs h, and where a threshold on h cuts the scores."""

    has_threshold = True
    has_probabilities = False  # whether h is one

    def output(self, scores: Floats) -> Floats:
        raise NotImplementedError

    def cut(self, threshold: float = 0.5) -> float:
        """The score from which a point is given to the positive class."""
        raise NotImplementedError

    def target(self, is_positive: bool) -> int:
        """The output y that is right for a point."""
        return int(is_positive)

    def against_rest(self, scores: Floats) -> Floats:
        """Where many classes compete, each one's score as in a contest of two: its lead over the others."""
        second, best = np.sort(scores, axis=0)[-2:]
        return scores - np.where(scores == best, second, best)


class Sign(Link):
    """f = 1 if the score is at least 0, and −1 otherwise."""

    has_threshold = False

    def output(self, scores: Floats) -> Floats:
        return np.where(scores >= 0, 1.0, -1.0)

    def cut(self, threshold: float = 0.5) -> float:
        return 0.0

    def target(self, is_positive: bool) -> int:
        return 1 if is_positive else -1


class Identity(Link):
    """h is the score itself."""

    def output(self, scores: Floats) -> Floats:
        return scores

    def cut(self, threshold: float = 0.5) -> float:
        return threshold


class Sigmoid(Link):
    """h = 1 / (1 + e^(−score)), for each output on its own."""

    has_probabilities = True

    def output(self, scores: Floats) -> Floats:
        return sigmoid(scores)

    def cut(self, threshold: float = 0.5) -> float:
        return float(np.log(threshold / (1 - threshold)))


class SoftmaxLink(Sigmoid):
    """hₖ = e^(sₖ) / Σ e^s. A single output stands for two classes, and then this is the sigmoid."""

    def output(self, scores: Floats) -> Floats:
        if len(scores) == 1:
            return sigmoid(scores)
        odds = np.exp(scores - scores.max(axis=0))
        return odds / odds.sum(axis=0)

    def against_rest(self, scores: Floats) -> Floats:
        """log(h / (1 − h)). It ranks as h does, but never rounds to a tie at 1."""
        ranks = np.empty_like(scores)
        for block in blocks(scores.shape[1], len(scores)):
            ranks[:, block] = _log_odds(scores[:, block])
        return ranks


def _log_odds(scores: Floats) -> Floats:
    """The leader's rivals are summed apart, since taking it from the total would cancel."""
    leader = scores.argmax(axis=0), np.arange(scores.shape[1])
    with np.errstate(all="ignore"):
        lead = scores - scores[leader]
        odds = np.exp(lead)
        ranks = lead - np.log(odds.sum(axis=0) - odds)
        lead[leader] = -np.inf
        second = lead.max(axis=0)
        ranks[leader] = -second - np.log(np.exp(lead - second).sum(axis=0))
    return ranks


SIGN, IDENTITY, SIGMOID, SOFTMAX = Sign(), Identity(), Sigmoid(), SoftmaxLink()
