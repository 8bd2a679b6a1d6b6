"""A rate that the user has not set is stable on their data, and a cure for one too high is no step back."""

from itertools import product

import numpy as np
import pytest

from guiapp.core.analysis.diagnosis.findings import diagnose
from guiapp.core.experiment.default_rate import with_default_rates
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.problem import prepare
from guiapp.core.settings import Effect
from guiapp.core.training.history import Column
from guiapp.core.training.run import Run
from guiapp.core.training.timeline import Timeline
from guiapp.files.builtin import builtin_data
from guiapp.files.tables import Options, read_table
from guiapp.words.findings import fix_label
from tests.core.problems import cloud, experiment_on, final_cost, finish

FIXED_RATE = ["gd", "sgd", "momentum", "adam"]


def on(key, **settings):
    experiment = Experiment(builtin_data(key)).but(**settings)
    return experiment.but(epochs=10 if experiment["optimizer"] == "sgd" else 300)


def too_high(run, last):
    return [finding for finding in diagnose(run, last) if finding.code == "rate-too-high"]


def assert_stable(experiment):
    run, last = finish(experiment)
    assert final_cost(run, last) < run.curve.rows[0, Column.COST], experiment.chosen
    assert too_high(run, last) == [], experiment.chosen


@pytest.mark.parametrize("optimizer", ["gd", "sgd", "momentum"])
@pytest.mark.parametrize("key", ["exams", "chips", "tumours_far", "iris"])
def test_least_squares_is_stable_at_any_degree(key, optimizer):
    for degree in 1, 3, 6:
        assert_stable(on(key, model="least-squares", optimizer=optimizer, degree=degree))


@pytest.mark.parametrize("model", ["least-squares", "logistic", "softmax", "network"])
@pytest.mark.parametrize(
    "settings",
    [
        {"gradient": "sum"},
        {"l2": 1e5},
        {"l2": 1e5, "optimizer": "momentum", "batch": 8},
        {"l2": 1e5, "optimizer": "sgd"},
        {"standardize": False, "degree": 2},
    ],
    ids=str,
)
def test_sums_penalties_and_raw_features_are_stable(model, settings):
    x, y = cloud(1, 90, classes=3)
    experiment = (
        experiment_on(30 * x + 50, y, model=model).but(optimizer="gd", start="random").but(**settings)
    )
    assert_stable(experiment.but(epochs=30))


def test_a_derived_rate_is_near_what_the_exact_curvature_allows():
    x, y = cloud(0, 30_000)
    x[12_345] = 60
    experiment = experiment_on(x, y, model="least-squares", degree=2)
    matrix = prepare(experiment).design.matrix
    limit = 2 / np.linalg.eigvalsh(matrix @ matrix.T / len(y)).max()
    assert limit / 8 < Run(experiment).experiment["rate"] < limit


def test_adam_does_not_diverge_on_raw_powers():
    run, last = finish(on("exams", model="least-squares", optimizer="adam", degree=6, standardize=False))
    assert run.status(last) == "epoch-limit"


def test_far_rows_that_a_sample_would_miss_lower_the_rate():
    assert_stable(Experiment(builtin_data("blobs", count=20_000)).but(degree=6, epochs=600))


@pytest.mark.parametrize("optimizer", FIXED_RATE)
@pytest.mark.parametrize(("model", "degree"), [("least-squares", 1), ("logistic", 6), ("network", 6)])
def test_the_usual_rate_stays_where_it_is_stable(model, degree, optimizer):
    """At degree 6 it is past the bound from the curvature, and none the worse for that."""
    experiment = on("images", model=model, degree=degree, optimizer=optimizer)
    assert Run(experiment).experiment["rate"] == experiment["rate"]


def test_a_rate_that_is_set_is_never_changed():
    unset = on("exams", model="least-squares", degree=6)
    run, last = finish(typed := unset.but(rate=unset["rate"]))
    assert run.status(last) == "diverged"
    assert unset.effect_of_becoming(typed) == Effect.CONTINUE
    assert unset.effect_of_becoming(with_default_rates(unset)) == Effect.NONE


def test_each_runner_keeps_its_own_rate_through_a_new_limit():
    race = on("exams", model="least-squares", degree=6, rivals="sgd,momentum,bfgs")
    timeline = Timeline(race)
    timeline.seek(5)
    timeline.edit(race.but(epochs=20, threshold=0.4), Effect.NONE)
    timeline.seek(20)
    for runner, saved, moment in zip(
        race.runners(), timeline.leg.record().experiment.runners(), timeline.moments, strict=True
    ):
        assert saved.values.get("rate") == Run(runner).experiment.values.get("rate")
        assert (Run(runner, by_epoch=True).seek(20).theta == moment.theta).all()
        assert moment.cost < 0.2


def cured(experiment):
    """Whether it was warned; if so, its cure is checked."""
    run, last = finish(experiment)
    for finding in (found := too_high(run, last)):
        after = finish(experiment.but(**finding.fix))
        assert final_cost(*after) <= final_cost(run, last), (experiment.chosen, finding.fix)
        assert too_high(*after) == [] and fix_label(finding) != "Use "
    return bool(found)


@pytest.mark.parametrize("optimizer", FIXED_RATE)
def test_a_cure_never_ends_higher_than_the_run_it_cured(optimizer):
    cases = product(["exams", "chips", "spirals", "tumours_far"], [1, 3, 6], [0.3, 3, 30])
    warned = [cured(on(key, optimizer=optimizer, degree=degree, rate=rate)) for key, degree, rate in cases]
    assert sum(warned) >= 5


def test_the_cure_for_titanic_is_no_step_back(shared):
    data = read_table(shared / "tables" / "titanic_train.csv", Options()).data
    assert cured(Experiment(data).but(degree=3, rate=0.3, start="zeros"))


@pytest.mark.parametrize("degree", [2, 3])
def test_stochastic_least_squares_stays_down_to_the_end_on_skewed_columns(shared, degree):
    data = read_table(shared / "tables" / "titanic_train.csv").data
    run, _ = finish(
        Experiment(data).but(model="least-squares", optimizer="sgd", degree=degree, test_share=0.3)
    )
    costs = run.whole_curve()[:, Column.COST]
    assert costs[len(costs) // 2 :].max() < 1.2 * costs[len(costs) // 4]
