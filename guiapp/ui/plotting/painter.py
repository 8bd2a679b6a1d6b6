"""Drawing in a plot's own units, with widths and sizes in (theme-scaled) pixels."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike, NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPaintEngine, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from guiapp.core.arrays import Floats, Ints
from guiapp.ui.kit import theme
from guiapp.ui.plotting.markers import RING, paint_marker, sprite

Window = tuple[float, float, float, float]  # left, right, bottom, top
Colour = str | QColor
Key = tuple[str, Colour, Sequence[float]]  # a legend's entry: text, colour, dashes

_FAR = 1e5  # pixels; Qt's rasteriser overflows not far beyond


class Mapping:
    """Converts between places in a plot's units, within `window`, and pixels, within `area`."""

    def __init__(self, window: Window, area: QRectF) -> None:
        left, right, bottom, top = self.window = window
        self.area = area
        self.scale = np.array([max(1, area.width()) / (right - left), max(1, area.height()) / (bottom - top)])
        self._corner, self._origin = np.array([area.left(), area.top()]), np.array([left, top])

    def pixels(self, places: ArrayLike) -> Floats:
        with np.errstate(all="ignore"):
            return ((np.asarray(places) - self._origin) * self.scale + self._corner).clip(-_FAR, _FAR)

    def point(self, place: ArrayLike) -> QPointF:
        return QPointF(*np.fmax(self.pixels(place), -_FAR).tolist())

    def place(self, point: QPointF) -> Floats:
        return (np.array(point.toTuple()) - self._corner) / self.scale + self._origin

    def window_of(self, box: QRectF) -> Window:
        (left, top), (right, bottom) = self.place(box.topLeft()), self.place(box.bottomRight())
        return left, right, bottom, top

    def rect(self, window: Window) -> QRectF:
        return QRectF(self.point(window[::3]), self.point(window[1:3]))


class PlotPainter(Mapping):
    """Draws lines, markers, images and text at places in a plot's units. `qt` is the QPainter beneath."""

    def __init__(self, qt: QPainter, window: Window, area: QRectF) -> None:
        super().__init__(window, area)
        self.qt = qt
        self.style = theme.current()
        self.vector = qt.paintEngine().type() != QPaintEngine.Type.Raster  # SVG or PDF
        self.on_screen = isinstance(qt.device(), QWidget)
        self.ratio = qt.deviceTransform().m11()

    def pen(self, colour: Colour, width: float = 1, dashes: Sequence[float] = ()) -> None:
        self.qt.setPen(line_pen(colour, width, dashes))
        self.qt.setBrush(Qt.BrushStyle.NoBrush)

    def line(
        self, places: ArrayLike, colour: Colour, width: float = 1.5, dashes: Sequence[float] = ()
    ) -> None:
        pixels = self.pixels(places)
        pixels = pixels[np.isfinite(pixels).all(axis=1)]
        if np.abs(np.diff(pixels, axis=0)).sum() > 4 * (self.area.width() + self.area.height()):
            # Only a hairline is quick on a scribble.
            width, dashes = 1 / self.style.scale / max(1, self.ratio), ()
        self.pen(colour, width, dashes)
        self.qt.drawPolyline(_polygon(pixels))

    def rule(
        self, colour: Colour, x: float | None = None, y: float = 0, dashes: Sequence[float] = ()
    ) -> None:
        """Draw a thin line across the whole plot: vertical at `x`, or else horizontal at `y`."""
        left, right, bottom, top = self.window
        self.line([(left, y), (right, y)] if x is None else [(x, bottom), (x, top)], colour, 1, dashes)

    def fill(self, places: ArrayLike, colour: Colour) -> None:
        self.qt.setPen(Qt.PenStyle.NoPen)
        self.qt.setBrush(QColor(colour))
        self.qt.drawPolygon(_polygon(np.nan_to_num(self.pixels(places))))

    def dot(self, place: ArrayLike, colour: Colour, radius: float = 4, hollow: bool = False) -> None:
        self.pen(colour if hollow else self.style.paper, 1.5)
        self.qt.setBrush(QColor(self.style.paper if hollow else colour))
        self.qt.drawEllipse(self.point(place), radius * self.style.scale, radius * self.style.scale)

    def arrow(self, tail: ArrayLike, tip: ArrayLike, colour: Colour, width: float = 2) -> None:
        start, end = self.point(tail), self.point(tip)
        if length := float(np.hypot((end - start).x(), (end - start).y())):
            back = (start - end) * min(1, (5 + 2.5 * width) * self.style.scale / length)
            side = QPointF(-back.y(), back.x()) * 0.42
            self.pen(colour, width)
            self.qt.drawLine(start, end + back * 0.9)
            self.qt.setPen(Qt.PenStyle.NoPen)
            self.qt.setBrush(QColor(colour))
            self.qt.drawPolygon([end, end + back + side, end + back - side])

    def markers(
        self, places: Floats, label: int, radius: float = 4.5, hollow: bool = False, colour: str | None = None
    ) -> None:
        """Draw points of one class."""
        if not len(places):
            return
        colour, radius = colour or self.style.class_colour(label), radius * self.style.scale
        pixels = np.fmax(self.pixels(places), -_FAR)
        if self.vector:
            for x, y in pixels.tolist():
                paint_marker(self.qt, QPointF(x, y), label, radius, colour, hollow)
            return
        image = sprite(label, radius, colour, hollow, self.ratio, self.style)
        for x, y in (pixels - image.width() / self.ratio / 2).tolist():
            self.qt.drawImage(QPointF(x, y), image)

    def points(self, places: Floats, y: Ints, radius: float = 4.5) -> None:
        for label in np.unique(y).tolist():
            self.markers(places[y == label], label, radius)

    def rings(self, places: Floats, colour: str, radius: float = 9) -> None:
        self.markers(places, RING, radius, hollow=True, colour=colour)

    def image(self, pixels: NDArray[Any], window: Window, smooth: bool = True) -> None:
        """Draw an image of premultiplied ARGB as uint32, the top row first."""
        pixels = np.ascontiguousarray(pixels)
        image = QImage(pixels.data, pixels.shape[1], len(pixels), QImage.Format.Format_ARGB32_Premultiplied)
        self.qt.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, smooth)
        self.qt.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        self.qt.drawImage(self.rect(window), image.copy() if self.vector else image)
        self.qt.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        self.qt.setRenderHint(QPainter.RenderHint.Antialiasing)

    def text(
        self,
        at: QPointF,
        text: str,
        colour: Colour | None = None,
        anchor: tuple[float, float] = (0.5, 0.5),
        card: bool = False,
        bold: bool = False,
    ) -> QRectF:
        """Plain text, kept inside the plot. `anchor` is the part of its box that lies at the point."""
        self.qt.setFont(font := theme.font(12, bold))
        flags = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap
        words = QFontMetricsF(font).boundingRect(QRectF(0, 0, self.area.width() - 24, 0), flags, text)
        box, room = words.adjusted(-6, -3, 6, 3), self.area.adjusted(2, 2, -2, -2)
        box.moveLeft(max(room.left(), min(at.x() - anchor[0] * box.width(), room.right() - box.width())))
        box.moveTop(max(room.top(), min(at.y() - anchor[1] * box.height(), room.bottom() - box.height())))
        if card:
            self._card(box)
        self.pen(colour or self.style.ink)
        self.qt.drawText(box.adjusted(6, 3, -5, 0), flags, text)
        return box

    def legend(self, keys: Sequence[Key], clear_of: Floats | None = None, foot: float = 0) -> None:
        """Draw a legend at the top right, or wherever along either side it hides fewest of `clear_of`.

        `foot` is the height left free at the bottom.
        """
        if not keys:
            return
        self.qt.setFont(font := theme.font(11))
        metrics, swatch = QFontMetricsF(font), self.style.px(24)
        height, room = len(keys) * metrics.height() + 8, self.area.adjusted(4, 4, -4, -4 - foot)
        longest = room.width() - swatch - 18
        keys = [(metrics.elidedText(text, Qt.TextElideMode.ElideRight, longest), c, d) for text, c, d in keys]
        width = max(metrics.horizontalAdvance(text) for text, _, _ in keys) + swatch + 18
        lefts, tops = (room.right() - width, room.left()), np.linspace(room.top(), room.bottom() - height, 9)
        corners = np.array([(left, top) for left in lefts for top in tops])
        offsets = self.pixels(np.empty((0, 2)) if clear_of is None else clear_of) - corners[:, None]
        hidden = ((offsets >= 0) & (offsets <= (width, height))).all(axis=2).sum(axis=1)
        left, top = corners[hidden.argmin()]
        self._card(box := QRectF(left, top, width, height))
        for row, (text, colour, dashes) in enumerate(keys):
            start = box.topLeft() + QPointF(6, 4 + (row + 0.5) * metrics.height())
            self.pen(colour, 2, dashes)
            self.qt.drawLine(start, start + QPointF(swatch, 0))
            self.pen(self.style.ink)
            self.qt.drawText(start + QPointF(swatch + 6, metrics.capHeight() / 2), text)

    def _card(self, box: QRectF) -> None:
        self.qt.setPen(Qt.PenStyle.NoPen)
        self.qt.setBrush(theme.tint(self.style.paper, 0.88))
        self.qt.drawRoundedRect(box, 5, 5)


def line_pen(colour: Colour, width: float, dashes: Sequence[float]) -> QPen:
    pen = QPen(QColor(colour), width * theme.current().scale, c=Qt.PenCapStyle.FlatCap)
    if dashes:
        pen.setDashPattern(dashes)
    return pen


def premultiplied(colour: str, opacity: Floats) -> NDArray[np.uint32]:
    """One colour at many opacities, for `PlotPainter.image`."""
    tone = QColor(colour)
    channels = np.multiply.outer(opacity, [tone.blue(), tone.green(), tone.red(), 255])
    return channels.round().astype(np.uint8).view(np.uint32)[..., 0]


def _polygon(pixels: Floats) -> QPolygonF:
    polygon = pg.functions.create_qpolygonf(len(pixels))
    pg.functions.ndarray_from_qpolygonf(polygon)[:] = pixels
    return polygon
