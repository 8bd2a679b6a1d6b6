"""Turning any number of points into pixels. All but `stamp` may run off the GUI thread."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF

from guiapp.core.arrays import Bools, Floats, Ints
from guiapp.core.cancel import checkpoint
from guiapp.ui.plotting.markers import marker_path
from guiapp.ui.plotting.painter import Window
from guiapp.workbench.frame import ProjectedPoints

MOST_MARKERS = 1500
MOST_STAMPS = 15_000
_CHUNK = 1 << 16


class Picture(NamedTuple):
    """Either the rows in view, few enough for a marker each, or an image in which every one counts."""

    projected: ProjectedPoints
    window: Window
    total: int
    rows: Ints | None
    pixels: NDArray[np.uint32] | None


def inside(places: Floats, window: Window) -> Bools:
    u, v = places.T
    return (u >= window[0]) & (u <= window[1]) & (v >= window[2]) & (v <= window[3])


@cache
def stamp(label: int, radius: float) -> Ints:
    """The pixels of a tiny marker, as (x, y) from its centre."""
    path, reach = marker_path(label, radius), range(-int(2 * radius), int(2 * radius) + 1)
    return np.array([(x, y) for x in reach for y in reach if path.contains(QPointF(x, y))])


def picture_of(
    projected: ProjectedPoints, window: Window, width: int, height: int, rgb: Floats, stamps: list[Ints]
) -> Picture:
    rows = np.flatnonzero(inside(projected.places, window))
    if len(rows) <= MOST_MARKERS:
        return Picture(projected, window, len(rows), rows, None)
    edge = int(max(np.abs(shape).max() for shape in stamps)) + 1
    pitch, cells = width + 2 * edge, np.empty(len(rows), np.intp)
    for first in range(0, len(rows), _CHUNK):
        checkpoint()
        u, v = projected.places.T.take(rows[first : first + _CHUNK], axis=1)
        x = ((u - window[0]) * (width / (window[1] - window[0]))).astype(np.intp)
        y = ((window[3] - v) * (height / (window[3] - window[2]))).astype(np.intp)
        cells[first : first + _CHUNK] = (y + edge) * pitch + x + edge
    labels, pixels = projected.data.y[rows], np.zeros((height + 2 * edge) * pitch, np.uint32)
    if len(rows) <= MOST_STAMPS:
        _stamp_markers(pixels, cells, labels, rgb, [shape[:, 0] + pitch * shape[:, 1] for shape in stamps])
    else:
        _blend_points(pixels, cells, labels, rgb, pitch)
    return Picture(
        projected, window, len(rows), None, pixels.reshape(-1, pitch)[edge:-edge, edge:-edge].copy()
    )


def _stamp_markers(pixels: Any, cells: Ints, labels: Ints, rgb: Floats, stamps: list[Ints]) -> None:
    """Stamp tiny markers into `pixels` in interleaved rounds, so that no class ends up on top."""
    colours = _pack(rgb, np.full(len(rgb), 0.85, np.float32))
    rounds = [np.array_split(cells[labels == label], 8) for label in range(len(rgb))]
    for batch in zip(*rounds, strict=True):
        for centres, shape, colour in zip(batch, stamps, colours, strict=True):
            pixels[centres[:, None] + shape] = colour


def _blend_points(pixels: Any, cells: Ints, labels: Ints, rgb: Floats, pitch: int) -> None:
    """Give each pixel its points' mean colour, more opaque the more they are. A lone point still shows."""
    counts = np.bincount(cells, minlength=len(pixels))
    used = np.flatnonzero(counts)
    counts = counts[used].astype(np.float32)
    sums = [np.bincount(cells, channel.astype(float)[labels], len(pixels))[used] for channel in rgb.T]
    checkpoint()
    opacity = 0.55 + 0.45 * np.log(counts) / np.log(max(2, counts.max()))
    colours = _pack(np.column_stack(sums) / counts[:, None], opacity)
    lone = counts == 1
    for offset in 1, pitch, pitch + 1:
        pixels[used[lone] + offset] = colours[lone]
    pixels[used] = colours


def _pack(bgr: Floats, opacity: Floats) -> NDArray[np.uint32]:
    channels = np.column_stack([bgr, np.full(len(bgr), 255)]) * opacity[:, None]
    return np.ascontiguousarray(channels, np.uint8).view(np.uint32)[:, 0]
