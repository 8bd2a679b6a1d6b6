"""Runs end to end. An edit drops what lies after the cursor and goes on from there."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from time import perf_counter

from guiapp.core.arrays import Floats
from guiapp.core.carry import carry
from guiapp.core.default_rate import with_default_rates
from guiapp.core.experiment import Experiment
from guiapp.core.history import Column, Moment
from guiapp.core.problem import prepare
from guiapp.core.run import Run
from guiapp.core.settings import Effect

_PAST_BYTES = 64_000_000  # for the histories of the legs that the cursor is not in
_PAST_DATA_BYTES = 256_000_000  # for the rows as they were before each edit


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


@dataclass(frozen=True, eq=False)
class Transcript:
    """A timeline as plain data. Of each runner's Moment at the cursor, `work` need not be kept."""

    legs: tuple[LegRecord, ...]
    position: int
    moments: tuple[Moment, ...]


class Leg:
    """One Run, or one for each runner of a race. Its record is made again only when a run has grown."""

    def __init__(self, experiment: Experiment, starts: Sequence[Floats | None] | None = None) -> None:
        runners = experiment.runners()
        pairs = zip(runners, starts or [None] * len(runners), strict=True)
        self.runs = [Run(runner, start, by_epoch=len(runners) > 1) for runner, start in pairs]
        self.experiment = with_default_rates(experiment)
        self._record: tuple[object, LegRecord] | None = None

    @property
    def length(self) -> int:
        return max(run.length for run in self.runs)

    @property
    def is_solve(self) -> bool:
        return self.experiment["optimizer"] == "solve" and len(self.runs) == 1

    def record(self) -> LegRecord:
        version = self.experiment, [(run.length, run.curve.stride) for run in self.runs]
        if self._record is None or self._record[0] != version:
            curves = tuple(run.whole_curve() for run in self.runs)
            self._record = version, LegRecord(self.experiment, tuple(run.start for run in self.runs), curves)
        return self._record[1]

    def retune(self, experiment: Experiment) -> None:
        """Take settings that change no step: the epoch limits and the threshold."""
        for run, runner in zip(self.runs, experiment.runners(), strict=True):
            run.relimit(runner)
        self.experiment = experiment.with_derived(self.experiment.derived)

    def release(self) -> None:
        for run in self.runs:
            run.release()

    def seek(self, tick: float, deadline: float, epoch: float) -> tuple[Moment, ...]:
        if len(self.runs) == 1:
            return (self.runs[0].seek(tick, deadline, epoch),)
        goal = min(tick, epoch)
        while True:
            reached = min(goal, self.length + 1 + min(15, self._ticks_in(0.001)))
            moments = tuple(run.seek(reached) for run in self.runs)
            if reached >= goal or self.is_over(moments) or perf_counter() > deadline:
                return moments

    def is_over(self, moments: Sequence[Moment]) -> bool:
        return all(run.is_over(moment) for run, moment in zip(self.runs, moments, strict=True))

    def _ticks_in(self, seconds: float) -> int:
        return int(seconds / sum((run.seconds + 1e-4) / (run.length + 1) for run in self.runs))


class Timeline:
    """Where two legs meet, the cursor shows the later one: the moment after the edit."""

    def __init__(self, experiment: Experiment) -> None:
        self.legs = [Leg(experiment)]
        self.index = 0
        self.moments = tuple(run.current for run in self.leg.runs)

    @classmethod
    def reopen(cls, transcript: Transcript) -> "Timeline":
        """Shows the saved numbers at once; any move of the cursor replays."""
        timeline = cls.__new__(cls)
        timeline.legs = []
        for record in transcript.legs:
            timeline.legs.append(leg := Leg(record.experiment, record.starts))
            for run, curve in zip(leg.runs, record.curves, strict=True):
                run.adopt(curve)
            leg.release()
        timeline.index = bisect_right(timeline._offsets(), transcript.position) - 1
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
        return self._offsets()[self.index] + self.tick

    @property
    def length(self) -> int:
        return sum(leg.length for leg in self.legs)

    @property
    def epoch(self) -> int:
        own = max(run.epoch(moment) for run, moment in zip(self.leg.runs, self.moments, strict=True))
        return sum(leg.record().epochs for leg in self.legs[: self.index]) + own

    @property
    def is_over(self) -> bool:
        return self.leg is self.legs[-1] and self.leg.is_over(self.moments)

    def transcript(self) -> Transcript:
        return Transcript(tuple(leg.record() for leg in self.legs), self.position, self.moments)

    def seek(self, position: float, deadline: float = math.inf) -> None:
        offsets = self._offsets()
        index = bisect_right(offsets, max(0, position)) - 1
        if position != self.position:
            self._go(index, max(0, position) - offsets[index], deadline, math.inf)

    def seek_epoch(self, epoch: int, deadline: float = math.inf) -> None:
        index = 0
        while index < len(self.legs) - 1 and epoch >= self.legs[index].record().epochs:
            epoch -= self.legs[index].record().epochs
            index += 1
        self._go(index, math.inf, deadline, epoch)

    def edit(self, experiment: Experiment, effect: Effect) -> None:
        """Go on under a changed experiment, short of starting over."""
        if effect != Effect.NONE:
            self._append(leg := self._next_leg(experiment, self.moments))
            self.moments = tuple(run.current for run in leg.runs)
            return
        last = self.legs[-1]
        limits = [run.limit for run in last.runs]
        if last.experiment.effect_of_becoming(experiment) == Effect.NONE:  # after a Solve, it is not
            last.retune(experiment)
        for leg in self.legs:  # a threshold only reads the scores, so it holds for the past as well
            if leg.experiment["threshold"] != experiment["threshold"]:
                leg.retune(leg.experiment.but(threshold=experiment["threshold"]))
        if self.leg is last and limits != [run.limit for run in last.runs]:
            self._go(self.index, self.tick, math.inf, math.inf)

    def solve(self, experiment: Experiment) -> None:
        """Add the optimum as one step. It takes the place of a Solve that only edits have followed."""
        leg = self._next_leg(experiment.but(optimizer="solve", rivals=(), epochs=1), self.moments[:1])
        moments = leg.seek(1, math.inf, math.inf)
        self._append(leg)
        if self.index and self.legs[-2].is_solve:
            del self.legs[-2]
            self.index -= 1
        self.moments = moments

    def _next_leg(self, experiment: Experiment, moments: Sequence[Moment]) -> Leg:
        problem = prepare(experiment)
        starts = [carry(m.theta, self.leg.runs[0].problem.model, problem.model) for m in moments]
        count = len(experiment.runners())
        return Leg(experiment, starts if len(starts) == count else starts[:1] * count)

    def _append(self, leg: Leg) -> None:
        kept = self.legs[: self.index]
        if self.tick:
            for run in self.leg.runs:
                run.cut(self.tick)
            self.leg.release()
            kept.append(self.leg)
        self.legs = _affordable([*kept, leg])
        self.index = len(self.legs) - 1
        self._economise()

    def _economise(self) -> None:
        """Keep the legs that the cursor is not in within their allowance, the bulkiest giving way first."""
        spare = {run: run.spare_bytes for leg in self.legs if leg is not self.leg for run in leg.runs}
        while sum(spare.values()) > _PAST_BYTES:
            run = max(spare, key=spare.__getitem__)
            run.thin()
            spare[run] = run.spare_bytes

    def _go(self, index: int, tick: float, deadline: float, epoch: float) -> None:
        leg, left = self.legs[index], self.leg
        self.moments = leg.seek(tick if leg is self.legs[-1] else min(tick, leg.length), deadline, epoch)
        self.index = index
        if leg is not left:
            left.release()
            self._economise()

    def _offsets(self) -> list[int]:
        offsets = [0]
        for leg in self.legs[:-1]:
            offsets.append(offsets[-1] + leg.length)
        return offsets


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
            return legs[-age:]
    return legs
