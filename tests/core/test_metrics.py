"""Scores against scikit-learn's."""

import numpy as np
import pytest
from scipy.special import softmax
from sklearn import metrics

from guiapp.core.analysis.metrics import cell_rows, report, roc
from guiapp.core.analysis.predictions import predict_rows
from guiapp.core.data.dataset import Dataset
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.problem import prepare
from guiapp.core.models.links import SOFTMAX


def judged(classes, rows=None, **settings):
    """Coarse features, so that many scores tie."""
    random = np.random.default_rng(classes)
    y = np.arange(40 * classes) % classes
    x = np.round(random.normal(size=(len(y), 2)) + np.column_stack([y % 3, y // 3 % 2]))
    data = Dataset(x, y, ("a", "b"), tuple(map(str, range(classes))))
    experiment = Experiment(data).but(test_share=0.3, **settings)
    problem = prepare(experiment)
    fit = problem.fit(problem.start(experiment), experiment.threshold)
    return predict_rows(fit, data, problem.design.is_test, rows), fit


@pytest.mark.parametrize("test", [False, True])
@pytest.mark.parametrize("positive", [0, 1])
@pytest.mark.parametrize("name", ["logistic", "perceptron", "least-squares", "network"])
def test_two_classes(name, positive, test):
    verdict, fit = judged(2, model=name, positive=positive, threshold=0.45)
    among = verdict.is_test == test
    y, predicted = verdict.y[among], verdict.predicted[among]
    found = report(verdict, fit.model, test)
    shares = metrics.precision_recall_fscore_support(
        y, predicted, average="binary", pos_label=positive, zero_division=np.nan
    )[:3]
    area = metrics.roc_auc_score(y == positive, verdict.scores[0, among])
    assert found.figures == pytest.approx((metrics.accuracy_score(y, predicted), *shares, area), nan_ok=True)
    assert (found.confusion == metrics.confusion_matrix(y, predicted)).all()
    assert np.abs(found.rocs[0].curve - found.rocs[0].point).sum(axis=1).min() < 1e-12


@pytest.mark.parametrize("classes", [3, 50])
@pytest.mark.parametrize("name", ["logistic", "softmax", "network"])
def test_many_classes(name, classes):
    verdict, fit = judged(classes, model=name)
    y, predicted = verdict.y[~verdict.is_test], verdict.predicted[~verdict.is_test]
    chances = fit.probabilities(verdict.scores)[:, ~verdict.is_test].T
    found = report(verdict, fit.model)
    shares = metrics.precision_recall_fscore_support(y, predicted, average="macro", zero_division=0)[:3]
    area = metrics.roc_auc_score(np.eye(classes)[y], chances)
    assert found.figures == pytest.approx((metrics.accuracy_score(y, predicted), *shares, area))
    assert (found.confusion == metrics.confusion_matrix(y, predicted)).all()


@pytest.mark.parametrize("classes", [3, 50])
@pytest.mark.parametrize("name", ["logistic", "softmax", "network"])
def test_each_of_many_markers_is_a_corner_of_its_curve(name, classes):
    verdict, fit = judged(classes, model=name)
    y, chances = verdict.y[~verdict.is_test], fit.probabilities(verdict.scores)[:, ~verdict.is_test]
    for label, curve, _, point in report(verdict, fit.model).rocs:
        counts = metrics.confusion_matrix(y == label, chances[label] >= 0.5)
        assert point == pytest.approx(counts[:, 1] / counts.sum(axis=1))
        assert np.abs(curve - point).sum(axis=1).min() < 1e-12


@pytest.mark.parametrize("levels", [1, 2, 7, 1000])
def test_the_curve_has_every_corner_and_ties_slant(levels):
    random = np.random.default_rng(levels)
    scores, y = random.integers(levels, size=200).astype(float), random.random(200) < 0.3
    curve, area = roc(scores, y)
    np.testing.assert_allclose(curve.T, metrics.roc_curve(y, scores, drop_intermediate=False)[:2], atol=1e-15)
    assert area == pytest.approx(metrics.roc_auc_score(y, scores))


def test_a_thinned_curve_keeps_its_ends_and_the_exact_area():
    random = np.random.default_rng(0)
    y = random.random(50_000) < 0.1
    scores = random.normal(size=len(y)) + y
    curve, area = roc(scores, y)
    assert len(curve) < 1000 and curve[[0, -1]].tolist() == [[0, 0], [1, 1]]
    assert area == pytest.approx(metrics.roc_auc_score(y, scores), abs=1e-14)
    assert metrics.auc(*curve.T) == pytest.approx(area, abs=1e-3)


def test_log_odds_stay_apart_where_probabilities_round_to_one():
    scores = np.random.default_rng(0).normal(size=(4, 30))
    chances = softmax(scores, axis=0)
    np.testing.assert_allclose(SOFTMAX.against_rest(scores), np.log(chances / (1 - chances)))
    assert SOFTMAX.against_rest(np.array([[1000.0, 2000], [0, 0], [-5000, -5000]]))[0].tolist() == [
        1000,
        2000,
    ]


def test_one_class_alone_has_no_curve():
    verdict, fit = judged(2, rows=np.arange(0, 80, 2))
    found = report(verdict, fit.model)
    assert not found.rocs and np.isnan([found.figures.area, found.figures.recall]).all()


def test_a_samples_cells_name_rows_of_the_data():
    whole, _ = judged(3)
    sample, _ = judged(3, rows=np.arange(1, 120, 2))
    cells = [cell_rows(sample, 1, predicted, False) for predicted in range(3)]
    assert sorted(np.concatenate(cells)) == [r for r in range(1, 120, 6) if not whole.is_test[r]]
    assert all((whole.predicted[rows] == predicted).all() for predicted, rows in enumerate(cells))
