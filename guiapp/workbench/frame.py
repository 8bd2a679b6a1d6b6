"""A frozen picture of one moment. Views draw Frames and never talk to each other."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from guiapp.core.analysis.diagnosis.findings import Finding
from guiapp.core.analysis.predictions import Predictions
from guiapp.core.arrays import Bools, Floats
from guiapp.core.data.dataset import Dataset
from guiapp.core.data.projection import Plane
from guiapp.core.experiment.comparison import costs_differ
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.problem import DataProblem, Problem
from guiapp.core.models import Fit
from guiapp.core.models.parametric import Parametric
from guiapp.core.models.params import Params
from guiapp.core.refusal import Refusal
from guiapp.core.training.history import Column, Moment
from guiapp.core.training.transcript import LegRecord, Transcript
from guiapp.document.pin import Pin


@dataclass(frozen=True, eq=False)
class ProjectedPoints:
    """The points as drawn. It is the same object for as long as nothing about them changes."""

    data: Dataset
    plane: Plane
    places: Floats  # rows × 2
    is_test: Bools
    bounds: tuple[float, float, float, float] | None  # left, right, bottom, top


@dataclass(frozen=True, eq=False)
class Runner:
    """One optimiser's run, at the cursor."""

    experiment: Experiment
    params: Params
    fit: Fit | None  # None on a surface, as are its predictions
    row: Floats  # this moment as a row of the curve
    curve: Floats  # of the leg that the cursor is in
    trail: list[Moment]  # checkpoints of that leg, those past the cursor included
    has_trail: bool  # False in a reopened run, until it has been replayed as far as the cursor
    predictions: Predictions | None
    status: str | None

    @property
    def theta(self) -> Floats:
        return self.params["theta"]

    @property
    def cost(self) -> float:
        return float(self.row[Column.COST])


@dataclass(frozen=True, eq=False)
class Frame:
    """All that the views draw of one moment. An unsettled one comes first, if its slow parts are late."""

    serial: int  # of the last command that it reflects
    experiment: Experiment  # as it was at the cursor
    projected: ProjectedPoints
    pins: tuple[Pin, ...]  # solved afresh, with "refit" on
    running: bool = False
    settled: bool = True  # nothing further will follow: all rows are predicted, step and findings are in
    replayed: float | None = None  # the share done of a replay that the cursor is waiting for
    refusal: Refusal | None = None  # why there is nothing to train; then all that follows is empty
    problem: Problem | None = None
    runners: tuple[Runner, ...] = ()  # the chosen optimiser first, then its rivals
    transcript: Transcript | None = None
    leg: int = 0
    position: int = 0
    length: int = 0
    epoch: int = 0
    within: int = 0  # steps into the epoch
    over: bool = False
    step: tuple[Moment, Moment] | None = None  # the first runner, before and after the step that led here
    awaits_replay: bool = False  # reopened, and too long to replay unasked: it lacks its step and trails
    findings: tuple[Finding, ...] = ()
    seen_test_rows: int = 0  # that an edit has moved into the test share after they were trained on

    @property
    def derived(self) -> Mapping[str, float]:
        """The unset rates of the newest experiment."""
        return self.transcript.experiment.derived if self.transcript else {}

    @property
    def fit(self) -> Fit | None:
        """The first runner's. None on a surface, and while there is nothing to train."""
        return self.runners[0].fit if self.runners else None

    def epoch_of(self, runner: Runner) -> int:
        """Counted from the very start, as `epoch` is. A runner that has stopped falls behind."""
        furthest = max(int(each.row[Column.EPOCH]) for each in self.runners)
        return self.epoch - furthest + int(runner.row[Column.EPOCH])

    @cached_property
    def trained_in(self) -> LegRecord | None:
        """The leg before this one, for as long as θ is as that leg left it.

        A Solve takes the place of the Solve before it, so θ may come from a leg that is gone. J tells.
        """
        if not (self.transcript and self.leg) or any(runner.row[Column.TICK] for runner in self.runners):
            return None
        if not self.experiment.model_type.has_theta:
            return None
        leg = self.transcript.legs[self.leg - 1]
        if costs_differ(leg.experiment, self.experiment) not in (None, "penalty"):
            return None if self.experiment.method.is_direct else leg
        expected = leg.curves[0][-1, Column.COST] + self._added_penalty(leg.experiment)
        return leg if math.isclose(self.runners[0].cost, expected, abs_tol=1e-12) else None

    def _added_penalty(self, earlier: Experiment) -> float:
        """What the change of λ since then adds to the first runner's J."""
        if not (change := self.experiment.values.get("l2", 0) - earlier.values.get("l2", 0)):
            return 0.0
        assert isinstance(self.problem, DataProblem) and isinstance(self.problem.model, Parametric)
        design, theta = self.problem.design, self.runners[0].theta
        penalised = self.problem.model.objectives(design.matrix[:, :1], design.y[:1], 1.0)[0].decay
        return float(change * np.mean(theta**2 @ penalised) / (2 * len(design.y)))

    @cached_property
    def curve_so_far(self) -> Floats:
        """The curve that led to the first runner's θ, since the last edit before it."""
        assert self.transcript is not None
        if leg := self.trained_in:
            return self.transcript.from_the_start(leg.curves[0], self.leg - 1)
        curve, row = self.runners[0].curve, self.runners[0].row
        taken = np.vstack([curve[: curve[:, Column.TICK].searchsorted(row[Column.TICK])], row])
        return self.transcript.from_the_start(taken, self.leg)

    def total_row(self, runner: int) -> Floats:
        """A runner's row, with its epochs, gradients and seconds counted from the very start."""
        assert self.transcript is not None
        return self.transcript.from_the_start(self.runners[runner].row, self.leg, runner)

    def as_pin(self) -> Pin:
        """The first runner as it stands, under the settings that trained it."""
        assert self.problem is not None
        runner = self.runners[0]
        experiment = self.trained_in.experiment.runners()[0] if self.trained_in else runner.experiment
        return Pin.of(experiment, self.problem, runner.params, self.curve_so_far)
