"""What the models with the score θᵀx share, one-vs-all included."""

from collections.abc import Iterator
from typing import Any, ClassVar

import numpy as np

from guiapp.core.arrays import Floats, Ints
from guiapp.core.blocks import blocks
from guiapp.core.models.curvature import newton_step
from guiapp.core.models.losses import Loss
from guiapp.core.models.objective import MeanLoss
from guiapp.core.models.parametric import BIAS, L2, Parametric
from guiapp.core.settings import Setting

_TIE_BREAK = 1e-10  # the median is often a row's own score, and rounding must not decide that row's class


class LinearObjective(MeanLoss):
    """One class against the rest. The targets are signs: +1 for the class, −1 for the rest."""

    def __init__(self, loss: Loss, design: Floats, targets: Floats | Ints, penalty: Floats) -> None:
        super().__init__(loss, design, targets, penalty)
        self.convex = loss.convex

    def summed(self, theta: Floats, design: Floats, targets: Any) -> tuple[float, Floats]:
        cost, slopes = self.loss.total(theta @ design, targets)
        return cost, design @ slopes

    def newton_step(self, theta: Floats, gradient: Floats) -> Floats:
        def factors() -> Iterator[Floats]:
            for block in blocks(self.rows, self.size):
                design = self.design[:, block]
                yield design * self.loss.root_curvature(theta @ design)

        return newton_step(factors, self.decay * self.rows, gradient * self.rows)

    def margins(self, theta: Floats) -> Floats:
        return (theta @ self.design) * self.targets


class LinearModel(Parametric):
    """The score is θ·x. A subclass gives its `name`, `link` and `loss`; many classes are one-vs-all."""

    settings: ClassVar[tuple[Setting, ...]] = (L2, BIAS)
    objective: ClassVar[type[LinearObjective]] = LinearObjective

    @property
    def offers(self) -> set[str]:
        return {"gradient", "batches"} | ({"hessian"} if self.loss.smooth and self.loss.convex else set())

    @property
    def shape(self) -> tuple[int, int]:
        return self.outputs, len(self.features.terms)

    def weights(self, theta: Floats) -> Floats:
        """θ as outputs × terms."""
        return theta.reshape(self.outputs, -1)

    def raw_weights(self, theta: Floats) -> Floats:
        """The same model in the data's own units, over all terms of its degree."""
        return self.features.translate(self.weights(theta), self.features.in_raw_units())

    def penalty(self, l2: float) -> Floats:
        return np.array([l2 if term else 0.0 for term in self.features.terms])

    def objectives(self, design: Floats, y: Ints, l2: float) -> tuple[MeanLoss, ...]:
        targets = [self.positive] if self.outputs == 1 else range(self.outputs)
        return tuple(self.objective(self.loss, design, 2.0 * (y == k) - 1, self.penalty(l2)) for k in targets)

    def random_start(self, random: np.random.Generator, design: Floats) -> Floats:
        """A boundary through the points, whatever their units."""
        reach = np.abs(design).max(axis=1)
        weights = random.standard_normal((self.outputs, len(design)))
        if not self.features.has_bias and self.features.degree == 1:
            return (weights / max(1.0, reach.max())).reshape(self.shape)
        weights *= 2 / np.sqrt(len(design)) / np.where(reach > 0, reach, 1)
        if self.features.has_bias:
            weights[:, 0] += self.link.cut() - np.median(weights @ design, axis=1) + _TIE_BREAK
        return weights.reshape(self.shape)

    def scores(self, theta: Floats, design: Floats) -> Floats:
        return self.weights(theta) @ design

    def rescaled(self, theta: Floats, old: Parametric) -> Floats:
        """A shift of μ brings in every factor of a term. A factor that the model lacks is lost."""
        return old.features.translate(self.weights(theta), self.features).reshape(self.shape)
