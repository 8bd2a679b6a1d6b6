"""The curves to draw: a pin's, or a runner's legs end to end."""

from typing import NamedTuple

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.document import Pin
from guiapp.core.history import Column
from guiapp.workbench.frame import Frame


class Track(NamedTuple):
    """Its ticks, epochs and seconds are counted from the very start."""

    rows: Floats
    now: Floats | None  # the row at the cursor; a pin has none
    joins: list[float]
    highest: float  # that must be in view


def pin_track(pin: Pin) -> Track:
    """Solve has no course worth showing, only the level that it reached."""
    rows = pin.curve
    if pin.experiment["optimizer"] == "solve":
        rows = rows[-1:].copy()
        rows[:, Column.COST :] = pin.cost  # a refitted pin has left its curve behind
    return Track(rows, None, [], _highest(rows, for_its_end=True))


def _highest(rows: Floats, for_its_end: bool) -> float:
    """Where only the end matters, a wild start does not set the scale."""
    high = float(np.nanmax(rows[:, Column.LOW :]))
    return min(high, max(1.0, 2 * rows[-1, Column.COST])) if for_its_end else high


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
    solved = (leg.experiment["optimizer"] == "solve" for leg in frame.transcript.legs)
    highest = max(_highest(*pair) for pair in zip(pieces, solved, strict=True) if len(pair[0]))
    return Track(np.concatenate(pieces), now, joins, highest)
