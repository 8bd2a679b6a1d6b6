"""The log of steps: what each one left behind, found by replay."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from guiapp.core.analysis.step_arithmetic import visited_row
from guiapp.core.models.params import Params
from guiapp.core.training.history import Moment
from guiapp.core.training.transcript import Transcript


class Entry(NamedTuple):
    """A line of the log, for one classifier."""

    params: Params
    cost: float | None
    row: int | None = None  # in the data set, if the step visited one


def log_entries(
    transcript: Transcript, positions: range, part: int, leg: int, trail: Sequence[Moment]
) -> dict[int, Entry]:
    """The first runner after each of these steps. `trail` has the checkpoints of one leg."""
    entries = {}
    for index, (record, offset) in enumerate(zip(transcript.legs, transcript.offsets, strict=False)):
        if not (
            ticks := range(max(1, positions.start - offset), min(record.length + 1, positions.stop - offset))
        ):
            continue
        run = record.new_run()
        passed = [moment for moment in trail if index == leg and moment.tick < ticks.start]
        for before, after in run.replay(passed[-1] if passed else run.current, ticks[-1]):
            if run.is_over(before):  # in a race, the first runner may stop before its rivals
                break
            if after.tick in ticks:
                state = after.parts[part]
                with np.errstate(all="ignore"):
                    cost = state.cost_on(run.problem.tasks[part])
                row = visited_row(run.experiment, run.problem, before.parts[part], state)
                entries[offset + after.tick] = Entry(state.params, cost, row)
    return entries
