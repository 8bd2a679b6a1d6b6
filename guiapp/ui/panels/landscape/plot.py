"""The contours of J with every runner's path over them. A click sets the start."""

from functools import partial
from time import perf_counter

import numpy as np
from PySide6.QtCore import QPointF, Qt, Signal, Slot
from PySide6.QtGui import QHideEvent, QMouseEvent

from guiapp.core.analysis.landscape.contour_map import ContourMap
from guiapp.core.analysis.landscape.updating import Path, update_contours
from guiapp.core.arrays import Floats
from guiapp.core.training.history import Column
from guiapp.ui.kit import theme
from guiapp.ui.kit.widgets import Follower
from guiapp.ui.panels.landscape.contours import Contours
from guiapp.ui.panels.landscape.wording import axis_titles, reading
from guiapp.ui.plotting.painter import Key, PlotPainter
from guiapp.ui.plotting.plot import Plot, padded
from guiapp.ui.plotting.run_names import is_solved, run_keys
from guiapp.words import tr
from guiapp.words.names import optimizers
from guiapp.workbench.background import BackgroundJob
from guiapp.workbench.frame import Frame, Runner
from guiapp.workbench.workbench import Workbench

_UPDATE_SECONDS = 0.5  # between updates of the contours, while a run plays or something is dragged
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
    """It asks a worker for contours, and keeps the last ones on show meanwhile."""

    contours_changed = Signal()  # there is another `contour_map`

    def __init__(self, workbench: Workbench, at_most: float = 0) -> None:
        super().__init__(tr("Cost landscape"))
        self.setObjectName("landscapePlot")
        self.viewport().setCursor(Qt.CursorShape.CrossCursor)
        self._workbench = workbench
        self.contour_map: ContourMap | None = None
        self._contours: Contours | None = None
        self._frame: Frame | None = None
        self._paths: list[Path] = []
        self._subject: object = None  # what the parameters mean; another one makes the contours worthless
        self._asked: object = None
        self._asked_at = 0.0
        self._mouse: QPointF | None = None
        self._dragging = False
        self._job = BackgroundJob(self)
        self._job.done.connect(self._take_contours)
        signals = workbench.framed, workbench.view_changed, self.plotItem.vb.sigResized
        Follower(self, self._refresh, *signals, at_most=at_most)

    def draw(self, painter: PlotPainter) -> None:
        frame, contour_map, style = self._frame, self.contour_map, painter.style
        if frame is None or contour_map is None or self._contours is None:
            return
        plane, keys = contour_map.plane, run_keys(frame)[: len(frame.runners)]
        self._contours.draw(painter)
        if plane.sampled.minimum is not None:
            self._draw_minimum(painter, self._on_curve(plane.places(plane.sampled.minimum[None]))[0])
        heres = self._on_curve(plane.places(np.array([r.theta[plane.sampled.part] for r in frame.runners])))
        for parts in reversed(list(zip(frame.runners, self._paths, heres, keys, strict=True))):
            self._draw_path(painter, *parts)
        painter.dot(self._on_curve(self._paths[0].places[:1])[0], style.ink, hollow=True)
        self._draw_gradient(painter, contour_map, frame.runners[0], heres[0])
        for here, (_, colour, _) in reversed(list(zip(heres, keys, strict=True))):
            painter.dot(here, colour, 4.5)
        if len(keys) > 1 and painter.area.width() > style.px(_ROOM_FOR_LEGEND):
            painter.legend(keys)
        if self._mouse is not None:
            text = reading(plane, plane.lift(self.mapping.place(self._mouse)))
            painter.text(painter.area.topLeft() + QPointF(4, 4), text, anchor=(0, 0), card=True)

    def hovered(self, at: QPointF | None) -> None:
        self._mouse = at
        self.redraw()

    def pressed(self, at: QPointF, event: QMouseEvent) -> None:
        if (
            event.button() == Qt.MouseButton.LeftButton
            and self.contour_map
            and self.mapping.area.contains(at)
        ):
            self._dragging = True
            self._job.cancel()
            self._asked = None
            self._workbench.begin_gesture("theta")
            self.dragged(at)

    def dragged(self, at: QPointF) -> None:
        if self._dragging and self.contour_map and self._frame and self.mapping.area.contains(at):
            plane, theta = self.contour_map.plane, self._frame.runners[0].trail[0].theta
            theta[plane.sampled.part] = plane.lift(self.mapping.place(at))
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
        if self.contour_map is None or self.contour_map.curve is None:
            return places
        return np.column_stack([places[:, 0], np.interp(places[:, 0], *self.contour_map.curve.T)])

    def _draw_minimum(self, painter: PlotPainter, place: Floats) -> None:
        angles = np.arange(10) * np.pi / 5
        radii = np.tile([10, 4.2], 5) * painter.style.scale
        star = np.column_stack([np.sin(angles), -np.cos(angles)]) * radii[:, None]
        painter.fill(place + star / painter.scale, painter.style.caution)

    def _draw_path(self, painter: PlotPainter, runner: Runner, path: Path, here: Floats, key: Key) -> None:
        _, colour, dashes = key
        if runner.experiment.method.is_direct:  # it has a result, but no path
            if is_solved(runner.experiment, runner.row):
                at = painter.point(here) + QPointF(6, -6)
                painter.text(
                    at,
                    optimizers()[runner.experiment["optimizer"]].text,
                    colour,
                    (0, 1),
                    card=True,
                    bold=True,
                )
            return
        if not runner.has_trail:
            return
        places, past = self._on_curve(path.places), path.count_until(runner.row[Column.TICK])
        painter.line(
            _thinned(painter, np.vstack([here, places[past:]])), theme.tint(str(colour), 0.3), 1.6, dashes
        )
        painter.line(_thinned(painter, np.vstack([places[:past], here])), colour, 1.6, dashes)
        pixels = np.nan_to_num(painter.pixels(places[: min(past, _STEP_DOTS)]))
        apart = np.hypot(*np.diff(pixels, axis=0).T) > painter.style.px(7)
        painter.qt.setPen(Qt.PenStyle.NoPen)
        painter.qt.setBrush(theme.tint(str(colour), 1))
        for x, y in pixels[1:][apart].tolist():
            painter.qt.drawEllipse(QPointF(x, y), 2.2 * painter.style.scale, 2.2 * painter.style.scale)

    def _draw_gradient(
        self, painter: PlotPainter, contour_map: ContourMap, runner: Runner, here: Floats
    ) -> None:
        """Its direction only: its length spans many powers of ten in one run."""
        plane, sampled = contour_map.plane, contour_map.plane.sampled
        if runner.status in ("converged", "diverged") or not painter.area.contains(painter.point(here)):
            return
        downhill = -plane.places(sampled.gradient(runner.theta[sampled.part]))
        length = float(painter.style.px(_ARROW_PIXELS))
        if sampled.minimum is not None:  # it must not seem to point past the minimum
            gap = (plane.places(sampled.minimum - runner.theta[sampled.part])) * painter.scale
            length = min(length, np.hypot(*gap) - painter.style.px(8))
        with np.errstate(all="ignore"):
            way = downhill * painter.scale / np.hypot(*(downhill * painter.scale))
        if np.isfinite(way).all() and length > painter.style.px(12):
            beside = way[::-1] * (1, -1) * np.copysign(painter.style.px(14 + 8 * abs(way[1])), way[0])
            painter.arrow(here, here + length * way / painter.scale, painter.style.caution)
            painter.text(
                painter.point(here + (0.6 * length * way + beside) / painter.scale),
                "−∇J",
                painter.style.caution,
            )

    def _refresh(self) -> None:
        frame, part = self._workbench.frame, shown_part(self._workbench)
        if frame is None or frame.problem is None or not frame.problem.objectives:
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
        lively = self.contour_map is not None and (frame.running or self._workbench.in_gesture)
        resting = lively and perf_counter() - self._asked_at < _UPDATE_SECONDS
        if question != self._asked and not (resting or self._job.busy or self._dragging):
            self._asked, self._asked_at = question, perf_counter()
            self._job.start(
                partial(update_contours, frame.problem, part, trails, along, aspect, self.contour_map)
            )
        self._follow()

    def _follow(self) -> None:
        if self.contour_map and self._frame:
            runners = self._frame.runners
            self._paths = [*self._paths, *(Path() for _ in runners)][: len(runners)]
            for path, runner in zip(self._paths, runners, strict=True):
                path.follow(runner.trail, self.contour_map.plane)
            self.redraw()

    def _forget(self) -> None:
        self._job.cancel()
        self.contour_map = self._contours = self._frame = self._asked = None
        self._paths = []
        self.contours_changed.emit()
        self.redraw()

    @Slot(object)
    def _take_contours(self, contour_map: ContourMap) -> None:
        if contour_map is not self.contour_map and self._frame:
            self._adopt(contour_map, self._frame)
        self._refresh()  # things may have moved on meanwhile

    def _adopt(self, contour_map: ContourMap, frame: Frame) -> None:
        self.contour_map, self._contours, plane = contour_map, Contours(contour_map), contour_map.plane
        (left, bottom), (right, top) = plane.centre - plane.reach, plane.centre + plane.reach
        if contour_map.curve is not None:
            _, _, bottom, top = padded((left, right, *contour_map.levels), 0.12)
        self.set_labels(*axis_titles(frame.experiment, plane))
        self.set_window((left, right, bottom, top), plane.equal)
        self.contours_changed.emit()


def _thinned(painter: PlotPainter, places: Floats) -> Floats:
    """Without the steps too short to see. Far places are drawn in along their own bearing."""
    middle = painter.place(painter.area.center())
    with np.errstate(all="ignore"):
        excess = np.abs((places - middle) * painter.scale).max(axis=1, keepdims=True) / _FAR_PIXELS
        places = middle + (places - middle) / np.maximum(1, excess)
    moved = np.diff(painter.pixels(places) // 2, axis=0, prepend=np.nan).any(axis=1)
    return np.vstack([places[moved], places[-1]])
