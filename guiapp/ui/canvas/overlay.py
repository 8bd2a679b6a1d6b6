"""What the canvas draws over the picture: w, the selection, the tools' marks and the notes."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from guiapp.core.arrays import Floats, Ints
from guiapp.core.models import Fit
from guiapp.ui.canvas.gestures import BRUSH
from guiapp.ui.canvas.handles import Arrow
from guiapp.ui.canvas.live import LiveScatter
from guiapp.ui.canvas.raster import MOST_MARKERS
from guiapp.ui.explain import model_explainer
from guiapp.ui.kit import theme
from guiapp.ui.plotting.painter import PlotPainter, premultiplied
from guiapp.words import tr
from guiapp.words.datasets import class_names, feature_names
from guiapp.words.numbers import number
from guiapp.workbench.frame import Frame, ProjectedPoints

_LEGEND_SAMPLE = 500  # points that the legend keeps clear of


def draw_overlay(painter: PlotPainter, canvas: LiveScatter, frame: Frame) -> None:
    workbench, projected, style = canvas.workbench, frame.projected, painter.style
    radius = canvas.layer.radius * 1.5 + 4

    def ring(rows: Ints, colour: str, grow: float = 0) -> None:
        rows = rows[:: 1 + len(rows) // MOST_MARKERS]
        painter.rings(projected.places[rows[rows < len(projected.places)]], colour, radius + grow)

    if projected.data is workbench.experiment.data or workbench.in_gesture:
        ring(workbench.selection, style.accent)
    ring(workbench.lit, style.ink, 1)
    if canvas.fit:
        explainer = model_explainer(canvas.fit.model)
        explainer.draw_marks(painter, frame, radius)
        if arrow := canvas.arrow():
            _draw_w(painter, arrow, explainer.parameters.letter)
    if canvas.pivot is not None:
        painter.dot(canvas.pivot, style.accent, hollow=True)
    if len(probe := workbench.view["probe"]) == len(projected.data.features):
        _draw_cross(painter, painter.point(projected.plane.project(np.array(probe))), style.accent)
    _draw_tool(painter, canvas)
    foot = 0.0
    if notes := _notes(canvas, frame, painter.on_screen):
        corner = painter.area.bottomLeft() + QPointF(4, -4)
        foot = painter.text(corner, "\n".join(notes), style.muted, (0, 1), card=True).height() + 4
    painter.legend(canvas.keys, projected.places[:: 1 + len(projected.places) // _LEGEND_SAMPLE], foot)
    x = workbench.pointer
    if x is not None and len(x) == len(projected.data.features) and canvas.mouse and not workbench.in_gesture:
        canvas.setAccessibleDescription(text := _readout(frame, canvas.fit, x))
        box = painter.text(painter.area.topLeft() + QPointF(4, 4), text, anchor=(0, 0), card=True)
        if is_digits(frame):
            _draw_digit(painter, box.bottomLeft() + QPointF(0, 4), x)


def is_digits(frame: Frame) -> bool:
    source = frame.projected.data.source
    return source is not None and source.key == "digits"


def _draw_w(painter: PlotPainter, arrow: Arrow, name: str) -> None:
    foot, tip = painter.point(arrow.foot), painter.point(arrow.tip)
    along = (tip - foot) / max(1e-9, float(np.hypot((tip - foot).x(), (tip - foot).y())))
    side, square = QPointF(-along.y(), along.x()), painter.style.px(9)
    painter.pen(painter.style.accent)
    painter.qt.drawPolyline([foot + along * square, foot + (along + side) * square, foot + side * square])
    painter.arrow(arrow.foot, arrow.tip, painter.style.accent, 2.5)
    text = name if arrow.scale == 1 else f"{name} × {number(arrow.scale, 2)}"
    # Wholly above or below the tip, since the plot's edge may push it back along the shaft.
    anchor = 0.5 - along.x() / 2, float(along.y() < 0)
    painter.text(tip + along * 4, text, painter.style.accent, anchor, bold=True)


def _draw_cross(painter: PlotPainter, at: QPointF, colour: str) -> None:
    painter.pen(colour, 2)
    for arm in QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1):
        painter.qt.drawLine(at + arm * painter.style.px(3), at + arm * painter.style.px(11))


def _draw_tool(painter: PlotPainter, canvas: LiveScatter) -> None:
    if canvas.box:
        painter.pen(painter.style.accent)
        painter.qt.setBrush(theme.tint(painter.style.accent, 0.08))
        painter.qt.drawRect(canvas.box)
    if canvas.mouse and canvas.workbench.view["tool"] in ("spray", "erase"):
        painter.pen(painter.style.muted, 1, (3, 3))
        painter.qt.drawEllipse(canvas.mouse, BRUSH, BRUSH)
    if canvas.mouse and canvas.by_keyboard:
        _draw_cross(painter, canvas.mouse, painter.style.ink)


def slice_note(projected: ProjectedPoints) -> str:
    """Why a point with no ring can lie on the wrong side of the boundary; empty where none can."""
    plane, names = projected.plane, feature_names(projected.data)
    if not plane.is_slice:
        return ""
    if not plane.columns:
        return tr("A slice through the mean. Rings show the full model's mistakes.")
    held = [j for j in range(len(names)) if j not in plane.columns]
    means = ", ".join(f"{names[j][:24]} = {number(plane.origin[j], 3)}" for j in held[:2])
    return tr(
        "A slice, with the rest at their means ({means}). Rings show the full model's mistakes.",
        means=f"{means}, …" if len(held) > 2 else means,
    )


def _notes(canvas: LiveScatter, frame: Frame, on_screen: bool) -> list[str]:
    workbench, notes = canvas.workbench, [note] if (note := slice_note(frame.projected)) else []
    if (
        workbench.view["regions"] == "claims"
        and workbench.view["picked"] < 0
        and canvas.fit
        and canvas.fit.model.shape[0] > 1
    ):
        notes.append(tr("Blank: no classifier claims it. Grey: several do."))
    if not canvas.ringed and on_screen:
        notes.append(tr("Zoom in to see the wrong points ringed."))
    if on_screen and frame.transcript and frame.leg < len(frame.transcript.legs) - 1:
        notes.append(tr("This moment lies before your last edit."))
    return notes


def _readout(frame: Frame, fit: Fit | None, x: Floats) -> str:
    plane = frame.projected.plane
    shown = plane.project(x)[: len(x)] if plane.standardised else x[list(plane.columns)]
    text = f"({', '.join(map(number, shown))})"
    if fit is None:
        return text
    scores, (label,) = fit.predict(x[None])
    if not np.isfinite(scores).all():
        return text
    text += f"  →  {class_names(frame.projected.data)[label][:40]}"
    chances = fit.probabilities(scores)
    return text if chances is None else f"{text},  P = {chances[label, 0]:.3f}"


def _draw_digit(painter: PlotPainter, corner: QPointF, x: Floats) -> None:
    box = QRectF(corner, corner + QPointF(1, 1) * painter.style.px(64))
    painter.qt.fillRect(box, painter.style.paper)
    pixels = premultiplied(painter.style.ink, (x.reshape(8, 8) / 16).clip(0, 1))
    painter.image(pixels, painter.window_of(box), smooth=False)
