"""The built-in surfaces, for racing the optimisers."""

from collections.abc import Mapping
from typing import Any, ClassVar

from guiapp.core.models.surface import Surface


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
