"""The scatter plot that follows the Workbench: the newest Frame, the zoom, and the marks of a gesture."""

from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from guiapp.core.arrays import Floats
from guiapp.core.data.projection import Plane
from guiapp.ui.canvas import handles
from guiapp.ui.canvas.extent import fitted_window, holds
from guiapp.ui.canvas.fits import ghosts_of, wrong_rows
from guiapp.ui.canvas.scatter import Scatter
from guiapp.ui.kit import theme
from guiapp.ui.kit.widgets import Follower
from guiapp.ui.plotting.painter import Key, Window
from guiapp.words import tr
from guiapp.workbench.workbench import Workbench


class LiveScatter(Scatter):
    """All of the canvas that a gesture changes and the overlay draws. `Canvas` adds mouse and keyboard."""

    def __init__(self, workbench: Workbench) -> None:
        super().__init__(tr("Canvas"))
        self.workbench = workbench
        self.keys: list[Key] = []
        self.mouse: QPointF | None = None
        self.by_keyboard = False
        self.box: QRectF | None = None  # of a selection
        self.pivot: Floats | None = None  # of the boundary under the mouse
        self.held_arrow: handles.Arrow | None = None
        self._fitted: tuple[Any, Window] | None = None
        Follower(self, self._refresh, workbench.framed, workbench.view_changed)
        Follower(self, self.redraw, workbench.pointed)

    @property
    def is_dragging(self) -> bool:
        return False

    @property
    def plane(self) -> Plane:
        assert self.projected is not None
        return self.projected.plane

    def places(self) -> Floats:
        """Of the experiment's points as they are now, which may be an edit ahead of the picture."""
        assert self.projected is not None
        experiment = self.workbench.experiment
        if experiment.data is self.projected.data:
            return self.projected.places
        return self.plane.places(experiment.data, experiment["positive"])

    def arrow(self) -> handles.Arrow | None:
        if not (self.fit and handles.shows_w(self.fit, self.plane)):
            return None
        if held := self.held_arrow:
            return held._replace(tip=held.foot + held.scale * handles.line_of(self.fit, self.plane)[0])
        return handles.arrow_of(self.fit, self.plane, self.mapping)

    def fit_points(self) -> None:
        self._fitted = None
        self.workbench.set_view(zoom=())
        self._refresh()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        if self.projected:
            centre = np.repeat(self.mapping.place(about or self.mapping.area.center()), 2)
            factors = [factor, factor, 1, 1] if self.plane.is_line else factor
            self.workbench.set_view(zoom=(centre + (self.window_shown - centre) * factors).tolist())

    def make_room(self, at: QPointF) -> None:
        """Widen the view a little towards a point dragged past its edge."""
        area, window = self.mapping.area, np.array(self.window_shown)
        past = np.array(
            [at.x() < area.left(), at.x() > area.right(), at.y() > area.bottom(), at.y() < area.top()]
        )
        past[2:] &= not self.plane.is_line
        if past.any() and self._fitted and not self.workbench.view["zoom"]:
            grown = window + 0.03 * past * (window - window[[1, 0, 3, 2]])
            self._fitted = self._fitted[0], tuple(grown.tolist())
            self._refresh()

    def _refresh(self) -> None:
        if (frame := self.workbench.frame) is None:
            return
        view, projected, fit = self.workbench.view, frame.projected, frame.fit
        ghosts, self.keys = ghosts_of(frame, theme.current())
        predictions = frame.runners[0].predictions if frame.runners else None
        self.present(projected, fit, wrong_rows(predictions, fit, view["picked"]), view, ghosts)
        equal = bool(fit and handles.shows_w(fit, projected.plane))
        around_origin = equal and not frame.experiment["bias"] and not projected.plane.standardised
        plane = projected.plane
        key = projected.data.origin, plane.columns, plane.standardised, plane.decades, around_origin
        # The view stays put under edits for as long as it holds every point.
        if (
            not self._fitted
            or self._fitted[0] != key
            or not (self.is_dragging or holds(self.window_shown, projected))
        ):
            self._fitted = key, fitted_window(projected, around_origin)
        self.set_window(view["zoom"] if len(view["zoom"]) == 4 else self._fitted[1], equal)
