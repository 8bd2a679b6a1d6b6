"""The contours of J on a ParameterPlane.

They are traced on a web of rays, not on a grid: a narrow valley slips between a grid's points, whereas rays
from the minimum can crowd along it. Plateaus and the perceptron's wedges fan out from θ = 0 in the same way.
"""

from dataclasses import dataclass
from typing import Any

import contourpy
import numpy as np

from guiapp.core.analysis.landscape.parameter_plane import ParameterPlane
from guiapp.core.arrays import Floats

_BANDS = 14
_RAYS, _RINGS = 120, 28
_FINER_ON_A_SURFACE = 7
_CURVE_POINTS = 400
_OVERLAP = 1.06  # traced beyond the window, so that a small change of its shape needs no new contours


@dataclass(frozen=True, eq=False)
class ContourMap:
    """J's levels on a plane, as bands to fill and lines to draw."""

    plane: ParameterPlane
    reach: Floats  # from the plane's centre
    levels: Floats  # of J, from the lowest in view to the highest
    bands: list[list[Floats]]  # between each two levels: closed outlines, to be filled odd-even
    lines: list[list[Floats]]  # at each level but the first and the last
    curve: Floats | None = None  # (θ, J) in place of the contours, if there is only one parameter


def trace(plane: ParameterPlane, aspect: float) -> ContourMap:
    sampled, reach = plane.sampled, _OVERLAP * plane.half_window(aspect)
    if sampled.objective.size == 1:
        thetas = plane.centre[0] + reach[0] * np.linspace(-1, 1, _CURVE_POINTS)
        heights = sampled.heights(thetas[:, None])
        levels = np.array([heights.min(), heights.max()])
        return ContourMap(plane, reach, levels, [], [], np.column_stack([thetas, heights]))
    web = plane.centre + reach * _web(plane, reach)
    heights = np.array([sampled.heights(plane.lift(ray)) for ray in web])
    low, span = heights.min(), np.ptp(heights) or 1.0
    # Near a minimum, the root of the rise grows evenly with the distance, so it interpolates well.
    power = 1.0 if sampled.is_bounded else 0.5
    rises = ((heights - low) / span) ** power
    steps = _steps(0.5 if sampled.is_bounded else float(np.median(rises)))
    x, y = web.transpose(2, 0, 1)
    tracer: Any = contourpy.contour_generator(
        x, y, rises, line_type="Separate", fill_type="ChunkCombinedOffset"
    )
    bands = [
        [] if points is None else np.split(points, offsets[1:-1])
        for (points,), (offsets,) in tracer.multi_filled([-1, *steps[1:-1], 2])
    ]
    return ContourMap(plane, reach, low + span * steps ** (1 / power), bands, tracer.multi_lines(steps[1:-1]))


def _steps(middle: float) -> Floats:
    """From 0 to 1, closer together low down if even steps would leave a steep-sided valley empty."""
    bends = np.geomspace(0.01, 3.2, 60)[:, None]
    choices = np.sinh(bends * np.linspace(0, 1, _BANDS + 1)) / np.sinh(bends)
    return choices[np.abs(choices[:, _BANDS // 2] - middle).argmin()]


def _web(plane: ParameterPlane, reach: Floats) -> Floats:
    """rays × rings × 2, filling the square from −1 to 1. The first ray is also the last."""
    sampled = plane.sampled
    fine = _FINER_ON_A_SURFACE if sampled.surface else 1
    hub = np.zeros(2) if sampled.is_bounded else plane.places(plane.anchor)
    hub = ((hub - plane.centre) / reach).clip(-0.99, 0.99)
    turn = np.linspace(0, 2 * np.pi, fine * _RAYS // 2, endpoint=False)
    circle = np.column_stack([np.cos(turn), np.sin(turn)])
    between = np.column_stack([np.cos(turn + turn[1] / 2), np.sin(turn + turn[1] / 2)])
    corners = np.array([(-1, -1), (-1, 1), (1, -1), (1, 1)]) - hub
    rays = np.vstack([circle, between @ _valley_shape(plane, reach), corners])
    rays = rays[np.argsort(np.arctan2(*rays.T))]
    with np.errstate(divide="ignore"):
        rays *= ((np.copysign(1, rays) - hub) / rays).min(axis=1, keepdims=True)
    rings = np.linspace(1e-4 * sampled.is_bounded, 1, fine * _RINGS) ** 1.6  # w = 0 has no direction
    return hub + np.vstack([rays, rays[0]])[:, None] * rings[:, None]


def _valley_shape(plane: ParameterPlane, reach: Floats) -> Floats:
    """Stretches a circle into the shape of the contours nearest the anchor."""
    steps, gradient = plane.axes * reach[:, None], plane.sampled.gradient
    with np.errstate(all="ignore"):
        bends = np.array([gradient(plane.anchor + d) - gradient(plane.anchor - d) for d in 1e-6 * steps])
        hessian = bends @ steps.T
        hessian /= np.abs(hessian).max()
    if not np.isfinite(hessian).all():
        return np.eye(2)
    curvatures, directions = np.linalg.eigh(hessian)
    return directions / np.sqrt(np.abs(curvatures).clip(1e-8)) @ directions.T
