"""The pictures of the perceptron's step: its arrows, and the cosine of their angle."""

import math
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor

from guiapp.core.analysis.vectors import flatten, norm
from guiapp.core.arrays import Floats
from guiapp.ui.explain.methods.angles import degrees, draw_arc, name_beside, square_around
from guiapp.ui.kit import theme
from guiapp.ui.kit.page import PicturePair
from guiapp.ui.plotting.diagram import Diagram
from guiapp.ui.plotting.painter import PlotPainter
from guiapp.ui.plotting.plot import padded
from guiapp.words import tr


class VisitNumbers(NamedTuple):
    """The perceptron at one row. w and x leave out the bias and its 1."""

    row: int
    w: Floats
    bias: float | None
    x: Floats
    y: int
    score: float
    mistake: bool

    @property
    def foot(self) -> Floats:
        """The boundary's point nearest the origin: only an angle measured on the boundary tells sides."""
        length = norm(self.w)
        return -(self.bias or 0) / length * (self.w / length) if length else np.zeros_like(self.w)

    @property
    def cosine(self) -> float | None:
        """Taken from the score, so that it has the score's sign to the last bit."""
        w, x = norm(self.w), norm(self.x - self.foot)
        return min(1.0, max(-1.0, self.score / w / x)) if w and 0 < x < math.inf else None


class ArrowsPlot(Diagram):
    """In training's units, with one scale on both axes."""

    def __init__(self) -> None:
        tip = tr("Adding y·x to w turns the line: the old one is dashed. With a bias, the line also shifts.")
        super().__init__(tr("The update as arrows"), tip, "arrowsPlot")
        self.visit: VisitNumbers | None = None
        self._classes = 0, 0

    def set(self, visit: VisitNumbers, label: int, positive: int) -> None:
        """The classes of the point, and of the side that w points to."""
        w, x = flatten(visit.w, visit.x)
        self.visit, self._classes = visit._replace(w=w, x=x), (label, positive)
        foot = self.visit.foot
        tips = [foot, x, foot + w, foot + w + visit.mistake * visit.y * x]
        left, right, bottom, top = padded(square_around(np.array(tips)), 0.18)
        self.set_window((left, right, bottom, top + (top - bottom) / 6), equal=True)  # room for the names
        self.redraw()

    def draw(self, painter: PlotPainter) -> None:
        if (visit := self.visit) is None:
            return
        style, w, x, foot, bias = painter.style, visit.w, visit.x, visit.foot, visit.bias or 0.0
        label, positive = self._classes
        turned, colour = w + visit.y * x, style.class_colour(label)
        painter.rule(style.line, x=0)
        painter.rule(style.line, y=0)
        if (old := _boundary(painter, w, bias)) is not None:
            side = w / norm(w) * norm(old[1] - old[0])
            painter.fill([*old, *(old[::-1] + side)], theme.tint(style.class_colour(positive), 0.1))
            painter.line(old, *((style.faint, 1.2, (4, 3)) if visit.mistake else (style.ink, 1.5, ())))
        if visit.mistake:
            self._draw_new_line(painter, visit, turned)
        painter.line([foot, x], colour, 1, (2, 2))
        draw_arc(painter, foot, w, x - foot, "φ")
        arrows = [(foot, w, style.muted, "w")]
        if visit.mistake:
            arrows += [(foot + w, visit.y * x, colour, "y·x"), (foot, turned, style.accent, "w + y·x")]
        for tail, vector, shade, _ in arrows:
            painter.arrow(tail, tail + vector, shade, 1.8)
        painter.markers(x[None], label)
        name_beside(painter, x, foot, "x", colour)
        if visit.bias is not None and w.any():
            painter.dot(foot, style.ink, 3)
            name_beside(painter, foot, foot + w / norm(w) * norm(x - foot) + (x - foot), "p", style.muted)
        corner = painter.area.topLeft()  # the arrows often lie along each other, where names would collide
        painter.qt.fillRect(QRectF(corner, QSizeF(painter.area.width(), style.px(22))), QColor(style.paper))
        for _, _, shade, text in arrows:
            corner = painter.text(corner, f"→ {text}", shade, (0, 0), bold=True).topRight() - QPointF(4, 2)

    def _draw_new_line(self, painter: PlotPainter, visit: VisitNumbers, turned: Floats) -> None:
        """The turn first, dotted; then the bias's shift, apart from it."""
        bias = 0.0 if visit.bias is None else visit.bias + visit.y
        if (new := _boundary(painter, turned, bias)) is None:
            return
        painter.line(new, painter.style.ink, 1.5)
        if visit.bias is not None and (unshifted := _boundary(painter, turned, visit.bias)) is not None:
            painter.line(unshifted, painter.style.muted, 1, (1, 2))
            tail, tip = (line.mean(axis=0) + (line[1] - line[0]) / 10 for line in (unshifted, new))
            painter.arrow(tail, tip, painter.style.ink, 1)


class CosinePlot(Diagram):
    def __init__(self) -> None:
        tip = tr("The score has the sign of cos φ: in the shaded half the verdict is −1.")
        super().__init__(tr("The angle's cosine"), tip, "cosinePlot")
        self.cosine: float | None = None
        self.set_window((-12, 200, -1.45, 1.42))

    def set(self, cosine: float | None) -> None:
        self.cosine = cosine
        self.redraw()

    def draw(self, painter: PlotPainter) -> None:
        style, angles = painter.style, np.linspace(0, 180, 46)
        painter.fill([(90, 1), (180, 1), (180, -1), (90, -1)], theme.tint(style.ink, 0.07))
        painter.line([(0, 0), (180, 0)], style.edge, 1)
        painter.line([(0, -1), (0, 1)], style.edge, 1)
        painter.line(np.column_stack([angles, np.cos(np.radians(angles))]), style.muted)
        for angle in 0, 90, 180:
            painter.text(painter.point((angle, -1)), f"{angle}°", style.muted, (0.5, 0))
        painter.text(painter.point((45, -0.75)), "f = 1", style.muted)
        painter.text(painter.point((135, 0.75)), "f = −1", style.muted)
        if self.cosine is not None:
            place = math.degrees(math.acos(self.cosine)), self.cosine
            painter.line([(place[0], 0), place], style.accent, 1.5)
            painter.dot(place, style.accent, 4.5)
            painter.text(
                painter.point((200, 1)), f"φ = {degrees(self.cosine)}", style.accent, (1, 1), bold=True
            )
        painter.text(painter.point((-12, 1)), "cos φ", style.muted, (0, 1))


def _boundary(painter: PlotPainter, w: Floats, bias: float) -> Floats | None:
    """The ends of w·x + b = 0, well outside the window."""
    if not (length := norm(w)):
        return None
    left, right, bottom, top = painter.window
    unit, centre = w / length, np.array([left + right, bottom + top]) / 2
    nearest = centre - (unit @ centre + bias / length) * unit
    along = np.array([-unit[1], unit[0]]) * math.hypot(right - left, top - bottom)
    return np.array([nearest - along, nearest + along])


class VisitPlots(PicturePair):
    def __init__(self) -> None:
        super().__init__(arrows := ArrowsPlot(), cosine := CosinePlot(), (5, 4))
        self.arrows, self.cosine = arrows, cosine
