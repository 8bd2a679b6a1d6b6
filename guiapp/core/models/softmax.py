"""Multinomial logistic regression. With two classes it is logistic regression itself."""

from typing import Any

import numpy as np

from guiapp.core.arrays import Floats, Ints
from guiapp.core.blocks import blocks
from guiapp.core.models.base import Objective
from guiapp.core.models.curvature import solve_diagonal, solve_symmetric
from guiapp.core.models.linear import LinearModel
from guiapp.core.models.logistic import CrossEntropy, sigmoid
from guiapp.core.refusal import MAX_DENSE_PARAMETERS


def softmax(scores: Floats) -> Floats:
    """Probabilities from scores; a single output stands for two classes."""
    if len(scores) == 1:
        return sigmoid(scores)
    odds = np.exp(scores - scores.max(axis=0))
    return odds / odds.sum(axis=0)


def multinomial_loss(scores: Floats, y: Ints) -> tuple[float, Floats]:
    """Σ −log P(each row's class), and its derivative by the scores, both exact where P is near 1."""
    own = y, np.arange(len(y))
    top = scores.max(axis=0)
    deficit = top - scores[own]
    odds = np.exp(scores - top)
    odds[own] = 0
    others = odds.sum(axis=0)
    excess = others + np.expm1(-deficit)
    odds[own] = -others
    return (deficit + np.log1p(excess)).sum(), odds / (1 + excess)


class Multinomial(Objective):
    cross_entropy = True
    max_curvature = 0.5

    def _scores(self, theta: Floats, design: Floats) -> Floats:
        return theta.reshape(-1, len(design)) @ design

    def loss(self, theta: Floats, design: Floats, targets: Any) -> tuple[float, Floats]:
        cost, errors = multinomial_loss(self._scores(theta, design), targets)
        return cost, (errors @ design.T).ravel()

    def newton_step(self, theta: Floats, gradient: Floats) -> Floats:
        terms = len(self.design)
        classes = self.size // terms
        dense = self.size <= MAX_DENSE_PARAMETERS
        hessian = np.zeros((classes, terms, classes, terms) if dense else (classes, terms))
        for block in blocks(self.rows, self.size):
            design = self.design[:, block]
            p = softmax(self._scores(theta, design))
            if dense:
                spread = (p[:, None] * design).reshape(self.size, -1)
                hessian -= (spread @ spread.T).reshape(hessian.shape)
            else:
                hessian += (p * (1 - p)) @ (design * design).T
        if not dense:
            return -solve_diagonal(hessian.ravel() / self.rows + self.decay, gradient)
        # A class's own block is minus the sum of its others; p − p² would cancel where p is near 1.
        for k in range(classes):
            hessian[k, :, k] = 0
            hessian[k, :, k] = -hessian[k].sum(axis=1)
        matrix = hessian.reshape(self.size, self.size) / self.rows + np.diag(self.decay)
        # Adding one number to every class's weight changes nothing, so hold the last class's still.
        free = np.flatnonzero((self.decay > 0) | (np.arange(self.size) < self.size - terms))
        step = np.zeros(self.size)
        step[free] = -solve_symmetric(matrix[np.ix_(free, free)], gradient[free])
        by_class = step.reshape(classes, terms)
        by_class -= by_class.mean(axis=0) * (self.decay[:terms] == 0)
        return step

    def margins(self, theta: Floats) -> Floats:
        scores = self._scores(theta, self.design)
        own = np.arange(len(scores))[:, None] == self.targets
        return (scores.T[own.T] - scores)[~own]


class Softmax(LinearModel):
    name = "softmax"
    objective = CrossEntropy

    @property
    def shape(self) -> tuple[int, int]:
        return 1, self.outputs * len(self.features.terms)

    def objectives(self, design: Floats, y: Ints, l2: float) -> tuple[Objective, ...]:
        if self.outputs == 1:
            return super().objectives(design, y, l2)
        return (Multinomial(design, y, np.tile(self.penalty(l2), self.outputs)),)

    def probabilities(self, scores: Floats) -> Floats:
        return softmax(scores)
