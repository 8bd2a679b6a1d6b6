"""What the canvas draws over the picture: w, the selection, the tools' marks and the notes."""

from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from guiapp.core.arrays import Floats, Ints
from guiapp.ui.canvas.gestures import BRUSH
from guiapp.ui.canvas.handles import Arrow
from guiapp.ui.canvas.raster import MOST_MARKERS
from guiapp.ui.canvas.scatter import Fit
from guiapp.ui.explain.parameters import letter
from guiapp.ui.kit import theme
from guiapp.ui.plotting.painter import Ink, premultiplied
from guiapp.words import tr
from guiapp.words.datasets import class_names, feature_names
from guiapp.words.numbers import number
from guiapp.workbench.frame import Cloud, Frame

if TYPE_CHECKING:
    from guiapp.ui.canvas.canvas import Canvas

_LEGEND_SAMPLE = 500  # points that the legend keeps clear of


def draw_overlay(ink: Ink, canvas: "Canvas", frame: Frame) -> None:
    workbench, cloud, look = canvas.workbench, frame.cloud, ink.look
    radius = canvas.layer.radius * 1.5 + 4

    def ring(rows: Ints, colour: str, grow: float = 0) -> None:
        rows = rows[:: 1 + len(rows) // MOST_MARKERS]
        ink.rings(cloud.places[rows[rows < len(cloud.places)]], colour, radius + grow)

    if cloud.data is workbench.experiment.data or workbench.in_gesture:
        ring(workbench.selection, look.accent)
    ring(workbench.lit, look.ink, 1)
    for place in cloud.places[_visited_rows(frame)]:
        ink.painter.setPen(theme.tint(look.accent, 0.9))
        ink.painter.setBrush(theme.tint(look.accent, 0.22))
        ink.painter.drawEllipse(ink.point(place), look.px(radius + 4), look.px(radius + 4))
    if canvas.fit and (arrow := canvas.arrow()):
        _draw_w(ink, arrow, letter(canvas.fit.model))
    if canvas.pivot is not None:
        ink.dot(canvas.pivot, look.accent, hollow=True)
    if len(probe := workbench.view["probe"]) == len(cloud.data.features):
        _draw_cross(ink, ink.point(cloud.plane.project(np.array(probe))), look.accent)
    _draw_tool(ink, canvas)
    foot = 0.0
    if notes := _notes(canvas, frame, ink.on_screen):
        corner = ink.area.bottomLeft() + QPointF(4, -4)
        foot = ink.text(corner, "\n".join(notes), look.muted, (0, 1), card=True).height() + 4
    ink.legend(canvas.keys, cloud.places[:: 1 + len(cloud.places) // _LEGEND_SAMPLE], foot)
    x = workbench.pointer
    if x is not None and len(x) == len(cloud.data.features) and canvas.mouse and not workbench.in_gesture:
        canvas.setAccessibleDescription(text := _readout(frame, canvas.fit, x))
        box = ink.text(ink.area.topLeft() + QPointF(4, 4), text, anchor=(0, 0), card=True)
        if is_digits(frame):
            _draw_digit(ink, box.bottomLeft() + QPointF(0, 4), x)


def is_digits(frame: Frame) -> bool:
    source = frame.cloud.data.source
    return source is not None and source.key == "digits"


def _visited_rows(frame: Frame) -> Ints:
    """The row that the perceptron has just looked at; in one-vs-all, each classifier's."""
    if not (frame.step and frame.problem):
        return np.arange(0)
    pairs = zip(*(moment.parts for moment in frame.step), strict=True)
    rows = [
        after.work["row"] for before, after in pairs if "row" in after.work and after.work is not before.work
    ]
    return frame.problem.design.data_rows(np.array(rows, int))


def _draw_w(ink: Ink, arrow: Arrow, name: str) -> None:
    foot, tip = ink.point(arrow.foot), ink.point(arrow.tip)
    along = (tip - foot) / max(1e-9, float(np.hypot((tip - foot).x(), (tip - foot).y())))
    side, square = QPointF(-along.y(), along.x()), ink.look.px(9)
    ink.pen(ink.look.accent)
    ink.painter.drawPolyline([foot + along * square, foot + (along + side) * square, foot + side * square])
    ink.arrow(arrow.foot, arrow.tip, ink.look.accent, 2.5)
    text = name if arrow.scale == 1 else f"{name} × {number(arrow.scale, 2)}"
    # Wholly above or below the tip, since the plot's edge may push it back along the shaft.
    anchor = 0.5 - along.x() / 2, float(along.y() < 0)
    ink.text(tip + along * 4, text, ink.look.accent, anchor, bold=True)


def _draw_cross(ink: Ink, at: QPointF, colour: str) -> None:
    ink.pen(colour, 2)
    for arm in QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1):
        ink.painter.drawLine(at + arm * ink.look.px(3), at + arm * ink.look.px(11))


def _draw_tool(ink: Ink, canvas: "Canvas") -> None:
    if canvas.box:
        ink.pen(ink.look.accent)
        ink.painter.setBrush(theme.tint(ink.look.accent, 0.08))
        ink.painter.drawRect(canvas.box)
    if canvas.mouse and canvas.workbench.view["tool"] in ("spray", "erase"):
        ink.pen(ink.look.muted, 1, (3, 3))
        ink.painter.drawEllipse(canvas.mouse, BRUSH, BRUSH)
    if canvas.mouse and canvas.by_keyboard:
        _draw_cross(ink, canvas.mouse, ink.look.ink)


def slice_note(cloud: Cloud) -> str:
    """Why a point with no ring can lie on the wrong side of the boundary; empty where none can."""
    plane, names = cloud.plane, feature_names(cloud.data)
    if not plane.is_slice:
        return ""
    if not plane.columns:
        return tr("A slice through the mean. Rings show the full model's mistakes.")
    held = [j for j in range(len(names)) if j not in plane.columns]
    means = ", ".join(f"{names[j][:24]} = {number(plane.origin[j], 3)}" for j in held[:2])
    return tr(
        "A slice, with the rest at their means ({means}). Rings show the full model's mistakes.",
        means=means + ", …" * (len(held) > 2),
    )


def _notes(canvas: "Canvas", frame: Frame, on_screen: bool) -> list[str]:
    workbench, notes = canvas.workbench, [note] if (note := slice_note(frame.cloud)) else []
    if (
        workbench.view["regions"] == "claims"
        and workbench.view["picked"] < 0
        and canvas.fit
        and len(canvas.fit.theta) > 1
    ):
        notes.append(tr("Blank: no classifier claims it. Grey: several do."))
    if not canvas.ringed and on_screen:
        notes.append(tr("Zoom in to see the wrong points ringed."))
    if on_screen and frame.transcript and frame.leg < len(frame.transcript.legs) - 1:
        notes.append(tr("This moment lies before your last edit."))
    return notes


def _readout(frame: Frame, fit: Fit | None, x: Floats) -> str:
    plane = frame.cloud.plane
    shown = plane.project(x)[: len(x)] if plane.standardised else x[list(plane.columns)]
    text = f"({', '.join(map(number, shown))})"
    if fit is None:
        return text
    scores = fit.model.score_points(fit.theta, x[None])
    if not np.isfinite(scores).all():
        return text
    label, chances = int(fit.model.predict(scores, fit.threshold)[0]), fit.model.probabilities(scores)
    text += f"  →  {class_names(frame.cloud.data)[label][:40]}"
    if chances is None:
        return text
    if len(chances) == 1:
        chances = np.vstack([1 - chances, chances] if fit.model.positive else [chances, 1 - chances])
    return f"{text},  P = {chances[label, 0]:.3f}"


def _draw_digit(ink: Ink, corner: QPointF, x: Floats) -> None:
    box = QRectF(corner, corner + QPointF(1, 1) * ink.look.px(64))
    ink.painter.fillRect(box, ink.look.paper)
    pixels = premultiplied(ink.look.ink, (x.reshape(8, 8) / 16).clip(0, 1))
    ink.image(pixels, ink.window_of(box), smooth=False)
