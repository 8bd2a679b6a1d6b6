"""The canvas's drag gestures. Each is a generator that is sent the mouse's positions."""

from collections.abc import Generator

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from guiapp.core.arrays import Floats, Ints
from guiapp.core.data.dataset import Dataset
from guiapp.ui.canvas.handles import Follow
from guiapp.ui.canvas.live import LiveScatter
from guiapp.ui.canvas.raster import inside
from guiapp.ui.canvas.reach import rows_near
from guiapp.workbench.workbench import NO_ROWS

Gesture = Generator[None, QPointF, None]

BRUSH = 18  # pixels
_SPRAY_SPACING = 7
_DEAD_ZONE = 3  # a click that trembles is still a click

_random = np.random.default_rng()


def pan(canvas: LiveScatter, start: QPointF) -> Gesture:
    mapping = canvas.mapping
    at = yield from _await_move(start)
    while True:
        shift = np.repeat(mapping.place(start) - mapping.place(at), 2)
        canvas.workbench.set_view(zoom=(mapping.window + shift).tolist())
        at = yield


def drag_points(canvas: LiveScatter, start: QPointF, rows: Ints) -> Gesture:
    workbench, plane = canvas.workbench, canvas.plane
    grip, x = canvas.mapping.place(start), workbench.experiment.data.x[rows]
    at = yield from _await_move(start)
    if not workbench.in_gesture:
        workbench.begin_gesture("move")
    while True:
        canvas.make_room(at)
        moved = _round_to_pixel(canvas, x + (canvas.mapping.place(at) - grip) @ plane.axes)
        workbench.edit_data("move", lambda data: data.moved(rows, moved))  # noqa: B023 (called at once)
        at = yield


def draw(canvas: LiveScatter, start: QPointF) -> Gesture:
    canvas.workbench.begin_gesture("add")
    if _add(canvas, canvas.mapping.place(start)[None]):
        yield from drag_points(canvas, start, np.array([len(canvas.workbench.experiment.data) - 1]))


def spray(canvas: LiveScatter, at: QPointF) -> Gesture:
    canvas.workbench.begin_gesture("spray")
    while True:
        scatter = _random.normal(0, BRUSH * 0.6, (2, 2)) / canvas.mapping.scale
        _add(canvas, canvas.mapping.place(at) + scatter)
        at = yield from _await_move(at, _SPRAY_SPACING)


def erase(canvas: LiveScatter, at: QPointF) -> Gesture:
    canvas.workbench.begin_gesture("erase")
    whole, places, before = canvas.workbench.experiment.data, canvas.places(), at
    gone = np.zeros(len(whole), bool)  # of the rows as they were, which need placing only once
    while True:
        if not gone[rows := rows_near(places, canvas.mapping, before, at, BRUSH)].all():
            gone[rows] = True
            canvas.workbench.edit_data("erase", lambda _: whole.without(gone))
        before, at = at, (yield)


def select_box(canvas: LiveScatter, start: QPointF, adding: bool) -> Gesture:
    kept, places = canvas.workbench.selection if adding else NO_ROWS, canvas.places()
    canvas.workbench.point_at(selection=kept)
    while True:
        canvas.box = QRectF(start, (yield)).normalized()
        chosen = inside(places, canvas.mapping.window_of(canvas.box))
        chosen[kept] = True
        canvas.workbench.point_at(selection=np.flatnonzero(chosen))


def drag_parameters(canvas: LiveScatter, start: QPointF, follow: Follow) -> Gesture:
    at = yield from _await_move(start)
    canvas.workbench.pause()
    canvas.workbench.begin_gesture("theta")
    while True:
        canvas.workbench.set_theta(follow(canvas.mapping.place(at)))
        at = yield


def _await_move(start: QPointF, distance: int = _DEAD_ZONE) -> Generator[None, QPointF, QPointF]:
    """Wait until the mouse is `distance` pixels from `start`, and return its position."""
    while ((at := (yield)) - start).manhattanLength() < distance:
        pass
    return at


def _add(canvas: LiveScatter, places: Floats) -> bool:
    x, pen = _round_to_pixel(canvas, canvas.plane.lift(places)), canvas.workbench.view["pen"]

    def add(data: Dataset) -> Dataset:
        return data.added(x, min(pen, len(data.classes) - 1))

    return canvas.workbench.edit_data("add", add)


def _round_to_pixel(canvas: LiveScatter, x: Floats) -> Floats:
    """Round `x` to a pixel's precision, so that drawn points can be checked with a pencil."""
    per_pixel = np.abs(canvas.plane.axes / canvas.mapping.scale[:, None]).max(axis=0)
    for j in np.flatnonzero(per_pixel):
        x[:, j] = x[:, j].round(int(np.clip(-np.floor(np.log10(per_pixel[j])), -300, 300)))
    return x
