"""What has been learnt, as named arrays of finite floats.

A learner holds one classifier's. Everywhere else they are stacked, so that each array's first axis is the
classifier: one-vs-all has one for each class, and every other model has a single one.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from guiapp.core.arrays import Floats

Params = Mapping[str, Floats]


def stacked(parts: Sequence[Params]) -> Params:
    return {name: np.array([part[name] for part in parts]) for name in parts[0]}


def part_of(params: Params, index: int) -> Params:
    return {name: array[index] for name, array in params.items()}


def same_params(ours: Params, theirs: Params) -> bool:
    return all(np.array_equal(array, theirs[name]) for name, array in ours.items())
