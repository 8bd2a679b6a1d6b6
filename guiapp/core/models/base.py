"""What a model offers to the optimisers and to the views.

Shapes: a design is terms × rows, scores are outputs × rows, and θ is parts × size. There is one output
for two classes (the positive one's score), else one per class. One-vs-all has a part per class, each with
its own Objective and optimiser state; every other model has one part.
"""

from collections.abc import Mapping
from copy import copy
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np

from guiapp.core.arrays import Floats, Ints, Rows
from guiapp.core.blocks import block_rows, blocks, over_blocks
from guiapp.core.data.features import Features
from guiapp.core.settings import Effect, Number, Setting, Switch

L2 = Number("l2", 0.0, 0, 1e12, log_slider=(1e-3, 1e3))
BIAS = Switch("bias", True, effect=Effect.RESTART, advanced=True)


class Extent(NamedTuple):
    """How large a design is, in squares."""

    widest: float  # the mean along its longest axis: the top eigenvalue of XXᵀ/m
    term: float  # the mean of its largest term
    row: float  # the mean length of a row
    longest_row: float


class Objective:
    """J(θ) = the mean loss over the rows + (λ/2m) Σ θⱼ² over the penalised parameters."""

    can_certify_minimum = True  # False where no test can tell that θ is at a minimum
    cross_entropy = False
    quadratic = False  # then J curves alike at every θ
    max_curvature = 0.25  # the most that a row's loss can curve, by its score

    def __init__(self, design: Floats, targets: Floats | Ints, penalty: Floats) -> None:
        """`penalty` holds λ for each penalised parameter and 0 for each bias."""
        self.design = design
        self.targets = targets
        self.rows = len(targets)
        self.size = len(penalty)
        self.decay = penalty / max(1, self.rows)
        self.penalised = bool(penalty.any())
        self._height = len(design)

    @property
    def may_lack_minimum(self) -> bool:
        return self.cross_entropy and not self.penalised

    @property
    def smooth(self) -> "Objective":
        """The objective whose lack of a minimum shows that these rows are separable."""
        return self

    def stiffness(self, extent: Extent) -> float:
        """A bound on the curvature of J, less its penalty."""
        return self.max_curvature * extent.widest

    def loss(self, theta: Floats, design: Floats, targets: Any) -> tuple[float, Floats]:
        """The loss summed over these rows, and its gradient."""
        raise NotImplementedError

    def evaluate(self, theta: Floats, batch: Ints | None = None) -> tuple[float, Floats]:
        """J and ∇J, over all rows or as a batch estimates them."""
        design, targets = self.design, self.targets
        if batch is not None:
            design, targets = design.take(batch, axis=1), targets[batch]
        rows = len(targets)
        if rows <= block_rows(self._height):
            cost, gradient = self.loss(theta, design, targets)
        else:
            parts = over_blocks(
                lambda block: self.loss(theta, design[:, block], targets[block]), rows, self._height
            )
            cost, gradient = sum(part[0] for part in parts), np.sum([part[1] for part in parts], axis=0)
        cost /= rows
        gradient /= rows
        if self.penalised:
            pull = self.decay * theta
            cost += pull.dot(theta) / 2
            gradient += pull
        return float(cost), gradient

    def cost(self, theta: Floats) -> float:
        return self.evaluate(theta)[0]

    def newton_step(self, theta: Floats, gradient: Floats) -> Floats:
        """−H⁻¹∇J."""
        raise NotImplementedError

    def margins(self, theta: Floats) -> Floats:
        """How far the training scores lie on the right side. Linear in θ."""
        raise NotImplementedError

    def sample(self, rows: Rows) -> Self:
        """An estimate of the same J from these rows alone."""
        sampled = copy(self)
        sampled.design = np.ascontiguousarray(self.design[:, rows])
        sampled.targets = self.targets[rows].copy()
        sampled.rows = len(sampled.targets)
        return sampled


class Model:
    """A model shaped for some terms and classes. It holds no rows, so it is cheap to keep."""

    name: ClassVar[str]
    settings: ClassVar[tuple[Setting, ...]] = (L2, BIAS)
    defaults: ClassVar[Mapping[str, Any]] = {}  # in place of other settings' own
    ignores: ClassVar[tuple[str, ...]] = ()  # other settings that mean nothing to it
    needs_data: ClassVar[bool] = True

    def __init__(self, features: Features, classes: int, values: Mapping[str, Any]) -> None:
        self.features = features
        self.values = values
        self.outputs = 1 if classes == 2 else classes
        self.positive: int = values.get("positive", 1)

    @classmethod
    def offers(cls, values: Mapping[str, Any]) -> set[str]:
        """Which of gradient, batches, hessian and mistakes an optimiser may ask for."""
        return {"gradient", "batches", "hessian"}

    @property
    def shape(self) -> tuple[int, int]:
        raise NotImplementedError

    def objectives(self, design: Floats, y: Ints, l2: float) -> tuple[Objective, ...]:
        raise NotImplementedError

    def random_start(self, random: np.random.Generator, design: Floats) -> Floats:
        raise NotImplementedError

    def scores(self, theta: Floats, design: Floats) -> Floats:
        raise NotImplementedError

    def probabilities(self, scores: Floats) -> Floats | None:
        return None

    def cut(self, threshold: float) -> float:
        """The score from which a point is given to the positive class."""
        return float(np.log(threshold / (1 - threshold)))

    def score_points(self, theta: Floats, x: Floats) -> Floats:
        """Scores of points given in the data's own units."""
        scores = np.empty((self.outputs, len(x)))
        with np.errstate(all="ignore"):
            for block in blocks(len(x), len(self.features.terms)):
                scores[:, block] = self.scores(theta, self.features.expand(x[block]))
        return scores

    def predict(self, scores: Floats, threshold: float = 0.5) -> Ints:
        if self.outputs > 1:
            return scores.argmax(axis=0)
        return ((scores[0] >= self.cut(threshold)) == bool(self.positive)).view(np.int8)
