"""The guided course: which page is open, and the Lessons menu."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from guiapp.document.document import Document
from guiapp.files.lessons import SUFFIX, Lesson, builtin_paths, read_lesson
from guiapp.ui.file_menu.files import Files
from guiapp.ui.form.form import FormState
from guiapp.ui.kit.fields import finish_typing
from guiapp.ui.kit.widgets import live_menu, option
from guiapp.ui.lessons import progress
from guiapp.ui.lessons.attempt import Attempt
from guiapp.ui.lessons.prose import localised
from guiapp.ui.services.choosing import choose_source
from guiapp.ui.services.commands import Commands
from guiapp.ui.services.task import Task
from guiapp.words import tr
from guiapp.workbench.notices import Notice
from guiapp.workbench.workbench import Workbench


class Course(QObject):
    """Opens lessons, turns their pages and checks the learner's work. It outlives the widgets."""

    changed = Signal()
    entered = Signal()  # a lesson is taking the place of the user's own work

    def __init__(self, workbench: Workbench, files: Files, form_state: FormState, window: QWidget) -> None:
        super().__init__(window)
        self.attempt: Attempt | None = None
        self._workbench, self._files, self._form_state, self._window = workbench, files, form_state, window
        self._task: Task | None = None
        self._builtins: list[Lesson] = []
        self._work = files.work
        self._work.changed.connect(self._end_if_work_is_back)
        workbench.framed.connect(self._check)
        files.lesson_chosen.connect(self._open_file)

    def started(self, fresh: bool) -> None:
        """Call once the window is shown. The very first start offers lesson 1."""
        notices = self._workbench.notices
        if fresh and not notices.posted and progress.is_first_offer():
            text = tr("New here? Twelve short lessons lead from a straight line to a neural network.")
            notices.post(Notice(text, "info", tr("Start lesson 1"), lambda: self.start(self.builtins()[0])))

    def fill_menu(self, menu: QMenu, commands: Commands) -> None:
        add = commands.add
        paging = [
            add("next_page", tr("Next page"), partial(self.turn, 1), keys=["Ctrl+PgDown"]),
            add("previous_page", tr("Previous page"), partial(self.turn, -1), keys=["Ctrl+PgUp"]),
            add("restart_page", tr("Start this page again"), partial(self.turn, 0)),
            add("leave_lesson", tr("Leave the lesson"), self.leave, tr("Return to your own work.")),
        ]
        tip = tr("Write a lesson of your own, one experiment at a time.")
        authoring = [
            add("open_lesson", tr("Open a lesson…"), self._choose, tr("Play a lesson from a file.")),
            add("add_page", tr("Add this experiment to a lesson…"), self._add_page, tip),
        ]
        live_menu(menu, partial(self._refill, paging, authoring)).setObjectName("lessonsMenu")
        menu.addActions(authoring)  # macOS hides an empty menu

    def builtins(self) -> list[Lesson]:
        self._builtins = self._builtins or [read_lesson(path) for path in builtin_paths()]
        return self._builtins

    def following(self) -> Lesson | None:
        """The built-in lesson after the open one."""
        lessons = self._builtins
        if self.attempt and self.attempt.lesson in lessons[:-1]:
            return lessons[lessons.index(self.attempt.lesson) + 1]
        return None

    def _open_file(self, path: Path) -> None:
        self._begin_task(tr("Opening “{name}”…", name=path.name)).run(partial(read_lesson, path), self.start)

    def start(self, lesson: Lesson) -> None:
        self._open(lesson, progress.bookmark(lesson))

    def turn(self, pages: int) -> None:
        """Move by this many pages; 0 restarts the page. After the last comes the next lesson, if any."""
        if not (attempt := self.attempt) or attempt.index + pages < 0:
            return
        lesson, index = attempt.lesson, attempt.index + pages
        if index == len(lesson.pages):
            self._finish()
        elif pages == 1 and lesson.pages[index].scene is attempt.page.scene:
            self._show(lesson, index, None)
        else:
            self._open(lesson, index)

    def choose(self, choice: int) -> None:
        if self.attempt:
            self.attempt.choose(choice)
            self._report()

    def ask_for_hint(self) -> None:
        if self.attempt:
            self.attempt.missed = True
            self._report()

    def leave(self) -> None:
        if self.attempt and self._files.may_replace_points():
            self._work.bring_back()

    def _finish(self) -> None:
        if following := self.following():
            self._open(following, 0)
        else:
            self.leave()

    def _open(self, lesson: Lesson, index: int) -> None:
        task = self._begin_task(tr("Setting up the page…"))
        task.run(partial(lesson.document, index), partial(self._show, lesson, index))

    def _begin_task(self, text: str) -> Task:
        self._cancel_task()
        self._task = Task(self._workbench.notices, text, self)
        return self._task

    def _cancel_task(self) -> None:
        if self._task:
            self._task.cancel()

    def _show(self, lesson: Lesson, index: int, document: Document | None) -> None:
        """Begin a page. Without a document, the experiment stays as the learner left it."""
        self._cancel_task()
        again = self.attempt is not None and self.attempt.page is lesson.pages[index]
        if not self.attempt:
            finish_typing(self._window, self._workbench)
            self._work.set_aside()
            self.entered.emit()
        elif document and not again and not self._files.may_replace_points():
            return
        if document:
            self._work.leave_to_lesson(*document.pins)
            self._workbench.open(document, "lesson")
            if not again:  # Undo must not reach another page's answer, nor the user's own work
                self._workbench.forget_past()
        self.attempt = Attempt(lesson, index)
        self._adapt_form_and_banner()
        self._report()
        self._check()

    def _adapt_form_and_banner(self) -> None:
        self._form_state.set(only=self.attempt.page.controls if self.attempt else None)
        self._workbench.notices.set_hinting(self.attempt is None)

    @Slot()
    def _end_if_work_is_back(self) -> None:
        """End the lesson once the user's own work is on the workbench, brought back or opened from a file."""
        if self.attempt and not self._work.is_aside:
            self._cancel_task()
            self.attempt = None
            self._adapt_form_and_banner()
            self.changed.emit()

    @Slot()
    def _check(self) -> None:
        workbench = self._workbench
        if not (self.attempt and workbench.is_settled):
            return
        if self.attempt.check(workbench):
            self._report()
        if self._work.has_lesson_work and (answers := self.attempt.answers_among(workbench)):
            self._work.leave_to_lesson(*answers)

    def _report(self) -> None:
        assert self.attempt is not None
        progress.record(self.attempt.lesson, self.attempt.index, self.attempt.passed)
        self.changed.emit()

    def _refill(self, paging: list[QAction], authoring: list[QAction], menu: QMenu) -> None:
        for number, lesson in enumerate(self.builtins(), 1):
            done, total = len(progress.passed(lesson)), len(lesson.pages)
            state = tr("Done") if done == total else tr("{n} of {total}", n=done, total=total) if done else ""
            is_open = self.attempt is not None and self.attempt.lesson is lesson
            option(
                menu, f"{number}. {localised(lesson.title)}\t{state}", is_open, partial(self.start, lesson)
            )
        for group in (paging, authoring) if self.attempt else (authoring,):
            menu.addSeparator()
            menu.addActions(group)

    def _choose(self) -> None:
        if path := choose_source(self._window, tr("Open a lesson"), [tr("Lessons") + f" (*{SUFFIX})"]):
            self._files.open(path)

    def _add_page(self) -> None:
        from guiapp.ui.lessons.authoring import PageDialog

        PageDialog(self._workbench, self._files.open, self._window).open()
