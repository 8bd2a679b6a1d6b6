"""Keeping a copy on disk of some work, as it changes."""

from collections.abc import Callable
from functools import partial
from time import perf_counter

from PySide6.QtCore import QObject, QTimer, Slot

from guiapp.ui.file_menu.recovery_folder import RecoveryFolder, Snapshot
from guiapp.words import tr
from guiapp.workbench.background import BackgroundJob, wait_until
from guiapp.workbench.notices import Notice, Notices

_DELAY_MS = 1000
_BACKOFF = 20  # if only the run has changed, wait this many times as long as the last copy took


class RecoveryCopy(QObject):
    """Writes `snapshot()` to a RecoveryFolder soon after each change. None means nothing to keep."""

    def __init__(self, snapshot: Callable[[], Snapshot | None], notices: Notices, parent: QObject) -> None:
        super().__init__(parent)
        self._snapshot, self._notices = snapshot, notices
        self._folder = RecoveryFolder()
        self._copied = self._state()
        self._began = self._backoff_until = 0.0
        self._warned = self._closed = False
        self._job = BackgroundJob(self)
        self._job.done.connect(self._written)
        self._job.refused.connect(self._failed)
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._copy)

    @Slot()
    def copy_soon(self) -> None:
        if not (self._timer.isActive() or self._closed):
            self._timer.start()

    def copy_now(self) -> None:
        """Copy at once, and wait until the write has succeeded or failed."""
        wait_until(lambda: not self._job.busy)
        self._copied = None, None
        self._copy()
        wait_until(lambda: not self._job.busy)

    def mark_copied(self) -> None:
        """Take the work as copied, so that nothing is written until it changes."""
        self._copied = self._state()

    def drop(self) -> None:
        self._job.cancel()
        self._folder.discard()
        self.mark_copied()

    def adopt(self, folder: RecoveryFolder) -> None:
        """Use a crashed window's folder as this copy, so that its work is on disk at every instant."""
        self.drop()
        self._folder = folder

    def close(self) -> None:
        self._closed = True
        self._timer.stop()
        self.drop()

    def _state(self) -> tuple[object, object]:
        """What the user has done, and where the run stands."""
        if (snapshot := self._snapshot()) is None:
            return None, None
        document, *saved_state = snapshot
        run = document.transcript
        lengths = [leg.length for leg in run.legs] if run else [0]
        return (document.experiment, document.pins, document.view, saved_state), (
            run.position if run else 0,
            lengths,
        )

    @Slot()
    def _copy(self) -> None:
        state = self._state()
        if state == self._copied:
            return
        if (snapshot := self._snapshot()) is None:
            self.drop()
        elif self._job.busy or (state[0] == self._copied[0] and perf_counter() < self._backoff_until):
            self._timer.start()
        else:
            self._copied, self._began = state, perf_counter()
            try:
                self._folder.take()
            except OSError:
                self._failed()
            else:
                self._job.start(partial(self._folder.write, snapshot))

    @Slot()
    def _written(self) -> None:
        self._backoff_until = perf_counter() + _BACKOFF * (perf_counter() - self._began)
        if self._warned:
            self._warned = False
            self._notices.post_lasting(None)

    @Slot()
    def _failed(self) -> None:
        if (snapshot := self._snapshot()) and snapshot.unsaved and not self._warned:
            self._warned = True
            text = tr(
                "No recovery copy can be written in {path}, so save your work yourself.",
                path=self._folder.path.parent,
            )
            self._notices.post_lasting(Notice(text, "warning"))
