"""Made-up point clouds: each shape maps a class and a position in [0, 1) along it to a place in the plane."""

from collections.abc import Callable

import numpy as np

from guiapp.core.arrays import Floats, Ints
from guiapp.core.data.dataset import Dataset, Source

Shape = Callable[[Ints, Floats, np.random.Generator], Floats]
CLASS_NAMES = ("A", "B", "C", "D")


def _polar(radius: Floats | float, angle: Floats) -> Floats:
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])


def _clusters(classes: int) -> Shape:
    return lambda y, along, random: (
        _polar(2.0, 2 * np.pi * (y / classes + 0.6)) + random.normal(0, 0.3, (len(y), 2))
    )


def _xor(y: Ints, along: Floats, random: np.random.Generator) -> Floats:
    side = np.where(along < 0.5, -1, 1)
    return np.column_stack([side, side * (1 - 2 * y)]) * random.uniform(0.4, 3, (len(y), 2))


def _circles(y: Ints, along: Floats, random: np.random.Generator) -> Floats:
    spread = random.random(len(y))
    return _polar(np.where(y, 1.4 * np.sqrt(spread), 2.3 + 0.7 * spread), 2 * np.pi * along)


def _moons(y: Ints, along: Floats, random: np.random.Generator) -> Floats:
    return (_polar(2.0, np.pi * along) - [1, 0.5]) * (1 - 2 * y)[:, None]


def _spirals(y: Ints, along: Floats, random: np.random.Generator) -> Floats:
    reach = np.sqrt(0.01 + along)
    return _polar(3.2 * reach, 3.5 * np.pi * reach + np.pi * y)


# Each shape, its number of classes, and the noise that shows it best.
SHAPES: dict[str, tuple[Shape, int, float]] = {
    "blobs": (_clusters(2), 2, 1.3),
    "xor": (_xor, 2, 0.1),
    "circles": (_circles, 2, 0.15),
    "moons": (_moons, 2, 0.2),
    "spirals": (_spirals, 2, 0.08),
    "three": (_clusters(3), 3, 1.0),
    "four": (_clusters(4), 4, 0.8),
}


def generate(source: Source) -> Dataset:
    shape, classes, _ = SHAPES[source.key]
    random = np.random.default_rng(source.seed)
    order = random.permutation(source.count)
    y = (order % classes).astype(np.int8)
    x = shape(y, order / source.count, random) + random.normal(0, source.noise, (source.count, 2))
    # Three decimals are few enough to check a step by hand.
    return Dataset(x.round(3), y, ("x₁", "x₂"), CLASS_NAMES[:classes], source=source)
