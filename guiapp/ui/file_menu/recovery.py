"""Crash recovery: which work a window keeps copies of, and restoring that of a crashed window."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QProcess

import guiapp
from guiapp.core.refusal import Refusal
from guiapp.ui.file_menu.recovery_copy import RecoveryCopy
from guiapp.ui.file_menu.recovery_folder import RecoveryFolder, Snapshot, take_abandoned
from guiapp.ui.file_menu.work import Work
from guiapp.ui.services.task import Task
from guiapp.words import explain, tr
from guiapp.workbench.notices import Notice
from guiapp.workbench.workbench import Workbench


def start_another_window() -> None:
    """Start a window in a new process. It restores the next crashed window's work."""
    arguments = [] if getattr(sys, "frozen", False) else ["-m", "guiapp"]
    root = Path(guiapp.__file__).parents[1]  # Python would import from the user's folder if started there
    QProcess.startDetached(sys.executable, arguments, str(root))


def _has_abandoned() -> bool:
    if folder := take_abandoned():
        folder.release()
    return folder is not None


class Recovery(QObject):
    """Keeps recovery copies of the user's work and of changes made in a lesson, and restores them."""

    def __init__(self, workbench: Workbench, work: Work, parent: QObject) -> None:
        super().__init__(parent)
        notices = workbench.notices
        self._workbench, self._notices, self._work = workbench, notices, work
        self.own = RecoveryCopy(self._own_work, notices, self)
        self.copies = self.own, RecoveryCopy(self._lesson_work, notices, self)
        for copy in self.copies:
            work.changed.connect(copy.copy_soon)
            workbench.framed.connect(copy.copy_soon)

    def restore(self, may_discard: Callable[[], bool]) -> None:
        """Restore the newest crashed window's work here, and any other's in a window of its own."""
        if folder := take_abandoned():
            task = Task(self._notices, tr("Bringing back your work…"), self)
            task.run(
                folder.read, partial(self._adopt, folder, may_discard), partial(self._quarantine, folder)
            )

    def offer(self) -> None:
        """Offer crashed work in the banner, before any text there, when the window opened something else."""
        if _has_abandoned():
            text, posted = tr("Work from a window that closed unexpectedly is waiting."), self._notices.posted
            notice = posted._replace(text=f"{text} {posted.text}") if posted else Notice(text)
            self._notices.post(notice._replace(button=tr("Bring it back"), act=start_another_window))

    def _own_work(self) -> Snapshot:
        work = self._work
        return Snapshot(work.document, work.path, work.is_unsaved, work.version)

    def _lesson_work(self) -> Snapshot | None:
        return Snapshot(self._workbench.document(), None, True, None) if self._work.has_lesson_work else None

    def _adopt(self, folder: RecoveryFolder, may_discard: Callable[[], bool], snapshot: Snapshot) -> None:
        if not may_discard():
            folder.release()
            return
        self.own.adopt(folder)
        document, path, unsaved, version = snapshot
        self._work.replace(document, path, unsaved)
        if path and version != self._work.version:  # the file has been saved since, or has gone
            self._work.mark_overwritten(path)
        self._workbench.forget_past()  # one Undo too many must not put it out of sight
        self.own.mark_copied()
        self._notices.post(Notice(tr("Boundary Lab closed unexpectedly. Your work is back."), "done"))
        if _has_abandoned():
            start_another_window()

    def _quarantine(self, folder: RecoveryFolder, refusal: Refusal) -> None:
        text = tr(
            "Your last work could not be brought back; its files are in {path}.", path=folder.quarantine()
        )
        self._notices.warn(f"{text} {explain(refusal)}")
        self.offer()
