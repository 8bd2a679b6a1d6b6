"""A Pin: a run frozen at one moment, to compare with the next."""

from dataclasses import dataclass
from functools import cached_property

from guiapp.core.analysis.predictions import Accuracies, predict_rows
from guiapp.core.arrays import Floats
from guiapp.core.data.dataset import Dataset
from guiapp.core.data.split import held_out
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.problem import Problem
from guiapp.core.models import Fit
from guiapp.core.models.params import Params
from guiapp.core.training.history import Column

MAX_PINS = 6


@dataclass(frozen=True, eq=False)
class Pin:
    """What had been learnt, with the settings that trained it and the curve that led there."""

    experiment: Experiment
    params: Params
    fit: Fit | None  # None on a surface. After an edit its μ and σ are the edited points'.
    curve: Floats
    cost: float

    @classmethod
    def of(cls, experiment: Experiment, problem: Problem, params: Params, curve: Floats) -> "Pin":
        """At the end of this curve."""
        fit = problem.fit(params, experiment.threshold)
        return cls(experiment, params, fit, curve, float(curve[-1, Column.COST]))

    def fit_over(self, data: Dataset) -> Fit | None:
        """Its Fit, if that can be laid over these points."""
        own = self.experiment.data
        return self.fit if (own.features, len(own.classes)) == (data.features, len(data.classes)) else None

    @cached_property
    def accuracies(self) -> Accuracies:
        """Over every row of its own data, so the first call is for a worker."""
        if self.fit is None:
            return Accuracies()
        data, share, seed = self.experiment.data, self.experiment["test_share"], self.experiment["seed"]
        return predict_rows(self.fit, data, held_out(data, share, seed)).accuracies
