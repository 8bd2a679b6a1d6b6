"""The open experiment. Every gesture comes here, and every view listens here."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QThread, Signal, Slot

from guiapp.core.arrays import Floats, Ints
from guiapp.core.data.dataset import Dataset
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.refusal import Refusal
from guiapp.core.settings import Effect
from guiapp.core.training.transcript import Transcript
from guiapp.document.document import Document
from guiapp.document.pin import MAX_PINS, Pin
from guiapp.document.view import View, changed_view, view_after
from guiapp.words import explain
from guiapp.words.names import as_labelled
from guiapp.workbench.frame import Frame
from guiapp.workbench.notices import Notices
from guiapp.workbench.trainer import Trainer
from guiapp.workbench.undo import Step, UndoHistory

NO_ROWS: Ints = np.arange(0)


class Workbench(QObject):
    """Holds the experiment, view, pins and undo history, on the GUI thread.

    It sends commands to the Trainer's thread, and announces each Frame that comes back.
    """

    framed = Signal()  # there is a new `frame`
    edited = Signal()  # `experiment` or the undo history changed
    derived = Signal()  # an unset rate changed
    view_changed = Signal()  # `view` or `pins` changed
    pointed = Signal()  # `selection`, `lit` or `pointer` changed
    driven = Signal()  # a command of the transport was given
    halted = Signal()  # training has stopped
    declined = Signal(str)  # an edit was asked for and not made, for this reason if there is one

    def __init__(self, document: Document, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.experiment, self.pins, self.view = document.experiment, document.pins, document.view
        self.frame: Frame | None = None
        self.history = UndoHistory()
        self.notices = Notices(self)
        self.edited.connect(self.notices.clear_stale)
        self.driven.connect(self.notices.clear_stale)
        self.halted.connect(self.notices.clear_done)
        self.selection = NO_ROWS  # rows of the experiment's data, ascending
        self.lit = NO_ROWS  # rows of the frame's data that the mouse is pointing at, in any view
        self.pointer: Floats | None = None  # the place under the mouse, in the data's units
        self.identity, self.run_damaged = document.identity, document.run_damaged
        self._transcript = document.transcript  # the latest known; None while the run is starting over
        # Each command has the next serial. These are of the last one, of the last that replaced the run,
        # of the last edit or move of the cursor, and of the last move backwards.
        self._serial = self._run_serial = self._move_serial = self._rewind_serial = 0
        self._playing = False  # as last commanded, for the instant before the Trainer confirms it
        self._gesture: str | None = None
        self._gesture_step: tuple[Step, Transcript | None] | None = None  # with the run as it was then
        self._thread = QThread(self)
        self._trainer = Trainer(document)
        self._trainer.moveToThread(self._thread)
        self._trainer.published.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        self._trainer.failed.connect(self._raise, Qt.ConnectionType.QueuedConnection)
        self._thread.started.connect(self._trainer.work)
        self._thread.start()

    def close(self) -> None:
        self._send(self._trainer.quit, interrupting=True)
        self._trainer.drawn.set()
        self._thread.quit()
        self._thread.wait()

    @property
    def is_current(self) -> bool:
        """Whether the frame reflects every command given so far."""
        return self.frame is not None and self.frame.serial == self._serial

    @property
    def is_settled(self) -> bool:
        """Whether the frame is current and has its slow parts too, such as the exact scores."""
        return self.is_current and self.frame is not None and self.frame.settled

    @property
    def running(self) -> bool:
        return self.frame.running if self.frame and self.is_current else self._playing

    @property
    def shows_last_edit(self) -> bool:
        """Whether the frame reflects every edit and every move of the cursor."""
        return self.frame is not None and self.frame.serial >= self._move_serial

    @property
    def is_seeking(self) -> bool:
        """Whether the cursor is still on its way to a step or an epoch that was named."""
        arrived = self.shows_last_edit and not (self.frame and self.frame.running)
        return self._rewind_serial == self._move_serial and not arrived

    def in_force(self, key: str) -> Any:
        """A setting's value; for an unset rate, the one that the Trainer last derived."""
        experiment = self.experiment
        return (experiment.with_derived(self.frame.derived) if self.frame else experiment)[key]

    # The document

    def document(self) -> Document:
        """The document with every edit so far, whether or not the Trainer has caught up."""
        return Document(self.experiment, self._transcript, self.pins, self.view, self.identity)

    def open(self, document: Document, name: str = "open") -> None:
        """Replace the document, as a step to undo."""
        self.end_gesture()
        self._record(name, drops_run=True)
        self._load(document)

    def forget_past(self) -> None:
        self.history.past.clear()
        self.edited.emit()

    def _load(self, document: Document) -> None:
        self.identity, self.run_damaged = document.identity, document.run_damaged
        self._transcript = document.transcript
        self.experiment, self.pins, self.view = document.experiment, document.pins, document.view
        self._send_transport(partial(self._trainer.open, document), interrupting=True)
        self._run_serial = self._serial
        self.point_at(selection=NO_ROWS)
        self.view_changed.emit()
        self.edited.emit()

    # Edits

    def edit(self, experiment: Experiment, name: str) -> None:
        """Replace the experiment, as a step to undo called `name`. An equal experiment is ignored."""
        old = self.experiment
        if (experiment.data, experiment.asked) == (old.data, old.asked) and all(
            ours.asked == theirs.asked
            for ours, theirs in zip(experiment.runners(), old.runners(), strict=True)
        ):
            return
        self._record(name, self._drops_run(experiment))
        self._set_experiment(experiment)

    def change(self, name: str | None = None, /, **settings: Any) -> bool:
        """Edit some settings, by default under the first one's name. A refusal goes to the banner."""
        return self._attempt(lambda: self.edit(self.experiment.but(**settings), name or next(iter(settings))))

    def edit_data(self, name: str, change: Callable[[Dataset], Dataset]) -> bool:
        return self._attempt(lambda: self.edit(self.experiment.but(change(self.experiment.data)), name))

    def set_theta(self, theta: Floats) -> None:
        """Start over from these parameters, given in training's units."""
        before = self.experiment
        if self.change("theta", start=theta.ravel().tolist()) and self.experiment is before:
            self.reset()  # it was the start already, so there was nothing to edit

    def apply_fix(self, settings: Mapping[str, Any]) -> None:
        """Change these settings and run from the start, or solve again, as one step to undo."""
        solved = self.frame is not None and self.frame.experiment.is_solve
        self.begin_gesture("fix")
        if changed := self.change("fix", **settings):
            self.reset()
        self.end_gesture()
        if changed and solved:
            self.solve()
        elif changed:
            self.play()

    def begin_gesture(self, name: str) -> None:
        """Make all edits until `end_gesture` one step to undo, under this name."""
        self._gesture, self._gesture_step = name, None
        self._send(partial(self._trainer.hold, True))

    def end_gesture(self) -> None:
        if self._gesture is not None:
            self._gesture = self._gesture_step = None
            self._send(partial(self._trainer.hold, False))

    @property
    def in_gesture(self) -> bool:
        return self._gesture is not None

    def undo(self) -> None:
        self._restore(self.history.past, self.history.future)

    def redo(self) -> None:
        self._restore(self.history.future, self.history.past)

    def decline(self, reason: str = "") -> None:
        """Turn down an edit: the controls return to the values that still hold, and the banner says why."""
        self.edited.emit()
        self.declined.emit(reason)
        if reason:
            self.notices.warn(reason)

    def refuse(self, refusal: Refusal) -> None:
        self.decline(explain(as_labelled(refusal)))

    def _step(self, name: str) -> Step:
        return Step(name, replace(self.document(), transcript=None), self._serial)

    def _record(self, name: str, drops_run: bool = False) -> None:
        """Make a step to undo, before a change. A gesture's changes share one."""
        step, transcript = self._gesture_step or (self._step(self._gesture or name), self._transcript)
        if drops_run:
            step.keep_run(transcript)
        if not self._gesture_step:
            self.history.push(step)
        self._gesture_step = (step, transcript) if self.in_gesture else None

    def _restore(self, source: list[Step], target: list[Step]) -> None:
        """Undo or redo: restore the last step of `source`, and put its reverse on `target`."""
        if not source or self.in_gesture:
            return
        step = source.pop()
        document, reverse = step.document, self._step(step.name)
        if step.whole or self._drops_run(document.experiment):
            reverse.keep_run(self._transcript)
        target.append(reverse)
        if not step.whole:
            self._set_view_and_pins(self.view, document.pins)
            self._set_experiment(document.experiment)
        elif document.work == reverse.document.work:
            self._load(replace(document, view=view_after(self.view, self.experiment, document.experiment)))
        else:
            self._load(document)

    def _drops_run(self, experiment: Experiment) -> bool:
        """Whether going over to this experiment may drop steps that have been taken."""
        effect, run = self.experiment.effect_of_becoming(experiment), self._transcript
        if effect == Effect.CONTINUE and not experiment.model_type.has_theta:  # it may start over
            return True
        if effect != Effect.NONE or run is None:
            return effect == Effect.RESTART or self._is_rewound
        old, new = ([runner["epochs"] for runner in e.runners()] for e in (self.experiment, experiment))
        return old != new and min(new) <= run.legs[-1].epochs

    @property
    def _is_rewound(self) -> bool:
        """Whether steps may lie after the cursor."""
        run, seen = self._transcript, self.frame.serial if self.frame else 0
        return run is not None and (run.position < run.length or seen < self._rewind_serial)

    def _record_reset(self) -> None:
        if self._transcript and self._transcript.length:
            self._record("reset", drops_run=True)
            self.edited.emit()

    def _record_solve(self) -> None:
        if self._is_rewound or self.experiment["rivals"]:  # the rivals have no part in it
            self._record("solve", drops_run=True)
            self.edited.emit()

    # The view, the pins and the pointer

    def set_view(self, **changes: Any) -> None:
        view = changed_view(self.view, **changes)
        if view["refit"] and not self.view["refit"] and not self.experiment["rivals"]:
            self._record_solve()
        self._set_view_and_pins(view, self.pins)

    def pin(self) -> None:
        if not (frame := self.frame) or not frame.problem:
            return
        if len(self.pins) < MAX_PINS:
            self._repin("pin", (*self.pins, frame.as_pin()))
        else:
            self.notices.warn(explain(Refusal("pin-limit", limit=MAX_PINS)))

    def unpin(self, *indices: int) -> None:
        self._repin("unpin", tuple(pin for index, pin in enumerate(self.pins) if index not in indices))

    def _repin(self, name: str, pins: tuple[Pin, ...]) -> None:
        self._record(name)
        self._set_view_and_pins(self.view, pins)
        self.edited.emit()

    def point_at(
        self, lit: Ints = NO_ROWS, pointer: Floats | None = None, selection: Ints | None = None
    ) -> None:
        self.lit, self.pointer = lit, pointer
        self.selection = self.selection if selection is None else selection
        self.pointed.emit()

    # The transport

    def play(self) -> None:
        self._send_transport(self._trainer.play)
        self._playing = True

    def pause(self) -> None:
        self._send_transport(self._trainer.stop_solving, interrupting=True)

    def reset(self) -> None:
        self._record_reset()
        self._send_transport(self._trainer.reset, interrupting=True)
        self._start_over()

    def rerun(self) -> None:
        self.reset()
        self.play()

    def move(self, steps: int) -> None:
        self._send_transport(partial(self._trainer.move, steps), backwards=steps < 0)

    def replay(self) -> None:
        """Take the steps of a reopened run again, as far as the cursor."""
        self.move(0)

    def seek(self, position: float) -> None:
        self._send_transport(partial(self._trainer.seek, position), interrupting=True, backwards=True)

    def seek_epoch(self, epoch: int | None = None) -> None:
        """Go to this epoch, or by default to the next."""
        typed = epoch is not None
        self._send_transport(partial(self._trainer.seek_epoch, epoch), interrupting=typed, backwards=typed)

    def solve(self) -> None:
        self._record_solve()
        self._send_transport(self._trainer.solve)

    def _send_transport(
        self, command: Callable[[], None], interrupting: bool = False, backwards: bool = False
    ) -> None:
        self._send(command, interrupting)
        self._rewind_serial = self._serial if backwards else self._rewind_serial
        self._playing, self._move_serial = False, self._serial
        self.driven.emit()

    def _attempt(self, edit: Callable[[], None]) -> bool:
        try:
            edit()
        except Refusal as refusal:
            self.refuse(refusal)
            return False
        return True

    def _set_experiment(self, experiment: Experiment) -> None:
        old, self.experiment = self.experiment, experiment
        effect = old.effect_of_becoming(experiment)
        interrupting = effect == Effect.RESTART and not self.in_gesture
        self._send(partial(self._trainer.edit, experiment, effect), interrupting)
        self._move_serial = self._serial
        if effect == Effect.RESTART:
            self._start_over()
        data = experiment.data
        if (data.origin, len(data)) != (old.data.origin, len(old.data)):
            self.point_at(selection=NO_ROWS)
        self._set_view_and_pins(view_after(self.view, old, experiment), self.pins)
        self.edited.emit()

    def _start_over(self) -> None:
        self._transcript, self._run_serial = None, self._serial

    def _set_view_and_pins(self, view: View, pins: tuple[Pin, ...]) -> None:
        if (view, pins) != (self.view, self.pins):
            self.view, self.pins = view, pins
            self._send(partial(self._trainer.set_view, view, pins))
            self.view_changed.emit()

    def _send(self, command: Callable[[], None], interrupting: bool = False) -> None:
        self._serial += 1
        self._trainer.send(command, self._serial, interrupting)

    @Slot()
    def _receive(self) -> None:
        trainer = self._trainer
        try:
            self._take_frame(trainer.newest)
        finally:
            trainer.drawn.set()
        if trainer.newest is not self.frame and trainer.drawn.is_set():
            trainer.drawn.clear()
            trainer.published.emit()

    def _take_frame(self, frame: Frame | None) -> None:
        if frame is None or frame is self.frame:
            return
        if self.frame and len(frame.projected.data) != len(self.frame.projected.data):
            self.lit = NO_ROWS
        if frame.serial >= self._run_serial:
            if frame.refusal and self._transcript and (step := self.history.last_before(frame.serial)):
                step.keep_run(self._transcript)  # an edit has left nothing to train
            self._transcript = frame.transcript
        old, self.frame = self.frame, frame
        self._playing = self.running
        if old is None or old.derived != frame.derived:
            self.derived.emit()
        self.framed.emit()
        if old and old.running and not frame.running:
            self.halted.emit()
        if frame.running:  # paint now, while the Trainer is waiting
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            QCoreApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)

    @Slot(object)
    def _raise(self, error: Exception) -> None:
        self._record_reset()  # the Trainer has given the run up
        raise error
