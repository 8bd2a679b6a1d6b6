"""A picture of a model over the points. The canvas adds the mouse; side by side, this is all there is."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from guiapp.core.arrays import Floats, Ints
from guiapp.core.models import Fit, Model
from guiapp.document.view import View
from guiapp.ui.canvas.field import Field
from guiapp.ui.canvas.points import PointLayer
from guiapp.ui.canvas.raster import MOST_MARKERS, MOST_STAMPS, inside
from guiapp.ui.kit import theme
from guiapp.ui.plotting.painter import Colour, PlotPainter
from guiapp.ui.plotting.plot import Plot
from guiapp.words import tr
from guiapp.words.datasets import feature_names, label_name
from guiapp.words.numbers import superscript
from guiapp.workbench.frame import ProjectedPoints

_MOST_RINGS = 800


class Ghost(NamedTuple):
    """Another fit, of which only the boundary is drawn."""

    fit: Fit
    colour: Colour
    dashes: Sequence[float]


class Scatter(Plot):
    """The points, over a Fit's wash and under its boundary."""

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.projected: ProjectedPoints | None = None
        self.fit: Fit | None = None
        self.boundary: list[Any] = []  # as last drawn
        self.ringed = self.names_axes = True
        self.layer = PointLayer(self)
        self._ghosts: Sequence[Ghost] = ()
        self._wrong: Ints = np.arange(0)
        self._regions, self._picked = "winner", -1
        self._fields: dict[Model, Field] = {}
        self._fields_for: Any = None

    def present(
        self,
        projected: ProjectedPoints,
        fit: Fit | None,
        wrong: Ints,
        view: View,
        ghosts: Sequence[Ghost] = (),
    ) -> None:
        if projected is not self.projected and self.names_axes:
            self._name_axes(projected)
        self.projected, self.fit, self._wrong, self._ghosts = projected, fit, wrong, ghosts
        self._regions = view["regions"] if fit and fit.model.shape[0] > 1 else "winner"
        self._picked = view["picked"] if max(2, view["picked"]) < len(projected.data.classes) else -1
        self.redraw()

    def draw(self, painter: PlotPainter) -> None:
        if (projected := self.projected) is None:
            return
        models = [shown.model for shown in (self.fit, *(ghost.fit for ghost in self._ghosts)) if shown]
        kept = (
            self._fields
            if self._fields_for == (key := (projected.plane, painter.window, painter.area))
            else {}
        )
        self._fields = {m: kept.get(m) or Field(projected.plane, painter, m) for m in dict.fromkeys(models)}
        self._fields_for, self.boundary = key, []
        if fit := self.fit:
            field = self._fields[fit.model]
            scores = field.scores(fit)
            painter.image(field.wash(scores, fit.cut, self._regions, self._picked), field.window)
        if not projected.plane.is_line:
            painter.rule(theme.tint(painter.style.ink, 0.12), x=0)
            painter.rule(theme.tint(painter.style.ink, 0.12), y=0)
        self.layer.draw(painter, projected, self._picked)
        for other, colour, dashes in self._ghosts:
            self._draw_lines(painter, other, self._fields[other.model].scores(other), colour, 1.8, dashes)
        if fit and (self._regions == "winner" and (self._picked < 0 or fit.model.shape[0] == 1)):
            self.boundary = self._draw_lines(painter, fit, scores, painter.style.ink, 2, ())
        elif fit:
            self._draw_each_class(painter, field, scores)
        self.ringed = self.layer.count <= MOST_STAMPS  # among more, a ring would not single out its point
        if self.ringed:
            wrong = projected.places[self._wrong]
            wrong = wrong[inside(wrong, painter.window)]
            self.ringed = len(wrong) <= (
                _MOST_RINGS if self.layer.count <= MOST_MARKERS else _MOST_RINGS // 5
            )
            painter.rings(
                wrong[: _MOST_RINGS * self.ringed], painter.style.muted, self.layer.radius * 1.5 + 2.5
            )

    def _draw_lines(
        self,
        painter: PlotPainter,
        fit: Fit,
        scores: Floats,
        colour: Colour,
        width: float,
        dashes: Sequence[float],
    ) -> list[Any]:
        """With one feature, the fitted line or sigmoid is the figure and the boundary stands back."""
        field, upright = self._fields[fit.model], self.projected is not None and self.projected.plane.is_line
        curved = upright and fit.model.outputs == 1 and fit.link.has_threshold
        if curved:
            painter.rule(theme.tint(painter.style.ink, 0.2), y=fit.threshold, dashes=(4, 4))
            painter.line(np.column_stack([field.u, fit.link.output(scores[:, 0])[0]]), colour, width, dashes)
        lines = field.boundaries(scores, fit.cut)
        for line in lines:
            painter.line(line, colour, 1 if curved else width, dashes)
        return lines

    def _draw_each_class(self, painter: PlotPainter, field: Field, scores: Floats) -> None:
        for label, heights in enumerate(scores - field.model.link.cut()):
            if self._picked in (-1, label):
                for line in field.zero_lines(heights):
                    painter.line(line, painter.style.class_colour(label), 2)
                    painter.markers(line[[len(line) // 8, -1 - len(line) // 8]], label, 6, hollow=True)

    def _name_axes(self, projected: ProjectedPoints) -> None:
        plane, features = projected.plane, feature_names(projected.data)
        names = [features[j] for j in plane.columns] or [tr("principal component {n}", n=n) for n in (1, 2)]
        if plane.standardised and plane.columns:
            names = [tr("{name}, standardised", name=name) for name in names]
        names = [
            f"{name} (× 10{superscript(n)})" if n else name
            for name, n in zip(names, plane.decades, strict=False)
        ]
        self.set_labels(names[0], label_name(projected.data) if plane.is_line else names[1])
