"""A ring and an arrowhead on the control that the page asks for."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, QTimer, Slot
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import QToolButton, QWidget

from guiapp.ui.kit import theme
from guiapp.ui.lessons.course import Course

_OBJECT_NAMES = {
    "run": "runButton",
    "cost_plot": "costPlot",
    "panel": "panels",
    "probe": "probePoint",
}
_FOLLOW_MS = 150  # controls come, go and move with every layout, and no one signal tells of it
_RING, _HEAD = 4, 10


class Pointer(QWidget):
    """An overlay on the window. It keeps looking its control up by name, and so outlasts a rebuild.

    `find_control` is asked first; then come the commands' buttons and the widgets' object names.
    """

    def __init__(
        self, course: Course, find_control: Callable[[str], QWidget | None], window: QWidget
    ) -> None:
        super().__init__(window)
        self.setObjectName("lessonPointer")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._course, self._find_control, self._window = course, find_control, window
        self._ring, self._head = QRect(), QRect()
        self._timer = QTimer(self, interval=_FOLLOW_MS)
        self._timer.timeout.connect(self._follow)
        course.changed.connect(self._restart)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        style, painter = theme.current(), QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(style.accent), 2))
        painter.drawRoundedRect(QRectF(self._ring).adjusted(1, 1, -1, -1), 8, 8)
        head = QRectF(self._head).adjusted(1, 1, -1, 0)
        painter.setPen(QColor(style.paper))
        painter.setBrush(QColor(style.accent))
        painter.drawPolygon([head.topLeft(), head.topRight(), QPointF(head.center().x(), head.bottom())])
        painter.end()

    @Slot()
    def _restart(self) -> None:
        self.hide()
        self._timer.start()

    @Slot()
    def _follow(self) -> None:
        attempt = self._course.attempt
        waiting = attempt and (attempt.is_predicting or (attempt.passed and attempt.page.checks))
        name = attempt.page.point_at if attempt and not waiting else ""
        if not name:
            self._timer.stop()
        target = self._find(name) if name else None
        seen = _visible_rect(target) if target else QRect()
        if not seen.isEmpty():
            self._surround(seen)
        self.setVisible(not seen.isEmpty())

    def _surround(self, box: QRect) -> None:
        head = theme.current().px(_HEAD)
        ring = box.adjusted(-_RING, -_RING, _RING, _RING) & self._window.rect()
        whole = ring.adjusted(0, -head, 0, 0)
        if whole != self.geometry():
            self.setGeometry(whole)
            self._ring = ring.translated(-whole.topLeft())
            self._head = QRect(ring.width() // 2 - head + 1, 0, 2 * head - 2, head + 1)
            # With a hole in it, the pointer is not repainted for every frame of a plot inside.
            self.setMask((QRegion(self._ring) - QRegion(self._ring.adjusted(5, 5, -5, -5))) | self._head)
        self.raise_()

    def _find(self, name: str) -> QWidget | None:
        window = self._window
        if control := self._find_control(name):
            return control
        buttons = (b for b in window.findChildren(QToolButton) if b.defaultAction() and b.isVisible())
        button = next((b for b in buttons if b.defaultAction().objectName() == name), None)
        named = (w for w in window.findChildren(QWidget, _OBJECT_NAMES.get(name, name)) if w.isVisible())
        return button or next(named, None)


def _visible_rect(widget: QWidget) -> QRect:
    """The part of a widget that is not scrolled out of sight, in the window's coordinates."""
    box = QRect(widget.mapTo(widget.window(), QPoint()), widget.size())
    return box & _visible_rect(parent) if (parent := widget.parentWidget()) and not widget.isWindow() else box
