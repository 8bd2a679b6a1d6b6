"""Where Tab goes, and who gets Space and the arrows: the transport, unless the user has tabbed elsewhere."""

from collections.abc import Iterator
from functools import cmp_to_key

from PySide6.QtCore import QEvent, QObject, Qt, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QScrollArea, QWidget

from guiapp.ui.kit.fields import FieldKeys
from guiapp.ui.plotting.plot import Plot

_OWN_KEYS = {Qt.Key.Key_Space, Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_End}


class FocusRules(QObject):
    """Lets a control keep Space, Left, Right, Home and End only if it is a list or was reached by Tab."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.fields = FieldKeys(self)
        self._window, self._tabbing, self._tabbed = window, False, False
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._moved)

    @Slot(QWidget, QWidget)
    def _moved(self, old: QWidget | None, new: QWidget | None) -> None:
        self._tabbed, self._tabbing = self._tabbing, False
        if new is not None and new.window() is self._window:
            new.installEventFilter(self)
            self.fields.watch(new)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            self._tabbing = event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
            wanted = (self._tabbed or isinstance(watched, QAbstractItemView)) and not isinstance(
                watched, Plot
            )
            if wanted and event.key() in _OWN_KEYS and not event.modifiers():
                event.accept()
        return False


def tab_onwards(root: QWidget, forwards: bool, fallback: QWidget) -> bool:
    """Move the focus in reading order. Qt's own order is that of creation, and controls here come and go.

    Qt also calls this when the focused control has just gone; the focus then goes to `fallback`.
    """
    stops, now = list(_stops(root))[:: 1 if forwards else -1], root.window().focusWidget()
    if not stops:
        return False
    stop = (
        stops[(stops.index(now) + 1) % len(stops)]
        if now in stops
        else fallback
        if fallback in stops
        else stops[0]
    )
    stop.setFocus(Qt.FocusReason.TabFocusReason if forwards else Qt.FocusReason.BacktabFocusReason)
    for area in root.findChildren(QScrollArea):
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
