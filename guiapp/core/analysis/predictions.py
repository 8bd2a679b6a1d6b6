"""What a model says of the rows of a data set."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from guiapp.core.arrays import Bools, Floats, Ints
from guiapp.core.data.dataset import Dataset
from guiapp.core.data.split import spread_sample
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.models import Fit

_SAMPLE_ROWS = 20_000
_SAMPLE_WORK = 4_000_000  # rows × parameters


class Accuracies(NamedTuple):
    """The shares of the training and the test rows that get their own class. NaN where there are none."""

    training: float = np.nan
    test: float = np.nan
    is_sample: bool = False


@dataclass(frozen=True, eq=False)
class Predictions:
    """A Fit's scores and classes for some rows, beside their true classes."""

    rows: Ints | None  # in the data set, ascending; None for all
    scores: Floats  # outputs × rows
    predicted: Ints
    y: Ints
    is_test: Bools

    @property
    def is_sample(self) -> bool:
        return self.rows is not None

    def data_rows(self, chosen: Bools) -> Ints:
        return np.flatnonzero(chosen) if self.rows is None else self.rows[chosen]

    def accuracy(self, test: bool = False) -> float:
        among = self.is_test if test else ~self.is_test
        count = np.count_nonzero(among)
        return np.count_nonzero((self.predicted == self.y) & among) / count if count else np.nan

    @property
    def accuracies(self) -> Accuracies:
        return Accuracies(self.accuracy(), self.accuracy(test=True), self.is_sample)


def live_sample(experiment: Experiment) -> Ints | None:
    """The rows to predict sixty times a second; None if all can be."""
    parts, size = experiment.shape
    work = max(parts * size, 16 * len(experiment.terms))
    count = max(500, min(_SAMPLE_ROWS, _SAMPLE_WORK // work))
    return spread_sample(len(experiment.data), count) if len(experiment.data) > 1.5 * count else None


def predict_rows(fit: Fit, data: Dataset, is_test: Bools, rows: Ints | None = None) -> Predictions:
    x, y = data.x, data.y
    if rows is not None:
        x, y, is_test = x.take(rows, axis=0), y[rows], is_test[rows]
    return Predictions(rows, *fit.predict(x), y, is_test)
