"""Every point at its score: on the sigmoid, and on the curves of what it costs."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QPointF

from guiapp.core.arrays import Floats
from guiapp.ui.kit import theme
from guiapp.ui.panels.predictions_panel import SmallPlot
from guiapp.ui.panels.probe.score_curves import Lens, Marks
from guiapp.ui.plotting.painter import Ink, Window
from guiapp.ui.plotting.plot import padded, round_up
from guiapp.words import tr
from guiapp.words.numbers import number

_GRIP = 10  # pixels
_STEPS = (1, 1.5, 2, 3, 4, 6, 8, 10)
_BEND = np.append(np.linspace(-8, 8, 33), -1e-300)  # where the curves bend, and the foot of the step


class ScorePlot(SmallPlot):
    headroom = 0.0  # a share of the height

    def __init__(self, title: str, name: str, light: Callable[[int | None], None]) -> None:
        super().__init__(title, name, tr("score"))
        self._light, self._hovered = light, -1
        self._window: Window | None = None
        self.lens: Lens | None = None
        self.marks: Marks | None = None
        self.lit: Marks | None = None
        self.probe: float | None = None  # the probed point's score

    def heights(self, lens: Lens, marks: Marks) -> Floats:
        raise NotImplementedError

    def fit(self, lens: Lens, marks: Marks, left: float, right: float) -> Window:
        raise NotImplementedError

    def draw_curves(self, ink: Ink, lens: Lens, scores: Floats) -> None:
        raise NotImplementedError

    def name_curves(self, ink: Ink, lens: Lens) -> None: ...

    def places(self, marks: Marks) -> Floats:
        assert self.lens
        return np.column_stack([marks.scores, self.heights(self.lens, marks)])

    def present(self, lens: Lens, marks: Marks) -> None:
        """The window moves in round jumps, so that the axes are seldom laid out again."""
        self.lens, self.marks = lens, marks
        middle, least = {"least-squares": (0.5, 1), "perceptron": (0, 1e-60)}.get(lens.model.name, (0, 6))
        reach = round_up(max(least, np.abs(marks.scores - middle).max(), abs(lens.cut or 0)), _STEPS)
        reach = reach if marks.scores.any() else max(1, reach)
        self.set_labels(tr("log-odds") if lens.own_class else tr("score"), "")
        window = self.fit(lens, marks, middle - reach, middle + reach)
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

    def draw(self, ink: Ink) -> None:
        if not (lens := self.lens) or not (marks := self.marks):
            return
        left, right = ink.window[:2]
        self.draw_curves(ink, lens, np.union1d(np.linspace(left, right, 33), _BEND.clip(left, right)))
        if lens.cut is not None:
            ink.rule(ink.look.muted, x=lens.cut, dashes=(3, 3))
        if self.probe is not None:
            ink.rule(ink.look.accent, x=self.probe)
        self.name_curves(ink, lens)
        places, radius = self.places(marks), 4 if len(marks.y) <= 40 else 3
        # The classes share one curve, so each goes on top along its own side.
        on_top = (marks.scores >= (lens.cut or 0)) == marks.is_positive
        layers = on_top * 256 + marks.y.astype(int) * 2 + marks.is_test
        for layer in np.unique(layers).tolist():
            ink.markers(places[layers == layer], layer % 256 // 2, radius, hollow=bool(layer % 2))
        if self.lit:
            ink.points(places := self.places(self.lit), self.lit.y, 4)
            ink.rings(places, ink.look.ink, 8)
            if len(places) == 1:
                at = ink.point(places[0])
                way = 1 if at.y() < ink.area.center().y() else -1  # towards the middle, where there is room
                at += QPointF(0, way * ink.look.px(10))
                ink.text(at, number(places[0, 1]), anchor=(0.5, way < 0), card=True)

    def hovered(self, at: QPointF | None) -> None:
        row = -1
        if at is not None and self.marks:
            distances = np.hypot(*(self.mapping.pixels(self.places(self.marks)) - at.toTuple()).T)
            row = int(self.marks.rows[distances.argmin()]) if distances.min() <= _GRIP else -1
        if row != self._hovered:
            self._hovered = row
            self._light(None if row < 0 else row)


class SigmoidPlot(ScorePlot):
    def __init__(self, light: Callable[[int | None], None]) -> None:
        super().__init__(tr("From score to h"), "sigmoid", light)
        self.heading.setToolTip(tr("Every point at its score. The dashed lines meet at the threshold."))

    def heights(self, lens: Lens, marks: Marks) -> Floats:
        return lens.h(marks.scores)

    def fit(self, lens: Lens, marks: Marks, left: float, right: float) -> Window:
        titles = {"perceptron": tr("f = sign of the score"), "least-squares": tr("h = the score itself")}
        self.heading.setText(titles.get(lens.model.name) or tr("h = sigmoid of the score"))
        bottom, top = {"perceptron": (-1, 1), "least-squares": (left, right)}.get(lens.model.name, (0, 1))
        return left, right, bottom, top

    def draw_curves(self, ink: Ink, lens: Lens, scores: Floats) -> None:
        ink.line(np.column_stack([scores, lens.h(scores)]), ink.look.faint)
        if lens.cut is not None and lens.loss != "mistakes":
            ink.rule(ink.look.muted, y=lens.threshold, dashes=(3, 3))

    def draw(self, ink: Ink) -> None:
        super().draw(ink)
        if self.lens and self.probe is not None and not self.lit:
            score = np.array(self.probe).clip(*ink.window[:2])
            ink.dot((score, self.lens.h(score)), ink.look.accent, 5)


class LossPlot(ScorePlot):
    headroom = 0.2  # for the curves' names

    def __init__(self, light: Callable[[int | None], None]) -> None:
        super().__init__(tr("What each point costs"), "loss", light)
        self.heading.setToolTip(tr("A point pays little on its own side, and more the farther it strays."))

    def heights(self, lens: Lens, marks: Marks) -> Floats:
        return lens.costs(marks.scores, marks.is_positive)

    def fit(self, lens: Lens, marks: Marks, left: float, right: float) -> Window:
        least = {"mistakes": 1, "squared": 0.5}.get(lens.loss, 4)
        top = round_up(max(least, self.heights(lens, marks).max()), (1, 2, 4, 5, 6, 8, 10))
        return left, right, 0, top

    def draw_curves(self, ink: Ink, lens: Lens, scores: Floats) -> None:
        ink.painter.save()
        ink.painter.setClipRect(ink.area.adjusted(0, ink.look.px(22), 0, 0))
        for positive, colour, _ in self._sides(lens):
            ink.line(np.column_stack([scores, lens.costs(scores, positive)]), theme.tint(colour, 0.55))
        ink.painter.restore()

    def name_curves(self, ink: Ink, lens: Lens) -> None:
        for positive, colour, text in self._sides(lens):
            corner = ink.area.topLeft() if positive else ink.area.topRight()
            ink.text(corner, text, colour, (not positive, 0), card=True)

    def _sides(self, lens: Lens) -> list[tuple[bool, str, str]]:
        """For the positive class and then the rest: its curve's colour and formula."""
        look = theme.current()
        texts = {"mistakes": ("y = 1", "y = −1"), "squared": ("½(h − 1)²", "½h²")}
        first, second = texts.get(lens.loss, ("−log h", "−log(1 − h)"))
        if lens.own_class:
            return [(True, look.muted, first)]
        rest = look.class_colour(1 - lens.label) if lens.model.outputs == 1 else look.muted
        return [(True, look.class_colour(lens.label), first), (False, rest, second)]
