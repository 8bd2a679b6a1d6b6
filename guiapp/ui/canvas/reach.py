"""What lies within the mouse's reach."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from guiapp.core.arrays import Floats, Ints
from guiapp.ui.canvas.raster import inside
from guiapp.ui.plotting.painter import Mapping


def rows_near(places: Floats, mapping: Mapping, start: QPointF, end: QPointF, radius: float) -> Ints:
    """Within this many pixels of a stroke, the nearest first."""
    box = QRectF(start, end).normalized().adjusted(-radius, -radius, radius, radius)
    rows = np.flatnonzero(inside(places, mapping.window_of(box)))
    gaps = distances(mapping.pixels(places[rows]), *np.array([start.toTuple(), end.toTuple()]))
    return rows[gaps.argsort()[: np.count_nonzero(gaps <= radius)]]


def distances(points: Floats, starts: Floats, ends: Floats) -> Floats:
    """From points to line segments."""
    along, offset = ends - starts, points - starts
    share = (offset * along).sum(axis=-1) / np.maximum((along * along).sum(axis=-1), 1e-12)
    return np.linalg.norm(offset - share.clip(0, 1)[..., None] * along, axis=-1)
