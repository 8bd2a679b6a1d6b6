"""A timeline as plain data: what is drawn, saved and undone."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.training.history import EFFORT, Column, Moment


@dataclass(frozen=True, eq=False)
class LegRecord:
    """All that is needed to draw a leg and to replay it. The tuples have an item for each runner."""

    experiment: Experiment
    starts: tuple[Floats, ...]
    curves: tuple[Floats, ...]

    @property
    def length(self) -> int:
        return int(max(curve[-1, Column.TICK] for curve in self.curves))

    @property
    def epochs(self) -> int:
        return int(max(curve[-1, Column.EPOCH] for curve in self.curves))

    @cached_property
    def efforts(self) -> Floats:
        """Each runner's own updates, whole epochs, gradients and seconds. A Solve's do not count."""
        ends = np.array([curve[0 if self.experiment.is_solve else -1] for curve in self.curves])
        ends[:, Column.EPOCH] //= 1
        return ends[:, EFFORT]


@dataclass(frozen=True, eq=False)
class Transcript:
    """The legs and the cursor. Of each runner's Moment at the cursor, `work` need not be kept."""

    legs: tuple[LegRecord, ...]
    position: int
    moments: tuple[Moment, ...]
    experiment: Experiment  # as last edited: the last leg's, unless that is a Solve

    @property
    def length(self) -> int:
        return sum(leg.length for leg in self.legs)

    @property
    def seconds(self) -> float:
        return float(sum(curve[-1, Column.SECONDS] for leg in self.legs for curve in leg.curves))

    def from_the_start(self, rows: Floats, leg: int, runner: int = 0) -> Floats:
        """Rows of a leg's curve, with the effort of the earlier legs added. Solve's effort stays apart."""
        if self.legs[leg].experiment.is_solve:
            return rows
        rows = rows.copy()
        rows[..., EFFORT] += np.sum(
            [each.efforts[runner % len(each.curves)] for each in self.legs[:leg]], axis=0
        )
        return rows

    @property
    def dropped_epochs(self) -> int | None:
        """Of the oldest legs, if they gave way for lack of memory. A first leg with no steps counts them."""
        first, *rest = self.legs
        return first.epochs if rest and not first.length else None
