"""The points. They do not move in training, so they are drawn once into an image."""

from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, QPointF, QRectF, Slot
from PySide6.QtGui import QColor, QImage, QPainter

from guiapp.ui.canvas.raster import MOST_MARKERS, MOST_STAMPS, Picture, picture_of, stamp
from guiapp.ui.kit import theme
from guiapp.ui.plotting.painter import Ink
from guiapp.ui.plotting.plot import Plot
from guiapp.workbench.background import Errand
from guiapp.workbench.frame import Cloud

_SMALL_PLOT = 400  # pixels across


def marker_radius(count: int) -> float:
    return 5.5 if count <= 40 else 4.5 if count <= 300 else 3.5 if count <= MOST_MARKERS else 2


class PointLayer(QObject):
    def __init__(self, plot: Plot) -> None:
        super().__init__(plot)
        self._plot = plot
        self._errand = Errand(self)
        self._errand.done.connect(self._arrived)
        self._asked: Any = None
        self._picture: Picture | None = None
        self._image: tuple[Any, QImage] | None = None
        self._painting = False

    @property
    def count(self) -> int:
        """Of the points in view."""
        return self._picture.total if self._picture else 0

    @property
    def radius(self) -> float:
        small = self._plot.width() < _SMALL_PLOT * theme.current().scale
        return max(2, marker_radius(self.count) - 1.3 * small)

    def draw(self, ink: Ink, cloud: Cloud, picked: int) -> None:
        look, size = ink.look, (ink.area.size() * min(ink.ratio, 2)).toSize()
        colours = [
            look.class_colour(k) if picked in (-1, k) else look.faint for k in range(len(cloud.data.classes))
        ]
        key = cloud, ink.window, size, picked
        if key != self._asked and not size.isEmpty():
            self._asked, self._painting = key, True
            rgb = np.array([QColor(colour).getRgb()[2::-1] for colour in colours], np.float32)  # type: ignore[index]
            stamps = [stamp(k, 2 * min(ink.ratio, 2) * look.scale) for k in range(len(colours))]
            job = partial(picture_of, cloud, ink.window, size.width(), size.height(), rgb, stamps)
            self._errand.ask(job, quick=len(cloud.data) <= 2 * MOST_STAMPS or not ink.on_screen, patient=True)
            self._painting = False
        if (picture := self._picture) is None or picture.cloud.data.origin != cloud.data.origin:
            return
        if picture.pixels is not None:
            ink.image(picture.pixels, picture.window, smooth=False)
        elif ink.vector or picture.window != ink.window:
            self._draw_markers(ink, picture, colours)
        else:
            ink.painter.drawImage(ink.area.topLeft(), self._marker_image(ink, picture, colours))

    def _marker_image(self, ink: Ink, picture: Picture, colours: list[str]) -> QImage:
        if self._image is None or self._image[0] != ink.ratio:
            image = QImage((ink.area.size() * ink.ratio).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
            image.setDevicePixelRatio(ink.ratio)
            image.fill(0)
            with QPainter(image) as painter:
                self._draw_markers(
                    Ink(painter, ink.window, QRectF(QPointF(), ink.area.size())), picture, colours
                )
            self._image = ink.ratio, image
        return self._image[1]

    def _draw_markers(self, ink: Ink, picture: Picture, colours: list[str]) -> None:
        cloud, rows = picture.cloud, picture.rows
        places, y, is_test = cloud.places[rows], cloud.data.y[rows], cloud.is_test[rows]
        for label, colour in enumerate(colours):
            for hollow in False, True:
                ink.markers(places[(y == label) & (is_test == hollow)], label, self.radius, hollow, colour)

    @Slot(object)
    def _arrived(self, picture: Picture) -> None:
        self._picture, self._image = picture, None
        if not self._painting:
            self._plot.redraw()
