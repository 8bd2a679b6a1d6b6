"""Making Frames, on the Trainer's thread."""

from dataclasses import replace
from time import perf_counter
from typing import Any

import numpy as np

from guiapp.core.analysis.diagnosis.findings import Finding, diagnose
from guiapp.core.analysis.predictions import live_sample, predict_rows
from guiapp.core.arrays import Bools, Ints
from guiapp.core.data.features import Scaling
from guiapp.core.data.projection import choose_plane
from guiapp.core.experiment.comparison import seen_test_rows
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.problem import DataProblem, Problem, prepare
from guiapp.core.refusal import Refusal
from guiapp.core.training.history import Moment
from guiapp.core.training.run import Run
from guiapp.core.training.timeline import Timeline
from guiapp.document.pin import Pin
from guiapp.document.view import View
from guiapp.workbench.frame import Frame, ProjectedPoints, Runner

_SMALL_PROBLEM = 100_000  # rows × parameters
_QUICK_REPLAY = 1.0  # seconds; a reopened run that took longer is replayed only when the user asks


def is_small(experiment: Experiment) -> bool:
    """Whether even the slow parts of a Frame take no time."""
    parts, size = experiment.shape
    return len(experiment.data) * parts * size <= _SMALL_PROBLEM


class Framer:
    """Makes Frames, and keeps the parts that seldom change from one to the next."""

    def __init__(self) -> None:
        self._projected: tuple[Any, Any, ProjectedPoints] | None = None
        self._sample: tuple[Experiment, Ints | None] | None = None
        self._diagnosis: tuple[Experiment | None, float, tuple[Finding, ...]] = None, 0.0, ()
        self._refits: dict[Pin, Pin] = {}

    def projected(
        self, experiment: Experiment, problem: Problem | None, view: View, steady: bool
    ) -> ProjectedPoints:
        """`steady` keeps the plane in mid-gesture, so that a dragged point stays under the mouse."""
        data, design = experiment.data, problem.design if isinstance(problem, DataProblem) else None
        choice = view["columns"], view["components"], view["standard_axes"]
        axes = data.origin, choice
        content = (
            data,
            experiment["positive"],
            experiment["test_share"],
            experiment["seed"],
            steady,
            not design,
        )
        if self._projected and self._projected[:2] == (axes, content):
            return self._projected[2]
        if steady and self._projected and self._projected[0] == axes:
            plane = self._projected[2].plane
        else:
            plane = choose_plane(data.x, design.standard if design else Scaling.of(data.x), *choice)
        places = plane.places(data, experiment["positive"])
        u, v = places.T
        bounds = (float(u.min()), float(u.max()), float(v.min()), float(v.max())) if len(data) else None
        is_test = design.is_test if design else np.zeros(len(data), bool)
        self._projected = axes, content, ProjectedPoints(data, plane, places, is_test, bounds)
        return self._projected[2]

    def sample(self, experiment: Experiment) -> Ints | None:
        if self._sample is None or self._sample[0] is not experiment:
            self._sample = experiment, live_sample(experiment)
        return self._sample[1]

    def fill(self, frame: Frame, timeline: Timeline) -> Frame:
        """An unsettled Frame leaves out whatever could be slow, and any Frame a long replay."""
        runs, moments = timeline.leg.runs, timeline.moments
        rows = None if frame.settled else self.sample(frame.experiment)
        run, moment, step = runs[0], moments[0], None
        awaits_replay = timeline.replay_seconds > _QUICK_REPLAY
        if (frame.settled or frame.running) and frame.replayed is None and not awaits_replay:
            step = run.last_step(moment.tick) if moment.tick else None
            for rival, at in zip(runs[1:], moments[1:], strict=True):
                rival.seek(at.tick)  # for its trail
        with np.errstate(all="ignore"):
            return replace(
                frame,
                problem=run.problem,
                runners=tuple(
                    _runner(*pair, frame.projected.is_test, rows, frame.settled)
                    for pair in zip(runs, moments, strict=True)
                ),
                transcript=timeline.transcript(),
                leg=timeline.index,
                position=timeline.position,
                length=timeline.length,
                epoch=timeline.epoch,
                within=run.leading(moment).within,
                over=timeline.is_over,
                step=step,
                awaits_replay=awaits_replay,
                findings=self._findings(run, moment, frame),
                seen_test_rows=_seen_test_rows(timeline) if frame.settled else 0,
            )

    def _findings(self, run: Run, moment: Moment, frame: Frame) -> tuple[Finding, ...]:
        """In mid-run they are brought up to date now and then, where that takes no time."""
        diagnosed, due, findings = self._diagnosis
        findings = findings if diagnosed is run.experiment and frame.running else ()
        if frame.settled or (frame.running and is_small(run.experiment) and perf_counter() > due):
            began = perf_counter()
            findings = diagnose(run, moment)
            self._diagnosis = run.experiment, began + max(0.5, 100 * (perf_counter() - began)), findings
        return findings

    def refit(self, pins: tuple[Pin, ...], experiment: Experiment) -> tuple[Pin, ...]:
        """Each pin solved on the experiment's data; as it was, where that cannot be done."""
        self._refits = {pin: _refitted(self._refits.get(pin, pin), experiment) for pin in pins}
        return tuple(self._refits.values())


def _runner(run: Run, moment: Moment, is_test: Bools, rows: Ints | None, thorough: bool) -> Runner:
    experiment, curve, row, fit = run.experiment, run.whole_curve(), run.row_at(moment), run.fit(moment)
    predictions = predict_rows(fit, experiment.data, is_test, rows) if fit else None
    trail, has_trail = run.checkpoints.moments[:], run.has_taken(moment.tick)
    params, status = fit.params if fit else moment.params, run.status(moment, thorough)
    return Runner(experiment, params, fit, row, curve, trail, has_trail, predictions, status)


def _seen_test_rows(timeline: Timeline) -> int:
    """Solve's answer owes nothing to the steps before it."""
    earlier = [] if timeline.is_solved else timeline.legs[: timeline.index]
    return seen_test_rows(timeline.leg.experiment, (leg.experiment for leg in earlier))


def _refitted(pin: Pin, experiment: Experiment) -> Pin:
    """With θ it is solved, and without it trained to the end."""
    data, old, has_theta = experiment.data, pin.experiment, pin.experiment.model_type.has_theta
    if not pin.fit_over(data) or (old.data is data and (old.method.is_direct or not has_theta)):
        return pin
    try:
        problem = prepare(fresh := old.solving(data) if has_theta else old.but(data))
        run = Run(fresh, problem.carry(pin.params, pin.fit))
    except Refusal:
        return pin
    return Pin.of(fresh, problem, run.seek().params, run.whole_curve())
