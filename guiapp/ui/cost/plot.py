"""The cost curve. A click on it goes to that moment."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QMouseEvent

from guiapp.core.arrays import Floats
from guiapp.core.experiment.comparison import costs_differ
from guiapp.core.training.history import Column
from guiapp.ui.cost.tracks import Track, legs_drawn, pin_track, racers_drawn, runner_track
from guiapp.ui.kit import theme
from guiapp.ui.kit.widgets import Follower
from guiapp.ui.plotting.painter import Colour, Key, PlotPainter
from guiapp.ui.plotting.plot import Plot, round_up
from guiapp.ui.plotting.run_names import run_keys
from guiapp.words import tr
from guiapp.words.names import optimizers
from guiapp.words.numbers import number, percent
from guiapp.workbench.frame import Frame
from guiapp.workbench.workbench import Workbench

_FINE_STEPS = (1, 1.5, 2, 3, 4, 5, 6, 8, 10)
_AGAINST = {"epochs": Column.EPOCH, "evaluations": Column.EVALUATIONS, "seconds": Column.SECONDS}
_TEST_DASHES = (2, 2)
_SMALLEST = 1e-300


class CostPlot(Plot):
    """The cost of every runner and comparable pin, against epochs, gradients or seconds."""

    def __init__(self, workbench: Workbench) -> None:
        super().__init__(tr("Cost curve"))
        self.setObjectName("costPlot")
        self._workbench = workbench
        self._tracks: list[Track] = []
        self._keys: list[Key] = []
        self._runners = 0  # the first so many tracks; the rest are pins
        self._outlines: list[Floats] = []  # places along each line drawn, for the legend to avoid
        self._x, self._log, self._log_across = Column.EPOCH, False, False
        self._mouse: QPointF | None = None
        Follower(self, self._refresh, workbench.framed, workbench.view_changed)

    @property
    def omitted_keys(self) -> list[Key]:
        """The legend, if there is no room for it. The Race panel then serves; a picture must add it."""
        room = max(4, self.mapping.area.height() // theme.current().px(30))
        return self._keys if len(self._keys) > room else []

    def draw(self, painter: PlotPainter) -> None:
        frame, style = self._workbench.frame, painter.style
        if not self._tracks or frame is None:
            return
        keys = [(text, style.accent if len(self._keys) == 1 else c, d) for text, c, d in self._keys]
        lead, legend = self._tracks[0], keys if len(keys) > 1 and not self.omitted_keys else []
        self._outlines = []
        for x in lead.joins[-40:]:
            painter.rule(style.faint, x=self._across(x), dashes=(3, 3))
        parts = lead.rows.shape[1] - Column.PARTS
        for part in range(parts if parts > 1 and self._runners == 1 else 0):
            if self._workbench.view["picked"] in (-1, part):
                self._draw_curves(painter, lead.stretches(), Column.PARTS + part, style.class_colour(part), 1)
                painter.markers(self._places(lead.rows[-1:], Column.PARTS + part), part, 3.5)
        if lead.now is not None and not np.isnan(lead.now[Column.TEST_COST]):
            colour = keys[0][1] if keys[1:] else style.caution  # among others, the colour says whose it is
            self._draw_curves(painter, lead.stretches(), Column.TEST_COST, colour, 1.8, _TEST_DASHES)
            self._draw_level(painter, lead, Column.TEST_COST, colour, _TEST_DASHES)
            value = _value(frame, lead.now[Column.TEST_COST], 4)
            legend = [
                *(legend or [(tr("training"), keys[0][1], ())]),
                (_test_name(frame, bool(legend), value), colour, _TEST_DASHES),
            ]
        for track, (_, colour, dashes) in reversed(list(zip(self._tracks, keys, strict=True))):
            past, future = track.split()
            self._draw_level(painter, track, Column.COST, colour, dashes)
            self._draw_curves(painter, future, Column.COST, theme.tint(str(colour), 0.3), 1.8, dashes)
            self._draw_curves(painter, past, Column.COST, colour, 1.8, dashes)
            if track.now is not None:
                painter.dot(self._places(track.now[None], Column.COST)[0], colour)
        if (
            len(keys) == self._runners
            and len(frame.runners) == 1
            and lead.solved is not None
            and lead.now is not None
        ):
            at = painter.point(self._places(lead.now[None], Column.COST)[0])
            painter.text(
                at + QPointF(2, 0),
                optimizers()[frame.experiment["optimizer"]].text,
                keys[0][1],
                (0, 1),
                bold=True,
            )
        painter.legend(legend, np.vstack([np.empty((0, 2)), *self._outlines]))
        if self._mouse and (near := self._nearest(self._mouse)) is not None:
            place = self._places(near[None], Column.COST)[0]
            value = _value(frame, near[Column.COST], 6)
            if not frame.experiment.counts_mistakes:
                value = f"J = {value}"
            painter.dot(place, style.ink, hollow=True)
            painter.text(
                painter.point(place) + QPointF(8, -8),
                f"{number(near[self._x])}:  {value}",
                anchor=(0, 1),
                card=True,
            )

    def hovered(self, at: QPointF | None) -> None:
        self._mouse = at
        self.redraw()

    def pressed(self, at: QPointF, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.dragged(at)

    def dragged(self, at: QPointF) -> None:
        self._mouse = at
        if (near := self._nearest(at)) is not None:
            self._workbench.seek(int(near[Column.TICK]))

    def _nearest(self, at: QPointF) -> Floats | None:
        """The row nearest in x, on whichever runner's curve, or end of a drop, is nearest the mouse."""
        x, rows = self.mapping.place(at)[0], []
        for track in self._tracks[: self._runners]:
            gaps = np.abs(self._across(track.rows[:, self._x]) - x)
            rows.append(track.rows[gaps == gaps.min()])
        if not rows:
            return None
        near = np.vstack(rows)
        pixels = self.mapping.pixels(self._places(near, Column.COST))
        return near[np.abs(pixels - at.toTuple()).sum(axis=1).argmin()]

    def _across(self, x: Any) -> Any:
        """A logarithmic axis has no place for 0, so the start stands just short of the first step."""
        return np.log10(np.maximum(x, 1e-4 if self._x == Column.SECONDS else 0.5)) if self._log_across else x

    def _height(self, costs: Floats) -> Floats:
        return np.log10(np.maximum(costs, _SMALLEST)) if self._log else costs

    def _places(self, rows: Floats, which: int) -> Floats:
        return np.column_stack([self._across(rows[:, self._x]), self._height(rows[:, which])])

    def _draw_level(
        self, painter: PlotPainter, track: Track, which: int, colour: Colour, dashes: Sequence[float]
    ) -> None:
        """What Solve reached, from there to the right edge."""
        if track.solved is not None:
            x, y = self._places(track.solved[None], which)[0]
            self._draw_line(painter, np.array([(x, y), (painter.window[1], y)]), colour, 1.8, dashes)

    def _draw_line(self, painter: PlotPainter, places: Floats, *pen: Any) -> None:
        x, y = places.T
        across = np.linspace(x[0], x[-1], 32)
        self._outlines.append(np.column_stack([across, np.interp(across, x, y)]))
        painter.line(places, *pen)

    def _draw_curves(self, painter: PlotPainter, stretches: list[Floats], which: int, *pen: Any) -> None:
        for rows in stretches:
            if len(rows) > 1:
                self._draw_line(painter, self._thinned(painter, rows, which), *pen)

    def _thinned(self, painter: PlotPainter, rows: Floats, which: int) -> Floats:
        """To the pixel width, keeping its extremes."""
        x = self._across(rows[:, self._x])
        starts = np.flatnonzero(np.diff(((x - x[0]) * (painter.scale[0] / 2)).astype(int), prepend=-1))
        low, high = (Column.LOW, Column.HIGH) if which == Column.COST else (which, which)
        lows = self._height(np.fmin.reduceat(rows[:, low], starts))
        highs = self._height(np.fmax.reduceat(rows[:, high], starts))
        ends = self._height(rows[np.append(starts[1:], len(rows)) - 1, which])
        firsts = self._height(rows[starts, which])
        # Where the cost swung within a pixel, its whole swing is drawn; elsewhere, just where it went.
        previous = np.append(firsts[0], ends[:-1])
        swing = np.maximum(highs - np.maximum(previous, ends), np.minimum(previous, ends) - lows)
        kept = np.ones((len(starts), 4), bool)
        kept[:, 1:3] = (swing * -painter.scale[1] > 1)[:, None]
        kept[1:, 0] = np.abs(ends - firsts)[1:] * -painter.scale[1] > 1  # so that a jump is upright
        across = np.repeat(x[np.append(starts[1:], len(rows)) - 1], 4).reshape(-1, 4)
        across[:, 0] = x[starts]
        heights = np.column_stack([firsts, highs, lows, ends])
        return np.column_stack([across[kept], heights[kept]])

    def _refresh(self) -> None:
        if (frame := self._workbench.frame) is None:
            return
        view, racers = self._workbench.view, racers_drawn(frame)
        against = view["against"] if racers or frame.pins else "epochs"
        self._x = Column.UPDATES if frame.experiment.counts_mistakes else _AGAINST[against]
        titles = {Column.UPDATES: tr("updates"), Column.EPOCH: tr("epochs"), Column.SECONDS: tr("seconds")}
        self.set_labels(titles.get(self._x) or tr("gradient evaluations"), "")
        self._log, self._log_across = view["log_cost"], view["log_race"] and bool(racers)
        self.getAxis("bottom").whole = self._x != Column.SECONDS or self._log_across
        self.getAxis("left").logMode, self.getAxis("bottom").logMode = self._log, self._log_across
        self.getAxis("left").show_percent(frame.experiment.counts_mistakes)
        count, drawn, keys = len(frame.runners), legs_drawn(frame), run_keys(frame)
        self._runners, self._keys = len(racers) or count, keys[:count]
        if len(racers) > count:
            stroke = theme.current().stroke
            self._keys = [(optimizers()[name].text, *stroke(index)) for index, name in enumerate(racers)]
        self._tracks = [runner_track(frame, index, self._x, drawn) for index in range(self._runners)]
        for pin, key in zip(frame.pins, keys[count:], strict=True):
            if not costs_differ(pin.experiment, frame.experiment):
                self._tracks.append(pin_track(pin))
                self._keys.append(key)
        self._fit()
        self.redraw()

    def _fit(self) -> None:
        """In round jumps, so that the axes are seldom laid out again."""
        if not self._tracks:
            self.set_window((0, 10, 0, 1))
            return
        reach = max(track.rows[-1, self._x] for track in self._tracks)
        right = round_up(max(reach, 1e-3 if self._x == Column.SECONDS else 10), _FINE_STEPS)
        low = min(float(np.nanmin(track.rows[:, Column.LOW :])) for track in self._tracks)
        highs = [track.highest for track in self._tracks]
        if self._runners > 1:  # a whole pin would flatten a race, so only its best need be in view
            highs[self._runners :] = [pin.rows[:, Column.COST].min() for pin in self._tracks[self._runners :]]
        high = min(1e300, max(highs))
        if self._log:
            bottom, top = np.log10(np.maximum([max(low, high * 1e-20), high], _SMALLEST))
            bottom, top = np.floor(2 * bottom) / 2, np.floor(2 * top) / 2 + 0.5
        else:
            top = round_up(high or 1, _FINE_STEPS)
            step = round_up(top / 10)
            # A race is won near the floor.
            bottom = min(low // step * step, top - step) if self._log_across else 0
        self.getAxis("left").setWidth(theme.current().px(58 if high >= 5e4 else 42))
        slack = 0.04 * (top - bottom)
        left, right = self._across(0), self._across(right)
        margin = 0.02 * (right - left)
        self.set_window((left - margin, right + margin, bottom - slack, top + slack))


def _value(frame: Frame, cost: float, digits: int) -> str:
    return percent(cost) if frame.experiment.counts_mistakes else number(cost, digits, steady=True)


def _test_name(frame: Frame, among_others: bool, value: str) -> str:
    """Only the first runner has a test curve."""
    if len(frame.runners) > 1:
        return tr("{name}, test {value}", name=optimizers()[frame.experiment["optimizer"]].text, value=value)
    return (
        tr("this run, on test points: {value}", value=value)
        if among_others
        else tr("test {value}", value=value)
    )
