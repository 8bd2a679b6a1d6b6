"""Multinomial logistic regression. With two classes it is logistic regression itself."""

from typing import Any

import numpy as np

from guiapp.core.arrays import Floats, Ints
from guiapp.core.blocks import blocks
from guiapp.core.models.curvature import solve_diagonal, solve_symmetric
from guiapp.core.models.linear import LinearModel
from guiapp.core.models.links import SOFTMAX
from guiapp.core.models.losses import CROSS_ENTROPY
from guiapp.core.models.objective import MeanLoss
from guiapp.core.refusal import MAX_DENSE_PARAMETERS


class Multinomial(MeanLoss):
    """The cross-entropy of many classes. θ holds one class's weights after another."""

    def __init__(self, design: Floats, y: Ints, penalty: Floats) -> None:
        super().__init__(CROSS_ENTROPY, design, y, penalty)
        self.max_curvature = 0.5

    def _scores(self, theta: Floats, design: Floats) -> Floats:
        return theta.reshape(-1, len(design)) @ design

    def summed(self, theta: Floats, design: Floats, targets: Any) -> tuple[float, Floats]:
        cost, errors = self.loss.joint(self._scores(theta, design), targets)
        return cost, (errors @ design.T).ravel()

    def newton_step(self, theta: Floats, gradient: Floats) -> Floats:
        terms = len(self.design)
        classes = self.size // terms
        dense = self.size <= MAX_DENSE_PARAMETERS
        hessian = np.zeros((classes, terms, classes, terms) if dense else (classes, terms))
        for block in blocks(self.rows, self.size):
            design = self.design[:, block]
            p = SOFTMAX.output(self._scores(theta, design))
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
    link = SOFTMAX
    loss = CROSS_ENTROPY

    @property
    def shape(self) -> tuple[int, int]:
        return 1, self.outputs * len(self.features.terms)

    def objectives(self, design: Floats, y: Ints, l2: float) -> tuple[MeanLoss, ...]:
        if self.outputs == 1:
            return super().objectives(design, y, l2)
        return (Multinomial(design, y, np.tile(self.penalty(l2), self.outputs)),)
