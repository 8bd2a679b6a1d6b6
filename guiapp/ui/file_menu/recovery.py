"""What a window keeps copies of, and bringing a dead window's work back."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QProcess

import guiapp
from guiapp.core.refusal import Refusal
from guiapp.ui.file_menu.recovery_copy import RecoveryCopy
from guiapp.ui.file_menu.recovery_folder import RecoveryFolder, Snapshot, take_orphan
from guiapp.ui.file_menu.work import Work
from guiapp.ui.services.task import Task
from guiapp.words import explain, tr
from guiapp.workbench.notices import Notice
from guiapp.workbench.workbench import Workbench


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

    def _own_work(self) -> Snapshot:
        work = self._work
        return Snapshot(work.document, work.path, work.is_unsaved, work.version)

    def _lesson_work(self) -> Snapshot | None:
        return Snapshot(self._workbench.document(), None, True, None) if self._work.has_lesson_work else None

    def _adopt(self, orphan: RecoveryFolder, may_discard: Callable[[], bool], snapshot: Snapshot) -> None:
        if not may_discard():
            orphan.release()
            return
        self.own.adopt(orphan)
        document, path, unsaved, version = snapshot
        self._work.replace(document, path, unsaved)
        if path and version != self._work.version:  # the file has been saved since, or has gone
            self._work.evict(path)
        self._workbench.forget_past()  # one Undo too many must not put it out of sight
        self.own.rest()
        self._notices.post(Notice(tr("Boundary Lab closed unexpectedly. Your work is back."), "done"))
        if _has_orphan():
            start_another_window()

    def _retire(self, orphan: RecoveryFolder, refusal: Refusal) -> None:
        text = tr("Your last work could not be brought back; its files are in {path}.", path=orphan.retire())
        self._notices.warn(f"{text} {explain(refusal)}")
        self.offer()
