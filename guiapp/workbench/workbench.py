"""The open experiment. Every gesture comes here, and every view listens here."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QThread, Signal, Slot

from guiapp.core.arrays import Floats, Ints
from guiapp.core.dataset import Dataset
from guiapp.core.document import MAX_PINS, Document, Pin
from guiapp.core.experiment import Experiment
from guiapp.core.history import Column
from guiapp.core.refusal import Refusal
from guiapp.core.settings import Effect
from guiapp.core.view import View, changed_view, view_after
from guiapp.words import explain
from guiapp.words.names import as_labelled
from guiapp.workbench.frame import Frame
from guiapp.workbench.trainer import Trainer
from guiapp.workbench.undo import Step, UndoHistory

NO_ROWS: Ints = np.arange(0)


class Workbench(QObject):
    framed = Signal()  # there is a new `frame`
    edited = Signal()  # `experiment` or the undo history changed
    derived = Signal()  # an unset rate changed
    looked = Signal()  # `view` or `pins` changed
    pointed = Signal()  # `selection`, `lit` or `pointer` changed
    driven = Signal()  # a command of the transport was given
    told = Signal(str)  # a sentence for the banner

    def __init__(self, document: Document, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.experiment, self.pins, self.view = document.experiment, document.pins, document.view
        self.frame: Frame | None = None
        self.history = UndoHistory()
        self.selection = NO_ROWS  # rows of the experiment's data, ascending
        self.lit = NO_ROWS  # rows of the frame's data that the mouse is pointing at, in any view
        self.pointer: Floats | None = None  # the place under the mouse, in the data's units
        self._opened = document
        self._serial = self._edit_serial = self._move_serial = 0
        self._playing = False  # as last commanded, for the instant before the Trainer confirms it
        self._gesture: str | None = None
        self._gesture_recorded = False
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
        return self.is_current and self.frame is not None and self.frame.settled

    @property
    def running(self) -> bool:
        return self.frame.running if self.frame and self.is_current else self._playing

    @property
    def shows_last_edit(self) -> bool:
        """Whether the frame reflects every edit and every move of the cursor."""
        return self.frame is not None and self.frame.serial >= self._move_serial

    def in_force(self, key: str) -> Any:
        """A setting's value; for an unset rate, the one that the Trainer last derived."""
        experiment = self.experiment
        return (experiment.with_derived(self.frame.derived) if self.frame else experiment)[key]

    # The document

    def document(self) -> Document:
        """As it stands. Edits that the Trainer has yet to see are in it, but then without a timeline."""
        if self.frame is not None and self.frame.serial >= self._edit_serial:
            transcript = self.frame.transcript
        else:
            transcript = self._opened.transcript if self.experiment is self._opened.experiment else None
        return Document(self.experiment, transcript, self.pins, self.view, self._opened.identity)

    def open(self, document: Document, name: str = "open") -> None:
        """Undo brings back all that this replaces."""
        self.end_gesture()
        self.history.push(self._step(name, whole=True))
        self._load(document)

    def forget_past(self) -> None:
        self.history.past.clear()
        self.edited.emit()

    def _load(self, document: Document) -> None:
        self._opened = document
        self.experiment, self.pins, self.view = document.experiment, document.pins, document.view
        self._drive(partial(self._trainer.open, document), interrupting=True)
        self._edit_serial = self._move_serial = self._serial
        self.point_at(selection=NO_ROWS)
        self.looked.emit()
        self.edited.emit()

    # Edits

    def edit(self, experiment: Experiment, name: str) -> None:
        old = self.experiment
        if (experiment.data, experiment.asked) == (old.data, old.asked) and all(
            ours.asked == theirs.asked
            for ours, theirs in zip(experiment.runners(), old.runners(), strict=True)
        ):
            return
        if not self._gesture_recorded:
            name = self._gesture or name
            whole = name == "theta" or experiment.data.origin != old.data.origin  # no run carries on
            self.history.push(self._step(name, whole))
        self._gesture_recorded = self._gesture is not None
        self._become(experiment)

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

    def begin_gesture(self, name: str) -> None:
        """All edits until `end_gesture` are one step to undo, under this name."""
        self._gesture, self._gesture_recorded = name, False
        self._send(partial(self._trainer.hold, True))

    def end_gesture(self) -> None:
        if self._gesture is not None:
            self._gesture, self._gesture_recorded = None, False
            self._send(partial(self._trainer.hold, False))

    @property
    def in_gesture(self) -> bool:
        return self._gesture is not None

    def undo(self) -> None:
        self._retrace(self.history.past, self.history.future)

    def redo(self) -> None:
        self._retrace(self.history.future, self.history.past)

    def refuse(self, refusal: Refusal) -> None:
        """The controls return to the values that still hold, and the banner says why."""
        self.edited.emit()
        self.told.emit(explain(as_labelled(refusal)))

    def _step(self, name: str, whole: bool = False) -> Step:
        return Step(name, self.document() if whole else Document(self.experiment, pins=self.pins), whole)

    def _retrace(self, source: list[Step], target: list[Step]) -> None:
        if source and not self.in_gesture:
            name, document, whole = source.pop()
            target.append(self._step(name, whole))
            if whole:
                self._load(replace(document, view=self.view) if name == "theta" else document)
            else:
                self._show(self.view, document.pins)
                self._become(document.experiment)

    # Looking

    def look(self, **changes: Any) -> None:
        self._show(changed_view(self.view, **changes), self.pins)

    def pin(self) -> None:
        if not (frame := self.frame) or not frame.problem:
            return
        runner = frame.runners[0]
        curve = np.vstack([runner.curve[runner.curve[:, Column.TICK] < runner.row[Column.TICK]], runner.row])
        scaling = frame.problem.design.features.scaling
        if len(self.pins) < MAX_PINS:
            pin = Pin(runner.experiment, scaling, runner.theta, curve, runner.cost)
            self._repin("pin", (*self.pins, pin))
        else:
            self.told.emit(explain(Refusal("pin-limit", limit=MAX_PINS)))

    def unpin(self, *indices: int) -> None:
        self._repin("unpin", tuple(pin for index, pin in enumerate(self.pins) if index not in indices))

    def _repin(self, name: str, pins: tuple[Pin, ...]) -> None:
        self.history.push(self._step(name))
        self._show(self.view, pins)
        self.edited.emit()

    def point_at(
        self, lit: Ints = NO_ROWS, pointer: Floats | None = None, selection: Ints | None = None
    ) -> None:
        self.lit, self.pointer = lit, pointer
        self.selection = self.selection if selection is None else selection
        self.pointed.emit()

    # The transport

    def play(self) -> None:
        self._drive(self._trainer.play)
        self._playing = True

    def pause(self) -> None:
        self._drive(self._trainer.stop_solving, interrupting=True)

    def reset(self) -> None:
        self._drive(self._trainer.reset, interrupting=True)

    def rerun(self) -> None:
        self.reset()
        self.play()

    def move(self, steps: int) -> None:
        self._drive(partial(self._trainer.move, steps))

    def seek(self, position: float) -> None:
        self._drive(partial(self._trainer.seek, position), interrupting=True)

    def seek_epoch(self, epoch: int | None = None) -> None:
        self._drive(partial(self._trainer.seek_epoch, epoch), interrupting=epoch is not None)

    def solve(self) -> None:
        self._drive(self._trainer.solve)

    def _drive(self, command: Callable[[], None], interrupting: bool = False) -> None:
        self._send(command, interrupting)
        self._playing, self._move_serial = False, self._serial
        self.driven.emit()

    def _attempt(self, edit: Callable[[], None]) -> bool:
        try:
            edit()
        except Refusal as refusal:
            self.refuse(refusal)
            return False
        return True

    def _become(self, experiment: Experiment) -> None:
        old, self.experiment = self.experiment, experiment
        effect = old.effect_of_becoming(experiment)
        interrupting = effect == Effect.RESTART and not self.in_gesture
        self._send(partial(self._trainer.edit, experiment, effect), interrupting)
        self._edit_serial = self._move_serial = self._serial
        data = experiment.data
        if (data.origin, len(data)) != (old.data.origin, len(old.data)):
            self.point_at(selection=NO_ROWS)
        self._show(view_after(self.view, old, experiment), self.pins)
        self.edited.emit()

    def _show(self, view: View, pins: tuple[Pin, ...]) -> None:
        if (view, pins) != (self.view, self.pins):
            self.view, self.pins = view, pins
            self._send(partial(self._trainer.look, view, pins))
            self.looked.emit()

    def _send(self, command: Callable[[], None], interrupting: bool = False) -> None:
        self._serial += 1
        self._trainer.send(command, self._serial, interrupting)

    @Slot()
    def _receive(self) -> None:
        trainer = self._trainer
        try:
            self._draw(trainer.newest)
        finally:
            trainer.drawn.set()
        if trainer.newest is not self.frame and trainer.drawn.is_set():
            trainer.drawn.clear()
            trainer.published.emit()

    def _draw(self, frame: Frame | None) -> None:
        if frame is None or frame is self.frame:
            return
        if self.frame and len(frame.cloud.data) != len(self.frame.cloud.data):
            self.lit = NO_ROWS
        old, self.frame = self.frame, frame
        self._playing = self.running
        if old is None or old.derived != frame.derived:
            self.derived.emit()
        self.framed.emit()
        if frame.running:  # paint now, while the Trainer is waiting
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            QCoreApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)

    @Slot(object)
    def _raise(self, error: Exception) -> None:
        raise error
