"""How good Predictions are: the confusion matrix, the figures that follow from it, and ROC curves."""

from typing import NamedTuple

import numpy as np

from guiapp.core.analysis.predictions import Predictions
from guiapp.core.arrays import Bools, Floats, Ints
from guiapp.core.cancel import checkpoint
from guiapp.core.models import Model

_CORNERS = 240  # a side, shared among the curves: enough to draw them; the area uses every row


class Figures(NamedTuple):
    """The scores of a classifier. Each is NaN where there is nothing to divide by."""

    accuracy: float
    precision: float
    recall: float
    f1: float
    area: float


class Roc(NamedTuple):
    label: int  # the class that counts as positive
    curve: Floats  # rows of (false positive rate, true positive rate), from (0, 0) to (1, 1)
    area: float
    point: tuple[float, float]  # on the curve: the rates at the threshold, which for many classes is 0.5


class Report(NamedTuple):
    confusion: Ints  # actual × predicted
    figures: Figures
    rocs: list[Roc]  # none for a class that has no rows here, or all of them


def roc(
    scores: Floats, is_positive: Bools, corners: int = _CORNERS, through: float = np.inf
) -> tuple[Floats, float]:
    """The area is the chance that a positive row outscores a negative one, a tie counting half.

    However the curve is thinned, it keeps the corner for the cut `through`.
    """
    scores = np.fmax(scores, -np.inf)  # NaN reaches no threshold
    sides = negatives, positives = np.sort(scores[~is_positive]), np.sort(scores[is_positive])
    beaten = sum(int(negatives.searchsorted(positives, end).sum()) for end in ("left", "right"))
    cuts = np.unique(np.concatenate([[through], *(side[:: 1 + len(side) // corners] for side in sides)]))[
        ::-1
    ]
    # The rates just above each cut and then at it, so that tied rows make one slanting step.
    below = [np.column_stack([s.searchsorted(cuts, "right"), s.searchsorted(cuts)]).ravel() for s in sides]
    curve = np.vstack([(0, 0), 1 - np.column_stack(below) / [len(negatives), len(positives)]])
    moved = np.append(True, np.diff(curve, axis=0).any(axis=1))
    return curve[moved], beaten / (2 * len(negatives) * len(positives))


def report(predictions: Predictions, model: Model, test: bool = False) -> Report:
    """With more than two classes, each figure but accuracy is the plain mean over the classes."""
    among, classes = predictions.is_test == test, max(2, model.outputs)
    y, scores = predictions.y[among].astype(np.intp), predictions.scores.compress(among, axis=1)
    predicted = predictions.predicted[among]
    confusion = np.bincount(y * classes + predicted, minlength=classes**2).reshape(classes, -1)
    hits, actual, called = confusion.diagonal(), confusion.sum(axis=1), confusion.sum(axis=0)
    labels = [model.positive] if classes == 2 else range(classes)
    rocs = []
    for label, ranks in zip(
        labels, model.link.against_rest(scores) if model.is_joint else scores, strict=True
    ):
        checkpoint()
        if 0 < actual[label] < len(y):
            # Of many classes the highest score wins, which is no cut of one class's scores.
            claimed = ranks >= model.link.cut() if classes > 2 else predicted == label
            own, cut = y == label, np.min(ranks[claimed], initial=np.inf)
            point = float(claimed[~own].mean()), float(claimed[own].mean())
            rocs.append(Roc(label, *roc(ranks, own, max(12, _CORNERS // len(labels)), cut), point))
    with np.errstate(invalid="ignore"):
        each = np.array([hits / called, hits / actual, 2 * hits / (actual + called)])
        met = actual + called > 0
        means = each[:, model.positive] if classes == 2 else np.nansum(each, axis=1) / met.sum()
        area = np.sum([curve.area for curve in rocs]) / len(rocs)
        return Report(confusion, Figures(*map(float, (hits.sum() / len(y), *means, area))), rocs)


def cell_rows(predictions: Predictions, actual: int, predicted: int, test: bool) -> Ints:
    """The data's rows in one cell of the confusion matrix."""
    return predictions.data_rows(
        (predictions.y == actual) & (predictions.predicted == predicted) & (predictions.is_test == test)
    )
