"""A timeline as plain data: what is drawn, saved and undone."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Protocol

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.models.params import Params
from guiapp.core.training.history import EFFORT, Column, Moment
from guiapp.core.training.run import Run


class HasLength(Protocol):
    """A Leg or a LegRecord."""

    @property
    def length(self) -> int: ...


def leg_offsets(legs: Sequence[HasLength]) -> list[int]:
    """The position at which each leg starts, and last the timeline's length."""
    return list(accumulate((leg.length for leg in legs), initial=0))


def leg_at(offsets: Sequence[int], position: float) -> int:
    """The index of the leg that holds this position. Where two meet, it is the later."""
    return bisect_right(offsets, position, hi=len(offsets) - 1) - 1


def new_run(experiment: Experiment, runner: int = 0, start: Params | None = None) -> Run:
    """One of an experiment's runners, at its start. In a race a tick is an epoch."""
    runners = experiment.runners()
    return Run(runners[runner], start, by_epoch=len(runners) > 1)


@dataclass(frozen=True, eq=False)
class LegRecord:
    """All that is needed to draw a leg and to replay it. The tuples have an item for each runner."""

    experiment: Experiment
    starts: tuple[Params, ...]
    curves: tuple[Floats, ...]

    @property
    def length(self) -> int:
        return int(max(curve[-1, Column.TICK] for curve in self.curves))

    @property
    def epochs(self) -> int:
        return int(max(curve[-1, Column.EPOCH] for curve in self.curves))

    def new_run(self, runner: int = 0) -> Run:
        """For replaying the leg."""
        return new_run(self.experiment, runner, self.starts[runner])

    @cached_property
    def efforts(self) -> Floats:
        """Each runner's own updates, whole epochs, gradients and seconds. A Solve's do not count."""
        ends = np.array([curve[0 if self.experiment.is_solve else -1] for curve in self.curves])
        ends[:, Column.EPOCH] //= 1
        return ends[:, EFFORT]


@dataclass(frozen=True, eq=False)
class Transcript:
    """The legs and the cursor. Of each runner's Moment at the cursor, a step's detail need not be kept."""

    legs: tuple[LegRecord, ...]
    position: int
    moments: tuple[Moment, ...]
    experiment: Experiment  # as last edited: the last leg's, unless that is a Solve

    @cached_property
    def offsets(self) -> list[int]:
        return leg_offsets(self.legs)

    @property
    def length(self) -> int:
        return self.offsets[-1]

    @property
    def seconds(self) -> float:
        return float(sum(curve[-1, Column.SECONDS] for leg in self.legs for curve in leg.curves))

    def from_the_start(self, rows: Floats, leg: int, runner: int = 0) -> Floats:
        """Rows of a leg's curve, with the runner's earlier effort added. Solve's effort stays apart."""
        if self.legs[leg].experiment.is_solve:
            return rows
        rows = rows.copy()
        rows[..., EFFORT] += sum(each.efforts[runner % len(each.curves)] for each in self.legs[:leg])
        return rows

    @cached_property
    def origins(self) -> Floats:
        """Where each leg starts on the timeline that all runners share, in a curve's columns up to COST."""
        efforts = [np.zeros(EFFORT.stop - EFFORT.start), *(leg.efforts.max(axis=0) for leg in self.legs)]
        return np.column_stack([self.offsets, np.cumsum(efforts, axis=0)])

    @property
    def dropped_epochs(self) -> int | None:
        """Of the oldest legs, if they gave way for lack of memory. A first leg with no steps counts them."""
        first, *rest = self.legs
        return first.epochs if rest and not first.length else None
