"""Which part of the plane the canvas shows when the user has not zoomed."""

from itertools import combinations

import numpy as np

from guiapp.core.data.dataset import Dataset
from guiapp.ui.plotting.painter import Window
from guiapp.ui.plotting.plot import padded
from guiapp.workbench.frame import ProjectedPoints

_BLANK: Window = (-4, 4, -4, 4)
_NOTE_ROOM = 0.07  # of the height, under the points, for the note that says where a slice lies
_SAMPLE = 1000  # rows
_CANDIDATES = 8  # columns


def fitted_window(projected: ProjectedPoints, around_origin: bool) -> Window:
    left, right, bottom, top = projected.bounds or _BLANK
    if projected.plane.is_line:
        return *padded((left, right, 0, 1))[:2], -0.3, len(projected.data.classes) - 0.7
    if around_origin:
        reach = 0.35 * max(right - left, top - bottom)
        return padded((min(left, -reach), max(right, reach), min(bottom, -reach), max(top, reach)), 0.05)
    return padded((left, right, bottom - _NOTE_ROOM * (top - bottom) * projected.plane.is_slice, top))


def telling_columns(data: Dataset) -> tuple[int, int]:
    """The two columns to plot: the first two, unless they pile the points onto a few spots."""
    x = data.x[:: 1 + len(data) // _SAMPLE, :_CANDIDATES]
    spots = {(i, j): len(np.unique(x[:, i] + 1j * x[:, j])) for i, j in combinations(range(x.shape[1]), 2)}
    return next((pair for pair, count in spots.items() if 2 * count >= max(spots.values())), (0, 1))


def holds(window: Window, projected: ProjectedPoints) -> bool:
    """Whether every point lies inside the window."""
    left, right, bottom, top = projected.bounds or window
    return window[0] <= left and right <= window[1] and window[2] <= bottom and top <= window[3]
