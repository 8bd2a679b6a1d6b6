"""What the methods with a line search share: θ := θ + t d, where only the direction d differs."""

from typing import Any, ClassVar, NamedTuple

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.methods.base import State, epochs
from guiapp.core.methods.line_search import Trial, line_search
from guiapp.core.methods.optimizer import Optimizer
from guiapp.core.methods.optimum import CLEAR_MARGIN, floor_cost, lacks_minimum

_NEAR_MINIMUM = 1e-3  # near enough, once rounding hides every further gain
_NEAR_FLOOR = 1e-7  # in J
_CHEAP_HESSIAN = 1_000_000  # rows × size²


class SearchStep(NamedTuple):
    """The detail of a step with a line search."""

    gradient: Floats  # before the step
    direction: Floats
    length: float
    gain: float  # in J
    trials: list[tuple[float, float]]  # each length tried, and J there
    memory: Any  # what `direction` keeps for the next step

    def changes(self, gradient: Floats) -> tuple[Floats, Floats]:
        """How θ changed, and how the gradient did, which is now this."""
        return self.length * self.direction, gradient - self.gradient


class Searching(Optimizer):
    """A subclass gives `direction`. Its detail is a SearchStep."""

    settings = (epochs(400),)
    flatness: ClassVar[float] = 0.9  # Wolfe's c₂

    def direction(self, state: State, last: SearchStep | None) -> tuple[Floats, Any]:
        """d, and whatever the next step must remember. `last` is None on a fresh start."""
        raise NotImplementedError

    def first_length(self, last: SearchStep | None, direction: Floats, slope: float) -> float:
        return 1.0 if last else min(1.0, 1 / float(np.linalg.norm(direction)))

    def update(self, state: State) -> State:
        assert state.cost is not None
        direction, memory = self.direction(state, last := state.detail)
        here = Trial(0.0, state.cost, float(state.gradient.dot(direction)), state.gradient)
        length = self.first_length(last, direction, here.slope) if -np.inf < here.slope < 0 else 0.0
        found, trials = line_search(self.objective, state.theta, direction, here, length, self.flatness)
        evaluations = state.evaluations + len(trials)
        if found is here and last:
            return self.update(state._replace(detail=None, evaluations=evaluations))  # the memory may mislead
        tried = [(trial.length, trial.cost) for trial in trials]
        detail = SearchStep(state.gradient, direction, found.length, state.cost - found.cost, tried, memory)
        params = state.params if found is here else {"theta": state.theta + found.length * direction}
        return State(
            params, found.cost, found.gradient, state.steps + 1, state.epoch + 1, evaluations, detail
        )

    def stop_reason(self, before: State, after: State) -> str | None:
        assert after.cost is not None
        objective, stuck = self.objective, not after.detail.length
        levelled = self.has_levelled(before, after)
        if objective.may_lack_minimum:
            if objective.margins(after.theta).min() > CLEAR_MARGIN:
                return "no-minimum"
            if levelled and lacks_minimum(objective):
                if after.cost - floor_cost(objective) < _NEAR_FLOOR:
                    return "no-minimum"
                return "stalled" if stuck else None
        if stuck:
            return "converged" if self.is_at_minimum(after, _NEAR_MINIMUM) else "stalled"
        cheap = objective.rows * objective.size**2 < _CHEAP_HESSIAN
        due = cheap or (levelled and after.steps % (1 + objective.size // 50) == 0)
        return "converged" if due and self.is_at_minimum(after) else None
