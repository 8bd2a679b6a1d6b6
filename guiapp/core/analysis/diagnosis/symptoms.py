"""How a run has fared up to one moment: the symptoms from which a diagnosis is made."""

import math
from weakref import WeakKeyDictionary

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.data.split import spread_sample
from guiapp.core.experiment.problem import DataProblem, Problem
from guiapp.core.experiment.rates import harmless_rise, rates
from guiapp.core.methods.optimum import find_optimum
from guiapp.core.models.objective import Objective
from guiapp.core.models.parametric import Parametric
from guiapp.core.training.history import Column, Moment
from guiapp.core.training.run import Run

_SAMPLE_ROWS = 5000
_QUICK_OPTIMUM = 300  # parameters
_SIGNIFICANT = 2.5  # standard errors

_floors: WeakKeyDictionary[Problem, float] = WeakKeyDictionary()


def overshoots(run: Run, moment: Moment) -> bool:
    """Whether it has diverged, or rises or is stuck at a rate that the curvature does not vouch for."""
    experiment = run.experiment
    if any(part.status == "diverged" for part in moment.parts):
        return True
    return experiment["rate"] >= 0.999 * rates(experiment, run.problem).limit and (
        rise(run, moment) > harmless_rise(experiment, run.problem)
        or (is_level(run, moment) and is_far_from_done(run, moment))
    )


def rise(run: Run, moment: Moment) -> float:
    """How far the cost has stood above its earlier best in the later half of the run, in chance costs."""
    rows = _rows_until(run, moment)
    excess = rows[1:, Column.HIGH] - np.minimum.accumulate(rows[:-1, Column.LOW])
    return float(excess[len(excess) // 2 :].clip(0).mean()) / _yardstick(run) if len(excess) else 0.0


def is_level(run: Run, moment: Moment) -> bool:
    costs = _rows_until(run, moment)[:, Column.COST]
    return len(costs) > 2 and costs[len(costs) // 2] - costs[-1] < 1e-6 * _yardstick(run)


def is_far_from_done(run: Run, moment: Moment) -> bool:
    """Whether much of what there was to gain is still to be gained."""
    problem = run.problem
    objectives = _sampled(problem.objectives)
    if problem not in _floors:
        convex = "hessian" in problem.model.offers
        optima = [find_optimum(o) for o in objectives if convex and o.size <= _QUICK_OPTIMUM]
        _floors[problem] = sum(o.cost for o in optima if o.outcome != "undecided") / len(objectives)
    return is_far_above(run, _mean_cost(objectives, moment.theta), _floors[problem])


def is_far_above(run: Run, cost: float, floor: float) -> bool:
    """Whether, at this cost, much of the way down to the floor is still to go."""
    chance = _yardstick(run)
    return cost - floor > max(0.2 * (chance - floor), 0.01 * chance)


def overfit(run: Run, moment: Moment) -> tuple[float, float, float]:
    """The accuracies on training and test rows, and how plainly they show overfitting: from 1, beyond doubt.

    That takes a gap in accuracy which is both wide and more than luck, and a gap in cost as well.
    """
    problem = run.problem
    assert isinstance(problem, DataProblem) and isinstance(problem.model, Parametric)
    model, design, fit = problem.model, problem.design, problem.fit(moment.params, run.experiment.threshold)
    trained, tested = fit.accuracy(design), fit.accuracy(design, test=True)
    m, n = len(design.y), len(design.test_y)
    pooled = (trained * m + tested * n) / (m + n)
    luck = math.sqrt(pooled * (1 - pooled) * (1 / m + 1 / n))
    unpenalised = model.objectives(design.matrix, design.y, 0.0)
    cost_gap = (problem.test_cost(moment.params) - _mean_cost(unpenalised, moment.theta)) / _chance(problem)
    return trained, tested, min((trained - tested) / max(0.1, _SIGNIFICANT * luck), cost_gap / 0.2)


def _rows_until(run: Run, moment: Moment) -> Floats:
    rows = run.whole_curve()
    return rows[: rows[:, Column.TICK].searchsorted(moment.tick, "right")]


def _yardstick(run: Run) -> float:
    if isinstance(run.problem, DataProblem):
        return _chance(run.problem)
    return max(1.0, run.curve.rows[0, Column.COST])


def _chance(problem: Problem) -> float:
    """The cost of knowing nothing."""
    return max(0.1, _mean_cost(_sampled(problem.objectives), np.zeros(problem.model.shape)))


def _sampled(objectives: tuple[Objective, ...]) -> tuple[Objective, ...]:
    if (rows := objectives[0].rows) <= 2 * _SAMPLE_ROWS:
        return objectives
    return tuple(objective.sample(spread_sample(rows, _SAMPLE_ROWS)) for objective in objectives)


def _mean_cost(objectives: tuple[Objective, ...], theta: Floats) -> float:
    return sum(objective.cost(part) for objective, part in zip(objectives, theta, strict=True)) / len(theta)
