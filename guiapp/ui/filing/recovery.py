"""Keeping a copy of the work as it changes, and bringing it back after a crash."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import perf_counter

from PySide6.QtCore import QObject, QProcess, QTimer, Slot

import guiapp
from guiapp.core.refusal import Refusal
from guiapp.ui.filing.locker import Locker, Snapshot, take_orphan
from guiapp.ui.filing.task import Task, wait_until
from guiapp.ui.filing.work import Work
from guiapp.ui.notices import Notice, Notices
from guiapp.words import explain, tr
from guiapp.workbench.errand import Errand
from guiapp.workbench.workbench import Workbench

_DELAY_MS = 1000
_REST = 20  # a mere run is copied again only after this many times as long as the last copy took


def start_another_window() -> None:
    """In a process of its own, as every window is. It brings back the next dead window's work."""
    arguments = [] if getattr(sys, "frozen", False) else ["-m", "guiapp"]
    home = Path(guiapp.__file__).parents[1]  # Python would import from the user's folder if started there
    QProcess.startDetached(sys.executable, arguments, str(home))


def _has_orphan() -> bool:
    if orphan := take_orphan():
        orphan.release()
    return orphan is not None


class Recovery(QObject):
    def __init__(self, workbench: Workbench, notices: Notices, work: Work, parent: QObject) -> None:
        super().__init__(parent)
        self._workbench, self._notices, self._work = workbench, notices, work
        self._locker = Locker()
        self._copied = self._state()
        self._began = self._rested = 0.0
        self._warned = self._closed = False
        self._errand = Errand(self)
        self._errand.done.connect(self._written)
        self._errand.refused.connect(self._failed)
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._copy)
        work.changed.connect(self._heard)
        workbench.framed.connect(self._heard)

    def restore(self, may_discard: Callable[[], bool]) -> None:
        """The newest dead window's work comes back here, and any other's in a window of its own."""
        if orphan := take_orphan():
            task = Task(self._notices, tr("Bringing back your work…"), self)
            task.run(orphan.read, partial(self._adopt, orphan, may_discard), partial(self._retire, orphan))

    def offer(self) -> None:
        """For a window that was started on something else. What the banner says already is kept."""
        if _has_orphan():
            text, said = tr("Work from a window that closed unexpectedly is waiting."), self._notices.posted
            notice = said._replace(text=f"{text} {said.text}") if said else Notice(text)
            self._notices.post(notice._replace(button=tr("Bring it back"), act=start_another_window))

    def rest(self) -> None:
        """What is open now came straight from a file, and needs no copy until it changes."""
        self._copied = self._state()

    def copy_now(self) -> None:
        """Waits until the work as it stands is on the disk, or cannot be."""
        self._rested = 0.0
        if self._work.has_lost_file:
            self._copied = None, None
        wait_until(lambda: not self._errand.busy)
        self._copy()
        wait_until(lambda: not self._errand.busy)

    def drop_copy(self) -> None:
        """Until the work changes again."""
        self._errand.cancel()
        self._locker.discard()
        self.rest()

    def close(self) -> None:
        self._closed = True
        self._timer.stop()
        self.drop_copy()

    def _adopt(self, orphan: Locker, may_discard: Callable[[], bool], snapshot: Snapshot) -> None:
        """Its locker becomes this window's, so the work is on disk at every instant."""
        if not may_discard():
            orphan.release()
            return
        self.drop_copy()
        self._locker = orphan
        document, path, unsaved, version = snapshot
        self._work.replace(document, path, unsaved)
        if path and version != self._work.version:  # the file has been saved since, or has gone
            self._work.evict(path)
        self._workbench.forget_past()  # one Undo too many must not put it out of sight
        self.rest()
        self._notices.post(Notice(tr("Boundary Lab closed unexpectedly. Your work is back."), "done"))
        if _has_orphan():
            start_another_window()

    def _retire(self, orphan: Locker, refusal: Refusal) -> None:
        text = tr("Your last work could not be brought back; its files are in {path}.", path=orphan.retire())
        self._notices.warn(f"{text} {explain(refusal)}")
        self.offer()

    def _state(self) -> tuple[object, object]:
        """What the user has done, and where the run stands."""
        work, document = self._work, self._work.document
        run = document.transcript
        legs = run.legs if run else ()
        return (
            (document.experiment, document.pins, document.view, work.path, work.is_unsaved, work.version),
            (run.position if run else 0, [leg.length for leg in legs] or [0]),
        )

    @Slot()
    def _heard(self) -> None:
        if not (self._timer.isActive() or self._closed):
            self._timer.start()

    @Slot()
    def _copy(self) -> None:
        state, work = self._state(), self._work
        if state == self._copied:
            return
        if self._errand.busy or (state[0] == self._copied[0] and perf_counter() < self._rested):
            self._timer.start()
            return
        self._copied, self._began = state, perf_counter()
        try:
            self._locker.take()
        except OSError:
            self._failed()
        else:
            snapshot = Snapshot(work.document, work.path, work.is_unsaved, work.version)
            self._errand.ask(partial(self._locker.write, snapshot))

    @Slot()
    def _written(self) -> None:
        self._rested = perf_counter() + _REST * (perf_counter() - self._began)
        if self._warned:
            self._warned = False
            self._notices.post_lasting(None)

    @Slot()
    def _failed(self) -> None:
        if self._work.is_unsaved and not self._warned:
            self._warned = True
            text = tr(
                "No recovery copy can be written in {path}, so save your work yourself.",
                path=self._locker.folder.parent,
            )
            self._notices.post_lasting(Notice(text, "warning"))
