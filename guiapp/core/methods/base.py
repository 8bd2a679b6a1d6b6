"""An optimiser is a function from one frozen State to the next. It knows an Objective, never a model."""

import math
from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.methods.optimum import lacks_minimum
from guiapp.core.models.base import Objective
from guiapp.core.settings import Effect, Number, Setting

AT_MINIMUM = 1e-7  # the most that a full Newton step may still change a score
_FLAT = 1e-10  # only a step that gains less than this can have arrived


def epochs(default: int) -> Number:
    return Number("epochs", default, 0, 1_000_000_000, effect=Effect.NONE)


class State(NamedTuple):
    theta: Floats
    cost: float | None = None  # J and ∇J at θ over all rows, where the step needed them anyway
    gradient: Any = None
    steps: int = 0
    epoch: int = 0  # whole epochs done
    evaluations: float = 0.0  # of the gradient, in passes over the rows
    work: Mapping[str, Any] = {}  # what the step that led here worked out; the next may build on it
    status: str | None = None  # why it can go no further
    within: int = 0  # steps into the unfinished epoch
    fraction: float = 0.0  # the share of that epoch's rows visited


class Optimizer:
    name: ClassVar[str]
    needs: ClassVar[frozenset[str]] = frozenset({"gradient"})
    settings: ClassVar[tuple[Setting, ...]]
    dense: ClassVar[bool] = False  # keeps a size × size matrix

    def __init__(self, objective: Objective, values: Mapping[str, Any], theta: Floats) -> None:
        self.objective = objective
        cost, gradient = objective.evaluate(theta)
        self.first = State(theta, cost, gradient, evaluations=1)
        self._ceiling = 1e6 * max(1.0, cost)

    @property
    def steps_per_epoch(self) -> int:
        return 1

    def step(self, state: State) -> State:
        raise NotImplementedError

    def stop_reason(self, before: State, after: State) -> str | None:
        """The status that `after` ends the run with, if any."""
        return None

    def advance(self, before: State) -> State:
        after = self.step(before)
        if after.cost is None:
            return after
        if not after.cost <= self._ceiling:
            return self._last_finite(before, after)
        status = after.status or self.stop_reason(before, after)
        return after._replace(status=status) if status else after

    def has_levelled(self, before: State, after: State) -> bool:
        if before.cost is None or after.cost is None:
            return False
        return abs(before.cost - after.cost) <= _FLAT * max(1.0, after.cost)

    def is_at_minimum(self, state: State, tolerance: float = AT_MINIMUM) -> bool:
        """Neither a tiny rate nor the data's units can fake this: Newton's step knows of neither."""
        objective = self.objective
        if not objective.can_certify_minimum:
            return False
        step = objective.newton_step(state.theta, state.gradient)
        # A step that moves no score can still lower the penalty.
        short = (
            np.abs(objective.margins(step)).max() < tolerance and -state.gradient.dot(step) < 1e-5 * tolerance
        )
        return bool(short) and not lacks_minimum(objective)

    def _last_finite(self, before: State, after: State) -> State:
        for theta in after.theta, before.theta, self.first.theta:
            cost, gradient = self.objective.evaluate(theta)
            if math.isfinite(cost) and np.isfinite(theta).all() and np.isfinite(gradient).all():
                break
        return after._replace(theta=theta, cost=cost, gradient=gradient, status="diverged")
