"""The colours of positive and negative weights, the same in every diagram."""

import numpy as np
from numpy.typing import NDArray

from guiapp.core.arrays import Floats
from guiapp.core.models import Model
from guiapp.ui.kit import theme
from guiapp.ui.plotting.painter import PlotPainter, premultiplied

_SHADES = 32


def sign_colours(model: Model) -> tuple[str, str]:
    """The colours of negative and of positive. With two classes, each sign speaks for one of them."""
    style = theme.current()
    if model.outputs > 1:
        return style.caution, style.accent
    return style.class_colour(1 - model.positive), style.class_colour(model.positive)


def draw_signs(painter: PlotPainter, colours: tuple[str, str]) -> None:
    """A key to the two colours, in the bottom right corner."""
    corner = painter.text(painter.area.bottomRight(), "■ +", colours[1], (1, 1), bold=True).bottomLeft()
    painter.text(corner, "■ −", colours[0], (1, 1), bold=True)


class Shading:
    """Pixels for values from −1 to 1, clear at 0."""

    def __init__(self, colours: tuple[str, str]) -> None:
        strength = np.linspace(0, 0.9, _SHADES + 1)
        self._table = np.append(
            premultiplied(colours[0], strength[:0:-1]), premultiplied(colours[1], strength)
        )

    def __call__(self, values: Floats) -> NDArray[np.uint32]:
        return self._table.take((np.nan_to_num(values).clip(-1, 1) * _SHADES + _SHADES + 0.5).astype(int))


def relative(values: Floats) -> Floats:
    """Each value divided by the largest magnitude, so from −1 to 1."""
    values = np.nan_to_num(values)
    return values / (np.abs(values).max(initial=0) or 1)
