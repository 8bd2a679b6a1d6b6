"""Painting a ContourMap. It changes far less often than the paths over it, so it is kept as an image."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from guiapp.core.analysis.landscape.contour_map import ContourMap
from guiapp.core.arrays import Floats
from guiapp.ui.kit import theme
from guiapp.ui.panels.landscape.wording import height_name, height_text
from guiapp.ui.plotting.painter import PlotPainter


class Contours:
    """The bands and lines of a ContourMap, with their key."""

    def __init__(self, contour_map: ContourMap) -> None:
        self._contour_map = contour_map
        self._colours = [_band_colour(share) for share in np.linspace(0, 1, len(contour_map.bands))]
        self._image: tuple[object, QImage] | None = None

    def draw(self, painter: PlotPainter) -> None:
        if painter.vector:
            self._paint(painter)
            return
        size = painter.area.size()
        if self._image is None or self._image[0] != (painter.window, size, painter.ratio):
            image = QImage((size * painter.ratio).toSize(), QImage.Format.Format_RGB32)
            image.setDevicePixelRatio(painter.ratio)
            image.fill(painter.style.paper)
            with QPainter(image) as qt:
                self._paint(PlotPainter(qt, painter.window, QRectF(QPointF(), size)))
            self._image = (painter.window, size, painter.ratio), image
        painter.qt.drawImage(painter.area.topLeft(), self._image[1])

    def _paint(self, painter: PlotPainter) -> None:
        contour_map, style, qt = self._contour_map, painter.style, painter.qt
        qt.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # or seams would show between bands
        for outlines, colour in zip(contour_map.bands, self._colours, strict=True):
            qt.fillPath(_path(painter, outlines), colour)
        qt.setRenderHint(QPainter.RenderHint.Antialiasing)
        if contour_map.curve is not None:
            floor = [(contour_map.curve[end, 0], painter.window[2]) for end in (-1, 0)]
            painter.fill(np.vstack([contour_map.curve, floor]), theme.tint(style.accent, 0.12))
            painter.line(contour_map.curve, theme.tint(style.accent, 0.7))
            return
        painter.pen(theme.tint(style.accent, 0.3), 1 / style.scale / max(1, painter.ratio))
        for lines in contour_map.lines:
            qt.drawPath(_path(painter, lines))
        self._paint_key(painter)

    def _paint_key(self, painter: PlotPainter) -> None:
        plane, style, qt = self._contour_map.plane, painter.style, painter.qt
        ends = self._contour_map.levels[[0, -1]]
        low, high = (height_text(plane, end if end > 1e-15 else 0, 2) for end in ends)
        low = f"{height_name(plane)}  {low}"
        qt.setFont(theme.font(11))
        left, right = (qt.fontMetrics().horizontalAdvance(text) + 12 for text in (low, high))
        step, height = style.px(4), style.px(18)
        card = QRectF(0, 0, left + step * len(self._colours) + right, height)
        card.moveBottomRight(painter.area.bottomRight() - QPointF(4, 4))
        qt.setPen(Qt.PenStyle.NoPen)
        qt.setBrush(theme.tint(style.paper, 0.88))
        qt.drawRoundedRect(card, 5, 5)
        for index, colour in enumerate(self._colours):
            swatch = QRectF(card.left() + left + index * step, card.top() + height / 4, step, height / 2)
            qt.fillRect(swatch.toRect(), colour)
        painter.pen(style.muted)
        for text, side in (low, Qt.AlignmentFlag.AlignLeft), (high, Qt.AlignmentFlag.AlignRight):
            qt.drawText(card.adjusted(6, 0, -6, 0), side | Qt.AlignmentFlag.AlignVCenter, text)


def _band_colour(share: float) -> QColor:
    """Nearest the paper where J is lowest, for that is where the paths crowd."""
    style = theme.current()
    paper, low, high = (np.array(QColor(c).getRgb()) for c in (style.paper, style.classes[5], style.accent))
    tone = low + share * (high - low)
    return QColor(*(paper + (0.03 + 0.42 * share) * (tone - paper)).round().astype(int).tolist())


def _path(painter: PlotPainter, outlines: list[Floats]) -> QPainterPath:
    if not outlines:
        return QPainterPath()
    joined = np.concatenate([np.arange(len(outline))[::-1] > 0 for outline in outlines])
    return pg.arrayToQPath(*painter.pixels(np.vstack(outlines)).T, connect=joined)
