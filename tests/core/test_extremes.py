"""Absurd settings and data. Any numpy warning is an error here, as in every test."""

import numpy as np
import pytest

from guiapp.core.analysis.diagnosis.findings import diagnose
from guiapp.core.analysis.predictions import predict_rows
from guiapp.core.refusal import Refusal
from guiapp.core.training.history import Column
from guiapp.words.findings import finding_sentence
from tests.core.problems import cloud, experiment_on, final_cost, finish

X, Y = cloud(0, 12, gap=0.3)
MODELS = [{"model": m} for m in ("perceptron", "least-squares", "logistic", "softmax", "network")]
MODELS += [{"cost": "squared"}]
DATA = {
    "huge": (X * 1e300, Y, {}),
    "tiny": (X * 1e-300, Y, {}),
    "huge, raw": (X * 1e130, Y, {"standardize": False}),
    "tiny, raw": (X * 1e-200, Y, {"standardize": False}),
    "far from the origin": (X + 1e9, Y, {"standardize": False}),
    "one far row": (np.r_[X, [[1e100, 0]]], [*Y, 0], {"degree": 3, "test_share": 0.3}),
    "twins of opposite class": ([[1, 2], [1, 2], [3, 1], [3, 1]], [0, 1, 0, 1], {}),
    "all in one place": ([[1, 2]] * 3, [0, 1, 1], {}),
    "nothing to go on": ([[1, 2]] * 3, [0, 1, 1], {"bias": False}),
    "one row a class": ([[1, 2], [3, 1], [0, 0]], [0, 1, 2], {"degree": 4, "test_share": 0.5}),
}


def every_optimizer(experiment):
    return [experiment.but(optimizer=name, epochs=20) for name in experiment.optimizers()]


def survive(experiment):
    run, last = finish(experiment)
    assert np.isfinite(last.theta).all() and np.isfinite(run.whole_curve()[:, : Column.TEST_COST]).all()
    assert 0 <= predict_rows(run.fit(last), experiment.data, run.problem.design.is_test).accuracy() <= 1
    findings = diagnose(run, last)
    for finding in findings:
        assert "nan" not in finding_sentence(finding, experiment)
        experiment.but(**finding.fix)
    assert run.status(last) != "diverged" or findings[0].is_warning
    return run, last


@pytest.mark.parametrize("model", MODELS, ids=str)
@pytest.mark.parametrize("case", DATA)
def test_strange_data(case, model):
    x, y, settings = DATA[case]
    for experiment in every_optimizer(experiment_on(x, y, **model, **settings).but(start="random")):
        run, last = survive(experiment)
        if run.status(last) == "converged" and len(y) == len(Y) and model != MODELS[0]:
            plain = experiment_on(X, Y, **model, optimizer="bfgs")
            assert final_cost(run, last) == pytest.approx(final_cost(*finish(plain)), abs=1e-6), (
                experiment.chosen
            )


@pytest.mark.parametrize("model", MODELS[1:], ids=str)
@pytest.mark.parametrize("rate", [1e-300, 1e-12, 1e6, 1e12])
def test_absurd_rates_never_pass_for_convergence(rate, model):
    for l2 in 0, 1e12:
        for experiment in every_optimizer(experiment_on(X, Y, **model, l2=l2).but(start="random")):
            if "rate" in experiment.values:
                run, last = survive(experiment.but(rate=rate))
                assert run.status(last) in ("epoch-limit", "diverged")


@pytest.mark.parametrize("model", MODELS[1:4] + MODELS[5:], ids=str)
@pytest.mark.parametrize("size", [1e3, 1e8, 1e100])
def test_a_saturated_start_never_passes_for_convergence(size, model):
    lowest = final_cost(*finish(experiment_on(X, Y, **model, optimizer="bfgs")))
    for experiment in every_optimizer(experiment_on(X, Y, **model, start=(size, -size, size))):
        run, last = finish(experiment)
        assert run.status(last) != "converged" or final_cost(run, last) == pytest.approx(lowest)
        assert run.status(last) == "converged" or experiment["optimizer"] != "solve"


@pytest.mark.parametrize("optimizer", ["gd", "bfgs", "newton", "solve"])
def test_ties_that_a_start_has_saturated_are_still_ties(optimizer):
    run, last = finish(
        experiment_on([1, 2, 2, 3], [0, 0, 1, 1], start=(0, 5000), optimizer=optimizer, epochs=20)
    )
    assert run.status(last) == "no-minimum"


@pytest.mark.parametrize("settings", [{"standardize": False}, {"standardize": False, "model": "perceptron"}])
def test_raw_values_too_large_to_square_are_refused(settings):
    with pytest.raises(Refusal, match="values-too-large"):
        finish(experiment_on(X * 1e300, Y, **settings))


@pytest.mark.parametrize(("place", "status"), [(0.5, "converged"), (9.0, "no-minimum")])
def test_one_row_against_a_million(place, status):
    x = np.random.default_rng(0).normal(size=1_000_001)
    x[17] = place
    run, last = finish(experiment_on(x, np.arange(len(x)) == 17, optimizer="solve"))
    assert run.status(last) == status
    if status == "converged":  # then the probabilities add up to the one positive row
        fit = run.fit(last)
        assert fit.output_probabilities(fit.scores(x[:, None])).sum() == pytest.approx(1, abs=1e-4)
