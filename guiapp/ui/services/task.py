"""Slow work that the user asked for, with its progress and a Cancel button in the banner."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from guiapp.core.refusal import Refusal
from guiapp.words import explain, tr
from guiapp.workbench.background import BackgroundJob, Job
from guiapp.workbench.notices import Notice, Notices

_REPORT_MS = 200  # quicker work shows no progress at all


class Task(QObject):
    """One background job with a progress notice. It deletes itself when done, refused or cancelled."""

    ended = Signal()

    def __init__(self, notices: Notices, text: str, parent: QObject) -> None:
        super().__init__(parent)
        self.busy, self.succeeded = True, False
        self._notices, self._text = notices, text
        self._before = self._share = 0.0
        self._posted: Notice | None = None
        self._job = BackgroundJob(self)
        self._job.done.connect(self._done)
        self._job.refused.connect(self._refused)
        self._job.progressed.connect(self._progressed)
        self._then: Callable[[Any], object] | None = None
        self._otherwise: Callable[[Refusal], object] | None = None
        self._timer = QTimer(self, interval=_REPORT_MS)
        self._timer.timeout.connect(self._report)
        self._timer.start()

    def run(
        self, job: Job, then: Callable[[Any], object], otherwise: Callable[[Refusal], object] | None = None
    ) -> None:
        """Start `job`. Its result goes to `then`; a refusal goes to the banner and to `otherwise`."""
        self._then, self._otherwise = then, otherwise
        self._job.start(job)

    @Slot()
    def cancel(self) -> None:
        if self.busy:
            self.busy = False
            self._job.cancel()
            self._timer.stop()
            if self._posted and self._notices.posted is self._posted:
                self._notices.post(None)
            self.ended.emit()
            self.deleteLater()

    def give_up(self, reason: str) -> None:
        self.cancel()
        self._notices.warn(reason)

    def advance(self, share: float) -> None:
        """Report the progress of work done before `run`, whose job then fills the rest of the bar."""
        self._before = self._share = share

    @Slot(float)
    def _progressed(self, share: float) -> None:
        self._share = self._before + (1 - self._before) * share

    @Slot()
    def _report(self) -> None:
        posted = self._notices.posted
        if self._then and not self._job.busy:  # the job failed unexpectedly, and has been reported
            self.cancel()
        elif not self._posted or posted is None or posted is self._posted or posted.tone == "done":
            self._posted = Notice(self._text, "info", tr("Cancel"), self.cancel, self._share)
            self._notices.post(self._posted)

    @Slot(object)
    def _done(self, outcome: object) -> None:
        self.succeeded = True
        self.cancel()
        if self._then:
            self._then(outcome)

    @Slot(object)
    def _refused(self, refusal: Refusal) -> None:
        self.give_up(explain(refusal))
        if self._otherwise:
            self._otherwise(refusal)
