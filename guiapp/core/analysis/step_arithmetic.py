"""The numbers behind one step. Only `costs_along` takes time that grows with the rows."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import numpy as np

from guiapp.core.arrays import Floats, Ints
from guiapp.core.cancel import checkpoint
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.problem import DataProblem, Problem
from guiapp.core.methods.base import State
from guiapp.core.models.linear import LinearModel
from guiapp.core.models.objective import MeanLoss, Objective
from guiapp.core.models.parametric import Parametric
from guiapp.core.training.history import Moment

Detail = TypeVar("Detail")


@dataclass(frozen=True, eq=False)
class StepArithmetic:
    """One step, as it concerns one output: with many classes, one class's weights."""

    experiment: Experiment
    problem: Problem
    step: tuple[Moment, Moment]
    output: int

    @property
    def part(self) -> int:
        return self.output if len(self.problem.tasks) > 1 else 0

    @property
    def objective(self) -> Objective:
        return self.problem.objectives[self.part]

    @property
    def before(self) -> State:
        return self.step[0].parts[self.part]

    @property
    def after(self) -> State:
        return self.step[1].parts[self.part]

    @property
    def rested(self) -> bool:
        """Whether this classifier had finished, while others went on."""
        return bool(self.before.status) or self.before.epoch >= self.experiment["epochs"]

    @property
    def visited_row(self) -> int | None:
        return visited_row(self.experiment, self.problem, self.before, self.after)

    def detail(self, kind: type[Detail]) -> Detail:
        """What the method noted of this step."""
        assert isinstance(self.after.detail, kind)
        return self.after.detail

    def costs_along(self, direction: Floats, lengths: Floats) -> Floats:
        """J at θ + t d, for each t."""
        costs = []
        with np.errstate(all="ignore"):
            for length in lengths:
                checkpoint()
                costs.append(self.objective.cost(self.before.theta + length * direction))
        return np.array(costs)


def visited_row(experiment: Experiment, problem: Problem, before: State, after: State) -> int | None:
    """The row of the data set that one classifier's step was about, if there is one."""
    if (
        not (experiment.method.visits_rows and isinstance(problem, DataProblem))
        or after.detail is before.detail
    ):
        return None
    return int(problem.design.data_rows(np.array(after.detail.row)))


class RowArithmetic(NamedTuple):
    """One row before a step."""

    row: int  # in the data set
    x: Floats
    score: float
    h: float
    y: int
    cost: float
    slope: float  # of its cost, by its score
    gradient: Floats  # of its cost


class GradientArithmetic:
    """How the rows of a step added up to its gradient. `batch` is None if it used them all."""

    def __init__(self, step: StepArithmetic, gradient: Floats, batch: Ints | None) -> None:
        problem, objective = step.problem, step.objective
        assert isinstance(problem, DataProblem) and isinstance(problem.model, Parametric)
        assert isinstance(objective, MeanLoss)
        self.model, self.design, self.objective = problem.model, problem.design, objective
        self.gradient, self.count = gradient, objective.rows if batch is None else len(batch)
        self.is_summed = step.experiment.values.get("gradient") == "sum"
        self._step, self._batch = step, batch

    def rows(self, first: int, wanted: Sequence[int]) -> list[RowArithmetic]:
        """The step's first few rows, then those of the wanted rows of the data set that it used."""
        everyone, batch = range(self.objective.rows), self._batch
        places = [
            bisect_left(everyone, row, key=self._data_row) for row in wanted if not self.design.is_test[row]
        ]
        firsts = everyone[:first] if batch is None else batch[:first].tolist()
        used = dict.fromkeys([*firsts, *(place for place in places if batch is None or place in batch)])
        return [self._row(row) for row in used]

    def parts(self) -> tuple[Floats, Floats]:
        """The rows' gradients added up, and the penalty's share of the step's gradient."""
        scale = self.count if self.is_summed else 1
        pull = scale * self.objective.decay * self._step.before.theta
        return (self.gradient - pull) * (self.count / scale), pull

    def _row(self, row: int) -> RowArithmetic:
        """Where many classes have no weights of their own, the output is that of the row's own class."""
        model, label = self.model, int(self.design.y[row])
        x, target = self.objective.design[:, [row]], self.objective.targets[[row]]
        scores = model.scores(self._step.step[0].theta, x)
        output = label if model.is_joint and not isinstance(model, LinearModel) else self._step.output
        if model.is_joint:
            slope = model.loss.joint(scores, np.array([label]))[1][output, 0]
        else:
            slope = model.loss.rows(scores[output], target.astype(float))[1][0]
        h = model.link.output(scores)[output, 0]
        y = model.link.target(label == (output if model.outputs > 1 else model.positive))
        cost, gradient = self.objective.summed(self._step.before.theta, x, target)
        return RowArithmetic(self._data_row(row), x[:, 0], scores[output, 0], h, y, cost, slope, gradient)

    def _data_row(self, row: int) -> int:
        return int(self.design.data_rows(np.array(row)))
