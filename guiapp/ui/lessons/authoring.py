"""The dialog that adds the open experiment to a lesson, as its last page."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QCheckBox, QDialog, QGridLayout, QLineEdit, QPlainTextEdit, QPushButton, QWidget

from guiapp.core.refusal import Refusal
from guiapp.files.lessons import SUFFIX, Lesson
from guiapp.files.lessons.writing import add_page
from guiapp.ui.form.form import control_name, sections
from guiapp.ui.kit import theme
from guiapp.ui.kit.widgets import column, describe, label, row, with_properties
from guiapp.ui.services.choosing import Button, ask, choose_source, choose_target
from guiapp.words import explain, tr
from guiapp.words.language import paragraph
from guiapp.workbench.background import BackgroundJob
from guiapp.workbench.notices import Notice
from guiapp.workbench.workbench import Workbench


class PageDialog(QDialog):
    """Asks for a page's title, text and controls. It stays open after a refusal, to keep the typing."""

    def __init__(self, workbench: Workbench, open_file: Callable[[Path], None], window: QWidget) -> None:
        super().__init__(window)
        with_properties(self, objectName="pageDialog", windowTitle=tr("Add this experiment to a lesson"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._notices, self._open_file, self._window = workbench.notices, open_file, window
        self._document = document = workbench.document()
        self._title = with_properties(QLineEdit(), objectName="pageTitle")
        self._text = with_properties(QPlainTextEdit(), objectName="pageText", tabChangesFocus=True)
        describe(self._title, tr("Page title"), tr("A few words above the text."))
        describe(self._text, tr("Text"), tr("A blank line starts a paragraph, and **this** is bold."))
        self._text.textChanged.connect(self._enable)
        self._ticks, grid = dict[str, QCheckBox](), QGridLayout()
        for index, name in enumerate(n for group in sections(document.experiment).values() for n in group):
            text, tip = control_name(name)
            self._ticks[name] = describe(
                with_properties(QCheckBox(text), objectName=f"{name}Tick"), text, tip
            )
            grid.addWidget(self._ticks[name], *divmod(index, 4))
        self._problem = with_properties(label(role="strong", wrap=True), objectName="pageProblem")
        self._targets = [
            self._button(
                "newLesson", tr("Start a new lesson…"), tr("Make this the first page of a new file.")
            ),
            self._button(
                "oldLesson", tr("Add to a lesson…"), tr("Put this page at the end of a lesson's file.")
            ),
        ]
        self._targets[0].clicked.connect(self._start_new)
        self._targets[1].clicked.connect(self._add_to_old)
        cancel = self._button("cancelPage", tr("Cancel"), tr("Add nothing."))
        cancel.clicked.connect(self.reject)
        note = tr(
            "The page holds the points, settings, view, pins and step. Whoever gets the file can read them."
        )
        has_theta = any(experiment.model_type.has_theta for experiment in document.experiments)
        if has_theta and (document.pins or (document.transcript and len(document.transcript.legs) > 1)):
            caveat = tr(
                "A run or pin that was edited or solved keeps its θ, but not its curve or its rivals’ θ."
            )
            note = paragraph([note, caveat])
        self.setLayout(
            column(
                *(label(tr("Page title"), "heading"), self._title, label(tr("Text"), "heading"), self._text),
                *(label(tr("Controls that the page shows"), "heading"), grid),
                *(label(note, "muted", wrap=True), self._problem, row(None, *self._targets, cancel)),
                margin=16,
            )
        )
        self._job = BackgroundJob(self)
        self._job.done.connect(self._added)
        self._job.refused.connect(self._refused)
        self.resize(theme.current().px(560), theme.current().px(480))
        self._enable()

    def reject(self) -> None:
        if (self._title.text() + self._text.toPlainText()).strip():
            question, detail = tr("Discard this page?"), tr("What you have typed will be lost.")
            answers = {Button.Cancel: tr("Cancel"), Button.Discard: tr("&Discard")}
            if ask(self, question, detail, answers) != Button.Discard:
                return
        self._job.cancel()
        super().reject()
        self._window.activateWindow()  # two dialogs that close at once can leave the keys with nobody

    def _button(self, name: str, text: str, tip: str) -> QPushButton:
        return describe(with_properties(QPushButton(text), objectName=name, autoDefault=False), text, tip)

    @Slot()
    def _enable(self) -> None:
        for button in self._targets:
            button.setEnabled(bool(self._text.toPlainText().strip()) and not self._job.busy)

    @Slot()
    def _start_new(self) -> None:
        path = choose_target(self, tr("Start a new lesson"), tr("My lesson"), {SUFFIX: tr("Lessons")})
        if path and path.exists():
            self._problem.setText(
                tr("“{name}” exists and is kept; add to it, or choose another name.", name=path.name)
            )
        elif path:
            self._write(path)

    @Slot()
    def _add_to_old(self) -> None:
        if path := choose_source(self, tr("Add to a lesson"), [tr("Lessons") + f" (*{SUFFIX})"]):
            self._write(path)

    def _write(self, path: Path) -> None:
        controls = [name for name, tick in self._ticks.items() if tick.isChecked()]
        words = self._title.text(), self._text.toPlainText()
        self._job.start(partial(add_page, path, self._document, *words, controls))
        self._problem.setText(tr("Saving “{name}”…", name=path.name))
        self._enable()

    @Slot(object)
    def _added(self, lesson: Lesson) -> None:
        text = tr("Added as page {page} of “{name}”.", page=len(lesson.pages), name=lesson.path.name)
        play = partial(self._open_file, lesson.path)
        self._notices.post(Notice(text, "done", tr("Open the lesson"), play))
        self.accept()

    @Slot(object)
    def _refused(self, refusal: Refusal) -> None:
        self._problem.setText(explain(refusal))
        self._enable()
