"""A model's scores over the visible part of the plane: the wash and the boundaries come from here."""

from typing import Any

import contourpy
import numpy as np
from numpy.typing import NDArray

from guiapp.core.arrays import Floats
from guiapp.core.data.projection import Plane
from guiapp.core.models import Fit, Model
from guiapp.ui.explain import model_explainer
from guiapp.ui.explain.texts import SHARP
from guiapp.ui.kit import theme
from guiapp.ui.plotting.painter import Mapping, Window, premultiplied

_CELL_PIXELS = 6
_MOST_CELLS = 14_000
_MOST_WORK = 5_000_000  # cells × parameters, for each frame
_SHADES = 64
_HUGE = 1e150


class Field:
    """A grid over the visible plane, expanded into one model's terms once for all its Fits."""

    def __init__(self, plane: Plane, mapping: Mapping, model: Model) -> None:
        self.model = model
        left, right, bottom, top = mapping.window
        width, height = max(1, mapping.area.width()), max(1, mapping.area.height())
        work = max(int(np.prod(model.shape)), 4 * len(model.features.terms), 150 * (model.outputs - 1))
        cells = max(400, min(_MOST_CELLS, _MOST_WORK // work, width * height / _CELL_PIXELS**2))
        across = max(2, round((cells * width / height) ** 0.5))
        self.u = np.linspace(left, right, max(across, round(width / 3)) if plane.is_line else across)
        self.v = np.linspace(top, bottom, 2 if plane.is_line else max(2, round(cells / across)))
        du, dv = (self.u[1] - left) / 2, (top - self.v[1]) / 2
        self.window: Window = left - du, right + du, bottom - dv, top + dv  # of an image with a pixel a cell
        places = np.stack(np.meshgrid(self.u, self.v), axis=-1).reshape(-1, 2)
        with np.errstate(all="ignore"):
            self._design = model.features.expand(plane.lift(places))

    def scores(self, fit: Fit) -> Floats:
        """outputs × v × u."""
        with np.errstate(all="ignore"):
            scores = fit.score_terms(self._design)
        return np.fmax(np.fmin(scores, _HUGE), -_HUGE).reshape(-1, len(self.v), len(self.u))

    def zero_lines(self, heights: Floats) -> list[Any]:
        return list(contourpy.contour_generator(self.u, self.v, heights, line_type="Separate").lines(0))

    def boundaries(self, scores: Floats, cut: float) -> list[Any]:
        """Where the predicted class changes."""
        if len(scores) == 1:
            return self.zero_lines(scores[0] - cut)
        winners, best, second = _top_two(scores)
        # Each border has two sides, so one class can be left out.
        present = np.flatnonzero(np.bincount(winners.ravel()))[1:]
        return [
            line
            for k in present
            for line in self.zero_lines(scores[k] - np.where(winners == k, second, best))
        ]

    def wash(self, scores: Floats, cut: float, regions: str, picked: int) -> NDArray[np.uint32]:
        """Each region in its class's colour, paler where the model is less sure."""
        model, style = self.model, theme.current()
        grey = max(2, len(scores))
        if len(scores) == 1:
            lead = scores[0] - cut
            labels = ((lead >= 0) == bool(model.positive)).astype(int)
        elif picked >= 0 and model.shape[0] > 1:
            lead = scores[picked] - model.link.cut()
            labels = np.where(lead >= 0, picked, grey)
        elif regions == "claims" and model.shape[0] > 1:
            claims = (scores >= model.link.cut()).sum(axis=0)
            lead = np.abs(scores - model.link.cut()).min(axis=0) * (claims > 0)
            labels = np.where(claims > 1, grey + 1, scores.argmax(axis=0))
        else:
            labels, best, second = _top_two(scores)
            lead = best - second
            labels = labels if picked < 0 else np.where(labels == picked, picked, grey)
        lead = np.abs(lead)
        doubt = SHARP if regions == "claims" and model.shape[0] > 1 else model_explainer(model).link().doubt
        # No edge may be sharper than the grid, or its cells would show.
        edges = _steepness(lead)
        if not model.has_theta:  # its scores may jump within a region, and that is no edge
            edges *= _steepness(labels.astype(float)) > 0
        sureness = np.tanh(lead / np.maximum(doubt, 1.25 * edges))
        strength = np.linspace(0, 0.17 if style.dark else 0.2, _SHADES)
        colours = [*map(style.class_colour, range(grey)), style.faint]
        table = np.concatenate(
            [*(premultiplied(c, strength) for c in colours), premultiplied(style.ink, 1.7 * strength)]
        )
        return table.take(labels * _SHADES + (sureness * (_SHADES - 1)).astype(int))


def _top_two(scores: Floats) -> tuple[Any, Floats, Floats]:
    best, second = scores[0], np.full_like(scores[0], -np.inf)
    for score in scores[1:]:
        best, second = np.maximum(best, score), np.maximum(second, np.minimum(best, score))
    return scores.argmax(axis=0), best, second


def _steepness(heights: Floats) -> Floats:
    """Each cell's largest difference from a neighbour."""
    most = np.zeros_like(heights)
    for own, steps in (most, np.diff(heights, axis=0)), (most.T, np.diff(heights).T):
        for side in own[1:], own[:-1]:
            np.maximum(side, np.abs(steps), out=side)
    return most
