"""The rate of an optimiser whose rate the user has not set: the usual one, or a lower one that is stable.

Curvature proves a rate stable, but can prove it unstable only for least squares. Elsewhere the far rows that
set the bound soon saturate, and a rate a thousand times past it can be the better one. A short trial decides.
"""

import math
from bisect import bisect_left
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from guiapp.core.arrays import Floats, Ints
from guiapp.core.cancel import checkpoint
from guiapp.core.data.split import spread_sample
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.problem import DataProblem, Problem, prepare
from guiapp.core.experiment.rates import (
    harmless_rise,
    rated_method,
    rates,
    round_down,
    row_lengths,
    sketch_rows,
)
from guiapp.core.methods.fixed_rate import batch_size
from guiapp.core.models.objective import Objective
from guiapp.core.refusal import Refusal

_MARGIN = 0.8  # the curvature is an estimate, and more often too low than too high
_TRIAL_ROWS = 2000
_TRIAL_STEPS = 1500
_TRIAL_BATCHES = 3000
_TRIAL_WORK = 100_000_000  # rows × parameters × costs worked out
_FEWEST_COSTS = 60
_HIGHEST_PEAK = 1e4  # times the start; a run counts as diverged a hundred times higher

_known: WeakKeyDictionary[Problem, dict[tuple[Any, ...], float]] = WeakKeyDictionary()


class _SampledObjective(Objective):
    """J from the longest rows, each at its true weight, and from a sample that stands for the others."""

    def __init__(self, whole: Objective, longest: Ints, others: Ints) -> None:
        self._parts, self._share = (whole.sample(longest), whole.sample(others)), len(longest) / whole.rows
        self.rows, self.size = _TRIAL_ROWS, whole.size

    def evaluate(self, theta: Floats, batch: Ints | None = None) -> tuple[float, Floats]:
        (far, far_slope), (near, near_slope) = (part.evaluate(theta) for part in self._parts)
        return near + self._share * (far - near), near_slope + self._share * (far_slope - near_slope)


def with_default_rates(experiment: Experiment) -> Experiment:
    """With every runner's unset rate derived, if it is not yet. It reads the rows, so it is for a worker."""
    derived = dict(experiment.derived)
    for runner in experiment.runners():
        if "rate" in runner.settings and (key := runner.key("rate")) not in {*runner.chosen, *derived}:
            with suppress(Refusal):  # there is nothing to train
                derived[key] = default_rate(runner)
    return experiment if derived == experiment.derived else experiment.with_derived(derived)


def usual_rate(experiment: Experiment) -> float:
    return float(experiment.with_derived({}).default(experiment.key("rate")))


def default_rate(experiment: Experiment) -> float:
    """It follows from the problem and the optimiser, and not from the start or the epoch limit."""
    usual = usual_rate(experiment)
    if not isinstance(problem := prepare(experiment), DataProblem):
        return usual
    known = _known.setdefault(problem, {})
    names = ["optimizer", *(s.name for s in experiment.method.settings if s.name not in ("rate", "epochs"))]
    key = tuple(experiment[name] for name in names)
    if key not in known:
        with np.errstate(all="ignore"):
            known[key] = _stable_rate(experiment, problem, usual)
    return known[key]


def _stable_rate(experiment: Experiment, problem: DataProblem, usual: float) -> float:
    bounds, objective = rates(experiment, problem), problem.objectives[0]
    if usual < _MARGIN * min(bounds.limit, bounds.jolt):
        return usual
    if objective.quadratic and rated_method(experiment).follows_gradient_size:
        # Without batches the bound is exact. With them, a trial of every row can clear the usual rate.
        diverges = usual >= bounds.limit and batch_size(experiment.values, objective.rows) == objective.rows
        stable = not diverges and objective.rows <= _TRIAL_ROWS and _is_calm(experiment, problem, usual)
        return usual if stable else min(usual, bounds.sound)
    if _is_calm(experiment, problem, usual):
        return usual
    lower = [usual]
    while lower[-1] > bounds.sound:
        lower.append(round_down(lower[-1] / 2))
    # The last needs no trial.
    place = bisect_left(lower, True, 1, len(lower) - 1, key=lambda rate: _is_calm(experiment, problem, rate))
    return lower[min(place, len(lower) - 1)]


def _is_calm(experiment: Experiment, problem: DataProblem, rate: float) -> bool:
    """Whether J never nears divergence in a trial, and stays down in its later half, with room to spare."""
    costs = _trial(experiment, problem, rate)
    excess = costs - np.minimum.accumulate(costs)
    bounded = costs.max() <= _HIGHEST_PEAK * max(1.0, costs[0])
    return bool(bounded and excess[len(costs) // 2 :].mean() <= harmless_rise(experiment, problem) / 4)


def _trial(experiment: Experiment, problem: DataProblem, rate: float) -> Floats:
    """J along a short run on a sample of the rows, in costs of knowing nothing."""
    objectives, rows = problem.objectives, problem.objectives[0].rows
    batch = batch_size(experiment.values, rows)
    gain = batch if experiment.values.get("gradient") == "sum" else 1
    values = experiment.values | {"rate": rate * gain, "gradient": "mean", "seed": 0}
    if batch > _TRIAL_ROWS:
        longest, others = sketch_rows(row_lengths(problem.design.matrix))
        objectives = tuple(_SampledObjective(objective, longest, others) for objective in objectives)
    elif rows > _TRIAL_ROWS:
        objectives = tuple(objective.sample(spread_sample(rows, _TRIAL_ROWS)) for objective in objectives)
    rows = objectives[0].rows
    count = min(_TRIAL_STEPS, max(_FEWEST_COSTS, _TRIAL_WORK // (rows * math.prod(experiment.shape))))
    stride = _TRIAL_BATCHES // count if batch < rows else 1
    costs, chance = np.zeros(count), 0.0
    start = problem.start(experiment.but(start="random", seed=0, draw=0))["theta"]
    for objective, theta in zip(objectives, start, strict=True):
        optimizer = rated_method(experiment)(objective, values, {"theta": theta})
        state = optimizer.first
        chance += objective.cost(np.zeros_like(theta))
        for index in range(count):
            checkpoint()
            costs[index] += state.cost_on(objective)
            for _ in range(stride):
                state = optimizer.update(state)
    return costs / chance
