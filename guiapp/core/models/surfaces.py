"""Costs over (θ₁, θ₂) that need no data, for racing the optimisers."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from guiapp.core.arrays import Floats, Ints
from guiapp.core.models.base import Extent, Model, Objective
from guiapp.core.models.curvature import solve_symmetric


class Surface(Model):
    settings = ()
    ignores = ("batch", "gradient")
    needs_data = False
    window: ClassVar[tuple[float, float, float, float]]  # worth looking at: θ₁ from and to, then θ₂

    @staticmethod
    def formula(a: Any, b: Any) -> tuple[Any, list[Any], list[list[Any]]]:
        """J, its gradient and its Hessian; a and b may be arrays."""
        raise NotImplementedError

    @classmethod
    def offers(cls, values: Mapping[str, Any]) -> set[str]:
        return {"gradient", "hessian"}

    @property
    def shape(self) -> tuple[int, int]:
        return 1, 2

    def objectives(self, design: Floats, y: Ints, l2: float) -> tuple[Objective, ...]:
        return (Height(self),)

    def random_start(self, random: np.random.Generator, design: Floats) -> Floats:
        return random.uniform(self.window[::2], self.window[1::2], self.shape)


class Height(Objective):
    def __init__(self, surface: Surface) -> None:
        super().__init__(np.ones((1, 1)), np.ones(1), np.zeros(2))
        self.formula, self.window = surface.formula, surface.window

    def stiffness(self, extent: Extent) -> float:
        hessians = [self.formula(a, b)[2] for a in self.window[:2] for b in self.window[2:]]
        return float(np.linalg.eigvalsh(np.array(hessians, float)).max())

    def loss(self, theta: Floats, design: Floats, targets: Any) -> tuple[float, Floats]:
        cost, gradient, _ = self.formula(*theta)
        return cost, np.array(gradient)

    def newton_step(self, theta: Floats, gradient: Floats) -> Floats:
        return -solve_symmetric(np.array(self.formula(*theta)[2], float), gradient)

    def margins(self, theta: Floats) -> Floats:
        return theta


class Bowl(Surface):
    name = "bowl"
    window = (-2, 11, -2, 11)
    defaults: ClassVar[Mapping[str, Any]] = {"start": (0.0, 0.0), "gd.rate": 0.1}

    @staticmethod
    def formula(a: Any, b: Any) -> tuple[Any, list[Any], list[list[Any]]]:
        return (a - 5) ** 2 + (b - 5) ** 2, [2 * (a - 5), 2 * (b - 5)], [[2, 0], [0, 2]]


class Valley(Surface):
    name = "valley"
    window = (-10, 4, -5, 5)
    defaults: ClassVar[Mapping[str, Any]] = {"start": (-9.0, 2.0), "gd.rate": 0.036, "momentum.rate": 0.01}

    @staticmethod
    def formula(a: Any, b: Any) -> tuple[Any, list[Any], list[list[Any]]]:
        return a**2 + 25 * b**2, [2 * a, 50 * b], [[2, 0], [0, 50]]


class Rosenbrock(Surface):
    name = "rosenbrock"
    window = (-2, 2, -1, 3)
    defaults: ClassVar[Mapping[str, Any]] = {"start": (-1.2, 1.0), "gd.rate": 0.001, "momentum.rate": 0.0005}

    @staticmethod
    def formula(a: Any, b: Any) -> tuple[Any, list[Any], list[list[Any]]]:
        gap = b - a**2
        gradient = [2 * (a - 1) - 400 * a * gap, 200 * gap]
        hessian = [[2 - 400 * gap + 800 * a**2, -400 * a], [-400 * a, 200]]
        return (1 - a) ** 2 + 100 * gap**2, gradient, hessian
