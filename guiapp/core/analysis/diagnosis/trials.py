"""Trying a cure out before it is offered."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from guiapp.core.analysis.diagnosis.symptoms import is_far_above, overshoots
from guiapp.core.experiment.default_rate import default_rate
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.rates import rates, round_down, suited
from guiapp.core.experiment.recipes import CURVATURE_SEARCHES, LINE_SEARCHES
from guiapp.core.methods.fixed_rate import batch_size
from guiapp.core.methods.optimum import separation
from guiapp.core.training.history import Column, Moment
from guiapp.core.training.run import Run

Changes = Mapping[str, Any]

_TRIAL_WORK = 600_000_000  # rows × parameters × epochs


class _Result(NamedTuple):
    cost: float  # at the end; if the trial was cut short, the highest in its last tenth
    calm: bool
    whole: bool


_results: WeakKeyDictionary[Run, dict[tuple[Any, ...], _Result]] = WeakKeyDictionary()


def affordable_epochs(experiment: Experiment, work: int) -> int:
    """`work` is in rows × parameters × epochs."""
    rows, (parts, size) = max(1, len(experiment.data)), experiment.shape
    batch = batch_size(experiment.values, rows)
    return work // (parts * (rows * size + 50_000 * rows // batch))  # even a small step takes a while


def overshoot_cure(run: Run, moment: Moment, standardize: bool) -> Changes:
    """A calm run that ends no higher than this one stands: at a lower rate, or else with a line search.

    Empty if there is none.
    """
    cost = _cost(run, moment)
    basics = {"standardize": True} if standardize else {}
    searches = [basics | {"optimizer": n} for n in LINE_SEARCHES if not run.experiment.objection(n)]
    slower = [suited(run.experiment, run.problem, **basics)] if standardize else _lower_rates(run)
    for changes in (*slower, *searches):
        result = _result(run, changes)
        if result.calm and result.cost <= cost:
            return changes
    # On data too large to tell, a line search is the safe choice.
    return {} if _result(run, searches[0]).whole else searches[0]


def curvature_cures(run: Run, moment: Moment) -> Iterator[Changes]:
    """A search that allows for the curvature, if a few of its steps from here clearly lower J."""
    cost, name = _cost(run, moment), next(n for n in CURVATURE_SEARCHES if not run.experiment.objection(n))
    if not is_far_above(run, cost, 0.0):
        return
    if all(separation(objective).outcome == "separable" for objective in run.problem.objectives):
        yield {"optimizer": name}  # J can fall as near to 0 as one likes
        return
    trial = Run(run.experiment.but(optimizer=name).but(epochs=CURVATURE_SEARCHES[name]), moment.params)
    if any(is_far_above(run, cost, _cost(trial, trial.seek(tick))) for tick in range(1, trial.limit + 1)):
        yield {"optimizer": name}


def _cost(run: Run, moment: Moment) -> float:
    return float(np.mean(run.costs(moment)))


def _lower_rates(run: Run) -> list[Changes]:
    """The sound rate can be a thousand times too cautious, so the default comes first where it is higher."""
    experiment, rate = run.experiment, run.experiment["rate"]
    sound, default = rates(experiment, run.problem).sound, default_rate(experiment)
    first = default if sound < default < rate else sound
    nearer = [lower for lower in (round_down(rate / 2), round_down(rate / 10)) if lower > sound]
    return [{"rate": lower} for lower in dict.fromkeys([first, *nearer, sound])]


def _result(run: Run, changes: Changes) -> _Result:
    experiment = run.experiment.but(None, **changes)
    known, key = _results.setdefault(run, {}), (*changes.items(), experiment["epochs"])
    if key not in known:
        trial = Run(experiment)
        last = trial.seek(epoch=affordable_epochs(experiment, _TRIAL_WORK))
        curve, whole = trial.whole_curve(), trial.is_over(last)
        cost = curve[-1, Column.COST] if whole else curve[len(curve) * 9 // 10 :, Column.HIGH].max()
        fixed_rate = "rate" in experiment.settings and trial.status(last, thorough=False) != "converged"
        known[key] = _Result(float(cost), not (fixed_rate and overshoots(trial, last)), whole)
    return known[key]
