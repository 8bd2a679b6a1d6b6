"""From a problem and its runners' trails to a Relief, redoing only what is out of date."""

from bisect import bisect_right
from collections.abc import Sequence

import numpy as np

from guiapp.core.analysis.landscape.contour_map import Relief, trace
from guiapp.core.analysis.landscape.parameter_plane import Chart, choose_chart
from guiapp.core.analysis.landscape.sampled_cost import Terrain
from guiapp.core.arrays import Floats
from guiapp.core.experiment.problem import Problem
from guiapp.core.training.history import Moment

_LANDMARKS = 24  # of each trail, at even steps, and as many again crowded towards its start
_FIRST_STEPS = 256


def survey(
    problem: Problem,
    part: int,
    trails: Sequence[Sequence[Moment]],
    along: tuple[int, ...],
    aspect: float,
    old: Relief | None = None,
) -> Relief:
    """`old` itself, if it still serves."""
    before = old.chart if old and old.chart.terrain.part == part else None
    terrain = before.terrain if before and before.terrain.problem is problem else Terrain(problem, part)
    chart = choose_chart(terrain, [_landmarks(trail, part) for trail in trails], along, aspect, before)
    if old and old.chart is chart and (chart.half_window(aspect) <= old.reach).all():
        return old
    return trace(chart, aspect)


def _landmarks(trail: Sequence[Moment], part: int) -> Floats:
    counts = np.r_[np.linspace(1, len(trail), _LANDMARKS), np.geomspace(1, len(trail), _LANDMARKS)]
    return np.array([trail[count - 1].parts[part].theta for count in np.unique(counts.round().astype(int))])


class Path:
    """A runner's trail on a chart. It keeps the first, longest steps when the checkpoints are thinned."""

    def __init__(self) -> None:
        self.places = np.empty((0, 2))
        self._moments: list[Moment] = []
        self._chart: Chart | None = None

    def follow(self, trail: Sequence[Moment], chart: Chart) -> None:
        known = self._moments
        if not known or known[0] is not trail[0]:
            known = []
        elif len(known) > len(trail) + 2 * _FIRST_STEPS or known[-1].tick > trail[-1].tick:
            known = known[: min(_FIRST_STEPS, _count_until(known, trail[-1].tick))]
        self._moments = [*known, *trail[_count_until(trail, known[-1].tick if known else -1) :]]
        placed = self.places[: len(known) if chart is self._chart else 0]
        thetas = [moment.parts[chart.terrain.part].theta for moment in self._moments[len(placed) :]]
        self.places = np.vstack([placed, chart.places(np.array(thetas))]) if thetas else placed
        self._chart = chart

    def count_until(self, tick: float) -> int:
        return _count_until(self._moments, tick)


def _count_until(moments: Sequence[Moment], tick: float) -> int:
    return bisect_right(moments, tick, key=lambda moment: moment.tick)
