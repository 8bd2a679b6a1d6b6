"""Straight to the minimum by damped Newton, or to the proof that there is none."""

from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.cancel import checkpoint
from guiapp.core.methods.line_search import Trial, line_search
from guiapp.core.methods.primal_dual import primal_dual
from guiapp.core.models.linear import LinearObjective
from guiapp.core.models.losses import CROSS_ENTROPY
from guiapp.core.models.objective import Objective
from guiapp.core.refusal import MAX_DENSE_PARAMETERS

# "separable": every row can be right. "ties": so can all but some that lie on the boundary.
Outcome = Literal["minimum", "separable", "ties", "undecided"]

CLEAR_MARGIN = 3.0  # every row at least 95 % sure: further growth of θ shows nothing new
_FINITE_MINIMUM = 0.5  # a Newton step that moves no margin this far proves that there is a minimum
_ACCURACY = 1e-12  # in J
_LAST_REACH = 0.03  # nor may the last step move a score further, however little that gains
_TIED_ACCURACY = 1e-10  # with ties J only nears its floor, while θ grows for every further digit
_TIED = 1e-6  # a margin that rounding could have given to a row on the boundary
_SURE_MARGIN = 15.0
_ROUNDING = 1e-13
_MOST_STEPS = 200
_CRAWL = 10  # steps cut to under half their length
_FLATNESS = 0.25  # trials cost far less than Hessians, so it pays to search well
_SAMPLE_STRIDE = 11  # a prime, to be out of step with labels that take turns
_ROWS_PER_PARAMETER = 25
_GUESSING_ROWS = 2000  # with fewer, starting afresh is quick, and gives one answer for separable data too
_GUESSING_WORK = 30_000_000  # rows × size²; past it, samples beat any but a very good guess
# Past these, separability is left undecided.
_MOST_WORK = 10**10  # rows × size²
_MOST_CELLS = 5_000_000  # rows × size, for the last resort

_separations: WeakKeyDictionary[Objective, "Optimum"] = WeakKeyDictionary()
_floors: WeakKeyDictionary[Objective, float] = WeakKeyDictionary()


class Optimum(NamedTuple):
    """Where the search for a minimum ended, and what it found there."""

    outcome: Outcome
    theta: Floats
    cost: float
    gradient: Floats
    evaluations: float


def find_optimum(objective: Objective, guess: Floats | None = None) -> Optimum:
    """A guess only saves time: a minimum does not depend on it."""
    with np.errstate(all="ignore"):
        optimum = None
        if guess is not None and guess.any() and _is_worth_guessing(objective):
            optimum = _from_guess(objective, guess)
        optimum = optimum or _from_samples(objective, exact=True)
    if optimum.outcome == "minimum":
        _separations.setdefault(objective, optimum)
    return optimum


def separation(objective: Objective) -> Optimum:
    """Whether J has a minimum at all; θ is only a rough one. Computed once for each objective."""
    if objective not in _separations:
        affordable = (
            objective.size <= MAX_DENSE_PARAMETERS and objective.rows * objective.size**2 <= _MOST_WORK
        )
        if objective.may_lack_minimum and affordable:
            with np.errstate(all="ignore"):
                _separations[objective] = _from_samples(objective, exact=False)
        else:
            outcome: Outcome = "undecided" if objective.may_lack_minimum else "minimum"
            zeros = np.zeros(objective.size)
            _separations[objective] = Optimum(outcome, zeros, np.nan, zeros, 0)
    return _separations[objective]


def lacks_minimum(objective: Objective) -> bool:
    return separation(objective).outcome in ("separable", "ties")


def floor_cost(objective: Objective) -> float:
    """Where J has no minimum, the cost at which Solve stops. Computed once for each objective."""
    if objective not in _floors:
        rough = separation(objective)
        _floors[objective] = (find_optimum(objective) if rough.outcome == "ties" else rough).cost
    return _floors[objective]


def _is_large(objective: Objective) -> bool:
    return objective.rows >= _SAMPLE_STRIDE * max(300, _ROWS_PER_PARAMETER * objective.size)


def _is_worth_guessing(objective: Objective) -> bool:
    few = objective.may_lack_minimum and objective.rows < _GUESSING_ROWS
    return not few and objective.rows * objective.size**2 <= _GUESSING_WORK


def _from_guess(objective: Objective, guess: Floats, rescue: bool = True) -> Optimum | None:
    optimum = _newton(objective, guess, exact=True, rescue=rescue)
    if optimum.outcome == "minimum" and objective.may_lack_minimum:
        # A saturated guess could fake a minimum, unless the unsure rows alone hold θ in every direction.
        unsure = np.abs(objective.margins(optimum.theta)) < _SURE_MARGIN
        held = len(unsure) == objective.rows and unsure.any()
        return optimum if held and _speaks_for(objective.sample(np.flatnonzero(unsure)), objective) else None
    return optimum if optimum.outcome in ("minimum", "separable") else None


def _from_samples(objective: Objective, exact: bool) -> Optimum:
    """Start from the optimum of a sample, which starts from that of a sample of its own, and so on."""
    zeros = np.zeros(objective.size)
    sample = objective.sample(slice(None, None, _SAMPLE_STRIDE)) if _is_large(objective) else None
    if sample and _speaks_for(sample, objective):
        rough = _from_samples(sample, exact=False)
        optimum = _newton(objective, rough.theta, exact, sample if rough.outcome == "minimum" else None)
        if optimum.outcome != "undecided":
            return optimum
    optimum = _newton(objective, zeros, exact)
    if optimum.outcome == "undecided" and _can_escape(objective, optimum.theta):
        return optimum._replace(outcome="ties")
    return optimum


def _can_escape(objective: Objective, theta: Floats) -> bool:
    """Whether θ can grow, harming no row, in a way that leaves the unsure rows as they are.

    Newton's method cannot tell once the sure rows' curvature is lost in rounding. Taken alone, they show it.
    """
    if not objective.may_lack_minimum or objective.rows * objective.size > _MOST_CELLS:
        return False
    signed = np.array([objective.margins(axis) for axis in np.eye(objective.size)])
    signed /= np.maximum(np.abs(signed).max(axis=1, keepdims=True), np.finfo(float).tiny)
    unsure = objective.margins(theta) < _SURE_MARGIN
    axes, sizes, _ = np.linalg.svd(signed[:, unsure], full_matrices=False)
    held = axes[:, sizes > _ROUNDING]
    sure = signed[:, ~unsure]
    _, sizes, free = np.linalg.svd(sure - held @ (held.T @ sure), full_matrices=False)
    free = free[sizes > _ROUNDING**0.5]
    free = free[:, np.abs(free).sum(axis=0) > _ROUNDING**0.5]
    if not free.size:
        return False
    alone = LinearObjective(CROSS_ENTROPY, free, np.ones(free.shape[1]), np.zeros(len(free)))
    return _newton(alone, np.zeros(alone.size), exact=False).outcome in ("separable", "ties")


def _speaks_for(sample: Objective, whole: Objective) -> bool:
    """Whether the whole has a minimum if the sample has: not if J slopes where the sample is blind."""
    if not whole.may_lack_minimum:
        return True
    zeros = np.zeros(whole.size)
    return bool(np.isfinite(sample.newton_step(zeros, whole.evaluate(zeros)[1])).all())


def _newton(
    objective: Objective, theta: Floats, exact: bool, sample: Objective | None = None, rescue: bool = True
) -> Optimum:
    """The Hessian of a sample that has a minimum stands in for as long as it serves.

    Unless `exact`, θ need only come closer to the minimum than another draw of the rows would.
    With `rescue`, a crawl is met, once, by trying again from a better guess.
    """
    cost, gradient = objective.evaluate(theta)
    accuracy = _ACCURACY if exact else 0.1 * objective.size / objective.rows
    rescue = rescue and objective.may_lack_minimum
    evaluations, last_gain, cut_short = 1, np.inf, 0
    outcome: Outcome = "undecided"
    for _ in range(_MOST_STEPS):
        checkpoint()
        in_doubt = objective.may_lack_minimum and sample is None
        if in_doubt and (worst := objective.margins(theta).min()) > (_TIED if outcome == "ties" else 0):
            outcome = "separable"
            if worst > CLEAR_MARGIN:
                break
        step = (sample or objective).newton_step(theta, gradient)
        gain = -float(gradient.dot(step))
        if sample and not gain < last_gain / 8:
            sample = None
            continue
        # What this step will leave to be gained, if it does as well as the last.
        left = gain * gain / last_gain if gain < last_gain < np.inf else gain
        last_gain, reach = gain, 0.0
        if sample is None and (in_doubt or left < accuracy):
            moves = objective.margins(step)
            reach = np.abs(moves).max()
            harmless = abs(moves.min()) < 1e-9 * reach  # the step helps some rows and leaves the rest be
            if in_doubt and outcome == "undecided" and reach >= _FINITE_MINIMUM and harmless:
                outcome = "ties"
        if outcome == "undecided" and left < accuracy and reach < (_LAST_REACH if exact else _FINITE_MINIMUM):
            outcome = "minimum"
        here = Trial(0, cost, -gain, gradient)
        found, trials = line_search(objective, theta, step, here, 1.0, 0.9 if in_doubt else _FLATNESS)
        evaluations += len(trials)
        if found is here:  # rounding hides any further gain
            if outcome == "undecided" and np.abs(objective.margins(step)).max() < _FINITE_MINIMUM:
                outcome = "minimum"
            break
        theta, cost, gradient = theta + found.length * step, found.cost, found.gradient
        if outcome == "minimum" or (outcome == "ties" and (not exact or gain < _TIED_ACCURACY)):
            break
        cut_short += found.length < 0.5
        if (
            rescue
            and cut_short >= _CRAWL
            and outcome == "undecided"
            and isinstance(objective, LinearObjective)
        ):
            rescue = False
            if optimum := _from_guess(objective, primal_dual(objective, theta), rescue=False):
                return optimum._replace(evaluations=evaluations + optimum.evaluations)
    return Optimum(outcome, theta, cost, gradient, evaluations)
