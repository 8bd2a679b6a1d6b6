"""The contours of J with every runner's path over them. A click sets the start."""

from functools import partial
from time import perf_counter

import numpy as np
from PySide6.QtCore import QPointF, Qt, Signal, Slot
from PySide6.QtGui import QHideEvent, QMouseEvent

from guiapp.core.analysis.landscape.contour_map import Relief
from guiapp.core.analysis.landscape.updating import Path, survey
from guiapp.core.arrays import Floats
from guiapp.core.training.history import Column
from guiapp.ui.kit import theme
from guiapp.ui.kit.widgets import Follower
from guiapp.ui.panels.landscape.contours import Contours
from guiapp.ui.panels.landscape.wording import axis_titles, reading
from guiapp.ui.plotting.painter import Ink, Key
from guiapp.ui.plotting.plot import Plot, padded
from guiapp.ui.plotting.run_names import is_solved, run_keys
from guiapp.words import tr
from guiapp.words.names import optimizers
from guiapp.workbench.background import Errand
from guiapp.workbench.frame import Frame, Runner
from guiapp.workbench.workbench import Workbench

_SURVEY_SECONDS = 0.5  # between surveys, while a run plays or something is dragged
_ARROW_PIXELS = 44
_FAR_PIXELS = 5e4
_STEP_DOTS = 200
_ROOM_FOR_LEGEND = 480


def shown_part(workbench: Workbench) -> int:
    """Which of one-vs-all's classifiers."""
    picked, frame = workbench.view["picked"], workbench.frame
    return picked if frame and 0 <= picked < frame.experiment.shape[0] else 0


def chosen_parameters(workbench: Workbench) -> tuple[int, ...]:
    """None of them stands for the plane of the path, as does a choice that does not fit the model."""
    along, frame = workbench.view["landscape"], workbench.frame
    return along if frame and len(set(along)) == 2 and max(along) < frame.experiment.shape[1] else ()


class LandscapePlot(Plot):
    charted = Signal()  # there is another `relief`

    def __init__(self, workbench: Workbench, at_most: float = 0) -> None:
        super().__init__(tr("Cost landscape"))
        self.setObjectName("landscapePlot")
        self.viewport().setCursor(Qt.CursorShape.CrossCursor)
        self._workbench = workbench
        self.relief: Relief | None = None
        self._contours: Contours | None = None
        self._frame: Frame | None = None
        self._paths: list[Path] = []
        self._subject: object = None  # what the parameters mean; another one makes the relief worthless
        self._asked: object = None
        self._asked_at = 0.0
        self._mouse: QPointF | None = None
        self._dragging = False
        self._errand = Errand(self)
        self._errand.done.connect(self._surveyed)
        signals = workbench.framed, workbench.looked, self.plotItem.vb.sigResized
        Follower(self, self._refresh, *signals, at_most=at_most)

    def draw(self, ink: Ink) -> None:
        frame, relief, look = self._frame, self.relief, ink.look
        if frame is None or relief is None or self._contours is None:
            return
        chart, keys = relief.chart, run_keys(frame)[: len(frame.runners)]
        self._contours.draw(ink)
        if chart.terrain.minimum is not None:
            self._draw_minimum(ink, self._on_curve(chart.places(chart.terrain.minimum[None]))[0])
        heres = self._on_curve(chart.places(np.array([r.theta[chart.terrain.part] for r in frame.runners])))
        for parts in reversed(list(zip(frame.runners, self._paths, heres, keys, strict=True))):
            self._draw_path(ink, *parts)
        ink.dot(self._on_curve(self._paths[0].places[:1])[0], look.ink, hollow=True)
        self._draw_gradient(ink, relief, frame.runners[0], heres[0])
        for here, (_, colour, _) in reversed(list(zip(heres, keys, strict=True))):
            ink.dot(here, colour, 4.5)
        if len(keys) > 1 and ink.area.width() > look.px(_ROOM_FOR_LEGEND):
            ink.legend(keys)
        if self._mouse is not None:
            text = reading(chart, chart.lift(self.mapping.place(self._mouse)))
            ink.text(ink.area.topLeft() + QPointF(4, 4), text, anchor=(0, 0), card=True)

    def hovered(self, at: QPointF | None) -> None:
        self._mouse = at
        self.redraw()

    def pressed(self, at: QPointF, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.relief and self.mapping.area.contains(at):
            self._dragging = True
            self._errand.cancel()
            self._asked = None
            self._workbench.begin_gesture("theta")
            self.dragged(at)

    def dragged(self, at: QPointF) -> None:
        if self._dragging and self.relief and self._frame and self.mapping.area.contains(at):
            chart, theta = self.relief.chart, self._frame.runners[0].trail[0].theta
            theta[chart.terrain.part] = chart.lift(self.mapping.place(at))
            self._mouse = at
            self._workbench.set_theta(theta)

    def released(self, at: QPointF) -> None:
        if self._dragging:
            self._dragging = False
            self._workbench.end_gesture()

    def hideEvent(self, event: QHideEvent) -> None:
        """A hidden plot must not keep a large problem alive."""
        self.released(QPointF())
        self._forget()
        super().hideEvent(event)

    def _on_curve(self, places: Floats) -> Floats:
        """With only one parameter, the other axis is J."""
        if self.relief is None or self.relief.curve is None:
            return places
        return np.column_stack([places[:, 0], np.interp(places[:, 0], *self.relief.curve.T)])

    def _draw_minimum(self, ink: Ink, place: Floats) -> None:
        angles = np.arange(10) * np.pi / 5
        radii = np.tile([10, 4.2], 5) * ink.look.scale
        star = np.column_stack([np.sin(angles), -np.cos(angles)]) * radii[:, None]
        ink.fill(place + star / ink.scale, ink.look.caution)

    def _draw_path(self, ink: Ink, runner: Runner, path: Path, here: Floats, key: Key) -> None:
        _, colour, dashes = key
        if runner.experiment["optimizer"] == "solve":  # it has a result, but no path
            if is_solved(runner.experiment, runner.row):
                at = ink.point(here) + QPointF(6, -6)
                ink.text(at, optimizers()["solve"].text, colour, (0, 1), card=True, bold=True)
            return
        if not runner.has_trail:
            return
        places, past = self._on_curve(path.places), path.count_until(runner.row[Column.TICK])
        ink.line(_thinned(ink, np.vstack([here, places[past:]])), theme.tint(str(colour), 0.3), 1.6, dashes)
        ink.line(_thinned(ink, np.vstack([places[:past], here])), colour, 1.6, dashes)
        pixels = np.nan_to_num(ink.pixels(places[: min(past, _STEP_DOTS)]))
        apart = np.hypot(*np.diff(pixels, axis=0).T) > ink.look.px(7)
        ink.painter.setPen(Qt.PenStyle.NoPen)
        ink.painter.setBrush(theme.tint(str(colour), 1))
        for x, y in pixels[1:][apart].tolist():
            ink.painter.drawEllipse(QPointF(x, y), 2.2 * ink.look.scale, 2.2 * ink.look.scale)

    def _draw_gradient(self, ink: Ink, relief: Relief, runner: Runner, here: Floats) -> None:
        """Its direction only: its length spans many powers of ten in one run."""
        chart, terrain = relief.chart, relief.chart.terrain
        if runner.status in ("converged", "diverged") or not ink.area.contains(ink.point(here)):
            return
        downhill = -chart.places(terrain.gradient(runner.theta[terrain.part]))
        length = float(ink.look.px(_ARROW_PIXELS))
        if terrain.minimum is not None:  # it must not seem to point past the minimum
            gap = (chart.places(terrain.minimum - runner.theta[terrain.part])) * ink.scale
            length = min(length, np.hypot(*gap) - ink.look.px(8))
        with np.errstate(all="ignore"):
            way = downhill * ink.scale / np.hypot(*(downhill * ink.scale))
        if np.isfinite(way).all() and length > ink.look.px(12):
            beside = way[::-1] * (1, -1) * np.copysign(ink.look.px(14 + 8 * abs(way[1])), way[0])
            ink.arrow(here, here + length * way / ink.scale, ink.look.caution)
            ink.text(ink.point(here + (0.6 * length * way + beside) / ink.scale), "−∇J", ink.look.caution)

    def _refresh(self) -> None:
        frame, part = self._workbench.frame, shown_part(self._workbench)
        if frame is None or frame.problem is None:
            self._forget()
            return
        experiment = frame.experiment
        units = experiment.terms, experiment["standardize"], experiment.data.origin
        subject = experiment["model"], experiment.shape, units, part
        if subject != self._subject:
            self._forget()
        self._frame, self._subject = frame, subject
        area, along = self.mapping.area, chosen_parameters(self._workbench)
        aspect = round(max(50, area.width()) / max(50, area.height()), 2)
        trails = [runner.trail for runner in frame.runners]
        question = (
            frame.problem,
            along,
            aspect,
            [(t[0].parts[part].theta.tobytes(), t[-1].tick) for t in trails],
        )
        lively = self.relief is not None and (frame.running or self._workbench.in_gesture)
        resting = lively and perf_counter() - self._asked_at < _SURVEY_SECONDS
        if question != self._asked and not (resting or self._errand.busy or self._dragging):
            self._asked, self._asked_at = question, perf_counter()
            self._errand.ask(partial(survey, frame.problem, part, trails, along, aspect, self.relief))
        self._follow()

    def _follow(self) -> None:
        if self.relief and self._frame:
            runners = self._frame.runners
            self._paths = [*self._paths, *(Path() for _ in runners)][: len(runners)]
            for path, runner in zip(self._paths, runners, strict=True):
                path.follow(runner.trail, self.relief.chart)
            self.redraw()

    def _forget(self) -> None:
        self._errand.cancel()
        self.relief = self._contours = self._frame = self._asked = None
        self._paths = []
        self.charted.emit()
        self.redraw()

    @Slot(object)
    def _surveyed(self, relief: Relief) -> None:
        if relief is not self.relief and self._frame:
            self._adopt(relief, self._frame)
        self._refresh()  # things may have moved on meanwhile

    def _adopt(self, relief: Relief, frame: Frame) -> None:
        self.relief, self._contours, chart = relief, Contours(relief), relief.chart
        (left, bottom), (right, top) = chart.centre - chart.reach, chart.centre + chart.reach
        if relief.curve is not None:
            _, _, bottom, top = padded((left, right, *relief.levels), 0.12)
        self.set_labels(*axis_titles(frame.experiment, chart))
        self.set_window((left, right, bottom, top), chart.equal)
        self.charted.emit()


def _thinned(ink: Ink, places: Floats) -> Floats:
    """Without the steps too short to see. Far places are drawn in along their own bearing."""
    middle = ink.place(ink.area.center())
    with np.errstate(all="ignore"):
        excess = np.abs((places - middle) * ink.scale).max(axis=1, keepdims=True) / _FAR_PIXELS
        places = middle + (places - middle) / np.maximum(1, excess)
    moved = np.diff(ink.pixels(places) // 2, axis=0, prepend=np.nan).any(axis=1)
    return np.vstack([places[moved], places[-1]])
