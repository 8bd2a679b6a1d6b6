"""Every point at its score: on the link's curve, and on the curves of what it costs."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QFontMetricsF

from guiapp.core.arrays import Floats
from guiapp.ui.explain import model_explainer
from guiapp.ui.kit import theme
from guiapp.ui.panels.predictions_panel import SmallPlot
from guiapp.ui.panels.probe.score_curves import JUST_UNDER, Marks, ScoreCurves
from guiapp.ui.plotting.painter import PlotPainter, Window
from guiapp.ui.plotting.plot import padded, round_up
from guiapp.words import tr
from guiapp.words.numbers import number

_GRIP = 10  # pixels
_NAME_MARGINS = 22  # pixels, around and between the two curves' names
_STEPS = (1, 1.5, 2, 3, 4, 6, 8, 10)
_KNEES = np.append(np.linspace(-8, 8, 33), JUST_UNDER)  # where the curves bend


class ScorePlot(SmallPlot):
    """A curve over the scores, with the points on it. A subclass says which curve."""

    headroom = 0.0  # a share of the height

    def __init__(self, title: str, name: str, light: Callable[[int | None], None]) -> None:
        super().__init__(title, name, tr("score"))
        self._light, self._hovered = light, -1
        self._window: Window | None = None
        self.curves: ScoreCurves | None = None
        self.marks: Marks | None = None
        self.lit: Marks | None = None
        self.probe: float | None = None  # the probed point's score

    def heights(self, curves: ScoreCurves, marks: Marks) -> Floats:
        raise NotImplementedError

    def window_for(self, curves: ScoreCurves, marks: Marks, left: float, right: float) -> Window:
        raise NotImplementedError

    def draw_curves(self, painter: PlotPainter, curves: ScoreCurves, scores: Floats) -> None:
        raise NotImplementedError

    def name_curves(self, painter: PlotPainter, curves: ScoreCurves) -> None: ...

    def places(self, marks: Marks) -> Floats:
        assert self.curves
        return np.column_stack([marks.scores, self.heights(self.curves, marks)])

    def present(self, curves: ScoreCurves, marks: Marks) -> None:
        """The window moves in round jumps, so that the axes are seldom laid out again."""
        self.curves, self.marks = curves, marks
        middle, link = curves.fit.link.cut(), model_explainer(curves.fit.model).link()
        reach = round_up(max(link.reach, np.abs(marks.scores - middle).max(), abs(curves.cut or 0)), _STEPS)
        reach = max(1, reach) if np.isin(marks.scores, (0, JUST_UNDER)).all() else reach
        self.set_labels(link.contest if curves.own_class else tr("score"), "")
        window = self.window_for(curves, marks, middle - reach, middle + reach)
        if window != self._window:
            self._window, step = window, round_up(0.4 * reach)
            across = middle + np.array([-step, 0, step])
            for side, ticks in ("bottom", across), ("left", np.linspace(*window[2:], 3)):
                self.getAxis(side).setTicks([[(tick, number(tick, 3)) for tick in ticks.tolist()]])
            left, right, bottom, top = padded(window, 0.06)
            self.set_window((left, right, bottom, top + self.headroom * (top - bottom)))
        self.redraw()

    def point_out(self, lit: Marks | None, probe: float | None) -> None:
        if lit is not self.lit or probe != self.probe:
            self.lit, self.probe = lit, probe
            self.redraw()

    def draw(self, painter: PlotPainter) -> None:
        if not (curves := self.curves) or not (marks := self.marks):
            return
        left, right = painter.window[:2]
        self.draw_curves(painter, curves, np.union1d(np.linspace(left, right, 33), _KNEES.clip(left, right)))
        if curves.cut is not None:
            painter.rule(painter.style.muted, x=curves.cut, dashes=(3, 3))
        if self.probe is not None:
            painter.rule(painter.style.accent, x=self.probe)
        self.name_curves(painter, curves)
        places, radius = self.places(marks), 4 if len(marks.y) <= 40 else 3
        # The classes share one curve, so each goes on top along its own side.
        on_top = (marks.scores >= (curves.cut or 0)) == marks.is_positive
        layers = on_top * 256 + marks.y.astype(int) * 2 + marks.is_test
        for layer in np.unique(layers).tolist():
            painter.markers(places[layers == layer], layer % 256 // 2, radius, hollow=bool(layer % 2))
        if self.lit:
            painter.points(places := self.places(self.lit), self.lit.y, 4)
            painter.rings(places, painter.style.ink, 8)
            if len(places) == 1:
                at = painter.point(places[0])
                way = (
                    1 if at.y() < painter.area.center().y() else -1
                )  # towards the middle, where there is room
                at += QPointF(0, way * painter.style.px(10))
                painter.text(at, number(places[0, 1]), anchor=(0.5, way < 0), card=True)

    def hovered(self, at: QPointF | None) -> None:
        row = -1
        if at is not None and self.marks:
            distances = np.hypot(*(self.mapping.pixels(self.places(self.marks)) - at.toTuple()).T)
            row = int(self.marks.rows[distances.argmin()]) if distances.min() <= _GRIP else -1
        if row != self._hovered:
            self._hovered = row
            self._light(None if row < 0 else row)


class LinkPlot(ScorePlot):
    def __init__(self, light: Callable[[int | None], None]) -> None:
        super().__init__(tr("From score to h"), "sigmoid", light)
        self.heading.setToolTip(tr("Every point at its score. The dashed lines meet at the threshold."))

    def heights(self, curves: ScoreCurves, marks: Marks) -> Floats:
        return curves.h(marks.scores)

    def window_for(self, curves: ScoreCurves, marks: Marks, left: float, right: float) -> Window:
        link = model_explainer(curves.fit.model).link()
        self.heading.setText(link.heading)
        return left, right, *(link.bounds or (left, right))

    def draw_curves(self, painter: PlotPainter, curves: ScoreCurves, scores: Floats) -> None:
        painter.line(np.column_stack([scores, curves.h(scores)]), painter.style.faint)
        if curves.cut is not None and curves.fit.link.has_threshold:
            painter.rule(painter.style.muted, y=curves.fit.threshold, dashes=(3, 3))

    def draw(self, painter: PlotPainter) -> None:
        super().draw(painter)
        if self.curves and self.probe is not None and not self.lit:
            score = np.array(self.probe).clip(*painter.window[:2])
            painter.dot((score, self.curves.h(score)), painter.style.accent, 5)


class LossPlot(ScorePlot):
    headroom = 0.2  # for the curves' names

    def __init__(self, light: Callable[[int | None], None]) -> None:
        super().__init__(tr("What each point costs"), "loss", light)
        self.heading.setToolTip(tr("A point pays little on its own side, and more the farther it strays."))

    def heights(self, curves: ScoreCurves, marks: Marks) -> Floats:
        return curves.costs(marks.scores, marks.is_positive)

    def window_for(self, curves: ScoreCurves, marks: Marks, left: float, right: float) -> Window:
        least = model_explainer(curves.fit.model).loss().height
        top = round_up(max(least, self.heights(curves, marks).max()), (1, 2, 4, 5, 6, 8, 10))
        return left, right, 0, top

    def draw_curves(self, painter: PlotPainter, curves: ScoreCurves, scores: Floats) -> None:
        painter.qt.save()
        painter.qt.setClipRect(painter.area.adjusted(0, painter.style.px(22), 0, 0))
        for positive, colour, _ in self._sides(curves):
            painter.line(np.column_stack([scores, curves.costs(scores, positive)]), theme.tint(colour, 0.55))
        painter.qt.restore()

    def name_curves(self, painter: PlotPainter, curves: ScoreCurves) -> None:
        sides, area = self._sides(curves), painter.area
        width = QFontMetricsF(theme.font(12)).horizontalAdvance("".join(text for _, _, text in sides))
        drop = painter.style.px(20) if width + _NAME_MARGINS > area.width() else 0  # or they would overlap
        for positive, colour, text in sides:
            corner = area.topLeft() if positive else area.topRight() + QPointF(0, drop)
            painter.text(corner, text, colour, (not positive, 0), card=True)

    def _sides(self, curves: ScoreCurves) -> list[tuple[bool, str, str]]:
        """For the positive class and then the rest: its curve's colour and formula."""
        style = theme.current()
        first, second = model_explainer(curves.fit.model).loss().curves
        if curves.own_class:
            return [(True, style.muted, first)]
        rest = style.class_colour(1 - curves.label) if curves.fit.model.outputs == 1 else style.muted
        return [(True, style.class_colour(curves.label), first), (False, rest, second)]
