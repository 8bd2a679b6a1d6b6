"""A Leg: the stretch of a timeline between two edits."""

from collections.abc import Sequence
from dataclasses import replace
from time import perf_counter

from guiapp.core.arrays import Floats
from guiapp.core.experiment.default_rate import with_default_rates
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.models.params import Params
from guiapp.core.training.history import Column, Moment
from guiapp.core.training.run import Run
from guiapp.core.training.transcript import LegRecord, new_run


class Leg:
    """One Run, or one for each runner of a race. A saved leg makes its runs when they are first needed."""

    def __init__(
        self,
        experiment: Experiment,
        starts: Sequence[Params | None] | None = None,
        saved: LegRecord | None = None,
    ) -> None:
        self.experiment = experiment
        self.made_runs: list[Run] = []
        self._starts = starts
        self._record = saved and self._record_of(saved.starts, saved.curves)
        self._version: object = None  # of the runs, when the record was made

    @classmethod
    def reopen(cls, record: LegRecord) -> "Leg":
        return cls(record.experiment, record.starts, record)

    @property
    def runs(self) -> list[Run]:
        if not self.made_runs:
            starts = self._starts or [None for _ in self.experiment.runners()]
            runs = [new_run(self.experiment, runner, start) for runner, start in enumerate(starts)]
            for run, curve in zip(runs, self._record.curves if self._record else (), strict=False):
                run.adopt(curve)
            self.experiment, self.made_runs = with_default_rates(self.experiment), runs
        return self.made_runs

    @property
    def length(self) -> int:
        return max(run.length for run in self.made_runs) if self.made_runs else self.record().length

    @property
    def is_solve(self) -> bool:
        return self.experiment.is_solve

    @property
    def starts_over(self) -> bool:
        """Whether nothing was carried into it, so that no earlier step has any part in it."""
        return all(start is None for start in self._starts or ())

    def record(self) -> LegRecord:
        """Made again only when a run has changed."""
        if self._record and not self.made_runs:
            return self._record
        version = [(run.length, run.curve.stride) for run in self.runs]
        if self._record is None or self._version != version:
            curves = tuple(run.whole_curve() for run in self.runs)
            self._record = self._record_of(tuple(run.start for run in self.runs), curves)
            self._version = version
        return self._record

    def retune(self, experiment: Experiment) -> None:
        """Take settings that change no step: the epoch limits and the threshold."""
        for run, runner in zip(self.made_runs, experiment.runners(), strict=False):
            run.relimit(runner)
        self.experiment, self._version = experiment.with_derived(self.experiment.derived), None
        self._record = self._record and replace(self._record, experiment=self.experiment)

    def release(self) -> None:
        for run in self.made_runs:
            run.release()

    def seek(self, tick: float, deadline: float, epoch: float) -> tuple[Moment, ...]:
        if len(self.runs) == 1:
            return (self.runs[0].seek(tick, deadline, epoch),)
        goal = min(tick, epoch)
        reached = min(goal, self.length)
        moments = tuple(run.seek(reached, deadline) for run in self.runs)
        if self.share_replayed(moments, tick, epoch) < 1:
            return moments
        while reached < goal and not self.is_over(moments):
            reached = min(goal, self.length + 1 + min(15, self._ticks_in(0.001)))
            moments = tuple(run.seek(reached) for run in self.runs)
            if perf_counter() > deadline:
                break
        return moments

    def share_replayed(self, moments: Sequence[Moment], tick: float, epoch: float) -> float:
        """How far these moments are on the way to a tick or an epoch, counting only steps already drawn."""
        goal = min(tick, self.length)
        shares = [
            1.0
            if moment.tick >= goal or run.epoch(moment) >= epoch or run.is_over(moment)
            else max(moment.tick / goal, run.epoch(moment) / epoch)
            for run, moment in zip(self.runs, moments, strict=True)
        ]
        return sum(shares) / len(shares)

    def is_over(self, moments: Sequence[Moment]) -> bool:
        return all(run.is_over(moment) for run, moment in zip(self.runs, moments, strict=True))

    def _record_of(self, starts: tuple[Params, ...], curves: tuple[Floats, ...]) -> LegRecord:
        if self.is_solve:  # it is a step, but no epoch
            curves = (curves[0].copy(),)
            curves[0][1:, Column.EPOCH] = 0  # the first row may carry the count of dropped legs
        return LegRecord(self.experiment, starts, curves)

    def _ticks_in(self, seconds: float) -> int:
        return int(seconds / sum((run.seconds + 1e-4) / (run.length + 1) for run in self.runs))
