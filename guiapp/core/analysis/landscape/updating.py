"""From a problem and its runners' trails to a ContourMap, redoing only what is out of date."""

from bisect import bisect_right
from collections.abc import Sequence

import numpy as np

from guiapp.core.analysis.landscape.contour_map import ContourMap, trace
from guiapp.core.analysis.landscape.parameter_plane import ParameterPlane, choose_parameter_plane
from guiapp.core.analysis.landscape.sampled_cost import SampledCost
from guiapp.core.arrays import Floats
from guiapp.core.experiment.problem import Problem
from guiapp.core.training.history import Moment

_LANDMARKS = 24  # of each trail, at even steps, and as many again crowded towards its start
_FIRST_STEPS = 256


def update_contours(
    problem: Problem,
    part: int,
    trails: Sequence[Sequence[Moment]],
    along: tuple[int, ...],
    aspect: float,
    old: ContourMap | None = None,
) -> ContourMap:
    """The contours for these trails, which is `old` itself if that still serves."""
    before = old.plane if old and old.plane.sampled.part == part else None
    sampled = before.sampled if before and before.sampled.problem is problem else SampledCost(problem, part)
    plane = choose_parameter_plane(
        sampled, [_landmarks(trail, part) for trail in trails], along, aspect, before
    )
    if old and old.plane is plane and (plane.half_window(aspect) <= old.reach).all():
        return old
    return trace(plane, aspect)


def _landmarks(trail: Sequence[Moment], part: int) -> Floats:
    counts = np.r_[np.linspace(1, len(trail), _LANDMARKS), np.geomspace(1, len(trail), _LANDMARKS)]
    return np.array([trail[count - 1].parts[part].theta for count in np.unique(counts.round().astype(int))])


class Path:
    """A runner's trail on a plane. It keeps the first, longest steps when the checkpoints are thinned."""

    def __init__(self) -> None:
        self.places = np.empty((0, 2))
        self._moments: list[Moment] = []
        self._plane: ParameterPlane | None = None

    def follow(self, trail: Sequence[Moment], plane: ParameterPlane) -> None:
        known = self._moments
        if not known or known[0] is not trail[0]:
            known = []
        elif len(known) > len(trail) + 2 * _FIRST_STEPS or known[-1].tick > trail[-1].tick:
            known = known[: min(_FIRST_STEPS, _count_until(known, trail[-1].tick))]
        self._moments = [*known, *trail[_count_until(trail, known[-1].tick if known else -1) :]]
        placed = self.places[: len(known) if plane is self._plane else 0]
        thetas = [moment.parts[plane.sampled.part].theta for moment in self._moments[len(placed) :]]
        self.places = np.vstack([placed, plane.places(np.array(thetas))]) if thetas else placed
        self._plane = plane

    def count_until(self, tick: float) -> int:
        return _count_until(self._moments, tick)


def _count_until(moments: Sequence[Moment], tick: float) -> int:
    return bisect_right(moments, tick, key=lambda moment: moment.tick)
