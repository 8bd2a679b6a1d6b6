"""What a learner works on: a Task, and for a model with parameters θ, an Objective J(θ)."""

from copy import copy
from typing import Any, NamedTuple, Self

import numpy as np

from guiapp.core.arrays import Floats, Ints, Rows
from guiapp.core.blocks import block_rows, over_blocks
from guiapp.core.models.losses import Loss
from guiapp.core.models.params import Params


class Extent(NamedTuple):
    """How large a design is, in squares."""

    widest: float  # the mean along its longest axis: the top eigenvalue of XXᵀ/m
    term: float  # the mean of its largest term
    row: float  # the mean length of a row
    longest_row: float


class Task:
    """One classifier's share of a problem. What it measures is what the cost plot draws."""

    rows: int

    def measure(self, params: Params) -> float:
        raise NotImplementedError


class Objective(Task):
    """A cost J(θ) over one vector θ of `size` parameters. It is all that an optimiser knows."""

    size: int
    can_certify_minimum = True  # by `newton_step`
    convex = False  # is known to be
    may_lack_minimum = False
    quadratic = False  # then J curves alike at every θ
    has_plateaus = False
    max_curvature = 1.0  # of one row's loss, by its score

    @property
    def smooth(self) -> "Objective":
        """The objective whose lack of a minimum shows that these rows are separable."""
        return self

    def evaluate(self, theta: Floats, batch: Ints | None = None) -> tuple[float, Floats]:
        """J and ∇J, over all rows or as a batch estimates them."""
        raise NotImplementedError

    def cost(self, theta: Floats) -> float:
        return self.evaluate(theta)[0]

    def measure(self, params: Params) -> float:
        return self.cost(params["theta"])

    def stiffness(self, extent: Extent) -> float:
        """A bound on the curvature of J, less its penalty."""
        return self.max_curvature * extent.widest

    def newton_step(self, theta: Floats, gradient: Floats) -> Floats:
        """−H⁻¹∇J."""
        raise NotImplementedError

    def margins(self, theta: Floats) -> Floats:
        """How far the training scores lie on the right side. It is linear in θ, so it also sizes a step."""
        raise NotImplementedError

    def sample(self, rows: Rows) -> Self:
        """An estimate of the same J from these rows alone."""
        raise NotImplementedError


class MeanLoss(Objective):
    """J(θ) = the mean loss over the rows + (λ/2m) Σ θⱼ² over the penalised parameters."""

    def __init__(self, loss: Loss, design: Floats, targets: Floats | Ints, penalty: Floats) -> None:
        """The design is terms × rows. `penalty` holds λ for each penalised parameter and 0 for each bias."""
        self.loss, self.design, self.targets = loss, design, targets
        self.rows, self.size = len(targets), len(penalty)
        self.decay = penalty / max(1, self.rows)
        self.penalised = bool(penalty.any())
        self.can_certify_minimum, self.max_curvature = loss.smooth, loss.max_curvature
        self.quadratic, self.has_plateaus = loss.quadratic, loss.has_plateaus
        self.may_lack_minimum = loss.never_zero and loss.smooth and not self.penalised
        self._height = len(design)

    def summed(self, theta: Floats, design: Floats, targets: Any) -> tuple[float, Floats]:
        """The loss summed over these rows, and its gradient."""
        raise NotImplementedError

    def evaluate(self, theta: Floats, batch: Ints | None = None) -> tuple[float, Floats]:
        design, targets = self.design, self.targets
        if batch is not None:
            design, targets = design.take(batch, axis=1), targets[batch]
        rows = len(targets)
        if rows <= block_rows(self._height):
            cost, gradient = self.summed(theta, design, targets)
        else:
            parts = over_blocks(
                lambda block: self.summed(theta, design[:, block], targets[block]), rows, self._height
            )
            cost, gradient = sum(part[0] for part in parts), np.sum([part[1] for part in parts], axis=0)
        cost /= rows
        gradient /= rows
        if self.penalised:
            pull = self.decay * theta
            cost += pull.dot(theta) / 2
            gradient += pull
        return float(cost), gradient

    def sample(self, rows: Rows) -> Self:
        sampled = copy(self)
        sampled.design = np.ascontiguousarray(self.design[:, rows])
        sampled.targets = self.targets[rows].copy()
        sampled.rows = len(sampled.targets)
        return sampled
