"""The curves to draw: a pin's, or a runner's legs end to end."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.experiment.comparison import cost_kind
from guiapp.core.methods import METHODS
from guiapp.core.training.history import EFFORT, Column
from guiapp.document.pin import Pin
from guiapp.ui.plotting.run_names import is_solved
from guiapp.workbench.frame import Frame

_COUNTS = slice(Column.TICK, Column.COST)
_EXTREMES = [Column.LOW, Column.HIGH]


class Track(NamedTuple):
    """A curve to draw. Its ticks, epochs and seconds are counted from the very start."""

    rows: Floats
    now: Floats | None  # the row at the cursor; a pin has none, nor has a rival during a Solve
    joins: list[float]
    highest: float  # that must be in view
    solved: Floats | None  # the row on show, if Solve found it
    breaks: Sequence[int] = ()  # the rows at which it starts again, after its runner had stopped

    def stretches(self) -> list[Floats]:
        return np.split(self.rows, self.breaks)

    def split(self) -> tuple[list[Floats], list[Floats]]:
        """The stretches up to the cursor, and those from it on."""
        if self.now is None:
            return self.stretches(), []
        ticks, tick = self.rows[:, Column.TICK], self.now[Column.TICK]
        count = int(ticks.searchsorted(tick, "right"))
        past, future = self.rows[:count], np.vstack([self.now, self.rows[count:]])
        between = count and ticks[count - 1] < tick
        # A row's extremes reach back to the row before, so here they would show steps already passed.
        near = future[: 2 if between else 1]
        near[:, _EXTREMES] = near[:, [Column.COST]]
        return (
            np.split(
                np.vstack([past, future[0]]) if between else past, [b for b in self.breaks if b < count]
            ),
            np.split(future, [b - count + 1 for b in self.breaks if b >= count]),
        )


def pin_track(pin: Pin) -> Track:
    """Solve has no course worth showing, only the level that it reached."""
    rows, solved = pin.curve, is_solved(pin.experiment, pin.curve[-1])
    if solved:
        rows = rows[-1:].copy()
        rows[:, EFFORT] = 0
        rows[:, Column.COST :] = pin.cost
    return Track(rows, None, [], _highest(rows, for_its_end=True), rows[0] if solved else None)


def _highest(rows: Floats, for_its_end: bool) -> float:
    """Where only the end matters, a wild start does not set the scale."""
    high, end = float(np.nanmax(rows[:, Column.LOW :])), rows[-1]
    return min(high, np.nanmax([1.0, 2 * end[Column.COST], end[Column.TEST_COST]])) if for_its_end else high


def legs_drawn(frame: Frame) -> range:
    """Those around the cursor that have its kind of cost."""
    legs, kind = frame.transcript.legs if frame.transcript else (), cost_kind(frame.experiment)
    others = [index for index, leg in enumerate(legs) if cost_kind(leg.experiment) != kind]
    first = max((index + 1 for index in others if index < frame.leg), default=0)
    return range(first, min((index for index in others if index > frame.leg), default=len(legs)))


def racers_drawn(frame: Frame) -> list[str]:
    """The optimisers that have a curve, if there is a race. A Solve has no rivals, but theirs stay."""
    legs = frame.transcript.legs if frame.transcript else ()
    races = [e for e in (frame.experiment, *(legs[i].experiment for i in legs_drawn(frame))) if e["rivals"]]
    return [races[0]["optimizer"], *races[0]["rivals"]] if races and frame.runners else []


def _placed(rows: Floats, offset: Floats, solves: bool) -> Floats:
    """Counted from the very start. Solve takes no room along the axis, so J drops straight down."""
    rows = rows.copy()
    if solves:
        rows[..., EFFORT] = 0
    rows[..., _COUNTS] += offset
    return rows


def runner_track(frame: Frame, runner: int, x: int, drawn: range) -> Track:
    assert frame.transcript is not None
    pieces: list[Floats] = []
    joins, breaks, highest = [], [], 0.0
    live = frame.runners[runner] if runner < len(frame.runners) else None
    now = None
    for index, leg in enumerate(frame.transcript.legs[: drawn.stop]):
        offset, methods = (
            frame.transcript.origins[index],
            (leg.experiment["optimizer"], *leg.experiment["rivals"]),
        )
        solves = runner < len(methods) and METHODS[methods[runner]].is_direct
        curve = leg.curves[runner] if runner < len(leg.curves) else leg.curves[0][:0]
        if index or solves:
            curve = _placed(curve, offset, solves)
        if index == frame.leg and live:
            now = _placed(live.row, offset, solves)
        if index in drawn and len(curve):
            if pieces and pieces[-1][-1, x] < curve[0, x]:
                breaks.append(sum(map(len, pieces)))
            pieces.append(curve)
            highest = max(highest, _highest(curve, for_its_end=solves))
        if index and index in drawn:
            joins.append(float(offset[x]))
    solved = live and is_solved(live.experiment, live.row)
    return Track(np.concatenate(pieces), now, joins, highest, now if solved else None, breaks)
