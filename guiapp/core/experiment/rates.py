"""Which learning rates suit an experiment, judged by how sharply its cost can curve."""

import math
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from guiapp.core.arrays import Floats, Ints
from guiapp.core.data.design import Design
from guiapp.core.data.features import Scaling
from guiapp.core.data.split import spread_sample
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.problem import DataProblem, Problem, design_of
from guiapp.core.methods.fixed_rate import FixedRate, batch_size
from guiapp.core.models.objective import Extent

_SKETCH_ROWS = 1000
_POWER_STEPS = 20
_CRAWL = 0.0025  # of the way to the minimum in a step, along the steepest direction
_ENOUGH = 3.0  # such ways in a whole run

_extents: WeakKeyDictionary[Design, dict[bool, Extent]] = WeakKeyDictionary()


class Rates(NamedTuple):
    """Limits of the learning rate, in the setting's units, so smaller for a summed gradient."""

    limit: float  # below this the rate is never to blame for a rising cost
    sound: float  # a round number, well below the limit
    crawl: float  # below this the run cannot get far within its epochs
    jolt: float  # above this the batch with the longest row can throw θ further out than it was
    unit: float  # below this it cannot get far along a feature whose spread is 1


def rates(experiment: Experiment, problem: Problem) -> Rates:
    """`experiment` may differ from the problem's own in its scaling and its λ."""
    values, objective = experiment.values, problem.objectives[0]
    steps = max(1, values["epochs"]) * math.ceil(objective.rows / batch_size(values, objective.rows))
    limit, sound, jolt, pace, unit_pace = rated_method(experiment).rate_bounds(
        values, objective, _extent(experiment, problem), experiment.default(experiment.key("rate"))
    )
    crawl = min(sound / 10, min(_CRAWL, _ENOUGH / steps) / pace)
    return Rates(limit, round_down(sound), crawl, jolt, _ENOUGH / steps / unit_pace)


def rated_method(experiment: Experiment) -> type[FixedRate]:
    """The method of an experiment that has a rate."""
    assert issubclass(experiment.method, FixedRate)
    return experiment.method


def suited(experiment: Experiment, problem: Problem, **changes: object) -> dict[str, object]:
    """These changes, and with them a new rate if the one that was set would no longer do."""
    changed = experiment.but(None, **changes)
    if not changed.asked.get("rate"):
        return changes
    sound = rates(changed, problem).sound
    return changes if sound / 30 <= changed["rate"] <= 1.5 * sound else changes | {"rate": sound}


def harmless_rise(experiment: Experiment, problem: Problem) -> float:
    """How far J may rise, in costs of knowing nothing. Plain descent on a smooth cost should never."""
    steady = rated_method(experiment).always_descends and problem.objectives[0].can_certify_minimum
    return 1e-9 if steady else 0.1


def round_down(rate: float) -> float:
    """To 1 or 3 times a power of ten."""
    digit, exponent = f"{min(max(rate, 1e-300), 1e12):e}".split("e")
    return float(f"{3 if float(digit) >= 3 else 1}e{exponent}")


def _extent(experiment: Experiment, problem: Problem) -> Extent:
    if not isinstance(problem, DataProblem):
        return Extent(1.0, 1.0, 1.0, 1.0)
    design = problem.design
    known, standardize = _extents.setdefault(design, {}), experiment["standardize"]
    if standardize not in known:
        scaling = design.standard if standardize else Scaling.none(len(experiment.data.features))
        known[standardize] = _measure(
            (design if scaling.matches(design.features.scaling) else design_of(experiment)).matrix
        )
    return known[standardize]


def row_lengths(matrix: Floats) -> Floats:
    """Each row's squared length."""
    return np.einsum("ij,ij->j", matrix, matrix)


def sketch_rows(lengths: Floats) -> tuple[Ints, Ints]:
    """The longest rows, any one of which can set the curvature, and a sample of the others."""
    longest = np.argpartition(lengths, -_SKETCH_ROWS)[-_SKETCH_ROWS:]
    count = _SKETCH_ROWS * len(lengths) // (len(lengths) - _SKETCH_ROWS)  # as some will be among the longest
    return longest, np.setdiff1d(spread_sample(len(lengths), count + 1), longest)


def _measure(matrix: Floats) -> Extent:
    lengths = row_lengths(matrix)
    count = len(lengths)
    if count > 2 * _SKETCH_ROWS:
        longest, others = sketch_rows(lengths)
        matrix = np.hstack(
            [matrix[:, longest], matrix[:, others] * math.sqrt((count - len(longest)) / len(others))]
        )
    sketch = matrix / math.sqrt(count)
    axis = np.random.default_rng(0).standard_normal(len(sketch))
    for _ in range(_POWER_STEPS):
        axis = sketch @ (axis @ sketch)
        axis /= np.abs(axis).max() or 1
    widest = np.square(axis @ sketch).sum() / max(1.0, axis.dot(axis))
    term = np.square(sketch).sum(axis=1).max()
    return Extent(float(max(widest, term, 1e-300)), float(term), float(lengths.mean()), float(lengths.max()))
