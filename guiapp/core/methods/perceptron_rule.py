"""The perceptron's rule: visit the rows in order, and on a mistake w := w + y·x."""

from collections.abc import Mapping
from typing import Any

from guiapp.core.arrays import Floats
from guiapp.core.methods.base import Optimizer, State, epochs
from guiapp.core.models.base import Objective
from guiapp.core.models.perceptron import Mistakes
from guiapp.core.settings import Switch


class PerceptronRule(Optimizer):
    """`work` holds the visited `row`, whether it was a `mistake`, and the `next` row to visit.

    A state has already looked ahead to its next row, so the update that makes every row right is the
    last step, and its epoch count includes the clean epoch that proves it. `steps` counts updates only.
    """

    name = "perceptron"
    needs = frozenset({"mistakes"})
    settings = (epochs(100), Switch("every_row", False))
    objective: Mistakes

    def __init__(self, objective: Objective, values: Mapping[str, Any], theta: Floats) -> None:
        super().__init__(objective, values, theta)
        self._every_row: bool = values["every_row"]
        self.first = self._look_ahead(theta, 0, 0, 0, {"row": -1})._replace(cost=self.first.cost)

    @property
    def steps_per_epoch(self) -> int:
        return self.objective.rows

    def step(self, state: State) -> State:
        objective, row, theta = self.objective, state.work["next"], state.theta
        mistake = not self._every_row or objective.first_mistake(theta, row, row + 1) is not None
        if mistake:
            theta = theta + objective.targets[row] * objective.design[:, row]
        work = {"row": row, "mistake": mistake}
        return self._look_ahead(theta, state.steps + mistake, state.epoch, state.within + mistake, work)

    def _look_ahead(self, theta: Floats, steps: int, epoch: int, within: int, work: dict[str, Any]) -> State:
        rows, status = self.objective.rows, None
        row = self._next_row(theta, work["row"] + 1)
        while row is None and not status:
            status = None if within else "converged"
            row, epoch, within = self._next_row(theta, 0), epoch + 1, 0
        work["next"] = row
        fraction = 0 if status or row is None else row / rows
        return State(theta, None, None, steps, epoch, epoch + fraction, work, status, within, fraction)

    def _next_row(self, theta: Floats, row: int) -> int | None:
        if self._every_row:
            return row if row < self.objective.rows else None
        return self.objective.first_mistake(theta, row, self.objective.rows)
