"""The perceptron's rule: visit the rows in order, and on a mistake w := w + y·x."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from guiapp.core.arrays import Floats
from guiapp.core.methods.base import Learner, State, epochs
from guiapp.core.models.params import Params
from guiapp.core.models.perceptron import MistakeShare
from guiapp.core.settings import Switch


class Visit(NamedTuple):
    """The detail of a step."""

    row: int  # among the training rows
    mistake: bool
    next_row: int | None


class PerceptronRule(Learner):
    """A step is an update, or with `every_row` a visit to one row. `steps` counts updates only.

    A state has already looked ahead to its next row, so the update that makes every row right is the
    last step, and its epoch count includes the clean epoch that proves it.
    """

    name = "perceptron"
    needs = frozenset({"mistakes"})
    settings = (epochs(100), Switch("every_row", False))
    visits_rows = True

    def __init__(self, task: MistakeShare, values: Mapping[str, Any], start: Params) -> None:
        self.task = task
        self._every_row: bool = values["every_row"]
        self.first = self._look_ahead(State(start), start["theta"], -1, False)._replace(
            cost=task.measure(start)
        )

    @property
    def steps_per_epoch(self) -> int:
        return self.task.rows

    def step(self, state: State) -> State:
        task, row, theta = self.task, state.detail.next_row, state.theta
        mistake = not self._every_row or task.first_mistake(theta, row, row + 1) is not None
        if mistake:
            theta = theta + task.targets[row] * task.design[:, row]
        return self._look_ahead(state, theta, row, mistake)

    def _look_ahead(self, before: State, theta: Floats, visited: int, mistake: bool) -> State:
        steps, epoch, within, status = before.steps + mistake, before.epoch, before.within + mistake, None
        row = self._next_row(theta, visited + 1)
        while row is None and not status:
            status = None if within else "converged"
            row, epoch, within = self._next_row(theta, 0), epoch + 1, 0
        fraction = 0 if status or row is None else row / self.task.rows
        params, detail = {"theta": theta}, Visit(visited, mistake, row)
        return State(params, None, None, steps, epoch, epoch + fraction, detail, status, within, fraction)

    def _next_row(self, theta: Floats, row: int) -> int | None:
        if self._every_row:
            return row if row < self.task.rows else None
        return self.task.first_mistake(theta, row, self.task.rows)
