"""What a run keeps of its past, in bounded memory: a cost curve, and checkpoints to replay from."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.methods.base import State
from guiapp.core.models.params import Params, stacked

CURVE_POINTS = 4096
_CHECKPOINTS = 2048
_GROWING = 16  # steps, over which an optimiser's own memory may grow
_CHECKPOINT_BYTES = 12_000_000


class Column(IntEnum):
    """The columns of a curve. LOW and HIGH are the extremes of the cost since the row before."""

    TICK = 0
    UPDATES = 1
    EPOCH = 2
    EVALUATIONS = 3
    SECONDS = 4
    COST = 5
    LOW = 6
    HIGH = 7
    TEST_COST = 8
    PARTS = 9  # from here on, each part's own cost


EFFORT = slice(Column.UPDATES, Column.COST)  # the columns that count what a run has spent


class Moment(NamedTuple):
    """A run between two steps: each classifier's State."""

    tick: int  # steps taken; in a race, epochs
    parts: tuple[State, ...]

    @property
    def params(self) -> Params:
        return stacked([part.params for part in self.parts])

    @property
    def theta(self) -> Floats:
        return self.params["theta"]

    @property
    def cost(self) -> float | None:
        """None unless every part's step had to work its own out."""
        total = 0.0
        for part in self.parts:
            if part.cost is None:
                return None
            total += part.cost
        return total / len(self.parts)


class Curve:
    """A run's costs, a row for each tick kept. Rows are only appended, so a slice stays as it was."""

    def __init__(self, rows: Floats, stride: int) -> None:
        self.stride = stride
        self._hold(rows)

    @property
    def rows(self) -> Floats:
        return self._buffer[: self._count]

    @property
    def bytes(self) -> int:
        """The memory that thinning could free, counting the copy that is handed to the views."""
        return 2 * self._buffer.nbytes if self._count > 2 else 0

    def add(self, row: Sequence[float]) -> None:
        if self._count == len(self._buffer):
            self._hold(self.rows)
        self._buffer[self._count] = row
        self._count += 1
        if self._count > CURVE_POINTS:
            self.thin()

    def thin(self) -> None:
        """Merge the rows in pairs, keeping their extremes, the first row and the last."""
        rows = self.rows
        firsts = np.r_[0, 1 : len(rows) : 2]
        kept = rows[np.r_[firsts[1:], len(rows)] - 1]
        kept[:, Column.LOW] = np.fmin.reduceat(rows[:, Column.LOW], firsts)
        kept[:, Column.HIGH] = np.fmax.reduceat(rows[:, Column.HIGH], firsts)
        self.stride *= 2
        self._hold(kept)

    def cut(self, tick: int) -> None:
        self._hold(self.rows[self.rows[:, Column.TICK] <= tick])

    def _hold(self, rows: Floats) -> None:
        self._count = len(rows)
        self._buffer = np.empty((min(2 * len(rows), max(len(rows), CURVE_POINTS) + 1), rows.shape[1]))
        self._buffer[: len(rows)] = rows


class Checkpoints:
    """Evenly spaced moments, in order. When they outgrow their allowance, every other one goes."""

    def __init__(self, first: Moment) -> None:
        self.moments = [first]
        self.stride = 1
        self._bytes_each = 0

    @property
    def bytes(self) -> int:
        """The memory that thinning could free."""
        return (len(self.moments) - 1) * self._bytes_each

    def add(self, moment: Moment) -> None:
        self.moments.append(moment)
        if len(self.moments) <= _GROWING:
            self._bytes_each = size_of(moment)
        while len(self.moments) > _CHECKPOINTS or self.bytes > _CHECKPOINT_BYTES:
            self.thin()

    def thin(self) -> None:
        self.stride *= 2
        self.moments = self.moments[::2]

    def cut(self, tick: int) -> None:
        self.moments = [moment for moment in self.moments if moment.tick <= tick]


def size_of(value: Any) -> int:
    """In bytes, roughly, with 100 bytes for each Python object."""
    if isinstance(value, dict):
        value = list(value.values())
    return 100 + (
        sum(map(size_of, value)) if isinstance(value, tuple | list) else getattr(value, "nbytes", 0)
    )
