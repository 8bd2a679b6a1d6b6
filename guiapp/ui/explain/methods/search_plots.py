"""The pictures of a line search: its direction, and the lengths that it tried."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, Slot

from guiapp.core.analysis.step_arithmetic import StepArithmetic
from guiapp.core.analysis.vectors import flatten, norm
from guiapp.core.arrays import Floats
from guiapp.core.methods.base import State
from guiapp.core.methods.searching import SearchStep
from guiapp.ui.explain.methods.angles import degrees, draw_arc, name_beside, square_around
from guiapp.ui.kit import theme
from guiapp.ui.kit.page import PicturePair
from guiapp.ui.kit.widgets import describe
from guiapp.ui.plotting.diagram import Diagram
from guiapp.ui.plotting.painter import Colour, PlotPainter
from guiapp.ui.plotting.plot import Plot, padded
from guiapp.words import tr
from guiapp.workbench.background import BackgroundJob

_SAMPLES = 33
_ROUNDING = 1e-13
_LIGHT_WORK = 10_000  # rows × parameters, for which J can be sampled on the spot


class DirectionPlot(Diagram):
    def __init__(self) -> None:
        tip = tr("The direction taken and the way straight downhill, drawn equally long.")
        super().__init__(tr("The direction beside the gradient"), tip, "directionPlot")
        self._arrows = np.zeros((2, 2))

    def set(self, search: SearchStep) -> None:
        vectors = -search.gradient, search.direction
        self._arrows = np.nan_to_num(flatten(*(vector / (norm(vector) or 1) for vector in vectors)))
        self.set_window(padded(square_around(np.vstack([self._arrows, [0, 0]])), 0.3), equal=True)
        self.redraw()

    def draw(self, painter: PlotPainter) -> None:
        (downhill, direction), origin = self._arrows, np.zeros(2)
        draw_arc(painter, origin, downhill, direction, "")
        painter.arrow(origin, downhill, painter.style.muted, 1.8)
        painter.arrow(origin, direction, painter.style.accent, 1.8)
        across = np.array([-downhill[1], downhill[0]])
        aside = across if across @ direction >= 0 else -across
        _name_side(painter, origin, downhill, aside, "−g", painter.style.muted)
        _name_side(painter, origin, direction, downhill - aside / 100, "d", painter.style.accent)
        if downhill.any() and direction.any():
            cosine = float(np.clip(downhill @ direction, -1, 1))
            words = tr("{angle} apart", angle=degrees(cosine))
            painter.text(
                QPointF(painter.area.center().x(), painter.area.bottom()),
                words,
                painter.style.muted,
                (0.5, 1),
            )


class SearchPlot(Plot):
    """J along the direction, with each length that was tried."""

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
        self._after, search = arithmetic.after, arithmetic.detail(SearchStep)
        # A wild trial would squeeze all that matters into a corner.
        longest = max([0, *(length for length, _ in search.trials)])
        lengths = np.linspace(0, min(max(2 * search.length, 1.1 * longest), 6 * search.length) or 1, _SAMPLES)
        self._reach = lengths[-1]
        self._trials = np.reshape(search.trials, (-1, 2)) - (0, arithmetic.before.cost or 0)
        self._take(np.empty((0, 2)))
        light = arithmetic.objective.rows * arithmetic.objective.size <= _LIGHT_WORK
        self._job.cancel()
        if light or not running:
            self._job.start(partial(_sample, arithmetic, lengths), inline=light)

    def draw(self, painter: PlotPainter) -> None:
        if self._after is None:
            return
        style, search = painter.style, self._after.detail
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
        painter.dot((search.length, -search.gain), style.accent, 4.5)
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


def _sample(arithmetic: StepArithmetic, lengths: Floats) -> Floats:
    costs = arithmetic.costs_along(arithmetic.detail(SearchStep).direction, lengths)
    return np.column_stack([lengths, costs - (arithmetic.before.cost or 0)])


def _name_side(
    painter: PlotPainter, tail: Floats, vector: Floats, inside: Floats, text: str, colour: Colour
) -> None:
    if vector.any():
        middle, normal = tail + 0.6 * vector, np.array([-vector[1], vector[0]])
        inwards = normal if normal / norm(normal) @ (inside - tail) >= 0 else -normal
        name_beside(painter, middle, middle + inwards, text, colour)


class SearchPlots(PicturePair):
    def __init__(self) -> None:
        super().__init__(direction := DirectionPlot(), search := SearchPlot(), (1, 2))
        self.direction, self.search = direction, search
