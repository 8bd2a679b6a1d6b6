"""Legs end to end, and a cursor. An edit drops what lies after the cursor and goes on from there.

Each change does its slow part first and then takes effect uninterrupted, so a cancelled one changes nothing.
"""

import math
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from threading import Event

import numpy as np

from guiapp.core.cancel import cancellable
from guiapp.core.experiment.default_rate import with_default_rates
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.problem import prepare
from guiapp.core.models.params import Params
from guiapp.core.settings import Effect
from guiapp.core.training.history import EFFORT, Column, Moment
from guiapp.core.training.leg import Leg
from guiapp.core.training.transcript import Transcript, leg_at, leg_offsets

_PAST_BYTES = 64_000_000  # for the histories of the legs that the cursor is not in
_PAST_DATA_BYTES = 256_000_000  # for the rows as they were before each edit


class Timeline:
    """A run through all its edits. Where two legs meet, the cursor shows the moment after the edit."""

    def __init__(self, experiment: Experiment, starts: Sequence[Params] | None = None) -> None:
        self.legs = [Leg(experiment, starts)]
        self.index = 0
        self.moments = tuple(run.current for run in self.leg.runs)
        self.experiment = self.leg.experiment  # as last edited, with its unset rates derived

    @classmethod
    def reopen(cls, transcript: Transcript) -> "Timeline":
        """Shows the saved numbers at once, and can be edited at once. A move of the cursor replays."""
        timeline = cls.__new__(cls)
        timeline.experiment = transcript.experiment
        timeline.legs = [Leg.reopen(record) for record in transcript.legs]
        timeline.index = leg_at(transcript.offsets, transcript.position)
        timeline.moments = transcript.moments
        return timeline

    @property
    def leg(self) -> Leg:
        return self.legs[self.index]

    @property
    def tick(self) -> int:
        return max(moment.tick for moment in self.moments)

    @property
    def position(self) -> int:
        return leg_offsets(self.legs)[self.index] + self.tick

    @property
    def length(self) -> int:
        return leg_offsets(self.legs)[-1]

    @property
    def epoch(self) -> int:
        own = max(run.epoch(moment) for run, moment in zip(self.leg.runs, self.moments, strict=True))
        return sum(leg.record().epochs for leg in self.legs[: self.index]) + (0 if self.leg.is_solve else own)

    @property
    def is_over(self) -> bool:
        return self.leg is self.legs[-1] and self.leg.is_over(self.moments)

    @property
    def is_solved(self) -> bool:
        """Whether the cursor stands on the result of Solve."""
        return self.leg.is_solve and self.tick > 0

    @property
    def replay_seconds(self) -> float:
        """How long the steps up to the cursor took that have not been replayed since it was reopened."""
        return sum(run.replay_seconds(m.tick) for run, m in zip(self.leg.runs, self.moments, strict=True))

    def transcript(self) -> Transcript:
        legs = tuple(leg.record() for leg in self.legs)
        return Transcript(legs, self.position, self.moments, self.experiment)

    def seek(self, position: float, deadline: float = math.inf) -> float:
        """The share replayed of the way there. Short of 1, the deadline came and the cursor has not moved."""
        offsets = leg_offsets(self.legs)
        index = leg_at(offsets, max(0, position))
        return self._go(index, max(0, position) - offsets[index], deadline, math.inf)

    def seek_epoch(self, epoch: int, deadline: float = math.inf) -> float:
        index = 0
        for leg in self.legs[:-1]:
            if leg.length and epoch < leg.record().epochs:
                break
            epoch -= leg.record().epochs
            index += 1
        return self._go(index, math.inf, deadline, max(0, epoch))

    def edit(self, experiment: Experiment, effect: Effect) -> None:
        """Go on under a changed experiment. Only a model that can carry nothing through it starts over."""
        if (position := self.edit_without_replay(experiment, effect)) is not None:
            self.seek(position)

    def edit_without_replay(self, experiment: Experiment, effect: Effect) -> int | None:
        """A new epoch limit can set runners back from the cursor. This then gives the position to seek."""
        if effect == Effect.NONE:
            return self._retune(experiment)
        leg = self._next_leg(experiment, self.moments)
        self._append(experiment, leg, tuple(run.current for run in leg.runs))
        return None

    def solve(self, experiment: Experiment) -> None:
        """Add the optimum as one step. It takes the place of a Solve that only edits have followed."""
        leg = self._next_leg(experiment.solving(), self.moments[:1])
        self._append(experiment, leg, leg.seek(1, math.inf, math.inf))
        if self.index and self.legs[-2].is_solve and self.legs[-2].length:
            del self.legs[-2]
            self.index -= 1

    def _retune(self, experiment: Experiment) -> int | None:
        if experiment == self.experiment:
            return None
        last, position = self.legs[-1], self.position
        limits = [run.limit for run in last.runs]
        with _uninterrupted():
            self.experiment = experiment.with_derived(self.experiment.derived)
            if last.experiment.effect_of_becoming(experiment) == Effect.NONE:  # after a Solve, it is not
                last.retune(experiment)
            for leg in self.legs:  # a threshold only reads the scores, so it holds for the past as well
                if leg.experiment["threshold"] != experiment["threshold"]:
                    leg.retune(leg.experiment.but(threshold=experiment["threshold"]))
        if self.leg is not last or limits == [run.limit for run in last.runs]:
            return None
        tick, pairs = self.tick, zip(last.runs, self.moments, strict=True)
        self.moments = tuple(m if m.tick <= run.length else run.nearest(run.length) for run, m in pairs)
        pairs = zip(last.runs, self.moments, strict=True)
        return position if any(m.tick < tick and not run.is_over(m) for run, m in pairs) else None

    def _next_leg(self, experiment: Experiment, moments: Sequence[Moment]) -> Leg:
        problem = prepare(experiment)
        starts = [problem.carry(m.params, self.leg.runs[0].fit(m)) for m in moments]
        count = len(experiment.runners())
        leg = Leg(experiment, starts if len(starts) == count else starts[:1] * count)
        leg.record()  # makes its runs, while `problem` still holds their design
        return leg

    def _append(self, experiment: Experiment, leg: Leg, moments: tuple[Moment, ...]) -> None:
        experiment, kept = with_default_rates(experiment), self.legs[: self.index]
        with _uninterrupted():
            if self.tick:
                for run, moment in zip(self.leg.runs, self.moments, strict=True):
                    run.cut(run.row_at(moment))
                kept.append(self.leg)
            legs = [leg] if leg.starts_over else _affordable([*kept, leg])
            self.experiment, self.legs, self.moments = experiment, legs, moments
            self.index = len(self.legs) - 1
            self._economise()

    def _go(self, index: int, tick: float, deadline: float, epoch: float) -> float:
        leg = self.legs[index]
        tick = tick if leg is self.legs[-1] else min(tick, leg.length)
        moments = leg.seek(tick, deadline, epoch)
        if (share := leg.share_replayed(moments, tick, epoch)) < 1:
            return share
        if leg is not self.legs[-1] and (leg.is_over(moments) or max(m.tick for m in moments) == leg.length):
            return self._go(index + 1, 0, deadline, math.inf)
        moved = index != self.index
        self.index, self.moments = index, moments
        if moved:
            with _uninterrupted():
                self._economise()
        return 1.0

    def _economise(self) -> None:
        """Keep the legs that the cursor is not in within their allowance, the bulkiest giving way first."""
        past = [leg for leg in self.legs if leg is not self.leg]
        for leg in past:
            leg.release()
        spare = {run: run.spare_bytes for leg in past for run in leg.made_runs}
        while sum(spare.values()) > _PAST_BYTES:
            run = max(spare, key=spare.__getitem__)
            run.thin()
            spare[run] = run.spare_bytes


def _uninterrupted() -> AbstractContextManager[None]:
    return cancellable(Event())


def _affordable(legs: list[Leg]) -> list[Leg]:
    """Each edit of a large table copies it, so the oldest legs give way. The last two always stay."""
    held: set[int] = set()
    past = 0
    for age, leg in enumerate(reversed(legs)):
        data = leg.experiment.data
        arrays = [a for a in (data.x, data.y, data.ids) if a is not None and id(a) not in held]
        held.update(map(id, arrays))
        past += sum(array.nbytes for array in arrays) if age else 0
        if age > 1 and past > _PAST_DATA_BYTES:
            return [_tally(legs[:-age], legs[-age]), *legs[-age:]]
    return legs


def _tally(dropped: list[Leg], following: Leg) -> Leg:
    """A leg with no steps, which carries the epochs, updates, evaluations and seconds of those dropped."""
    ends = [np.max([curve[-1] for curve in leg.record().curves], axis=0) for leg in dropped]
    record = following.record()
    curves = tuple(curve[:1].copy() for curve in record.curves)
    for curve in curves:
        curve[0, EFFORT] = np.sum(ends, axis=0)[EFFORT]
        curve[0, Column.EPOCH] = sum(leg.record().epochs for leg in dropped)
    return Leg.reopen(replace(record, curves=curves))
