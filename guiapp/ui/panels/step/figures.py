"""The pictures of a step: the perceptron's arrows and cosine, and a line search's direction and trials."""

import math
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Slot
from PySide6.QtGui import QColor

from guiapp.core.analysis.step_arithmetic import StepArithmetic, Visit, flatten, norm
from guiapp.core.arrays import Floats
from guiapp.core.methods.base import State
from guiapp.ui.kit import theme
from guiapp.ui.kit.widgets import describe
from guiapp.ui.panels.parts import Diagram
from guiapp.ui.plotting.painter import Colour, PlotPainter, Window
from guiapp.ui.plotting.plot import Plot, padded
from guiapp.words import tr
from guiapp.workbench.background import BackgroundJob

_SAMPLES = 33
_ROUNDING = 1e-13
_LIGHT_WORK = 10_000  # rows × parameters, for which J can be sampled on the spot


class ArrowsPlot(Diagram):
    """In training's units, with one scale on both axes."""

    def __init__(self) -> None:
        tip = tr("Adding y·x to w turns the line: the old one is dashed. With a bias, the line also shifts.")
        super().__init__(tr("The update as arrows"), tip, "arrowsPlot")
        self.visit: Visit | None = None
        self._classes = 0, 0

    def set(self, visit: Visit, label: int, positive: int) -> None:
        """The classes of the point, and of the side that w points to."""
        w, x = flatten(visit.w, visit.x)
        self.visit, self._classes = visit._replace(w=w, x=x), (label, positive)
        foot = self.visit.foot
        tips = [foot, x, foot + w, foot + w + visit.mistake * visit.y * x]
        left, right, bottom, top = padded(_around(np.array(tips)), 0.18)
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
        _arc(painter, foot, w, x - foot, "φ")
        arrows = [(foot, w, style.muted, "w")]
        if visit.mistake:
            arrows += [(foot + w, visit.y * x, colour, "y·x"), (foot, turned, style.accent, "w + y·x")]
        for tail, vector, shade, _ in arrows:
            painter.arrow(tail, tail + vector, shade, 1.8)
        painter.markers(x[None], label)
        _name(painter, x, foot, "x", colour)
        if visit.bias is not None and w.any():
            painter.dot(foot, style.ink, 3)
            _name(painter, foot, foot + w / norm(w) * norm(x - foot) + (x - foot), "p", style.muted)
        corner = painter.area.topLeft()  # the arrows often lie along each other, where names would collide
        painter.qt.fillRect(QRectF(corner, QSizeF(painter.area.width(), style.px(22))), QColor(style.paper))
        for _, _, shade, text in arrows:
            corner = painter.text(corner, f"→ {text}", shade, (0, 0), bold=True).topRight() - QPointF(4, 2)

    def _draw_new_line(self, painter: PlotPainter, visit: Visit, turned: Floats) -> None:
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
                painter.point((200, 1)), f"φ = {_degrees(self.cosine)}", style.accent, (1, 1), bold=True
            )
        painter.text(painter.point((-12, 1)), "cos φ", style.muted, (0, 1))


class DirectionPlot(Diagram):
    def __init__(self) -> None:
        tip = tr("The direction taken and the way straight downhill, drawn equally long.")
        super().__init__(tr("The direction beside the gradient"), tip, "directionPlot")
        self._arrows = np.zeros((2, 2))

    def set(self, arithmetic: StepArithmetic) -> None:
        vectors = -arithmetic.after.work["gradient"], arithmetic.after.work["direction"]
        self._arrows = np.nan_to_num(flatten(*(vector / (norm(vector) or 1) for vector in vectors)))
        self.set_window(padded(_around(np.vstack([self._arrows, [0, 0]])), 0.3), equal=True)
        self.redraw()

    def draw(self, painter: PlotPainter) -> None:
        (downhill, direction), origin = self._arrows, np.zeros(2)
        _arc(painter, origin, downhill, direction, "")
        painter.arrow(origin, downhill, painter.style.muted, 1.8)
        painter.arrow(origin, direction, painter.style.accent, 1.8)
        across = np.array([-downhill[1], downhill[0]])
        aside = across if across @ direction >= 0 else -across
        _name_side(painter, origin, downhill, aside, "−g", painter.style.muted)
        _name_side(painter, origin, direction, downhill - aside / 100, "d", painter.style.accent)
        if downhill.any() and direction.any():
            cosine = float(np.clip(downhill @ direction, -1, 1))
            words = tr("{angle} apart", angle=_degrees(cosine))
            painter.text(
                QPointF(painter.area.center().x(), painter.area.bottom()),
                words,
                painter.style.muted,
                (0.5, 1),
            )


class SearchPlot(Plot):
    def __init__(self) -> None:
        title = tr("J along the direction")
        super().__init__(title)
        tip = tr("How J changes along d. Hollow dots are lengths that were tried; the full one was taken.")
        describe(self, title, tip).setObjectName("searchPlot")
        self.getAxis("left").setWidth(theme.current().px(52))
        self.curve: Floats = np.empty((0, 2))  # t, and the change in J
        self._trials: Floats = np.empty((0, 2))
        self._reach = 1.0
        self._after: State | None = None
        self._job = BackgroundJob(self)
        self._job.done.connect(self._take)

    def set(self, arithmetic: StepArithmetic, running: bool) -> None:
        """While running, a large problem shows only its trials, which cost nothing more."""
        if self._after is arithmetic.after and (len(self.curve) or self._job.busy):
            return
        self._after, work = arithmetic.after, arithmetic.after.work
        # A wild trial would squeeze all that matters into a corner.
        longest = max([0, *(length for length, _ in work["trials"])])
        lengths = np.linspace(
            0, min(max(2 * work["length"], 1.1 * longest), 6 * work["length"]) or 1, _SAMPLES
        )
        self._reach = lengths[-1]
        self._trials = np.reshape(work["trials"], (-1, 2)) - (0, arithmetic.before.cost or 0)
        self._take(np.empty((0, 2)))
        light = arithmetic.objective.rows * arithmetic.objective.size <= _LIGHT_WORK
        self._job.cancel()
        if light or not running:
            self._job.start(partial(_sample, arithmetic, lengths), inline=light)

    def draw(self, painter: PlotPainter) -> None:
        if self._after is None:
            return
        style, work = painter.style, self._after.work
        if len(self.curve):
            painter.line(self.curve, style.muted)
        painter.dot((0, 0), style.muted, 3)
        left, right, bottom, top = painter.window
        named: list[QPointF] = []
        for count, (length, cost) in reversed(list(enumerate(self._trials, 1))):
            inside, at = (
                length <= right and cost <= top,
                painter.point((min(length, right), np.fmin(cost, top))),
            )
            if inside:
                painter.dot((length, cost), style.accent, 3.5, hollow=True)
            if all((at - other).manhattanLength() > style.px(16) for other in named):
                named.append(at)
                painter.text(at - QPointF(0, 3), f"{count}{'' if inside else ' ↗'}", style.accent, (0.5, 1))
        painter.dot((work["length"], -work["gain"]), style.accent, 4.5)
        painter.text(painter.point((left, top)), "J(θ + t d) − J(θ)", style.muted, (-0.1, 0), card=True)
        painter.text(painter.point((right, bottom)), "t", style.muted, (1, 1))

    @Slot(object)
    def _take(self, curve: Floats) -> None:
        self.curve, changes = curve, np.concatenate([[0], self._trials[:, 1], curve[:, 1]])
        low = float(np.nanmin(changes))
        # The last steps gain less than J can show, and their rounding should not look like hills.
        low = min(low, -_ROUNDING * ((self._after and self._after.cost) or 0))
        span = min(max(0.0, float(np.nanmax(changes))), -low) - low
        self.set_window((-0.03 * self._reach, self._reach, low - 0.3 * span, low + 1.5 * span))
        self.redraw()


def _degrees(cosine: float) -> str:
    """Never rounded to a right angle, which would hide the side."""
    turn = math.degrees(math.acos(cosine))
    return f"{max(turn, 90.1) if cosine < 0 else min(turn, 89.9) if cosine else turn:.1f}°"


def _sample(arithmetic: StepArithmetic, lengths: Floats) -> Floats:
    return np.column_stack([lengths, arithmetic.costs_along(lengths) - (arithmetic.before.cost or 0)])


def _around(places: Floats) -> Window:
    """A square, so that a flat picture has a margin all round."""
    low, high = np.nan_to_num(places.min(axis=0)), np.nan_to_num(places.max(axis=0))
    (x, y), (across, up) = low / 2 + high / 2, high / 2 - low / 2
    across, up = max(across, up / 2), max(up, across / 2)
    return x - across, x + across, y - up, y + up


def _boundary(painter: PlotPainter, w: Floats, bias: float) -> Floats | None:
    """The ends of w·x + b = 0, well outside the window."""
    if not (length := norm(w)):
        return None
    left, right, bottom, top = painter.window
    unit, centre = w / length, np.array([left + right, bottom + top]) / 2
    nearest = centre - (unit @ centre + bias / length) * unit
    along = np.array([-unit[1], unit[0]]) * math.hypot(right - left, top - bottom)
    return np.array([nearest - along, nearest + along])


def _arc(painter: PlotPainter, corner: Floats, first: Floats, second: Floats, text: str) -> None:
    if first.any() and second.any():
        start = math.atan2(*first[::-1])
        turn = math.remainder(math.atan2(*second[::-1]) - start, math.tau)
        angles = start + np.linspace(0, turn, 17)
        rim = np.column_stack([np.cos(angles), np.sin(angles)]) * painter.style.px(14) / painter.scale[0]
        painter.line(corner + rim, painter.style.muted, 1)
        painter.text(painter.point(corner + 1.6 * rim[8]), text, painter.style.muted)


def _name(painter: PlotPainter, place: Floats, away_from: Floats, text: str, colour: Colour) -> None:
    """Beside a place, on its side away from another."""
    across, up = (place - away_from) / (norm(place - away_from) or 1)
    reach = max(abs(across), abs(up)) or 1
    painter.text(
        painter.point(place), text, colour, (0.5 - 0.5 * across / reach, 0.5 + 0.5 * up / reach), bold=True
    )


def _name_side(
    painter: PlotPainter, tail: Floats, vector: Floats, inside: Floats, text: str, colour: Colour
) -> None:
    if vector.any():
        middle, normal = tail + 0.6 * vector, np.array([-vector[1], vector[0]])
        inwards = normal if normal / norm(normal) @ (inside - tail) >= 0 else -normal
        _name(painter, middle, middle + inwards, text, colour)
