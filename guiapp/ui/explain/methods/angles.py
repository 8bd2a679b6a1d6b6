"""Drawing and naming vectors and the angles between them."""

import math

import numpy as np

from guiapp.core.analysis.vectors import norm
from guiapp.core.arrays import Floats
from guiapp.ui.plotting.painter import Colour, PlotPainter, Window


def degrees(cosine: float) -> str:
    """Never rounded to a right angle, which would hide the side."""
    turn = math.degrees(math.acos(cosine))
    return f"{max(turn, 90.1) if cosine < 0 else min(turn, 89.9) if cosine else turn:.1f}°"


def square_around(places: Floats) -> Window:
    """A square, so that a flat picture has a margin all round."""
    low, high = np.nan_to_num(places.min(axis=0)), np.nan_to_num(places.max(axis=0))
    (x, y), (across, up) = low / 2 + high / 2, high / 2 - low / 2
    across, up = max(across, up / 2), max(up, across / 2)
    return x - across, x + across, y - up, y + up


def draw_arc(painter: PlotPainter, corner: Floats, first: Floats, second: Floats, text: str) -> None:
    if first.any() and second.any():
        start = math.atan2(*first[::-1])
        turn = math.remainder(math.atan2(*second[::-1]) - start, math.tau)
        angles = start + np.linspace(0, turn, 17)
        rim = np.column_stack([np.cos(angles), np.sin(angles)]) * painter.style.px(14) / painter.scale[0]
        painter.line(corner + rim, painter.style.muted, 1)
        painter.text(painter.point(corner + 1.6 * rim[8]), text, painter.style.muted)


def name_beside(painter: PlotPainter, place: Floats, away_from: Floats, text: str, colour: Colour) -> None:
    """Beside a place, on its side away from another."""
    across, up = (place - away_from) / (norm(place - away_from) or 1)
    reach = max(abs(across), abs(up)) or 1
    painter.text(
        painter.point(place), text, colour, (0.5 - 0.5 * across / reach, 0.5 + 0.5 * up / reach), bold=True
    )
