"""The pictures of a step: the perceptron's arrows and cosine, and a line search's direction and trials."""

import math
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Slot
from PySide6.QtGui import QColor

from guiapp.core.analysis.step_arithmetic import Visit, Working, flatten, norm
from guiapp.core.arrays import Floats
from guiapp.core.methods.base import State
from guiapp.ui.kit import theme
from guiapp.ui.kit.widgets import describe
from guiapp.ui.panels.parts import Sketch
from guiapp.ui.plotting.painter import Colour, Ink, Window
from guiapp.ui.plotting.plot import Plot, padded
from guiapp.words import tr
from guiapp.workbench.background import Errand

_SAMPLES = 33
_ROUNDING = 1e-13
_LIGHT_WORK = 10_000  # rows × parameters, for which J can be sampled on the spot


class ArrowsPlot(Sketch):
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

    def draw(self, ink: Ink) -> None:
        if (visit := self.visit) is None:
            return
        look, w, x, foot, bias = ink.look, visit.w, visit.x, visit.foot, visit.bias or 0.0
        label, positive = self._classes
        turned, colour = w + visit.y * x, look.class_colour(label)
        ink.rule(look.line, x=0)
        ink.rule(look.line, y=0)
        if (old := _boundary(ink, w, bias)) is not None:
            side = w / norm(w) * norm(old[1] - old[0])
            ink.fill([*old, *(old[::-1] + side)], theme.tint(look.class_colour(positive), 0.1))
            ink.line(old, *((look.faint, 1.2, (4, 3)) if visit.mistake else (look.ink, 1.5, ())))
        if visit.mistake:
            self._draw_new_line(ink, visit, turned)
        ink.line([foot, x], colour, 1, (2, 2))
        _arc(ink, foot, w, x - foot, "φ")
        arrows = [(foot, w, look.muted, "w")]
        if visit.mistake:
            arrows += [(foot + w, visit.y * x, colour, "y·x"), (foot, turned, look.accent, "w + y·x")]
        for tail, vector, shade, _ in arrows:
            ink.arrow(tail, tail + vector, shade, 1.8)
        ink.markers(x[None], label)
        _name(ink, x, foot, "x", colour)
        if visit.bias is not None and w.any():
            ink.dot(foot, look.ink, 3)
            _name(ink, foot, foot + w / norm(w) * norm(x - foot) + (x - foot), "p", look.muted)
        corner = ink.area.topLeft()  # the arrows often lie along each other, where names would collide
        ink.painter.fillRect(QRectF(corner, QSizeF(ink.area.width(), look.px(22))), QColor(look.paper))
        for _, _, shade, text in arrows:
            corner = ink.text(corner, f"→ {text}", shade, (0, 0), bold=True).topRight() - QPointF(4, 2)

    def _draw_new_line(self, ink: Ink, visit: Visit, turned: Floats) -> None:
        """The turn first, dotted; then the bias's shift, apart from it."""
        bias = 0.0 if visit.bias is None else visit.bias + visit.y
        if (new := _boundary(ink, turned, bias)) is None:
            return
        ink.line(new, ink.look.ink, 1.5)
        if visit.bias is not None and (unshifted := _boundary(ink, turned, visit.bias)) is not None:
            ink.line(unshifted, ink.look.muted, 1, (1, 2))
            tail, tip = (line.mean(axis=0) + (line[1] - line[0]) / 10 for line in (unshifted, new))
            ink.arrow(tail, tip, ink.look.ink, 1)


class CosinePlot(Sketch):
    def __init__(self) -> None:
        tip = tr("The score has the sign of cos φ: in the shaded half the verdict is −1.")
        super().__init__(tr("The angle's cosine"), tip, "cosinePlot")
        self.cosine: float | None = None
        self.set_window((-12, 200, -1.45, 1.42))

    def set(self, cosine: float | None) -> None:
        self.cosine = cosine
        self.redraw()

    def draw(self, ink: Ink) -> None:
        look, angles = ink.look, np.linspace(0, 180, 46)
        ink.fill([(90, 1), (180, 1), (180, -1), (90, -1)], theme.tint(look.ink, 0.07))
        ink.line([(0, 0), (180, 0)], look.edge, 1)
        ink.line([(0, -1), (0, 1)], look.edge, 1)
        ink.line(np.column_stack([angles, np.cos(np.radians(angles))]), look.muted)
        for angle in 0, 90, 180:
            ink.text(ink.point((angle, -1)), f"{angle}°", look.muted, (0.5, 0))
        ink.text(ink.point((45, -0.75)), "f = 1", look.muted)
        ink.text(ink.point((135, 0.75)), "f = −1", look.muted)
        if self.cosine is not None:
            place = math.degrees(math.acos(self.cosine)), self.cosine
            ink.line([(place[0], 0), place], look.accent, 1.5)
            ink.dot(place, look.accent, 4.5)
            ink.text(ink.point((200, 1)), f"φ = {_degrees(self.cosine)}", look.accent, (1, 1), bold=True)
        ink.text(ink.point((-12, 1)), "cos φ", look.muted, (0, 1))


class DirectionPlot(Sketch):
    def __init__(self) -> None:
        tip = tr("The direction taken and the way straight downhill, drawn equally long.")
        super().__init__(tr("The direction beside the gradient"), tip, "directionPlot")
        self._arrows = np.zeros((2, 2))

    def set(self, working: Working) -> None:
        vectors = -working.after.work["gradient"], working.after.work["direction"]
        self._arrows = np.nan_to_num(flatten(*(vector / (norm(vector) or 1) for vector in vectors)))
        self.set_window(padded(_around(np.vstack([self._arrows, [0, 0]])), 0.3), equal=True)
        self.redraw()

    def draw(self, ink: Ink) -> None:
        (downhill, direction), origin = self._arrows, np.zeros(2)
        _arc(ink, origin, downhill, direction, "")
        ink.arrow(origin, downhill, ink.look.muted, 1.8)
        ink.arrow(origin, direction, ink.look.accent, 1.8)
        across = np.array([-downhill[1], downhill[0]])
        aside = across if across @ direction >= 0 else -across
        _name_side(ink, origin, downhill, aside, "−g", ink.look.muted)
        _name_side(ink, origin, direction, downhill - aside / 100, "d", ink.look.accent)
        if downhill.any() and direction.any():
            cosine = float(np.clip(downhill @ direction, -1, 1))
            words = tr("{angle} apart", angle=_degrees(cosine))
            ink.text(QPointF(ink.area.center().x(), ink.area.bottom()), words, ink.look.muted, (0.5, 1))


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
        self._errand = Errand(self)
        self._errand.done.connect(self._take)

    def set(self, working: Working, running: bool) -> None:
        """While running, a large problem shows only its trials, which cost nothing more."""
        if self._after is working.after and (len(self.curve) or self._errand.busy):
            return
        self._after, work = working.after, working.after.work
        # A wild trial would squeeze all that matters into a corner.
        longest = max([0, *(length for length, _ in work["trials"])])
        lengths = np.linspace(
            0, min(max(2 * work["length"], 1.1 * longest), 6 * work["length"]) or 1, _SAMPLES
        )
        self._reach = lengths[-1]
        self._trials = np.reshape(work["trials"], (-1, 2)) - (0, working.before.cost or 0)
        self._take(np.empty((0, 2)))
        light = working.objective.rows * working.objective.size <= _LIGHT_WORK
        self._errand.cancel()
        if light or not running:
            self._errand.ask(partial(_sample, working, lengths), quick=light)

    def draw(self, ink: Ink) -> None:
        if self._after is None:
            return
        look, work = ink.look, self._after.work
        if len(self.curve):
            ink.line(self.curve, look.muted)
        ink.dot((0, 0), look.muted, 3)
        left, right, bottom, top = ink.window
        named: list[QPointF] = []
        for count, (length, cost) in reversed(list(enumerate(self._trials, 1))):
            inside, at = length <= right and cost <= top, ink.point((min(length, right), np.fmin(cost, top)))
            if inside:
                ink.dot((length, cost), look.accent, 3.5, hollow=True)
            if all((at - other).manhattanLength() > look.px(16) for other in named):
                named.append(at)
                ink.text(at - QPointF(0, 3), f"{count}{'' if inside else ' ↗'}", look.accent, (0.5, 1))
        ink.dot((work["length"], -work["gain"]), look.accent, 4.5)
        ink.text(ink.point((left, top)), "J(θ + t d) − J(θ)", look.muted, (-0.1, 0), card=True)
        ink.text(ink.point((right, bottom)), "t", look.muted, (1, 1))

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


def _sample(working: Working, lengths: Floats) -> Floats:
    return np.column_stack([lengths, working.costs_along(lengths) - (working.before.cost or 0)])


def _around(places: Floats) -> Window:
    """A square, so that a flat picture has a margin all round."""
    low, high = np.nan_to_num(places.min(axis=0)), np.nan_to_num(places.max(axis=0))
    (x, y), (across, up) = low / 2 + high / 2, high / 2 - low / 2
    across, up = max(across, up / 2), max(up, across / 2)
    return x - across, x + across, y - up, y + up


def _boundary(ink: Ink, w: Floats, bias: float) -> Floats | None:
    """The ends of w·x + b = 0, well outside the window."""
    if not (length := norm(w)):
        return None
    left, right, bottom, top = ink.window
    unit, centre = w / length, np.array([left + right, bottom + top]) / 2
    nearest = centre - (unit @ centre + bias / length) * unit
    along = np.array([-unit[1], unit[0]]) * math.hypot(right - left, top - bottom)
    return np.array([nearest - along, nearest + along])


def _arc(ink: Ink, corner: Floats, first: Floats, second: Floats, text: str) -> None:
    if first.any() and second.any():
        start = math.atan2(*first[::-1])
        turn = math.remainder(math.atan2(*second[::-1]) - start, math.tau)
        angles = start + np.linspace(0, turn, 17)
        rim = np.column_stack([np.cos(angles), np.sin(angles)]) * ink.look.px(14) / ink.scale[0]
        ink.line(corner + rim, ink.look.muted, 1)
        ink.text(ink.point(corner + 1.6 * rim[8]), text, ink.look.muted)


def _name(ink: Ink, place: Floats, away_from: Floats, text: str, colour: Colour) -> None:
    """Beside a place, on its side away from another."""
    across, up = (place - away_from) / (norm(place - away_from) or 1)
    reach = max(abs(across), abs(up)) or 1
    ink.text(ink.point(place), text, colour, (0.5 - 0.5 * across / reach, 0.5 + 0.5 * up / reach), bold=True)


def _name_side(ink: Ink, tail: Floats, vector: Floats, inside: Floats, text: str, colour: Colour) -> None:
    if vector.any():
        middle, normal = tail + 0.6 * vector, np.array([-vector[1], vector[0]])
        inwards = normal if normal / norm(normal) @ (inside - tail) >= 0 else -normal
        _name(ink, middle, middle + inwards, text, colour)
