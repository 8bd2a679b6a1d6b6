"""What the methods with a learning rate share: batches, and the mean or summed gradient."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import numpy as np

from guiapp.core.arrays import Floats, Ints
from guiapp.core.methods.base import Optimizer, State
from guiapp.core.models.base import Objective
from guiapp.core.refusal import MAX_ROWS
from guiapp.core.settings import Choice, Number

GRADIENT = Choice("gradient", "mean", ("mean", "sum"), advanced=True)
OPTIONAL_BATCH = Number("batch", 0, 0, MAX_ROWS, advanced=True)  # 0 is all rows
_OVERFLOW_NEAR = 1e100


def rate(default: float) -> Number:
    return Number("rate", default, 1e-300, 1e12, log_slider=(1e-5, 1e2))


def batch_size(values: Mapping[str, Any], rows: int) -> int:
    return min(values.get("batch") or rows, rows)


@lru_cache(maxsize=4)
def epoch_order(rows: int, seed: int, epoch: int) -> Ints:
    return np.random.default_rng([seed, epoch, 1]).permutation(rows)


class FixedRate(Optimizer):
    """`work` holds the `gradient` that the step used (summed, if so set) and a mini-batch's `rows`."""

    def __init__(self, objective: Objective, values: Mapping[str, Any], theta: Floats) -> None:
        super().__init__(objective, values, theta)
        self.rate: float = values["rate"]
        self.batch = batch_size(values, objective.rows)
        self._summed = values.get("gradient") == "sum"
        self._seed: int = values["seed"]

    @property
    def steps_per_epoch(self) -> int:
        return -(-self.objective.rows // self.batch)

    def move(self, state: State, gradient: Floats, work: dict[str, Any]) -> Floats:
        """The next θ. Whatever must be remembered goes into `work`."""
        raise NotImplementedError

    def step(self, state: State) -> State:
        objective = self.objective
        if self.batch < objective.rows:
            return self._step_on_batch(state)
        gradient = state.gradient * self.batch if self._summed else state.gradient
        work = {"gradient": gradient}
        theta = self.move(state, gradient, work)
        cost, gradient = objective.evaluate(theta)
        return State(theta, cost, gradient, state.steps + 1, state.epoch + 1, state.evaluations + 1, work)

    def _step_on_batch(self, state: State) -> State:
        objective, first = self.objective, state.within * self.batch
        order = epoch_order(objective.rows, self._seed, state.epoch)
        rows = order[first : first + self.batch].copy()  # a view would keep the whole order alive
        batch_cost, gradient = objective.evaluate(state.theta, rows)
        if self._summed:
            gradient *= len(rows)
        work = {"gradient": gradient, "rows": rows}
        theta = self.move(state, gradient, work)
        fraction = (first + len(rows)) / objective.rows
        steps, epoch = state.steps + 1, state.epoch
        if fraction == 1:
            return State(theta, objective.cost(theta), None, steps, epoch + 1, epoch + 1, work)
        calm = batch_cost <= self._ceiling and self.rate * gradient.dot(gradient) < _OVERFLOW_NEAR
        cost = None if calm else objective.cost(theta)  # to see whether it has diverged
        return State(
            theta, cost, None, steps, epoch, epoch + fraction, work, None, state.within + 1, fraction
        )

    def stop_reason(self, before: State, after: State) -> str | None:
        # The test needs a Hessian, so it is made on a thinning schedule fixed by the step number.
        due = after.steps % (8 << (after.steps >> 7).bit_length()) == 0 and after.gradient is not None
        return "converged" if due and self.has_levelled(before, after) and self.is_at_minimum(after) else None
