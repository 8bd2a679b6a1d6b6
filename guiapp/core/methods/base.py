"""A method of training is a Learner: a function from one frozen State to the next."""

import math
from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple

from guiapp.core.arrays import Floats
from guiapp.core.cancel import checkpoint
from guiapp.core.models.objective import Task
from guiapp.core.models.params import Params
from guiapp.core.settings import Effect, Number, Setting


def epochs(default: int) -> Number:
    """The limit of epochs, which every method has among its settings."""
    return Number("epochs", default, 0, 1_000_000_000, effect=Effect.NONE)


class State(NamedTuple):
    """One classifier between two steps. It holds all that the next step needs, so replay is exact."""

    params: Params
    cost: float | None = None  # the task's measure and ∇J over all rows, where the step needed them anyway
    gradient: Any = None
    steps: int = 0
    epoch: int = 0  # whole epochs done
    evaluations: float = 0.0  # of the gradient, in passes over the rows
    detail: Any = None  # the method's own NamedTuple about the step that led here; it is never saved
    status: str | None = None  # why it can go no further: "converged", for one
    within: int = 0  # steps into the unfinished epoch
    fraction: float = 0.0  # the share of that epoch's rows visited

    @property
    def theta(self) -> Floats:
        return self.params["theta"]

    def cost_on(self, task: Task) -> float:
        """Measured now, if the step did not need it."""
        return task.measure(self.params) if self.cost is None else self.cost


class Learner:
    """A method at work on one classifier's Task. It assumes no gradient, and changes nothing in place."""

    name: ClassVar[str]
    needs: ClassVar[frozenset[str]]  # of what a model `offers`
    settings: ClassVar[tuple[Setting, ...]]
    dense: ClassVar[bool] = False  # keeps a size × size matrix
    is_direct: ClassVar[bool] = False  # gives the answer in one step, which is no epoch and leaves no path
    visits_rows: ClassVar[bool] = False  # each step is about one training row, which is its `detail.row`

    def __init__(self, task: Task, values: Mapping[str, Any], start: Params) -> None:
        self.first = State(start)

    @property
    def steps_per_epoch(self) -> int:
        return 1

    @property
    def constants(self) -> Mapping[str, Any]:
        """Numbers that are no settings, by the names that its script fragment uses."""
        return {}

    def step(self, state: State) -> State:
        raise NotImplementedError

    def advance(self, state: State, steps: float = 1, epoch: float = math.inf) -> State:
        """Take this many steps, unless it finishes or reaches this epoch first."""
        while steps > 0 and not state.status and state.epoch < epoch:
            state, steps = self.step(state), steps - 1
            if steps:
                checkpoint()
        return state
