"""The left column. The page's feedback comes after the form, so that no control moves under the mouse."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer, Slot
from PySide6.QtWidgets import QFrame, QPushButton, QScrollArea, QSplitter, QToolButton, QWidget

from guiapp.ui.kit import theme
from guiapp.ui.kit.widgets import column, container, describe, label, row, with_properties
from guiapp.ui.lessons.attempt import Attempt
from guiapp.ui.lessons.choice import ChoiceButton
from guiapp.ui.lessons.course import Course
from guiapp.ui.lessons.prose import localised, prose, set_prose
from guiapp.words import tr

_FORM_WIDTH = 232
_LESSON_EXTRA = 88  # not scaled when presenting, where the canvas needs the room


class Callout(QFrame):
    """A sentence beside an icon, on a tinted background."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._icon, self._words = label(), prose(name)
        self.setLayout(layout := row(column(self._icon, None), self._words, margin=8))
        layout.setStretch(1, 1)

    def show_text(self, text: str, icon: str, ink: str, wash: str) -> None:
        self._icon.setPixmap(theme.icon(icon, ink).pixmap(theme.current().px(17)))
        self.setStyleSheet(f"Callout {{ background: {wash}; border-radius: 8px; }}")
        set_prose(self._words, text)
        self.setVisible(bool(text))


class Side(QWidget):
    """The open lesson's page around the form in `area`. With no lesson, it shows only if `wanted`."""

    def __init__(self, course: Course, area: QScrollArea, wanted: bool) -> None:
        super().__init__()
        self.setObjectName("side")
        self._course, self._area, self._wanted = course, area, wanted
        self._shown: Attempt | None = None
        self._name, self._count = label(role="heading", wrap=True), label(role="muted")
        self._title, self._text = prose("lessonTitle", "figure"), prose("lessonText")
        self._question, self._choices = prose("lessonQuestion", "strong"), column(gap=4)
        self._task, self._feedback = Callout("lessonTask"), Callout("lessonFeedback")
        self._buttons: list[ChoiceButton] = []
        leave = with_properties(QToolButton(), objectName="leaveLesson", icon=theme.icon("close"))
        describe(leave, tr("Leave the lesson"), tr("Return to your own work.")).clicked.connect(course.leave)
        self._previous = _button(
            "previousPage", tr("Previous"), tr("The page before."), partial(course.turn, -1)
        )
        self._hint = _button("lessonHint", tr("Hint"), tr("Some help with this page."), course.ask_for_hint)
        self._next = _button("nextPage", tr("Next"), tr("Go on, whenever you like."), partial(course.turn, 1))
        self._name.setMinimumWidth(1)
        heading = row(self._name, leave)
        heading.setStretch(0, 1)
        page = column(self._title, self._text, self._question, self._choices, self._task)
        feet = row(self._previous, self._hint, None, self._count, self._next, gap=6)
        self._parts = [container(layout) for layout in (heading, page, column(self._feedback), feet)]
        for part, margins in zip(self._parts, ((4, 0), (0, 2), (6, 4), (4, 8)), strict=True):
            part.setContentsMargins(12, margins[0], 12, margins[1])
        head, body, feedback, foot = self._parts
        self._form = area.takeWidget()
        area.setWidget(content := container(column(body, self._form, feedback, None, gap=0)))
        content.setAutoFillBackground(False)
        content.setMinimumHeight(1)  # or Qt leaves room for Chinese wrapped to the narrowest width
        self.setLayout(column(head, area, foot, gap=0))
        self._later = QTimer(self, singleShot=True, interval=30)  # once the new text has its height
        self._later.timeout.connect(self._reveal)
        course.changed.connect(self._refresh)
        self._refresh()

    @Slot()
    def _refresh(self) -> None:
        attempt, before = self._course.attempt, self._shown
        self._shown = attempt
        for part in self._parts:
            part.setVisible(attempt is not None)
        self._form.setVisible(attempt is None or bool(attempt.page.controls))
        self.setMinimumWidth(width := theme.current().px(_FORM_WIDTH) + _LESSON_EXTRA * bool(attempt))
        if self.parent() or not (attempt or self._wanted):  # with no parent, it would show as a window
            self.setVisible(bool(attempt or self._wanted))
        if bool(attempt) != bool(before) and isinstance(columns := self.parent(), QSplitter):
            sizes = columns.sizes()
            columns.setSizes([width, sizes[0] + sizes[1] - width, *sizes[2:]])
        if attempt:
            if attempt is not before:
                self._show_page(attempt)
            self._show_state(attempt)

    def _show_page(self, attempt: Attempt) -> None:
        page, number, total = attempt.page, attempt.index + 1, len(attempt.lesson.pages)
        self._name.setText(localised(attempt.lesson.title))
        self._count.setText(f"{number} / {total}")
        for shown, text in (
            (self._title, page.title),
            (self._text, page.text),
            (self._question, page.question),
        ):
            set_prose(shown, localised(text))
        for old in self._buttons:
            old.hide()
            old.deleteLater()
        self._buttons = [ChoiceButton(localised(text)) for text in page.choices]
        for index, button in enumerate(self._buttons):
            button.setObjectName(f"choice{index + 1}")
            button.clicked.connect(partial(self._course.choose, index))
            self._choices.addWidget(button)
        last = tr("Next lesson") if self._course.following() else tr("Finish")
        self._next.setText(onwards := tr("Next") if number < total else last)
        self._next.setAccessibleName(onwards)
        self._previous.setEnabled(number > 1)
        self._area.verticalScrollBar().setValue(0)

    def _show_state(self, attempt: Attempt) -> None:
        page, style = attempt.page, theme.current()
        for index, button in enumerate(self._buttons):
            mine = "chosen" if page.checks and not attempt.passed else "wrong"
            right = attempt.passed and index == page.answer
            button.show_mark("right" if right else mine if index == attempt.chosen else "")
        done = attempt.passed and bool(page.checks or page.choices)
        task = "" if attempt.is_predicting else localised(page.task)
        self._task.show_text(task, "move", style.accent, style.accent_wash)
        if done:
            self._feedback.show_text(
                localised(page.success) or tr("That is right."), "done", style.good, style.paper
            )
        else:
            hint = localised(page.hint) or tr("Not yet; try again.")
            self._feedback.show_text(
                hint if attempt.missed else "", "info", style.caution, style.caution_wash
            )
        self._hint.setVisible(bool(page.hint) and not (done or attempt.missed or attempt.is_predicting))
        self._next.setStyleSheet(f"color: {style.accent}; border-color: {style.accent}" if done else "")
        if done or attempt.missed or attempt.chosen is not None:
            self._later.start()

    @Slot()
    def _reveal(self) -> None:
        bar = self._area.verticalScrollBar()
        bar.setValue(bar.maximum())


def _button(name: str, text: str, tip: str, do: Callable[[], None]) -> QPushButton:
    made = with_properties(QPushButton(text), objectName=name, focusPolicy=Qt.FocusPolicy.TabFocus)
    made.clicked.connect(lambda: do())
    return describe(made, text, tip)
