"""What the methods with a line search share: θ := θ + t d, where only the direction d differs."""

from typing import Any, ClassVar

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.methods.base import Optimizer, State, epochs
from guiapp.core.methods.line_search import Trial, line_search
from guiapp.core.methods.optimum import CLEAR_MARGIN, floor_cost, lacks_minimum

_NEAR_MINIMUM = 1e-3  # near enough, once rounding hides every further gain
_NEAR_FLOOR = 1e-7  # in J
_CHEAP_HESSIAN = 1_000_000  # rows × size²


class Searching(Optimizer):
    """`work` holds the `gradient` before the step, its `direction` and `length`, and the `trials`."""

    settings = (epochs(400),)
    flatness: ClassVar[float] = 0.9

    def direction(self, state: State, work: dict[str, Any]) -> Floats:
        """`state.work` is empty on a fresh start. Whatever must be remembered goes into `work`."""
        raise NotImplementedError

    def first_length(self, state: State, direction: Floats, slope: float) -> float:
        return 1.0 if state.work else min(1.0, 1 / float(np.linalg.norm(direction)))

    def step(self, state: State) -> State:
        assert state.cost is not None
        work: dict[str, Any] = {"gradient": state.gradient}
        direction = self.direction(state, work)
        here = Trial(0.0, state.cost, float(state.gradient.dot(direction)), state.gradient)
        length = self.first_length(state, direction, here.slope) if -np.inf < here.slope < 0 else 0.0
        found, trials = line_search(self.objective, state.theta, direction, here, length, self.flatness)
        evaluations = state.evaluations + len(trials)
        if found is here and state.work:
            return self.step(state._replace(work={}, evaluations=evaluations))  # the memory may mislead
        work |= {
            "direction": direction,
            "length": found.length,
            "gain": state.cost - found.cost,
            "trials": [(trial.length, trial.cost) for trial in trials],
        }
        theta = state.theta if found is here else state.theta + found.length * direction
        return State(theta, found.cost, found.gradient, state.steps + 1, state.epoch + 1, evaluations, work)

    def stop_reason(self, before: State, after: State) -> str | None:
        assert after.cost is not None
        objective, stuck = self.objective, not after.work["length"]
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


def last_move(state: State) -> tuple[Floats, Floats]:
    """How θ and the gradient changed in the step that led here."""
    return state.work["length"] * state.work["direction"], state.gradient - state.work["gradient"]
