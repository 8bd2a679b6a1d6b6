"""The points. They do not move in training, so they are drawn once into an image."""

from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, QPointF, QRectF, Slot
from PySide6.QtGui import QColor, QImage, QPainter

from guiapp.ui.canvas.raster import MOST_MARKERS, MOST_STAMPS, Picture, picture_of, stamp
from guiapp.ui.kit import theme
from guiapp.ui.plotting.painter import PlotPainter
from guiapp.ui.plotting.plot import Plot
from guiapp.workbench.background import BackgroundJob
from guiapp.workbench.frame import ProjectedPoints

_SMALL_PLOT = 400  # pixels across


def marker_radius(count: int) -> float:
    return 5.5 if count <= 40 else 4.5 if count <= 300 else 3.5 if count <= MOST_MARKERS else 2


class PointLayer(QObject):
    """Draws a plot's data points: as markers, or as a raster made in the background when they are many."""

    def __init__(self, plot: Plot) -> None:
        super().__init__(plot)
        self._plot = plot
        self._job = BackgroundJob(self)
        self._job.done.connect(self._arrived)
        self._asked: Any = None
        self._picture: Picture | None = None
        self._image: tuple[Any, QImage] | None = None
        self._painting = False

    @property
    def count(self) -> int:
        """The number of points in view."""
        return self._picture.total if self._picture else 0

    @property
    def radius(self) -> float:
        small = self._plot.width() < _SMALL_PLOT * theme.current().scale
        return max(2, marker_radius(self.count) - 1.3 * small)

    def draw(self, painter: PlotPainter, projected: ProjectedPoints, picked: int) -> None:
        style, size = painter.style, (painter.area.size() * min(painter.ratio, 2)).toSize()
        colours = [
            style.class_colour(k) if picked in (-1, k) else style.faint
            for k in range(len(projected.data.classes))
        ]
        key = projected, painter.window, size, picked
        if key != self._asked and not size.isEmpty():
            self._asked, self._painting = key, True
            rgb = np.array([QColor(colour).getRgb()[2::-1] for colour in colours], np.float32)  # type: ignore[index]
            stamps = [stamp(k, 2 * min(painter.ratio, 2) * style.scale) for k in range(len(colours))]
            job = partial(picture_of, projected, painter.window, size.width(), size.height(), rgb, stamps)
            self._job.start(
                job, inline=len(projected.data) <= 2 * MOST_STAMPS or not painter.on_screen, queue_behind=True
            )
            self._painting = False
        if (picture := self._picture) is None or picture.projected.data.origin != projected.data.origin:
            return
        if picture.pixels is not None:
            painter.image(picture.pixels, picture.window, smooth=False)
        elif painter.vector or picture.window != painter.window:
            self._draw_markers(painter, picture, colours)
        else:
            painter.qt.drawImage(painter.area.topLeft(), self._marker_image(painter, picture, colours))

    def _marker_image(self, painter: PlotPainter, picture: Picture, colours: list[str]) -> QImage:
        if self._image is None or self._image[0] != painter.ratio:
            image = QImage(
                (painter.area.size() * painter.ratio).toSize(), QImage.Format.Format_ARGB32_Premultiplied
            )
            image.setDevicePixelRatio(painter.ratio)
            image.fill(0)
            with QPainter(image) as qt:
                self._draw_markers(
                    PlotPainter(qt, painter.window, QRectF(QPointF(), painter.area.size())), picture, colours
                )
            self._image = painter.ratio, image
        return self._image[1]

    def _draw_markers(self, painter: PlotPainter, picture: Picture, colours: list[str]) -> None:
        projected, rows = picture.projected, picture.rows
        places, y, is_test = projected.places[rows], projected.data.y[rows], projected.is_test[rows]
        for label, colour in enumerate(colours):
            for hollow in False, True:
                painter.markers(
                    places[(y == label) & (is_test == hollow)], label, self.radius, hollow, colour
                )

    @Slot(object)
    def _arrived(self, picture: Picture) -> None:
        self._picture, self._image = picture, None
        if not self._painting:
            self._plot.redraw()
