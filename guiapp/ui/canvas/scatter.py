"""A picture of a model over the points. The canvas adds the mouse; side by side, this is all there is."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from guiapp.core.arrays import Floats, Ints
from guiapp.core.models import Model
from guiapp.document.view import View
from guiapp.ui.canvas.field import Field
from guiapp.ui.canvas.points import PointLayer
from guiapp.ui.canvas.raster import MOST_MARKERS, MOST_STAMPS, inside
from guiapp.ui.kit import theme
from guiapp.ui.plotting.painter import Colour, Ink
from guiapp.ui.plotting.plot import Plot
from guiapp.words import tr
from guiapp.words.datasets import feature_names, label_name
from guiapp.words.numbers import superscript
from guiapp.workbench.frame import Cloud

_MOST_RINGS = 800


class Fit(NamedTuple):
    model: Model
    theta: Floats
    threshold: float


class Ghost(NamedTuple):
    """Another fit, of which only the boundary is drawn."""

    fit: Fit
    colour: Colour
    dashes: Sequence[float]


class Scatter(Plot):
    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.cloud: Cloud | None = None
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
        self, cloud: Cloud, fit: Fit | None, wrong: Ints, view: View, ghosts: Sequence[Ghost] = ()
    ) -> None:
        if cloud is not self.cloud and self.names_axes:
            self._name_axes(cloud)
        self.cloud, self.fit, self._wrong, self._ghosts = cloud, fit, wrong, ghosts
        self._regions = view["regions"] if fit and fit.model.shape[0] > 1 else "winner"
        self._picked = view["picked"] if max(2, view["picked"]) < len(cloud.data.classes) else -1
        self.redraw()

    def draw(self, ink: Ink) -> None:
        if (cloud := self.cloud) is None:
            return
        models = [shown.model for shown in (self.fit, *(ghost.fit for ghost in self._ghosts)) if shown]
        kept = self._fields if self._fields_for == (key := (cloud.plane, ink.window, ink.area)) else {}
        self._fields = {m: kept.get(m) or Field(cloud.plane, ink, m) for m in dict.fromkeys(models)}
        self._fields_for, self.boundary = key, []
        if fit := self.fit:
            field = self._fields[fit.model]
            scores = field.scores(fit.theta)
            ink.image(field.wash(scores, fit.threshold, self._regions, self._picked), field.window)
        if not cloud.plane.is_line:
            ink.rule(theme.tint(ink.look.ink, 0.12), x=0)
            ink.rule(theme.tint(ink.look.ink, 0.12), y=0)
        self.layer.draw(ink, cloud, self._picked)
        for other, colour, dashes in self._ghosts:
            self._draw_lines(ink, other, self._fields[other.model].scores(other.theta), colour, 1.8, dashes)
        if fit and (self._regions == "winner" and (self._picked < 0 or fit.model.shape[0] == 1)):
            self.boundary = self._draw_lines(ink, fit, scores, ink.look.ink, 2, ())
        elif fit:
            self._draw_each_class(ink, field, scores)
        self.ringed = self.layer.count <= MOST_STAMPS  # among more, a ring would not single out its point
        if self.ringed:
            wrong = cloud.places[self._wrong]
            wrong = wrong[inside(wrong, ink.window)]
            self.ringed = len(wrong) <= (
                _MOST_RINGS if self.layer.count <= MOST_MARKERS else _MOST_RINGS // 5
            )
            ink.rings(wrong[: _MOST_RINGS * self.ringed], ink.look.muted, self.layer.radius * 1.5 + 2.5)

    def _draw_lines(
        self, ink: Ink, fit: Fit, scores: Floats, colour: Colour, width: float, dashes: Sequence[float]
    ) -> list[Any]:
        """With one feature, the fitted line or sigmoid is the figure and the boundary stands back."""
        field, upright = self._fields[fit.model], self.cloud is not None and self.cloud.plane.is_line
        curved = upright and fit.model.outputs == 1 and fit.model.name != "perceptron"
        if curved:
            chances = fit.model.probabilities(scores[:, 0])
            ink.rule(theme.tint(ink.look.ink, 0.2), y=fit.threshold, dashes=(4, 4))
            ink.line(
                np.column_stack([field.u, (scores[:, 0] if chances is None else chances)[0]]),
                colour,
                width,
                dashes,
            )
        lines = field.boundaries(scores, fit.threshold)
        for line in lines:
            ink.line(line, colour, 1 if curved else width, dashes)
        return lines

    def _draw_each_class(self, ink: Ink, field: Field, scores: Floats) -> None:
        for label, heights in enumerate(scores - field.model.cut(0.5)):
            if self._picked in (-1, label):
                for line in field.zero_lines(heights):
                    ink.line(line, ink.look.class_colour(label), 2)
                    ink.markers(line[[len(line) // 8, -1 - len(line) // 8]], label, 6, hollow=True)

    def _name_axes(self, cloud: Cloud) -> None:
        plane, features = cloud.plane, feature_names(cloud.data)
        names = [features[j] for j in plane.columns] or [tr("principal component {n}", n=n) for n in (1, 2)]
        if plane.standardised and plane.columns:
            names = [tr("{name}, standardised", name=name) for name in names]
        names = [
            f"{name} (× 10{superscript(n)})" if n else name
            for name, n in zip(names, plane.decades, strict=False)
        ]
        self.set_labels(names[0], label_name(cloud.data) if plane.is_line else names[1])
