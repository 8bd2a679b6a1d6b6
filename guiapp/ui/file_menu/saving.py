"""Save, Save as, and the question before unsaved work goes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from guiapp.document.document import Document
from guiapp.ui.file_menu import recent
from guiapp.ui.file_menu.work import Work
from guiapp.ui.kit.fields import finish_typing
from guiapp.ui.services.choosing import Button, ask, choose_target
from guiapp.ui.services.task import Task
from guiapp.words import tr
from guiapp.workbench.background import wait_until
from guiapp.workbench.notices import Notice
from guiapp.workbench.workbench import Workbench


class Saving(QObject):
    """Writes .blab files in the background, and asks before unsaved work is discarded."""

    def __init__(self, workbench: Workbench, work: Work, window: QWidget) -> None:
        super().__init__(window)
        self._workbench, self._work, self._window = workbench, work, window
        self._notices = workbench.notices
        self._task: Task | None = None

    def save(self, rename: bool = False) -> None:
        """Save what is on show. In a lesson that makes a copy, which never goes into the user's own file."""
        if self._work.is_aside:
            self._save_copy()
        else:
            self._save_work(rename)

    def may_discard(self, pins_stay: bool = False) -> bool:
        """Whether the user's work may go, and any lesson with it. A save in progress is finished first."""
        work = self._work
        if not self.may_discard_lesson():
            return False
        if work.has_lost_file:
            question = tr("“{name}” has been deleted or changed elsewhere. Save your work?", name=work.name)
        elif not (work.has_unsaved_changes if pins_stay else work.is_unsaved):
            return True
        elif work.path:
            question = tr("Save your changes to “{name}”?", name=work.name)
        else:
            question = tr("Your work on “{name}” is not saved. Save it?", name=work.name)
        return self._offer_to_save(
            question, self._save_work, lambda: not (work.is_unsaved or work.has_lost_file)
        )

    def may_discard_lesson(self) -> bool:
        """Whether what a lesson is showing may go."""
        work = self._work
        finish_typing(self._window, self._workbench)
        if not self._finish():
            return False
        work.check_lesson_copy()
        question = tr("You have changed the points or pins of this lesson. Save a copy?")
        return not work.has_lesson_work or self._offer_to_save(
            question, self._save_copy, lambda: not work.has_lesson_work
        )

    def _offer_to_save(self, question: str, save: Callable[[], None], is_saved: Callable[[], bool]) -> bool:
        answers = {Button.Save: tr("&Save"), Button.Discard: tr("&Don’t save")}
        answer = ask(self._window, question, tr("What is not saved will be lost."), answers)
        if answer == Button.Save:
            save()
            return self._finish() and is_saved()
        return answer == Button.Discard

    def _save_copy(self) -> None:
        if not (path := self._choose(self._work.shown_name)):
            return
        if self._work.belongs_to(path):
            text = tr("“{name}” holds the work that you set aside; choose another name.", name=path.name)
            self._notices.warn(text)
        else:
            self._write(self._workbench.document(), path, own=False)

    def _save_work(self, rename: bool = False) -> None:
        self._finish()
        path = None if rename else self._work.path
        if path and self._work.is_file_changed:
            question = tr("“{name}” has been changed elsewhere since. Replace it?", name=path.name)
            answers = {Button.Save: tr("Save &as…"), Button.Yes: tr("&Replace")}
            answer = ask(self._window, question, tr("What it holds now will be lost."), answers)
            if answer not in answers:
                return
            path = path if answer == Button.Yes else None
        if path := path or self._choose(self._work.name):
            self._write(self._work.document, path)

    def _choose(self, name: str) -> Path | None:
        kinds = {".blab": tr("Experiments")}
        return choose_target(self._window, tr("Save the experiment"), Path(name).stem, kinds)

    def _write(self, document: Document, path: Path, own: bool = True) -> None:
        from guiapp.files.blab import save_document

        def saved(_: None) -> None:
            self._work.mark_overwritten(path)
            if own:
                self._work.record(document, path)
            else:
                self._work.record_lesson_copy(document, path)
            recent.remember(path)
            self._notices.post(Notice(tr("Saved “{name}”.", name=path.name), "done"))

        self._finish()
        self._task = Task(self._notices, tr("Saving “{name}”…", name=path.name), self)
        self._task.run(partial(save_document, document, path), saved)

    def _finish(self) -> bool:
        """Wait for a save in progress. False if there was one and it failed."""
        if not (task := self._task) or not task.busy:
            return True
        wait_until(lambda: not task.busy)
        return task.succeeded
