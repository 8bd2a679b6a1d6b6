"""Hit testing: which points lie near the mouse."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from guiapp.core.arrays import Floats, Ints
from guiapp.ui.canvas.raster import inside
from guiapp.ui.plotting.painter import Mapping


def rows_near(places: Floats, mapping: Mapping, start: QPointF, end: QPointF, radius: float) -> Ints:
    """The rows within `radius` pixels of the segment from `start` to `end`, the nearest first."""
    box = QRectF(start, end).normalized().adjusted(-radius, -radius, radius, radius)
    rows = np.flatnonzero(inside(places, mapping.window_of(box)))
    gaps = distances(mapping.pixels(places[rows]), *np.array([start.toTuple(), end.toTuple()]))
    return rows[gaps.argsort()[: np.count_nonzero(gaps <= radius)]]


def distances(points: Floats, starts: Floats, ends: Floats) -> Floats:
    """The distances from points to line segments, broadcast against each other."""
    along, offset = ends - starts, points - starts
    share = (offset * along).sum(axis=-1) / np.maximum((along * along).sum(axis=-1), 1e-12)
    return np.linalg.norm(offset - share.clip(0, 1)[..., None] * along, axis=-1)
