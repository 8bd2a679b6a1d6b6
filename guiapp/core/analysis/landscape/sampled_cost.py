"""An objective made cheap enough to evaluate some thousands of times, and where its minimum is."""

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.cancel import checkpoint
from guiapp.core.data.split import spread_sample
from guiapp.core.experiment.problem import Problem
from guiapp.core.methods.optimum import find_optimum
from guiapp.core.models.linear import LinearModel
from guiapp.core.models.surface import Surface

_FEWEST_ROWS, _MOST_ROWS = 100, 2000
_SAMPLE_WORK = 150_000  # rows × parameters
_OPTIMUM_WORK = 10**9  # rows × parameters²
_HIGHEST = 1e300


class SampledCost:
    """One classifier's J, from a sample of the rows where there are many."""

    def __init__(self, problem: Problem, part: int) -> None:
        self.problem, self.part = problem, part
        whole, model = problem.objectives[part], problem.model
        rows = max(_FEWEST_ROWS, min(_MOST_ROWS, _SAMPLE_WORK // whole.size))
        self.is_sample = whole.rows > 1.5 * rows
        self.objective = whole.sample(spread_sample(whole.rows, rows)) if self.is_sample else whole
        self.surface = model if isinstance(model, Surface) else None
        self.has_plateaus = whole.has_plateaus
        self.counts_mistakes = model.counts_mistakes
        self.is_bounded = self.has_plateaus or self.counts_mistakes
        self.minimum: Floats | None = None
        self.goal: Floats | None = None  # the minimum, or else a point well on the way down
        self._shift, self._tilt = 0.0, np.zeros(whole.size)
        if whole.can_certify_minimum and whole.rows * whole.size**2 <= _OPTIMUM_WORK:
            optimum = find_optimum(whole)
            self.minimum = optimum.theta if optimum.outcome == "minimum" else None
            self.goal = optimum.theta if optimum.outcome != "undecided" else None
            if self.minimum is not None and self.is_sample and not self.has_plateaus:
                # Tilted to agree with all the rows there, or the path would end beside the lowest contour.
                cost, gradient = self.objective.evaluate(optimum.theta)
                self._tilt = optimum.gradient - gradient
                self._shift = optimum.cost - cost - float(self._tilt @ optimum.theta)

    def heights(self, thetas: Floats) -> Floats:
        """J at each row."""
        checkpoint()
        with np.errstate(all="ignore"):
            if self.surface:
                costs = self.surface.formula(*thetas.T)[0]
            else:
                costs = np.array([self.objective.cost(theta) for theta in thetas])
            return np.fmin(costs + self._shift + thetas @ self._tilt, _HIGHEST)

    def gradient(self, theta: Floats) -> Floats:
        with np.errstate(all="ignore"):
            return self.objective.evaluate(theta)[1] + self._tilt

    def stride(self, direction: Floats) -> float:
        """How far to go this way for a typical score to change by one."""
        if not isinstance(self.problem.model, LinearModel):
            return 1.0
        change = float(np.abs(self.objective.margins(direction)).mean())
        return 1 / change if change > 1e-140 else 1.0
