"""The canvas: it shows each Frame, and turns the mouse and the keyboard into gestures."""

from contextlib import suppress
from typing import Any

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QWheelEvent

from guiapp.core.arrays import Floats, Ints
from guiapp.core.data.dataset import Dataset
from guiapp.ui.canvas import gestures, handles
from guiapp.ui.canvas.live import LiveScatter
from guiapp.ui.canvas.overlay import draw_overlay
from guiapp.ui.canvas.reach import distances, rows_near
from guiapp.ui.plotting.painter import PlotPainter
from guiapp.workbench.workbench import NO_ROWS, Workbench

_GRIP = 9  # pixels
_KEY_STRIDE = 10


class Canvas(LiveScatter):
    """The main scatter plot, on which points and the boundary are dragged."""

    menu_wanted = Signal(object)  # at this global point

    def __init__(self, workbench: Workbench) -> None:
        super().__init__(workbench)
        self.setObjectName("canvas")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._gesture: gestures.Gesture | None = None
        self._in_hand: Dataset | None = None  # the data as the gesture last left it

    @property
    def is_dragging(self) -> bool:
        return self._gesture is not None

    def nudge(self, right: int, down: int) -> None:
        """The keyboard's own pointer."""
        area = self.mapping.area
        at = (self.mouse or area.center()) + QPointF(right, down) * _KEY_STRIDE
        at = QPointF(min(max(at.x(), area.left()), area.right()), min(max(at.y(), area.top()), area.bottom()))
        self.setFocus()
        (self.dragged if self._gesture else self.hovered)(at)
        self.by_keyboard = True

    def draw(self, painter: PlotPainter) -> None:
        super().draw(painter)
        if self.projected and self.workbench.frame:
            draw_overlay(painter, self, self.workbench.frame)

    def pressed(self, at: QPointF, event: QMouseEvent) -> None:
        self.setFocus()
        if self._is_live() and not self._gesture and self.mapping.area.contains(at):
            if event.button() == Qt.MouseButton.MiddleButton:
                self._begin(gestures.pan(self, at))
            elif event.button() == Qt.MouseButton.LeftButton:
                self._begin(self._gesture_at(at, bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)))

    def dragged(self, at: QPointF) -> None:
        self.mouse = at
        if self._in_hand is not self.workbench.experiment.data:  # as after Delete: its rows are no more
            self.released()
        self._advance(at)
        if self.by_keyboard or self.workbench.view["tool"] in ("spray", "erase"):
            self.redraw()  # for the pointer's own mark; all else waits for the next Frame

    def released(self, at: QPointF | None = None) -> None:
        if self._gesture:
            self._gesture = self._in_hand = self.box = self.held_arrow = None
            self.workbench.end_gesture()
            self.workbench.point_at()  # or the readout would tell of where the gesture began
            self.redraw()

    def hovered(self, at: QPointF | None) -> None:
        if self._gesture:
            return
        self.mouse, self.by_keyboard, self.pivot = at, False, None
        if at is None or not self._is_live() or self.projected is None:
            self.workbench.point_at()
            return
        current = self.projected.data is self.workbench.experiment.data
        rows = self._row_at(at) if current else NO_ROWS
        x = self.projected.data.x[rows[0]] if len(rows) else self.plane.lift(self.mapping.place(at))
        shapes, tool = Qt.CursorShape, self.workbench.view["tool"]
        movable = tool == "move" and (self._tip_at(at) or len(rows) or self._boundary_at(at) is not None)
        still = shapes.ArrowCursor if tool == "move" else shapes.CrossCursor
        self.viewport().setCursor(shapes.OpenHandCursor if movable else still)
        if tool == "move" and not len(rows) and self.fit and (line := self._boundary_at(at)) is not None:
            self.pivot = handles.pivot_of(self.fit, self.plane, self.mapping, line, at)
        self.workbench.point_at(rows, x)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self._gesture:
            self.zoom(0.85 ** (event.angleDelta().y() / 120), event.position())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self._is_live() and not self._gesture:
            rows = self._row_at(QPointF(event.pos()))
            if len(rows) and rows[0] not in self.workbench.selection:
                self.workbench.point_at(selection=rows)
            self.menu_wanted.emit(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter clicks at the keyboard's pointer, if shown; with Shift it holds on until the next Enter."""
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not (is_enter and self.by_keyboard and self._is_live()):
            event.ignore()
        elif self._gesture:
            self.released()
        else:
            self.nudge(0, 0)
            self._begin(self._gesture_at(self.mouse or QPointF(), adding=False))
            if not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self.released()

    def hideEvent(self, event: QEvent) -> None:
        self.released()

    def _is_live(self) -> bool:
        """False for the instant in which the picture is still of another data set."""
        return (
            self.projected is not None and self.projected.data.origin == self.workbench.experiment.data.origin
        )

    def _begin(self, gesture: gestures.Gesture) -> None:
        self._gesture = gesture
        self._advance(None)

    def _advance(self, at: Any) -> None:
        if self._gesture:
            with suppress(StopIteration):
                self._gesture.send(at)
            self._in_hand = self.workbench.experiment.data

    def _gesture_at(self, at: QPointF, adding: bool) -> gestures.Gesture:
        workbench, tool, fit = self.workbench, self.workbench.view["tool"], self.fit
        if brush := {"draw": gestures.draw, "spray": gestures.spray, "erase": gestures.erase}.get(tool):
            return brush(self, at)
        if tool == "move" and fit and (arrow := self._tip_at(at)):
            self.held_arrow = arrow
            return gestures.drag_parameters(self, at, handles.follow_tip(fit, self.plane, arrow))
        line = self._boundary_at(at) if tool == "move" else None
        rows = self._row_at(at)
        if len(rows) and (line is None or self.layer.radius > 2):  # in a dense cloud the line comes first
            if rows[0] not in workbench.selection:
                workbench.point_at(selection=np.union1d(workbench.selection, rows) if adding else rows)
            return gestures.drag_points(self, at, workbench.selection)
        if tool == "select" or adding:
            return gestures.select_box(self, at, adding)
        workbench.point_at(selection=NO_ROWS)
        if line is None or fit is None:
            return gestures.pan(self, at)
        self.pivot = handles.pivot_of(fit, self.plane, self.mapping, line, at)
        if self.pivot is None:
            return gestures.drag_parameters(self, at, handles.follow_slide(fit, self.plane))
        turn = handles.follow_turn(fit, self.plane, self.mapping, self.pivot, self.mapping.place(at))
        return gestures.drag_parameters(self, at, turn)

    def _row_at(self, at: QPointF) -> Ints:
        return rows_near(self.places(), self.mapping, at, at, _GRIP)[:1]

    def _tip_at(self, at: QPointF) -> handles.Arrow | None:
        arrow = self.arrow()
        return (
            arrow if arrow and (self.mapping.point(arrow.tip) - at).manhattanLength() <= 1.5 * _GRIP else None
        )

    def _boundary_at(self, at: QPointF) -> Floats | None:
        fit = self.fit
        if (
            fit
            and handles.can_drag(fit)
            and (fit.model.features.has_bias or handles.is_straight(fit, self.plane))
        ):
            for line in self.boundary:
                pixels = self.mapping.pixels(line)
                if distances(np.array(at.toTuple()), pixels[:-1], pixels[1:]).min() <= _GRIP * 0.7:
                    return line
        return None
