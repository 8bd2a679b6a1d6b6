"""A plot, or a group of plots and their captions, painted for use outside the window."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QBuffer, QMarginsF, QPoint, QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QLabel, QWidget

from guiapp.ui.canvas.scatter import Scatter
from guiapp.ui.cost import CostPlot
from guiapp.ui.kit import theme
from guiapp.ui.panels.predictions_panel import SmallPlot
from guiapp.ui.plotting.markers import paint_marker
from guiapp.ui.plotting.painter import line_pen
from guiapp.ui.plotting.plot import Plot
from guiapp.words.datasets import class_names
from guiapp.workbench.workbench import NO_ROWS, Workbench

_MARGIN = 12
_LONGEST_NAME = 300  # pixels
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


class Picture:
    """A widget as an image, SVG or PDF: without its buttons, under a legend of its classes or curves."""

    def __init__(self, widget: QWidget, workbench: Workbench) -> None:
        self.title, self._workbench = widget.accessibleName(), workbench
        # These plots' headings are all that say which rows, or what, they show.
        self._widget = (widget.parentWidget() if isinstance(widget, CostPlot | SmallPlot) else None) or widget
        group = [] if isinstance(self._widget, Plot) else self._widget.findChildren(QWidget)
        self._parts = [part for part in (self._widget, *group) if part.isVisibleTo(widget.window())]
        self._lines = widget.omitted_keys if isinstance(widget, CostPlot) else []
        self._swatch = theme.current().px(32 if self._lines else 20)
        self._legend = self._lay_out_legend()
        self._corner = QPoint(
            _MARGIN, max((box.bottom() for box, _ in self._legend), default=0) + _MARGIN // 2
        )
        self.size = self._widget.size() + QSize(2 * _MARGIN, self._corner.y() + _MARGIN)

    def image(self, ratio: float) -> QImage:
        image = QImage(self.size * ratio, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        with QPainter(image) as painter:
            self.paint(painter)
        return image

    def svg(self) -> bytes:
        drawing, buffer = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11), QBuffer()  # SVG Tiny cannot clip
        drawing.setOutputDevice(buffer)
        drawing.setResolution(self._widget.logicalDpiX())
        drawing.setSize(self.size)
        drawing.setViewBox(QRect(QPoint(), self.size))
        drawing.setTitle(self.title)
        drawing.setDescription("Boundary Lab")
        with QPainter(drawing) as painter:
            self.paint(painter)
        # A reader who lacks the font would otherwise get one with serifs.
        return bytes(buffer.data().data()).replace(b'font-family="Inter"', b'font-family="Inter, sans-serif"')

    def pdf(self) -> bytes:
        buffer, dpi = QBuffer(), self._widget.logicalDpiX()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        page = QPdfWriter(buffer)
        page.setResolution(dpi)
        page.setTitle(self.title)
        exactly = QPageSize.SizeMatchPolicy.ExactMatch
        page.setPageSize(QPageSize(QSizeF(self.size) / dpi, QPageSize.Unit.Inch, "", exactly))
        page.setPageMargins(QMarginsF())
        with QPainter(page) as painter:
            painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
            self.paint(painter)
        return bytes(buffer.data().data())

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(QRect(QPoint(), self.size + QSize(1, 1)), QColor(theme.current().paper))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        with self._unmarked():
            for part in self._parts:
                box = QRect(part.mapTo(self._widget, QPoint()) + self._corner, part.size())
                if isinstance(part, Plot):
                    part.render(painter, QRectF(box), part.viewport().rect())
                elif isinstance(part, QLabel):
                    painter.setFont(part.font())
                    painter.setPen(part.palette().color(part.foregroundRole()))
                    flags = part.alignment().value | Qt.TextFlag.TextWordWrap.value * part.wordWrap()
                    painter.drawText(box, flags, part.text())
        self._paint_legend(painter)

    @contextmanager
    def _unmarked(self) -> Iterator[None]:
        """Hide the hover marks and the selection while painting."""
        selection = self._workbench.selection
        for part in self._parts:
            if isinstance(part, Plot):
                part.hovered(None)
        self._workbench.point_at(selection=NO_ROWS)
        try:
            yield
        finally:
            self._workbench.point_at(selection=selection)

    def _lay_out_legend(self) -> list[tuple[QRect, str]]:
        frame, px = self._workbench.frame, theme.current().px
        names = [name for name, _, _ in self._lines]
        if frame and any(isinstance(part, Scatter) for part in self._parts):
            names = list(class_names(frame.projected.data))
        metrics, entries = QFontMetrics(theme.font()), []
        left = _MARGIN + px(12 if self._lines else 52)
        at = QPoint(left, _MARGIN)
        for name in names:
            text = metrics.elidedText(" ".join(name.split()), Qt.TextElideMode.ElideRight, px(_LONGEST_NAME))
            size = QSize(metrics.horizontalAdvance(text) + self._swatch + px(20), px(22))
            if at.x() > left and at.x() + size.width() > self._widget.width():
                at = QPoint(left, at.y() + size.height())
            entries.append((QRect(at, size), text))
            at += QPoint(size.width(), 0)
        return entries

    def _paint_legend(self, painter: QPainter) -> None:
        style, picked = theme.current(), self._workbench.view["picked"]
        painter.setFont(theme.font())
        for label, (box, text) in enumerate(self._legend):
            start = QPointF(box.left(), QRectF(box).center().y())
            if self._lines:
                painter.setPen(line_pen(self._lines[label][1], 2, self._lines[label][2]))
                painter.drawLine(start, start + QPointF(style.px(26), 0))
            else:
                colour = style.class_colour(label) if picked in (-1, label) else style.faint
                paint_marker(
                    painter, start + QPointF(style.px(8), 0), label, style.px(6), colour, hollow=False
                )
            painter.setPen(style.ink)
            painter.drawText(box.adjusted(self._swatch, 0, 0, 0), _MIDDLE, text)


def png(image: QImage) -> bytes:
    """Encode an image as PNG. This is slow, and safe on a worker that has the QImage to itself."""
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())
