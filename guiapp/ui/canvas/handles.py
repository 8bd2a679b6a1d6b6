"""Setting θ by hand: the geometry of dragging the boundary, or the tip of w."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF

from guiapp.core.arrays import Floats
from guiapp.core.data.features import Features, Scaling, all_terms
from guiapp.core.data.projection import Plane
from guiapp.core.models import Fit
from guiapp.core.models.linear import LinearModel
from guiapp.ui.plotting.painter import Mapping

Follow = Callable[[Floats], Floats]  # from the mouse's place to θ

_SHORTEST_ARROW = 36  # pixels


class Arrow(NamedTuple):
    foot: Floats
    tip: Floats
    scale: float  # 1 where w fits at its true length


def can_drag(fit: Fit) -> bool:
    model = fit.model
    return isinstance(model, LinearModel) and model.outputs == 1


def is_straight(fit: Fit, plane: Plane) -> bool:
    return can_drag(fit) and fit.model.features.degree == 1 and not plane.is_line


def shows_w(fit: Fit, plane: Plane) -> bool:
    """Only in training's units; and on raw axes only if the model asks, as one scale may not suit them."""
    if not is_straight(fit, plane) or plane.is_slice or any(plane.decades):
        return False
    standardised = fit.model.values["standardize"]
    return plane.standardised == standardised and (standardised or fit.model.draws_weight_vector)


def line_of(fit: Fit, plane: Plane) -> tuple[Floats, float]:
    """The boundary as normal · place + offset = 0."""
    model = fit.model
    scaling, linear = model.features.scaling, [term[0] for term in model.features.terms if term]
    slopes = fit.params["theta"][0, model.features.has_bias :] / scaling.spread[linear]
    offset = fit.scores(plane.origin[None])[0, 0] - fit.cut
    return plane.axes[:, linear] @ slopes, float(offset)


def arrow_of(fit: Fit, plane: Plane, mapping: Mapping) -> Arrow | None:
    w, offset = line_of(fit, plane)
    if not 1e-100 < (length := float(np.hypot(*w.clip(-1e101, 1e101)))) < 1e100:
        return None
    left, right, bottom, top = mapping.window
    centre = np.array([left + right, bottom + top]) / 2 * fit.model.features.has_bias
    foot = centre - (w @ centre + offset) / length * (w / length)
    if not mapping.area.contains(mapping.point(foot)):
        return None
    edges = np.where(w > 0, [right, top], [left, bottom]) - foot
    room = 0.85 * min(edges[w != 0] / w[w != 0])
    shortest = _SHORTEST_ARROW / (length * float(mapping.scale[0]))
    scale = 1.0 if shortest <= 1 <= room else max(shortest, min(room, 4 * shortest))
    return Arrow(foot, foot + scale * w, float(scale))


def follow_tip(fit: Fit, plane: Plane, arrow: Arrow) -> Follow:
    return lambda place: _through(fit, plane, (place - arrow.foot) / arrow.scale, arrow.foot)


def pivot_of(fit: Fit, plane: Plane, mapping: Mapping, boundary: Floats, at: QPointF) -> Floats | None:
    """What a straight boundary turns about when held here. Held by its middle, it slides."""
    if not is_straight(fit, plane):
        return None
    if not fit.model.features.has_bias:
        return plane.project(fit.model.features.scaling.mean)
    middle = (boundary[0] + boundary[-1]) / 2
    half = (mapping.point(boundary[0]) - mapping.point(middle)).manhattanLength()
    return middle if (at - mapping.point(middle)).manhattanLength() > 0.4 * half else None


def follow_turn(fit: Fit, plane: Plane, mapping: Mapping, pivot: Floats, grip: Floats) -> Follow:
    """Turn as seen on the screen, whatever the axes' scales."""
    normal = complex(*line_of(fit, plane)[0] / mapping.scale)

    def bearing(place: Floats) -> float:
        return float(np.angle(complex(*(place - pivot) * mapping.scale)))

    def follow(place: Floats) -> Floats:
        turned = normal * np.exp(1j * (bearing(place) - bearing(grip)))
        return _through(fit, plane, np.array([turned.real, turned.imag]) * mapping.scale, pivot)

    return follow


def follow_slide(fit: Fit, plane: Plane) -> Follow:
    """Change the bias alone, so that any boundary, curved or not, passes through the mouse."""

    def follow(place: Floats) -> Floats:
        theta = fit.params["theta"].copy()
        theta[0, 0] -= fit.scores(plane.lift(place[None]))[0, 0] - fit.cut
        return theta

    return follow


def _through(fit: Fit, plane: Plane, normal: Floats, place: Floats) -> Floats:
    """θ for the line with this normal through this place; across the plane, the model stays as it is."""
    old_normal, old_offset = line_of(fit, plane)
    count = len(plane.origin)
    centred = Features(Scaling(plane.origin, np.ones(count)), all_terms(count, 1))
    change = np.concatenate([[-normal @ place - old_offset], plane.duals @ (normal - old_normal)])
    return fit.params["theta"] + centred.translate(change[None], fit.model.features)
