"""What the methods with a learning rate share: batches, and the mean or summed gradient."""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple

import numpy as np

from guiapp.core.arrays import Floats, Ints
from guiapp.core.methods.base import State
from guiapp.core.methods.optimizer import Optimizer
from guiapp.core.models.objective import Extent, Objective
from guiapp.core.models.params import Params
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


class RateStep(NamedTuple):
    """The detail of a step with a learning rate."""

    gradient: Floats  # as the step used it, so summed if that is set
    rows: Ints | None  # of its mini-batch, if it had one
    memory: Any  # what `move` keeps for the next step


class RateBounds(NamedTuple):
    """What a cost's curvature says of the learning rate."""

    limit: float  # below this the rate is never to blame for a rising cost
    sound: float  # well below the limit
    jolt: float  # above this the batch with the longest row can throw θ further out than it was
    pace: float  # the share of the way to the minimum that a step covers at a rate of 1, where J is steepest
    unit_pace: float  # the same along a feature whose spread is 1


class FixedRate(Optimizer):
    """A subclass gives `move`. Its detail is a RateStep."""

    follows_gradient_size: ClassVar[bool] = True  # a gradient twice as large gives a step twice as long
    always_descends: ClassVar[bool] = False  # on a smooth cost, at a stable rate

    def __init__(self, objective: Objective, values: Mapping[str, Any], start: Params) -> None:
        super().__init__(objective, values, start)
        self.rate: float = values["rate"]
        self.batch = batch_size(values, objective.rows)
        self._summed = values.get("gradient") == "sum"
        self._seed: int = values["seed"]

    @classmethod
    def inertia(cls, values: Mapping[str, Any]) -> float:
        """The share of each step that carries on into the next."""
        return 0.0

    @classmethod
    def rate_bounds(
        cls, values: Mapping[str, Any], objective: Objective, extent: Extent, default: float
    ) -> RateBounds:
        """`default` is the rate that the method has when none is set."""
        batch, beta = batch_size(values, objective.rows), cls.inertia(values)
        if not cls.follows_gradient_size:  # it moves each parameter by about α
            pace, caution = math.sqrt(max(extent.term, 1.0)), 5 if batch < objective.rows else 1
            return RateBounds(0.3 / pace, default / pace / caution, math.inf, pace, pace)
        gain = batch if values.get("gradient") == "sum" else 1
        stiffness = gain * (objective.stiffness(extent) + values.get("l2", 0.0) / objective.rows)
        # A batch curves more sharply than the whole, and shakes θ in proportion.
        shaking = gain * objective.max_curvature / batch / (1 - beta) if batch < objective.rows else 0.0
        return RateBounds(
            limit=2 / (stiffness / (1 + beta) + 4 * shaking * extent.row),
            sound=1 / (stiffness / min(1, 3 - 3 * beta) + shaking * max(30 * extent.row, extent.longest_row)),
            jolt=2 / (shaking * extent.longest_row) if shaking * extent.longest_row else math.inf,
            pace=stiffness / (1 - beta),
            unit_pace=gain * objective.max_curvature / (1 - beta),
        )

    @property
    def steps_per_epoch(self) -> int:
        return -(-self.objective.rows // self.batch)

    def move(self, state: State, gradient: Floats) -> tuple[Floats, Any]:
        """The next θ, and whatever the next step must remember, which it finds in `state.detail.memory`."""
        raise NotImplementedError

    def update(self, state: State) -> State:
        objective = self.objective
        if self.batch < objective.rows:
            return self._update_on_batch(state)
        used = state.gradient * self.batch if self._summed else state.gradient
        theta, memory = self.move(state, used)
        cost, gradient = objective.evaluate(theta)
        params, detail = {"theta": theta}, RateStep(used, None, memory)
        return State(params, cost, gradient, state.steps + 1, state.epoch + 1, state.evaluations + 1, detail)

    def _update_on_batch(self, state: State) -> State:
        objective, first = self.objective, state.within * self.batch
        order = epoch_order(objective.rows, self._seed, state.epoch)
        rows = order[first : first + self.batch].copy()  # a view would keep the whole order alive
        batch_cost, gradient = objective.evaluate(state.theta, rows)
        if self._summed:
            gradient *= len(rows)
        theta, memory = self.move(state, gradient)
        params, detail = {"theta": theta}, RateStep(gradient, rows, memory)
        fraction = (first + len(rows)) / objective.rows
        steps, epoch = state.steps + 1, state.epoch
        if fraction == 1:
            return State(params, objective.cost(theta), None, steps, epoch + 1, epoch + 1, detail)
        calm = batch_cost <= self._ceiling and self.rate * gradient.dot(gradient) < _OVERFLOW_NEAR
        cost = None if calm else objective.cost(theta)  # to see whether it has diverged
        return State(
            params, cost, None, steps, epoch, epoch + fraction, detail, None, state.within + 1, fraction
        )

    def stop_reason(self, before: State, after: State) -> str | None:
        # The test needs a Hessian, so it is made on a thinning schedule fixed by the step number.
        due = after.steps % (8 << (after.steps >> 7).bit_length()) == 0 and after.gradient is not None
        return "converged" if due and self.has_levelled(before, after) and self.is_at_minimum(after) else None
