"""A Surface: a cost over (θ₁, θ₂) that is given by a formula. It has no data, and classifies nothing."""

from typing import Any, ClassVar

import numpy as np

from guiapp.core.arrays import Floats, Ints
from guiapp.core.models.base import Shapes, Trainable
from guiapp.core.models.curvature import solve_symmetric
from guiapp.core.models.objective import Extent, Objective


class Surface(Trainable, Objective):
    """It is its own Objective. A subclass gives the `formula`, and a `window` that is worth looking at."""

    window: ClassVar[tuple[float, float, float, float]]  # θ₁ from and to, then θ₂
    ignores = ("batch", "gradient")
    has_theta = True
    rows, size = 1, 2  # so an epoch is one step

    @staticmethod
    def formula(a: Any, b: Any) -> tuple[Any, list[Any], list[list[Any]]]:
        """J, its gradient and its Hessian; a and b may be arrays."""
        raise NotImplementedError

    @property
    def offers(self) -> set[str]:
        return {"gradient", "hessian"}

    @property
    def shape(self) -> tuple[int, int]:
        return 1, self.size

    @property
    def param_shapes(self) -> Shapes:
        return {"theta": (self.size,)}

    @property
    def cost_name(self) -> str:
        return self.name

    def random_start(self, random: np.random.Generator) -> Floats:
        return random.uniform(self.window[::2], self.window[1::2], self.shape)

    def evaluate(self, theta: Floats, batch: Ints | None = None) -> tuple[float, Floats]:
        cost, gradient, _ = self.formula(*theta)
        return float(cost), np.array(gradient)

    def stiffness(self, extent: Extent) -> float:
        hessians = [self.formula(a, b)[2] for a in self.window[:2] for b in self.window[2:]]
        return float(np.linalg.eigvalsh(np.array(hessians, float)).max())

    def newton_step(self, theta: Floats, gradient: Floats) -> Floats:
        return -solve_symmetric(np.array(self.formula(*theta)[2], float), gradient)

    def margins(self, theta: Floats) -> Floats:
        """With no scores to move, a step is as large as its change of θ."""
        return theta
