"""Painting a Relief. It changes far less often than the paths over it, so it is kept as an image."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from guiapp.core.analysis.landscape.contour_map import Relief
from guiapp.core.arrays import Floats
from guiapp.ui.kit import theme
from guiapp.ui.panels.landscape.wording import height_name, height_text
from guiapp.ui.plotting.painter import Ink


class Contours:
    def __init__(self, relief: Relief) -> None:
        self._relief = relief
        self._colours = [_band_colour(share) for share in np.linspace(0, 1, len(relief.bands))]
        self._image: tuple[object, QImage] | None = None

    def draw(self, ink: Ink) -> None:
        if ink.vector:
            self._paint(ink)
            return
        size = ink.area.size()
        if self._image is None or self._image[0] != (ink.window, size, ink.ratio):
            image = QImage((size * ink.ratio).toSize(), QImage.Format.Format_RGB32)
            image.setDevicePixelRatio(ink.ratio)
            image.fill(ink.look.paper)
            with QPainter(image) as painter:
                self._paint(Ink(painter, ink.window, QRectF(QPointF(), size)))
            self._image = (ink.window, size, ink.ratio), image
        ink.painter.drawImage(ink.area.topLeft(), self._image[1])

    def _paint(self, ink: Ink) -> None:
        relief, look, painter = self._relief, ink.look, ink.painter
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # or seams would show between bands
        for outlines, colour in zip(relief.bands, self._colours, strict=True):
            painter.fillPath(_path(ink, outlines), colour)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if relief.curve is not None:
            floor = [(relief.curve[end, 0], ink.window[2]) for end in (-1, 0)]
            ink.fill(np.vstack([relief.curve, floor]), theme.tint(look.accent, 0.12))
            ink.line(relief.curve, theme.tint(look.accent, 0.7))
            return
        ink.pen(theme.tint(look.accent, 0.3), 1 / look.scale / max(1, ink.ratio))
        for lines in relief.lines:
            painter.drawPath(_path(ink, lines))
        self._paint_key(ink)

    def _paint_key(self, ink: Ink) -> None:
        chart, look, painter = self._relief.chart, ink.look, ink.painter
        ends = self._relief.levels[[0, -1]]
        low, high = (height_text(chart, end if end > 1e-15 else 0, 2) for end in ends)
        low = f"{height_name(chart)}  {low}"
        painter.setFont(theme.font(11))
        left, right = (painter.fontMetrics().horizontalAdvance(text) + 12 for text in (low, high))
        step, height = look.px(4), look.px(18)
        card = QRectF(0, 0, left + step * len(self._colours) + right, height)
        card.moveBottomRight(ink.area.bottomRight() - QPointF(4, 4))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.tint(look.paper, 0.88))
        painter.drawRoundedRect(card, 5, 5)
        for index, colour in enumerate(self._colours):
            swatch = QRectF(card.left() + left + index * step, card.top() + height / 4, step, height / 2)
            painter.fillRect(swatch.toRect(), colour)
        ink.pen(look.muted)
        for text, side in (low, Qt.AlignmentFlag.AlignLeft), (high, Qt.AlignmentFlag.AlignRight):
            painter.drawText(card.adjusted(6, 0, -6, 0), side | Qt.AlignmentFlag.AlignVCenter, text)


def _band_colour(share: float) -> QColor:
    """Nearest the paper where J is lowest, for that is where the paths crowd."""
    look = theme.current()
    paper, low, high = (np.array(QColor(c).getRgb()) for c in (look.paper, look.classes[5], look.accent))
    tone = low + share * (high - low)
    return QColor(*(paper + (0.03 + 0.42 * share) * (tone - paper)).round().astype(int).tolist())


def _path(ink: Ink, outlines: list[Floats]) -> QPainterPath:
    if not outlines:
        return QPainterPath()
    joined = np.concatenate([np.arange(len(outline))[::-1] > 0 for outline in outlines])
    return pg.arrayToQPath(*ink.pixels(np.vstack(outlines)).T, connect=joined)
