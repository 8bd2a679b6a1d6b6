"""Work that grows with the data, done off the GUI thread. Only the newest request counts."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event
from time import perf_counter

from PySide6.QtCore import QCoreApplication, QEventLoop, QMetaMethod, QObject, QTimer, Signal, Slot
from shiboken6 import isValid

from guiapp.core.cancel import Cancelled, cancellable
from guiapp.core.refusal import Refusal

Job = Callable[[], object]


class _Courier(QObject):
    """Outlives every Errand, so that a worker never signals through a deleted object."""

    arrived = Signal(object)

    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance())
        self.pool = ThreadPoolExecutor(4, "errand")
        self.unfinished: dict[Event, Errand] = {}
        self.arrived.connect(self._deliver)

    def run(self, job: Job, stop: Event) -> None:
        try:
            with cancellable(stop, lambda share: self.arrived.emit(partial(self._progress, stop, share))):
                outcome = job()
        except Exception as error:
            outcome = error
        self.arrived.emit(partial(self._finish, stop, outcome))

    @Slot(object)
    def _deliver(self, call: Callable[[], None]) -> None:
        call()

    def _progress(self, stop: Event, share: float) -> None:
        if isValid(errand := self.unfinished[stop]) and not stop.is_set():
            errand.progressed.emit(share)

    def _finish(self, stop: Event, outcome: object) -> None:
        if isValid(errand := self.unfinished.pop(stop)) and not stop.is_set():
            errand.finish(outcome)


def _courier() -> _Courier:
    application = QCoreApplication.instance()
    assert application is not None
    return application.findChild(_Courier) or _Courier()


def errands_pending() -> bool:
    return bool(_courier().unfinished)


def edits_pending() -> bool:
    return any(isinstance(errand, EditErrand) for errand in _courier().unfinished.values())


def cancel_errands() -> None:
    for stop in _courier().unfinished:
        stop.set()


def wait_until(condition: Callable[[], bool], seconds: float = float("inf")) -> None:
    """The window goes on painting; clicks and keys wait their turn."""
    deadline, loop = perf_counter() + seconds, QEventLoop()
    while not condition() and perf_counter() < deadline:
        QTimer.singleShot(10, loop.quit)
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)


class Errand(QObject):
    """A job must not touch Qt objects; the signals arrive on the GUI thread."""

    done = Signal(object)
    refused = Signal(object)
    progressed = Signal(float)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._stop: Event | None = None
        self._next: Job | None = None

    @property
    def busy(self) -> bool:
        return self._stop is not None and not self._stop.is_set()

    def ask(self, job: Job, *, quick: bool = False, patient: bool = False) -> None:
        """A quick job is done here and now. A patient one lets the job in hand finish first."""
        if patient and self.busy and not quick:
            self._next = job
            return
        self.cancel()
        if quick:
            self.done.emit(job())
            return
        courier, self._stop = _courier(), Event()
        courier.unfinished[self._stop] = self
        courier.pool.submit(courier.run, job, self._stop)

    def cancel(self) -> None:
        if self._stop:
            self._stop.set()
        self._stop = self._next = None

    def finish(self, outcome: object) -> None:
        waiting, self._stop = self._next, None
        if waiting:
            self.ask(waiting)
        if isinstance(outcome, MemoryError) and self.isSignalConnected(QMetaMethod.fromSignal(self.refused)):
            self.refused.emit(Refusal("out-of-memory"))
        elif isinstance(outcome, Refusal):
            self.refused.emit(outcome)
        elif not isinstance(outcome, Exception):
            self.done.emit(outcome)
        elif not isinstance(outcome, Cancelled):
            raise outcome


class EditErrand(Errand):
    """Its result becomes an edit, so saving waits for it."""
