"""The Trainer: it lives on a QThread, drives the timeline and publishes only the newest Frame.

Commands come through a queue of its own, because a queued signal never reaches a busy worker.
"""

import math
from collections.abc import Callable
from queue import Empty, SimpleQueue
from threading import Event
from time import perf_counter

from PySide6.QtCore import QObject, Signal, Slot

from guiapp.core.cancel import Cancelled, cancellable
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.refusal import Refusal
from guiapp.core.settings import Effect
from guiapp.core.training.timeline import Timeline
from guiapp.core.training.transcript import Transcript
from guiapp.document.document import Document
from guiapp.document.pin import Pin
from guiapp.document.view import View
from guiapp.workbench.frame import Frame
from guiapp.workbench.framing import Framer, is_small
from guiapp.workbench.pace import Pace

FRAME_SECONDS = 1 / 62
_LEAST_TRAINING = FRAME_SECONDS / 4  # in a frame, however long the last took to make and draw
_PATIENCE = 0.1  # for the window to draw a Frame
_SILENT_REPLAY, _REPLAY_REPORT = 0.25, 0.1  # seconds, before its progress is first shown and between reports
_HEAVY_STEP = 300_000  # rows × terms; such steps spend their time in numpy, which lets go of the GIL


class Trainer(QObject):
    """Carries out the Workbench's commands in order, and trains between them."""

    published = Signal()
    failed = Signal(object)

    _timeline: Timeline | None
    _transcript: Transcript | None  # of a document that has yet to be reopened
    _effect: Effect | None  # of the edits not yet applied
    _pace: Pace | None  # while playing
    _goal: float | None  # the position being made for
    _goal_epoch: int | None
    _replayed: float | None  # the share done of a replay that the cursor is waiting for
    _stale: bool  # the newest Frame is out of date
    _unsettled: bool  # it is up to date, but lacks its slow parts

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.newest: Frame | None = None
        self.drawn = Event()
        self.drawn.set()
        self._queue: SimpleQueue[tuple[Callable[[], None], Event, int]] = SimpleQueue()
        self._interrupt = self._newest_interrupt = Event()
        self._commanded = Event()  # set by every command, so that none waits for a Frame's slow parts
        self._serial = 0
        self._alive = True
        self._framer = Framer()
        self._next_frame = self._next_report = 0.0
        self.open(document)

    def send(self, command: Callable[[], None], serial: int, interrupting: bool) -> None:
        """The one method for the GUI thread. An interrupting command cancels the work before it."""
        if interrupting:
            self._newest_interrupt.set()
            self._newest_interrupt = Event()
        self._queue.put((command, self._newest_interrupt, serial))
        self._commanded.set()

    @Slot()
    def work(self) -> None:
        while self._alive:
            try:
                command, self._interrupt, self._serial = self._queue.get(timeout=self._idle_seconds())
                self._unsettled = self._stale = True
            except Empty:
                command = self._proceed
            try:
                with cancellable(self._interrupt):
                    command()
            except Cancelled:
                pass
            except Exception as error:
                # The experiment is the window's and is safe; the run may be half changed, so it goes.
                self.pause()
                self._unsettled = self._stale = self._timeline is not None
                self._timeline = self._transcript = None
                self._effect, self._solving = Effect.RESTART if self._stale else None, False
                self.failed.emit(error)

    # Commands

    def open(self, document: Document) -> None:
        self._experiment, self._view, self._pins = document.experiment, document.view, document.pins
        self._transcript = document.transcript
        self._timeline = None
        self._refusal: Refusal | None = None
        self._effect = document.pending_effect
        self._gesture = self._solving = self._rates_held = False
        self._unsettled = self._stale = True
        self.pause()

    def edit(self, experiment: Experiment, effect: Effect) -> None:
        if self._gesture or effect == Effect.NONE:  # in a drag, unset rates are derived only at its end
            experiment = experiment.with_derived(self._experiment.derived)
            self._rates_held |= effect > Effect.NONE and bool(experiment.derived)
        try:
            if self._goal is not None and self._timeline and self._effect is None:
                self._timeline.seek(self._goal, perf_counter() + _SILENT_REPLAY)
        finally:
            self._goal = self._goal_epoch = self._replayed = None
            self._experiment, self._effect = experiment, max(effect, self._effect or Effect.NONE)
            self._solving = self._solving or (self._refitting and effect > Effect.NONE)

    def set_view(self, view: View, pins: tuple[Pin, ...]) -> None:
        was_refitting, self._view, self._pins = self._refitting, view, pins
        self._solving = self._solving or (self._refitting and not was_refitting)

    def hold(self, gesture: bool) -> None:
        """Training waits while the mouse is down, so that one drag is one edit."""
        self._gesture = gesture
        if self._rates_held and not gesture:
            self._rates_held = False
            self.edit(self._experiment.with_derived({}), Effect.CONTINUE)

    def play(self) -> None:
        self._pace, self._goal_epoch = Pace(), None

    def pause(self) -> None:
        self._pace = self._goal = self._goal_epoch = self._replayed = None

    def reset(self) -> None:
        self.pause()
        self._effect, self._transcript, self._solving = Effect.RESTART, None, False

    def move(self, steps: int) -> None:
        if timeline := self._current():
            self.seek((timeline.position if self._goal is None else self._goal) + steps)

    def seek(self, position: float) -> None:
        self.pause()
        self._goal = max(0, position)

    def seek_epoch(self, epoch: int | None) -> None:
        """None stands for the next one."""
        self.pause()
        if timeline := self._current():
            self._goal_epoch = timeline.epoch + 1 if epoch is None else epoch

    def solve(self) -> None:
        self.pause()
        self._solving = True

    def stop_solving(self) -> None:
        self.pause()
        self._solving = False

    def quit(self) -> None:
        self._alive = False

    # The work between commands

    @property
    def _refitting(self) -> bool:
        return self._view["refit"] and not self._experiment["rivals"]  # a race is for running

    @property
    def _moving(self) -> bool:
        return self._pace is not None or self._goal is not None or self._goal_epoch is not None

    def _idle_seconds(self) -> float | None:
        if self._interrupt.is_set():
            return None
        if self._stale or (self._unsettled and not self._gesture and not self._pace):
            return 0
        return self._pace.wait(self._view["speed"]) if self._pace and not self._gesture else None

    def _current(self) -> Timeline | None:
        """The timeline with every edit applied, or None if there is nothing to train."""
        try:
            if self._effect is not None:
                self._apply_edits(self._effect)
        except (Refusal, MemoryError) as error:
            self._timeline = None
            self._refusal = error if isinstance(error, Refusal) else Refusal("out-of-memory")
        self._effect = self._transcript = None
        if self._solving and self._timeline and self._experiment.can_solve():
            self._timeline.solve(self._experiment)
            self._goal = None
        elif self._solving and self._timeline and not self._experiment.model_type.has_theta:
            self._timeline.seek(math.inf)  # without θ, a refit is the whole run
        self._solving = False
        return self._timeline

    def _apply_edits(self, effect: Effect) -> None:
        if self._transcript and effect < Effect.RESTART:
            self._timeline = Timeline.reopen(self._transcript)
        if self._timeline and effect < Effect.RESTART:
            position = self._timeline.edit_without_replay(self._experiment, effect)
            if self._goal is None and self._goal_epoch is None:
                self._goal = position
        else:
            self._timeline = None  # first, so that two large designs are never held at once
            self._timeline = Timeline(self._experiment)
        self._experiment, self._refusal = self._timeline.experiment, None

    def _proceed(self) -> None:
        if self._solving and self._timeline and self._effect is None and not self._is_small():
            self._publish(self._frame(running=True, settled=False))  # so that Pause can cancel it
        timeline = self._current()
        if timeline is None:
            self.pause()
        elif self._moving and not self._gesture:
            self._stale |= self._advance(timeline)
            if self._replayed is not None:
                if perf_counter() < self._next_report:
                    return
                self._next_report = perf_counter() + _REPLAY_REPORT
        busy = self._moving or self._gesture
        if self._stale:
            frame = self._frame(running=self._moving, settled=not busy and self._is_small())
        elif not busy and self._unsettled:
            frame = self._settled_frame()
        else:
            return
        self._publish(frame)
        self._stale, self._unsettled = False, not frame.settled

    def _settled_frame(self) -> Frame:
        self._commanded.clear()
        if not self._queue.empty():
            raise Cancelled
        with cancellable(self._commanded):
            return self._frame(running=False, settled=True)

    def _advance(self, timeline: Timeline) -> bool:
        """Train or replay until the next Frame is due. True if there is something new to show."""
        began, position = perf_counter(), timeline.position
        due = max(self._next_frame + FRAME_SECONDS, began + _LEAST_TRAINING)
        deadline = self._next_frame = min(due, began + FRAME_SECONDS)
        if self._goal is not None:
            share = timeline.seek(self._goal, deadline)
        elif self._goal_epoch is not None:
            share = timeline.seek_epoch(self._goal_epoch, deadline)
        else:
            assert self._pace is not None
            share = timeline.seek(position + self._pace.due(self._view["speed"]), deadline)
            self._pace.took(timeline.position - position)
        if share < 1:
            if self._replayed is None:
                self._next_report = began + _SILENT_REPLAY
            self._replayed = share
            return True
        self._replayed = None
        if timeline.is_over or (self._goal_epoch is not None and timeline.epoch >= self._goal_epoch):
            self.pause()
        elif self._goal is not None and timeline.position >= self._goal:
            self._goal = None
        elif self._pace and self._pace.rate(self._view["speed"]) > 60:
            self._interrupt.wait(max(0.0, deadline - perf_counter()))
        return timeline.position != position or not self._moving

    def _is_small(self) -> bool:
        timeline = self._timeline
        replaying = timeline is not None and timeline.moments[0] is not timeline.leg.runs[0].current
        return is_small(self._experiment) and not replaying

    def _has_heavy_steps(self) -> bool:
        runs = self._timeline.leg.runs if self._timeline else []
        whole = all(run.learners[0].steps_per_epoch == 1 for run in runs)
        return (
            bool(runs)
            and whole
            and runs[0].problem.tasks[0].rows * len(self._experiment.terms) >= _HEAVY_STEP
        )

    def _frame(self, running: bool, settled: bool) -> Frame:
        timeline, framer = self._timeline, self._framer
        experiment = timeline.leg.experiment if timeline else self._experiment
        problem = timeline.leg.runs[0].problem if timeline else None
        projected = framer.projected(experiment, problem, self._view, steady=self._gesture)
        pins = framer.refit(self._pins, experiment) if self._refitting else self._pins
        for pin in pins:
            _ = pin.accuracies  # worked out here, so that no view has to
        frame = Frame(
            self._serial, experiment, projected, pins, running, settled, self._replayed, self._refusal
        )
        return framer.fill(frame, timeline) if timeline else frame

    def _publish(self, frame: Frame) -> None:
        """Small steps would starve the window of the GIL, so they wait while it draws."""
        self.newest = frame
        if self.drawn.is_set():
            self.drawn.clear()
            self.published.emit()
        if frame.running and not self._has_heavy_steps():
            self.drawn.wait(_PATIENCE)
