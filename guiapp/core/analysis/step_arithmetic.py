"""The figures behind one step. Only `costs_along` and `replay` take time that grows with the rows."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.cancel import checkpoint
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.problem import Problem
from guiapp.core.methods.base import State
from guiapp.core.models.base import Objective
from guiapp.core.training.history import Moment
from guiapp.core.training.run import Run
from guiapp.core.training.transcript import LegRecord


class RowWork(NamedTuple):
    row: int  # in the data set
    x: Floats
    score: float
    h: float
    y: int
    cost: float
    gradient: Floats  # of its cost


class Visit(NamedTuple):
    """The perceptron at one row. w and x leave out the bias and its 1."""

    row: int
    w: Floats
    bias: float | None
    x: Floats
    y: int
    score: float
    mistake: bool

    @property
    def foot(self) -> Floats:
        """The boundary's point nearest the origin: only an angle measured on the boundary tells sides."""
        length = norm(self.w)
        return -(self.bias or 0) / length * (self.w / length) if length else np.zeros_like(self.w)

    @property
    def cosine(self) -> float | None:
        """Taken from the score, so that it has the score's sign to the last bit."""
        w, x = norm(self.w), norm(self.x - self.foot)
        return min(1.0, max(-1.0, self.score / w / x)) if w and 0 < x < math.inf else None


@dataclass(frozen=True, eq=False)
class StepArithmetic:
    """One step, as it concerns one output: with many classes, one class's weights."""

    experiment: Experiment
    problem: Problem
    step: tuple[Moment, Moment]
    output: int

    @property
    def part(self) -> int:
        return self.output if len(self.problem.objectives) > 1 else 0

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
    def batch_size(self) -> int:
        return len(self.after.work["rows"]) if "rows" in self.after.work else self.objective.rows

    def rows_used(self, first: int, wanted: Sequence[int]) -> list[int]:
        """As training rows: the step's first few, then those of the wanted data rows that it used."""
        design, batch = self.problem.design, self.after.work.get("rows")
        everyone = range(self.objective.rows)
        places = [bisect_left(everyone, row, key=self.data_row) for row in wanted if not design.is_test[row]]
        firsts = everyone[:first] if batch is None else batch[:first].tolist()
        return list(dict.fromkeys([*firsts, *(place for place in places if batch is None or place in batch)]))

    def data_row(self, row: int) -> int:
        return _data_row(self.problem, row)

    def row_work(self, row: int) -> RowWork:
        """For a network with many classes, h is the probability of the row's own class."""
        model, objective, label = self.problem.model, self.objective, int(self.problem.design.y[row])
        x = objective.design[:, [row]]
        scores = model.scores(self.step[0].theta, x)
        chances = model.probabilities(scores)
        output = label if model.name == "network" and model.outputs > 1 else self.output
        h = (scores if chances is None else chances)[output, 0]
        y = label == (output if model.outputs > 1 else model.positive)
        cost, gradient = objective.loss(self.before.theta, x, objective.targets[[row]])
        return RowWork(self.data_row(row), x[:, 0], scores[output, 0], h, int(y), cost, gradient)

    def gradient_parts(self) -> tuple[Floats, Floats]:
        """The rows' gradients added up, and the penalty's share of the step's gradient."""
        scale = self.batch_size if self.experiment.values.get("gradient") == "sum" else 1
        pull = scale * self.objective.decay * self.before.theta
        return (self.after.work["gradient"] - pull) * (self.batch_size / scale), pull

    def visit(self) -> Visit:
        row, mistake, theta = self.after.work["row"], self.after.work["mistake"], self.before.theta
        x, y = self.objective.design[:, row], int(self.objective.targets[row])
        # The rule adds up in another order, and at a tie it is the rule's rounding that counts.
        score = math.copysign(theta @ x, -y if mistake else y)
        skip = int(self.problem.model.features.has_bias)
        return Visit(
            self.data_row(row), theta[skip:], theta[0] if skip else None, x[skip:], y, score, mistake
        )

    def costs_along(self, lengths: Floats) -> Floats:
        """J at θ + t d, for each t."""
        costs = []
        with np.errstate(all="ignore"):
            for length in lengths:
                checkpoint()
                costs.append(self.objective.cost(self.before.theta + length * self.after.work["direction"]))
        return np.array(costs)


def norm(vector: Floats) -> float:
    return math.hypot(*vector.tolist())


def flatten(first: Floats, second: Floats) -> tuple[Floats, Floats]:
    """Two vectors in a plane, lengths and angle kept: their own, or else the plane that they span."""
    if len(first) <= 2:
        return np.append(first, 0)[:2], np.append(second, 0)[:2]
    unit = first / (norm(first) or 1)
    along = second @ unit
    return np.array([norm(first), 0]), np.array([along, norm(second - along * unit)])


class Entry(NamedTuple):
    """A line of the log, for one part of θ."""

    theta: Floats
    cost: float | None
    row: int | None = None  # that the perceptron visited


def replay(
    legs: Sequence[LegRecord], positions: range, part: int, leg: int, trail: Sequence[Moment]
) -> dict[int, Entry]:
    """The first runner after each of these steps. `trail` has the checkpoints of one leg."""
    entries = {}
    offset = 0
    for index, record in enumerate(legs):
        ticks = range(max(1, positions.start - offset), min(record.length + 1, positions.stop - offset))
        if ticks:
            runners = record.experiment.runners()
            run = Run(runners[0], record.starts[0], by_epoch=len(runners) > 1)
            passed = [moment for moment in trail if index == leg and moment.tick < ticks.start]
            moment = passed[-1] if passed else run.current
            with np.errstate(all="ignore"):
                while moment.tick < ticks[-1] and not run.is_over(moment):
                    checkpoint()
                    before, moment = moment.parts[part], run.after(moment)
                    if moment.tick in ticks:
                        entries[offset + moment.tick] = _entry(run.problem, part, before, moment.parts[part])
        offset += record.length
    return entries


def _entry(problem: Problem, part: int, before: State, after: State) -> Entry:
    cost = problem.objectives[part].cost(after.theta) if after.cost is None else after.cost
    visited = "row" in after.work and after is not before
    return Entry(after.theta, cost, _data_row(problem, after.work["row"]) if visited else None)


def _data_row(problem: Problem, row: int) -> int:
    return int(problem.design.data_rows(np.array(row)))
