"""Terms, and the same model in other units."""

import numpy as np
import pytest
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from guiapp.core.data.features import Features, Scaling, all_terms, term_name
from guiapp.core.data.split import held_out
from guiapp.core.experiment.problem import prepare
from guiapp.core.settings import Effect
from guiapp.core.training.timeline import Timeline
from guiapp.files.builtin import builtin_experiment
from tests.core.problems import cloud, experiment_on


def uneven(classes=2, **settings):
    x, y = cloud(0, 40, 3, classes)
    return experiment_on(x * [1, 20, 0.1] + [3, -50, 0], y, **settings)


def fit_of(experiment, theta):
    return prepare(experiment).fit({"theta": theta})


def carried(fit, experiment):
    problem = prepare(experiment)
    return problem.fit(problem.carry(fit.params, fit))


def test_terms_come_in_the_courses_order():
    names = [term_name(term) for term in experiment_on(*cloud(0), degree=3).terms]
    assert names[:7] == ["1", "x1", "x2", "x1^2", "x1*x2", "x2^2", "x1^3"]


def test_features_are_standardised_on_the_training_rows_and_then_expanded():
    experiment = uneven(degree=3, test_share=0.25)
    design, x = prepare(experiment).design, experiment.data.x
    expected = PolynomialFeatures(3).fit_transform(StandardScaler().fit(x[~design.is_test]).transform(x))
    assert design.matrix.transpose() == pytest.approx(expected[~design.is_test])
    assert design.test_matrix.transpose() == pytest.approx(expected[design.is_test])


@pytest.mark.parametrize(
    "settings",
    [{}, {"degree": 3}, {"terms": "x2,x1^2*x3"}, {"bias": False}, {"classes": 3, "model": "softmax"}],
    ids=str,
)
def test_raw_weights_give_the_same_scores(settings):
    experiment = uneven(**settings)
    model, x = prepare(experiment).model, experiment.data.x
    theta = np.random.default_rng(1).normal(size=model.shape)
    raw_terms = PolynomialFeatures(model.features.degree).fit_transform(x)
    assert model.raw_weights(theta) @ raw_terms.T == pytest.approx(fit_of(experiment, theta).scores(x))


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"degree": 4},
        {"terms": "x1,x2,x1^2,x1*x2"},
        {"classes": 3},
        {"classes": 3, "model": "softmax"},
        {"model": "perceptron"},
        {"model": "network"},
        {"model": "network", "degree": 4, "classes": 3, "activation": "relu"},
    ],
    ids=str,
)
def test_an_edit_leaves_the_boundary_where_it_is(settings):
    old = uneven(**settings)
    new = old.but(old.data.added(np.array([[9.0, 70.0, 1.0]]), 1))
    before = fit_of(old, np.random.default_rng(1).normal(size=old.shape))
    assert carried(before, new).scores(new.data.x) == pytest.approx(before.scores(new.data.x))


def test_points_added_to_trained_spirals_flip_no_old_one():
    old = builtin_experiment("spirals").but(epochs=300)
    timeline = Timeline(old)
    timeline.seek(np.inf)
    before = fit_of(old, timeline.moments[0].theta).scores(old.data.x)
    timeline.edit(new := old.but(old.data.added(np.full((20, 2), old.data.x.max()), 0)), Effect.CONTINUE)
    assert fit_of(new, timeline.moments[0].theta).scores(new.data.x)[:, :-20] == pytest.approx(before)


@pytest.mark.parametrize(("settings", "lost"), [({"bias": False}, ()), ({"terms": "x1^2,x2,x3"}, (0,))])
def test_an_edit_loses_only_the_factors_that_the_model_lacks(settings, lost):
    old = uneven(**settings)
    new = old.but(old.data.added(np.array([[9.0, 70.0, 1.0]]), 1))
    before = fit_of(old, np.random.default_rng(1).normal(size=old.shape))
    after, x = carried(before, new), new.data.x
    change = after.scores(x) - before.scores(x)
    share = change / Features(after.model.features.scaling, (lost,)).expand(x)
    assert share == pytest.approx(np.full_like(share, share[0, 0]))


@pytest.mark.parametrize("model", ["logistic", "network"])
def test_a_column_may_become_constant_and_vary_again(model):
    flat = experiment_on([[1, 5], [2, 5], [3, 5]], [0, 1, 1], degree=2, model=model)
    varied = flat.but(flat.data.added(np.array([[2.0, 8.0]]), 0))
    theta = np.random.default_rng(0).normal(size=flat.shape)
    for old, new in (flat, varied), (varied, flat):
        before = fit_of(old, theta)
        assert carried(before, new).scores(flat.data.x) == pytest.approx(before.scores(flat.data.x))


def test_the_test_share_is_stratified_and_hardly_moved_by_an_edit():
    data = experiment_on(np.arange(101), [0] * 80 + [1] * 20 + [2]).data
    test = held_out(data, 0.3, seed=4)
    assert np.bincount(data.y[test], minlength=3).tolist() == [24, 6, 0]
    assert np.count_nonzero(held_out(data.without(np.array([5])), 0.3, seed=4) != np.delete(test, 5)) <= 1


def test_weights_too_large_to_translate_come_back_quietly():
    far = Features(Scaling(np.array([1e200]), np.array([1e-100])), all_terms(1, 3))
    assert not np.isfinite(far.translate(np.ones((1, 4)), far.in_raw_units())).all()
