"""Where Tab goes, who gets Space and the arrows, and what becomes of typing that is finished or is not."""

from collections.abc import Iterator
from functools import cmp_to_key

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QLineEdit,
    QScrollArea,
    QWidget,
)
from shiboken6 import isValid

from guiapp.ui.plot import Plot

_OWN_KEYS = {Qt.Key.Key_Space, Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_End}
_ENTER = Qt.Key.Key_Return, Qt.Key.Key_Enter


class FocusRules(QObject):
    """The transport gets Space and the arrows, unless the user has tabbed elsewhere or is typing.

    After Enter a field keeps the keys, with its text selected to type over; Space then leaves it and runs.
    Esc leaves it at any time, taking back what was typed.
    """

    left_field = Signal()  # the keys can go back to the canvas

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window, self._tabbing, self._tabbed = window, False, False
        self._entered: QLineEdit | None = None  # the field in focus, untouched since Enter
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._moved)

    @Slot(QWidget, QWidget)
    def _moved(self, old: QWidget | None, new: QWidget | None) -> None:
        self._tabbed, self._tabbing, self._entered = self._tabbing, False, None
        if new is not None and new.window() is self._window:
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.InputMethod):
            self._entered = None
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            return self._claim(watched, event)
        if event.type() == QEvent.Type.KeyPress:
            self._select()  # a spin box drops its selection without a signal
            self._entered = line = _line_of(watched) if event.key() in _ENTER else None
            if line:
                line.installEventFilter(self)  # a spin box's own gets the clicks
                line.selectionChanged.connect(self._select, Qt.ConnectionType.UniqueConnection)
                QTimer.singleShot(0, self, self._select)
        return False

    def _claim(self, watched: QObject, event: QKeyEvent) -> bool:
        """Whether a key is a shortcut or the control's own. True keeps the control from asking for it."""
        key, line = event.key(), _line_of(watched)
        self._tabbing = key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
        if line and (key == Qt.Key.Key_Escape or (key == Qt.Key.Key_Space and line is self._entered)):
            while key == Qt.Key.Key_Escape and line.isModified() and line.isUndoAvailable():
                line.undo()
            self.left_field.emit()
            return True
        wanted = (self._tabbed or isinstance(watched, QAbstractItemView)) and not isinstance(watched, Plot)
        if wanted and key in _OWN_KEYS and not event.modifiers():
            event.accept()
        return False

    @Slot()
    def _select(self) -> None:
        """Also when the program rewrites the text. Backwards, so that a long one shows its start."""
        if (line := self._entered) and isValid(line) and line.text() and not line.hasSelectedText():
            line.setSelection(len(line.text()), -len(line.text()))


def finish_typing(window: QWidget) -> None:
    """Take a value that has been typed without Enter. Every field does so on losing the focus."""
    field = window.focusWidget()
    line = field.lineEdit() if isinstance(field, QAbstractSpinBox) else field
    if isinstance(line, QLineEdit) and line.isModified():
        field.clearFocus()
        if field.isVisible():
            field.setFocus()


def _line_of(control: QObject) -> QLineEdit | None:
    """The text of a field. A table's cell editor has rules of its own."""
    if isinstance((control.parent() or control).parent(), QAbstractItemView):
        return None
    line = control.lineEdit() if isinstance(control, QAbstractSpinBox) else control
    return line if isinstance(line, QLineEdit) else None


def tab_onwards(home: QWidget, forwards: bool, rest: QWidget) -> bool:
    """In reading order. Qt's own is the order of making, and controls here come and go.

    Qt also asks when the control in focus has just gone, and then the focus goes to `rest`.
    """
    stops, now = list(_stops(home))[:: 1 if forwards else -1], home.window().focusWidget()
    if not stops:
        return False
    stop = stops[(stops.index(now) + 1) % len(stops)] if now in stops else rest if rest in stops else stops[0]
    stop.setFocus(Qt.FocusReason.TabFocusReason if forwards else Qt.FocusReason.BacktabFocusReason)
    for area in home.findChildren(QScrollArea):
        if area.isAncestorOf(stop):
            area.ensureWidgetVisible(stop)
    return True


def _stops(parent: QWidget) -> Iterator[QWidget]:
    children = [c for c in parent.children() if isinstance(c, QWidget) and c.isVisible() and not c.isWindow()]
    for child in sorted(children, key=cmp_to_key(_reading_order)):
        takes_tab = child.focusPolicy() & Qt.FocusPolicy.TabFocus and not isinstance(child, QScrollArea)
        if child.isEnabled():
            yield from [child] if takes_tab and not child.focusProxy() else _stops(child)


def _reading_order(one: QWidget, other: QWidget) -> int:
    level = one.y() < other.geometry().bottom() and other.y() < one.geometry().bottom()
    return one.x() - other.x() if level else one.y() - other.y()
