"""Typing in a field: which keys it keeps, and what becomes of a value that is entered or is not."""

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QObject, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemView, QAbstractSpinBox, QLineEdit, QWidget

from guiapp.words import tr
from guiapp.words.language import paragraph
from guiapp.workbench.background import edits_pending, wait_until
from guiapp.workbench.workbench import Workbench

_KEY = Qt.Key
_MODIFIERS = _KEY.Key_Control, _KEY.Key_Shift, _KEY.Key_Alt, _KEY.Key_Meta
_ENTERED = "entered"  # a field's property: nothing has been done in it since Enter
_SEEK_SECONDS = 1.0  # that a command waits for the cursor to reach a typed epoch


class FieldKeys(QObject):
    """An event filter that shares the keys between a text field and the window's shortcuts.

    After Enter a field keeps the focus, with its text selected to type over, and Space runs.
    Undo is the window's unless there is typing to undo. Esc takes the typing back and leaves the field.
    """

    left = Signal()  # the keys can go back to the canvas

    def watch(self, control: QWidget) -> None:
        """Filter this control's keys if it is a text field. A table's cell editor has rules of its own."""
        if (line := _line_of(control)) and not _table_of(control):
            control.installEventFilter(self)
            line.installEventFilter(self)  # a spin box's line gets the clicks
            line.selectionChanged.connect(self._reselect, Qt.ConnectionType.UniqueConnection)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (line := _line_of(watched)):
            return False
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            return self._is_shortcut(line, event)
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() in (_KEY.Key_Return, _KEY.Key_Enter):
                QTimer.singleShot(0, line, lambda: _enter(line))  # once the field has taken its value
            elif event.key() not in _MODIFIERS:
                reselect(line)  # a spin box drops its selection without a signal
                line.setProperty(_ENTERED, False)
        elif event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.InputMethod) or _is_leaving(event):
            line.setProperty(_ENTERED, False)
        return False

    def _is_shortcut(self, line: QLineEdit, event: QKeyEvent) -> bool:
        if event.key() == _KEY.Key_Escape:
            while line.isModified() and line.isUndoAvailable():
                line.undo()
            self.left.emit()
            return True
        if event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo):
            return not line.isModified()
        return event.key() == _KEY.Key_Space and bool(line.property(_ENTERED))

    @Slot()
    def _reselect(self) -> None:
        """Select the text again after the program has rewritten it."""
        if line := _line_of(self.sender()):
            reselect(line)


def is_being_edited(line: QLineEdit, running: bool) -> bool:
    """Whether a field that shows a live value should hold still."""
    return line.hasFocus() and (line.isModified() or (running and not line.property(_ENTERED)))


def finish_typing(window: QWidget, workbench: Workbench) -> bool:
    """Take a value that was typed without Enter, or is still being worked out.

    False if it is refused or the user thinks better of it. The banner then says that nothing more is done.
    """
    reasons: list[str] = []
    listening = workbench.declined.connect(lambda reason: reasons.append(reason))
    if (field := window.focusWidget()) and (line := _line_of(field)) and line.isModified():
        table = _table_of(field)
        field.clearFocus()  # at which every field takes its value
        if table:
            table.setFocus()
        elif field.isVisible():
            field.setFocus()
            _enter(line)
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        wait_until(lambda: not workbench.is_seeking, _SEEK_SECONDS)
    wait_until(lambda: not edits_pending())
    QObject.disconnect(listening)
    if not reasons:
        return True
    workbench.notices.warn(paragraph([*filter(None, reasons), tr("The command was not carried out.")]))
    return False


def reselect(line: QLineEdit) -> None:
    """Select all of a field's text after Enter. Backwards, so that a long text shows its start."""
    if line.property(_ENTERED) and line.selectedText() != line.text():
        line.setSelection(len(line.text()), -len(line.text()))


def _table_of(control: QWidget) -> QAbstractItemView | None:
    """The table in which this control edits a cell, if any."""
    table = (control.parent() or control).parent()
    return table if isinstance(table, QAbstractItemView) else None


def _line_of(control: QObject) -> QLineEdit | None:
    line = control.lineEdit() if isinstance(control, QAbstractSpinBox) else control
    return line if isinstance(line, QLineEdit) else None


def _is_leaving(event: QEvent) -> bool:
    """Whether the event takes the focus for good, and not for a menu or a dialog."""
    away = Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason
    return isinstance(event, QFocusEvent) and event.lostFocus() and event.reason() not in away


def _enter(line: QLineEdit) -> None:
    line.setModified(False)
    line.setProperty(_ENTERED, line.hasFocus())
    reselect(line)
