"""Which plane to show, and how much of it. A plane is kept while it serves, so that it holds still."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from guiapp.core.analysis.landscape.sampled_cost import SampledCost
from guiapp.core.arrays import Floats

_ROOM = 1.45  # the window, as a multiple of what it must hold
_ROOM_TO_GROW = 2.0
_PLATEAU_ROOM = 1.5  # as a multiple of the minimum's distance from θ = 0
_TOO_ROOMY = 12.0
_ASTRAY = 0.2  # how far the path may leave the plane, as a share of its extent
_UNLIKE_SCALES = 6.0
_FARTHEST = 1e140


@dataclass(frozen=True, eq=False)
class ParameterPlane:
    """A plane through the space of θ, and the window on it that the landscape shows."""

    sampled: SampledCost
    along: tuple[int, ...]  # the parameters on the axes; none for the plane of the path
    axes: Floats  # 2 × size, orthonormal; with one parameter the second is zero
    anchor: Floats  # a θ in the plane
    centre: Floats
    reach: Floats  # half the window's width and height
    equal: bool  # whether one scale suits both axes

    def places(self, thetas: Floats) -> Floats:
        with np.errstate(all="ignore"):
            return thetas @ self.axes.T

    def lift(self, places: Floats) -> Floats:
        """The θ at each place."""
        return places @ self.axes + _off_plane(self.anchor, self.axes)

    def half_window(self, aspect: float) -> Floats:
        """The reach, widened to fill an area of this width over height."""
        shape = np.array([aspect, 1.0])
        return shape * (self.reach / shape).max() if self.equal else self.reach


def choose_parameter_plane(
    sampled: SampledCost,
    paths: Sequence[Floats],
    along: tuple[int, ...],
    aspect: float,
    old: ParameterPlane | None,
) -> ParameterPlane:
    """Each path is steps × size, the chosen optimiser's first. `old` must be in the same parameters."""
    size = sampled.objective.size
    along = tuple(range(size)) if size <= 2 else along
    paths = [_before_diverging(sampled, path) for path in paths]
    start, end = paths[0][0], paths[0][-1] if sampled.goal is None else sampled.goal
    points = np.vstack([*paths, end])
    old = old if old and old.along == along else None
    if along:
        axes: Floats = np.zeros((2, size))
        axes[range(len(along)), along] = 1
    else:
        axes = _plane_of(points - end, start - end, [sampled.objective.smooth.evaluate(start)[1], end])
    anchor = end
    if old:
        leeway = _ASTRAY * max(_longest(points - end), old.reach.min() / 2)
        # With no goal, the plane stays behind until the path has plainly left it.
        kept = old.anchor if old.sampled is sampled and sampled.goal is None else end
        astray, at_best = (_off_plane(points - a, plane) for a, plane in ((kept, old.axes), (end, axes)))
        ends = astray[-1:] if along else astray[[0, -1]]
        if _longest(ends) <= leeway / 2 and _longest(astray) <= _longest(at_best) + leeway:
            axes, anchor = old.axes, kept
        elif not along:
            old = None
    strides = np.array([sampled.stride(axis) for axis in axes])
    equal = size > 1 and bool(strides.max() < _UNLIKE_SCALES * strides.min())
    places = points @ axes.T
    centre, reach = _window(sampled, places, strides)
    if old and old.equal == equal:
        held = np.abs(places - old.centre) <= old.half_window(aspect)
        least, most = (0, _TOO_ROOMY) if old.sampled is sampled else (1 / _ROOM, _ROOM_TO_GROW)
        if held.all() and least < (old.reach / reach).min() < most:
            if old.sampled is sampled and np.array_equal(anchor, old.anchor):
                return old
            centre, reach = old.centre, old.reach
    return ParameterPlane(sampled, along, axes, anchor, centre, reach, equal)


def _before_diverging(sampled: SampledCost, path: Floats) -> Floats:
    """A run that flies off may leave the picture; following it would shrink the valley to nothing."""
    path = path.clip(-_FARTHEST, _FARTHEST)
    heights = sampled.heights(path)
    return path[heights <= max(1.0, 2 * heights[0])]


def _plane_of(points: Floats, journey: Floats, hints: list[Floats]) -> Floats:
    """Along the journey, and then the way in which the points stray from it most."""
    axes = np.zeros((0, len(journey)))
    spares = [*hints, *np.eye(2, len(journey))]
    for wanted in -journey[None], points:
        for candidates in wanted, *(spare[None] for spare in spares):
            rest = _off_plane(candidates / (np.abs(candidates).max() or 1), axes)
            if _longest(rest) > 1e-6:
                break
        axis = np.linalg.svd(rest, full_matrices=False)[2][0]
        axes = np.vstack([axes, axis if rest.sum(axis=0) @ axis >= 0 else -axis])
    return axes


def _window(sampled: SampledCost, places: Floats, strides: Floats) -> tuple[Floats, Floats]:
    """The centre and the reach. The last place is where the path is bound."""
    if sampled.surface:
        corners = np.reshape(sampled.surface.window, (2, 2)).T
        low, high = np.minimum(corners[0], places.min(axis=0)), np.maximum(corners[1], places.max(axis=0))
        slack = 1.0 if np.array_equal([low, high], corners) else _ROOM
        return (low + high) / 2, slack * (high - low) / 2
    if sampled.counts_mistakes:  # only the direction of w matters, so the picture is a fan around 0
        return np.zeros(2), np.full(2, _ROOM * _longest(places) or 1.0)
    end = places[-1]
    if sampled.has_plateaus:  # they lie well beyond the minimum, and on the far side of 0
        least = strides * max(6.0, _PLATEAU_ROOM * float(np.abs(end / strides).max()))
        return np.zeros(2), np.maximum(least, _ROOM * np.abs(places).max(axis=0))
    # Half as much again beyond the end, so that the contours are seen to close around it.
    places = np.vstack([places, end + (end - places[0]) / 2])
    if sampled.goal is not None:  # with θ = 0 in view, a short leg after an edit does not zoom the picture
        places = np.vstack([places, 0 * end, 1.5 * end])
    low, high = places.min(axis=0), places.max(axis=0)
    reach = (high - low) / 2 * (_ROOM_TO_GROW if sampled.goal is None else _ROOM)
    return (low + high) / 2, np.maximum(np.maximum(reach, strides / 3), strides * (reach / strides).max() / 2)


def _off_plane(thetas: Floats, axes: Floats) -> Floats:
    return thetas - thetas @ axes.T @ axes


def _longest(rows: Floats) -> float:
    return float(np.linalg.norm(rows, axis=1).max())
