"""Save, Save as, and the question before unsaved work goes."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from guiapp.core.document import Document
from guiapp.ui.filing import recent
from guiapp.ui.filing.choosing import Button, ask, choose_target
from guiapp.ui.filing.task import Task, wait_until
from guiapp.ui.filing.work import Work
from guiapp.ui.notices import Notice
from guiapp.words import tr
from guiapp.workbench.workbench import Workbench

if TYPE_CHECKING:
    from guiapp.ui.window import Window

_PATIENCE = 5  # seconds, for the Trainer to catch up


def caught_up(workbench: Workbench) -> Document:
    """Until the Trainer has seen the last edit, the document has no timeline."""
    wait_until(lambda: workbench.shows_last_edit, _PATIENCE)
    return workbench.document()


class Saving(QObject):
    def __init__(self, window: "Window", work: Work) -> None:
        super().__init__(window)
        self._window, self._work = window, work
        self._workbench, self._notices = window.workbench, window.notices
        self._task: Task | None = None

    def save(self, rename: bool = False) -> None:
        """Whatever is on show. In a lesson that is a copy, and never goes into the user's own file."""
        if not self._work.is_aside:
            self._save_work(rename)
        elif path := self._choose(self._work.shown_name):
            if self._work.lives_in(path):
                text = tr("“{name}” holds the work that you set aside; choose another name.", name=path.name)
                self._notices.warn(text)
            else:
                self._write(caught_up(self._workbench), path, own=False)

    def may_discard(self) -> bool:
        """Whether the user's work may go. A save in hand is finished first."""
        if not self._finish():
            return False
        if not self._work.is_unsaved:
            return True
        if self._work.path:
            question = tr("Save your changes to “{name}”?", name=self._work.name)
        else:
            question = tr("“{name}” has unsaved points. Save them?", name=self._work.name)
        answers = {Button.Save: tr("&Save"), Button.Discard: tr("&Don’t save")}
        answer = ask(self._window, question, tr("Otherwise they will be lost."), answers)
        if answer == Button.Save:
            self._save_work(rename=False)
            return self._finish() and not self._work.is_unsaved
        return answer == Button.Discard

    def _save_work(self, rename: bool) -> None:
        self._finish()
        path = None if rename else self._work.path
        if path and self._work.is_overtaken:
            question = tr("“{name}” has been changed elsewhere since. Replace it?", name=path.name)
            answers = {Button.Save: tr("Save &as…"), Button.Yes: tr("&Replace")}
            answer = ask(self._window, question, tr("What it holds now will be lost."), answers)
            if answer not in answers:
                return
            path = path if answer == Button.Yes else None
        if path := path or self._choose(self._work.name):
            self._write(self._work.document if self._work.is_aside else caught_up(self._workbench), path)

    def _choose(self, name: str) -> Path | None:
        kinds = {".blab": tr("Experiments")}
        return choose_target(self._window, tr("Save the experiment"), Path(name).stem, kinds)

    def _write(self, document: Document, path: Path, own: bool = True) -> None:
        from guiapp.files.blab import save_document

        def saved(_: None) -> None:
            self._work.evict(path)
            if own:
                self._work.record(document, path)
            recent.remember(path)
            self._notices.post(Notice(tr("Saved “{name}”.", name=path.name), "done"))

        self._finish()
        self._task = Task(self._notices, tr("Saving “{name}”…", name=path.name), self)
        self._task.run(partial(save_document, document, path), saved)

    def _finish(self) -> bool:
        """False if a save was in hand, and failed."""
        if not (task := self._task) or not task.busy:
            return True
        wait_until(lambda: not task.busy)
        return task.succeeded
