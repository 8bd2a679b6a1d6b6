"""The base of every plot: pyqtgraph's axes around an area that `draw` paints in one pass."""

import html
from collections.abc import Sequence
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QGraphicsView

from guiapp.ui.kit import theme
from guiapp.ui.plotting.painter import Mapping, PlotPainter, Window
from guiapp.words.numbers import number


class Axis(pg.AxisItem):
    """An axis with one level of round ticks, and room between their labels."""

    whole = False
    in_percent = False

    def show_percent(self, wanted: bool) -> None:
        if wanted != self.in_percent:
            self.in_percent, self.picture = wanted, None  # the picture is pyqtgraph's cache of the labels
            self.update()

    def tickSpacing(self, minVal: float, maxVal: float, size: float) -> list[tuple[float, float]]:
        px, upright, (low, high) = theme.current().px, self.orientation == "left", sorted((minVal, maxVal))
        pixel = (high - low) / max(size, 1)
        spacing = round_up(min(0.4 * (high - low), pixel * px(40 if upright else 64)))
        if spacing and high // spacing + -low // spacing < 1:  # a lone tick gives no scale
            spacing = round_up(0.2 * (high - low))
        if spacing and not (upright or self.logMode):
            widest = max(map(len, self.tickStrings((low, high), 1, spacing)))
            spacing = max(spacing, round_up(pixel * px(7 * widest)))
        return [(max(spacing, 1) if self.whole else spacing, 0)]

    def tickStrings(self, values: Sequence[float], scale: float, spacing: float) -> list[str]:
        if self.in_percent:
            return [f"{number(100 * (10.0**v if self.logMode else v), 3)} %" for v in values]
        if self.logMode:
            return [number(10.0**value, 2 if value % 1 else 4) for value in values]
        return [
            number(round(v / spacing) * spacing, 8 if abs(v) < 1e6 or spacing < 1e4 else 3) for v in values
        ]

    def logTickValues(self, minVal: float, maxVal: float, size: float, stdTicks: Any) -> Any:
        return stdTicks


def round_up(value: float, steps: Sequence[float] = (1, 2, 5, 10)) -> float:
    """The least number at or above `value` that is one of `steps` times a power of ten."""
    decade = float(f"1e{f'{value:e}'.partition('e')[2] or 0}")
    return next((step * decade for step in steps if step * decade >= value), 10 * decade)


class Plot(pg.PlotWidget):
    """A plot whose subclass overrides `draw`, and any of `pressed`, `dragged`, `released` and `hovered`.

    `title` names it to screen readers and in exports.
    """

    def __init__(self, title: str, x_label: str = "", y_label: str = "") -> None:
        style = theme.current()
        axes = {side: Axis(side, maxTickLength=0) for side in ("left", "bottom")}
        super().__init__(background=style.paper, axisItems=axes, enableMenu=False)
        self.setAccessibleName(title)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)
        self.plotItem.hideButtons()
        self.plotItem.layout.setContentsMargins(2, 8, 14, 2)
        self.plotItem.vb.disableAutoRange()
        self.plotItem.vb.sigResized.connect(self._apply_window)
        for axis in axes.values():
            axis.setPen(style.edge)
            axis.setTextPen(style.muted)
            axis.setStyle(tickFont=theme.font(11), hideOverlappingLabels=False, tickTextOffset=4)
            axis.enableAutoSIPrefix(False)
            axis.label.setFont(theme.font(12))
        self.window_shown: Window = (0, 1, 0, 1)
        self._wanted: Window = self.window_shown
        self._equal = False
        self._labels: tuple[str, str] | None = None
        self.set_labels(x_label, y_label)

    def sizeHint(self) -> QSize:
        return QSize(240, 160)

    @property
    def mapping(self) -> Mapping:
        return Mapping(self.window_shown, self.plotItem.vb.mapRectToScene(self.plotItem.vb.rect()))

    def set_labels(self, x: str, y: str) -> None:
        if self._labels != (x, y):
            self._labels, style = (x, y), theme.current()
            for side, text in ("bottom", x), ("left", y):
                self.getAxis(side).setLabel(html.escape(text[:80]) or None, color=style.muted)
            self.getAxis("left").setWidth(style.px(58 if y else 42))
            self.getAxis("bottom").setHeight(style.px(38 if x else 20))

    def set_window(self, window: Window, equal: bool = False) -> None:
        """Set the ranges shown. `equal` widens one so that both axes have the same scale."""
        if (window, equal) != (self._wanted, self._equal):
            self._wanted, self._equal = window, equal
            self._apply_window()

    def redraw(self) -> None:
        self.viewport().update()

    def draw(self, painter: PlotPainter) -> None:
        raise NotImplementedError

    def pressed(self, at: QPointF, event: QMouseEvent) -> None: ...

    def dragged(self, at: QPointF) -> None: ...

    def released(self, at: QPointF) -> None: ...

    def hovered(self, at: QPointF | None) -> None: ...

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, QColor(theme.current().paper))
        area = self.mapping.area
        painter.save()
        try:
            painter.setClipRect(area.toAlignedRect())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(PlotPainter(painter, self.window_shown, area))
        finally:
            painter.restore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed(event.position(), event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.pressed(event.position(), event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self.dragged(event.position())
        else:
            self.hovered(event.position() if self.mapping.area.contains(event.position()) else None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.released(event.position())

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _apply_window(self) -> None:
        (left, right), (bottom, top) = _span(*self._wanted[:2]), _span(*self._wanted[2:])
        area = self.mapping.area
        if self._equal and area.width() > 1 and area.height() > 1:
            unit = max((right - left) / area.width(), (top - bottom) / area.height())
            x, y = (left + right) / 2, (bottom + top) / 2
            left, right = x - unit * area.width() / 2, x + unit * area.width() / 2
            bottom, top = y - unit * area.height() / 2, y + unit * area.height() / 2
        self.window_shown = left, right, bottom, top
        self.plotItem.vb.setRange(xRange=(left, right), yRange=(bottom, top), padding=0)
        self.redraw()


def padded(window: Window, share: float = 0.08) -> Window:
    (left, right), (bottom, top) = _span(*window[:2]), _span(*window[2:])
    x, y = share * (right - left), share * (top - bottom)
    return left - x, right + x, bottom - y, top + y


def _span(low: float, high: float) -> tuple[float, float]:
    """The range from `low` to `high`, made finite and of nonzero width."""
    low, high = max(-1e150, min(1e150, float(low))), min(1e150, max(-1e150, float(high)))
    if high - low > max(1e-150, 1e-13 * abs(low)):
        return low, high
    slack = max(1.0, abs(low) / 10)
    return low - slack, low + slack
