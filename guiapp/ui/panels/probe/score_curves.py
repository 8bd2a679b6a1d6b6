"""From scores to h and to costs, for the one classifier that the Probe's plots are about. No widgets."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from guiapp.core.analysis.predictions import Predictions
from guiapp.core.arrays import Bools, Floats, Ints
from guiapp.core.models import Fit

MOST_MARKS = 300
JUST_UNDER = -1e-300  # a score at the foot of a step
_STRETCHES = 32  # across, and as many upwards
_FARTHEST = 1e60  # so that a score's square can still be plotted


class Marks(NamedTuple):
    """The points to draw on the curves."""

    rows: Ints
    y: Ints
    scores: Floats
    is_positive: Bools
    is_test: Bools


@dataclass(frozen=True)
class ScoreCurves:
    """The link and the loss for one class against the rest; or where they compete, each point's own class."""

    fit: Fit
    label: int

    @property
    def own_class(self) -> bool:
        return self.fit.model.is_joint

    @property
    def cut(self) -> float | None:
        """Among many classes no threshold decides: the largest score does."""
        return self.fit.cut if self.fit.model.outputs == 1 else None

    def along(self, scores: Floats, y: Ints) -> Floats:
        """Where these points lie along the plots."""
        if self.own_class:
            along = self.fit.link.against_rest(scores)[y, np.arange(len(y))]
            along[(along == 0) & (self.fit.classify(scores) != y)] = JUST_UNDER  # it has lost a tie
        else:
            along = scores[self.label if len(scores) > 1 else 0]
        return np.fmin(np.fmax(along, -_FARTHEST), _FARTHEST)

    def marks(self, scores: Floats, rows: Ints, y: Ints, is_test: Bools) -> Marks:
        return Marks(rows, y, self.along(scores, y), (y == self.label) | self.own_class, is_test)

    def h(self, scores: Floats) -> Floats:
        return self.fit.link.output(scores[None])[0]

    def costs(self, scores: Floats, is_positive: Bools | bool) -> Floats:
        return self.fit.model.loss.rows(scores, np.where(is_positive, np.ones_like(scores), -1.0))[0]

    def spread(self, predictions: Predictions) -> Marks:
        """Every point; of very many, one from either side for each stretch of the curve that has any."""
        rows = np.arange(len(predictions.y)) if predictions.rows is None else predictions.rows
        marks = self.marks(predictions.scores, rows, predictions.y, predictions.is_test)
        if len(rows) <= MOST_MARKS:
            return marks
        scores = marks.scores
        way = np.add(*((v - v.min()) / (np.ptp(v) or 1) for v in (scores, self.h(scores))))
        chosen = np.full(2 * (2 * _STRETCHES + 1), -1)
        chosen[2 * (way * _STRETCHES).astype(np.intp) + marks.is_positive] = np.arange(len(rows))
        extremes = scores.argmin(), scores.argmax(), self.costs(scores, marks.is_positive).argmax()
        kept = np.union1d(chosen[chosen >= 0], extremes)
        return Marks(rows[kept], marks.y[kept], scores[kept], marks.is_positive[kept], marks.is_test[kept])
