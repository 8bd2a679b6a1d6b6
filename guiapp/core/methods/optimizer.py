"""What the methods that follow a gradient share. They know an Objective, never a model."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from guiapp.core.methods.base import Learner, State
from guiapp.core.methods.optimum import lacks_minimum
from guiapp.core.models.objective import Objective
from guiapp.core.models.params import Params

AT_MINIMUM = 1e-7  # the most that a full Newton step may still change a score
_FLAT = 1e-10  # only a step that gains less than this can have arrived


class Optimizer(Learner):
    """A subclass gives `update`. This class stops the run when it diverges, or for its `stop_reason`."""

    needs = frozenset({"gradient"})

    def __init__(self, objective: Objective, values: Mapping[str, Any], start: Params) -> None:
        self.objective = objective
        cost, gradient = objective.evaluate(start["theta"])
        self.first = State(start, cost, gradient, evaluations=1)
        self._ceiling = 1e6 * max(1.0, cost)

    def update(self, state: State) -> State:
        raise NotImplementedError

    def stop_reason(self, before: State, after: State) -> str | None:
        """The status that `after` ends the run with, if any."""
        return None

    def step(self, state: State) -> State:
        after = self.update(state)
        if after.cost is None:
            return after
        if not after.cost <= self._ceiling:
            return self._last_finite(state, after)
        status = after.status or self.stop_reason(state, after)
        return after._replace(status=status) if status else after

    def has_levelled(self, before: State, after: State) -> bool:
        if before.cost is None or after.cost is None:
            return False
        return abs(before.cost - after.cost) <= _FLAT * max(1.0, after.cost)

    def is_at_minimum(self, state: State, tolerance: float = AT_MINIMUM) -> bool:
        """Neither a tiny rate nor the data's units can fake this: Newton's step knows of neither."""
        objective = self.objective
        if not objective.can_certify_minimum:
            return objective.convex and not state.gradient.any()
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
        return after._replace(params={"theta": theta}, cost=cost, gradient=gradient, status="diverged")
