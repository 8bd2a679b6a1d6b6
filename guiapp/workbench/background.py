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


class _JobPool(QObject):
    """The worker threads. It outlives every BackgroundJob, so no worker signals through a deleted object."""

    arrived = Signal(object)

    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance())
        self._threads = ThreadPoolExecutor(4, "jobs")
        self.unfinished: dict[Event, BackgroundJob] = {}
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
        if isValid(owner := self.unfinished[stop]) and not stop.is_set():
            owner.progressed.emit(share)

    def _finish(self, stop: Event, outcome: object) -> None:
        if isValid(owner := self.unfinished.pop(stop)) and not stop.is_set():
            owner.finish(outcome)


def _job_pool() -> _JobPool:
    application = QCoreApplication.instance()
    assert application is not None
    return application.findChild(_JobPool) or _JobPool()


def jobs_pending() -> bool:
    return bool(_job_pool().unfinished)


def edits_pending() -> bool:
    return any(isinstance(owner, EditJob) for owner in _job_pool().unfinished.values())


def cancel_jobs() -> None:
    for stop in _job_pool().unfinished:
        stop.set()


def wait_until(condition: Callable[[], bool], seconds: float = float("inf")) -> None:
    """Run the event loop until `condition` holds. The window goes on painting; clicks and keys wait."""
    deadline, loop = perf_counter() + seconds, QEventLoop()
    while not condition() and perf_counter() < deadline:
        QTimer.singleShot(10, loop.quit)
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)


class BackgroundJob(QObject):
    """Runs one job at a time on a worker. It must not touch Qt objects; signals arrive on the GUI thread."""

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

    def start(self, job: Job, *, inline: bool = False, queue_behind: bool = False) -> None:
        """Run `job` on a worker and cancel the last one.

        `inline` runs it on this thread; `queue_behind` waits for the last.
        """
        if queue_behind and self.busy and not inline:
            self._next = job
            return
        self.cancel()
        if inline:
            self.done.emit(job())
            return
        pool, self._stop = _job_pool(), Event()
        pool.unfinished[self._stop] = self
        pool._threads.submit(pool.run, job, self._stop)

    def cancel(self) -> None:
        if self._stop:
            self._stop.set()
        self._stop = self._next = None

    def finish(self, outcome: object) -> None:
        waiting, self._stop = self._next, None
        if waiting:
            self.start(waiting)
        if isinstance(outcome, MemoryError) and self.isSignalConnected(QMetaMethod.fromSignal(self.refused)):
            self.refused.emit(Refusal("out-of-memory"))
        elif isinstance(outcome, Refusal):
            self.refused.emit(outcome)
        elif not isinstance(outcome, Exception):
            self.done.emit(outcome)
        elif not isinstance(outcome, Cancelled):
            raise outcome


class EditJob(BackgroundJob):
    """A BackgroundJob whose result becomes an edit, so that commands such as Save wait for it."""
