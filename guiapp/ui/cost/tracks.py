"""The curves to draw: a pin's, or a runner's legs end to end."""

from typing import NamedTuple

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.history import Column
from guiapp.workbench.frame import Frame


class Track(NamedTuple):
    """Its ticks, epochs and seconds are counted from the very start."""

    rows: Floats
    now: Floats | None  # the row at the cursor; a pin has none
    joins: list[float]

    @property
    def highest(self) -> float:
        """A pin is there to show where it ended, so a wild start of its own does not set the scale."""
        high = float(np.nanmax(self.rows[:, Column.LOW :]))
        return high if self.now is not None else min(high, max(1.0, 2 * self.rows[-1, Column.COST]))


def runner_track(frame: Frame, runner: int, x: int) -> Track:
    assert frame.transcript is not None
    counted = slice(Column.TICK, Column.SECONDS + 1)
    pieces, offset, now, joins = [], np.zeros(Column.SECONDS + 1), None, []
    for index, leg in enumerate(frame.transcript.legs):
        curve = leg.curves[runner] if runner < len(leg.curves) else leg.curves[0][:0]
        if index:
            curve = curve.copy()
            curve[:, counted] += offset
            joins.append(float(offset[x]))
        if index == frame.leg:
            now = frame.runners[runner].row.copy()
            now[counted] += offset
        pieces.append(curve)
        ends = np.max([each[-1, counted] for each in leg.curves], axis=0)
        offset = offset + np.where(np.arange(len(ends)) == Column.EPOCH, leg.epochs, ends)
    return Track(np.concatenate(pieces), now, joins)
