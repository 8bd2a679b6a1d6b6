import numpy as np
import pytest

from guiapp.core.analysis.diagnosis.findings import diagnose
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.recipes import RECIPES
from guiapp.files.builtin import PRESETS, builtin_data, builtin_experiment
from guiapp.files.tables import read_table
from guiapp.words.findings import finding_sentence, fix_label
from tests.core.problems import cloud, experiment_on, final_cost, finish, reference

FIXED_RATE = ["gd", "sgd", "momentum", "adam"]
MODELS = [{"model": "logistic"}, {"model": "least-squares"}, {"model": "softmax"}, {"model": "network"}]
XOR = [[1, 1], [-1, -1], [1, -1], [-1, 1]], [0, 0, 1, 1]


def short(experiment):
    return experiment.but(epochs=min(experiment["epochs"], 12 if experiment["optimizer"] == "sgd" else 150))


def warnings(run, moment):
    return [finding for finding in diagnose(run, moment) if finding.is_warning]


def assert_never_warns(experiment):
    run, last = finish(experiment)
    for tick in sorted({0, last.tick, *np.geomspace(1, max(1, last.tick), 9).astype(int)}):
        assert warnings(run, run.seek(tick)) == [], (tick, experiment.chosen)
    assert run.status(last) != "diverged"
    return run, last


def assert_cured(experiment, code):
    """The warning comes first, can be put into words, and after its fix nothing warns."""
    found = warnings(*finish(experiment))
    assert [finding.code for finding in found][:1] == [code], experiment.chosen
    for finding in found:
        assert finding_sentence(finding, experiment).endswith(".") and "{" not in fix_label(finding)
        assert finding.fix == found[0].fix
    return assert_never_warns(experiment.but(**found[0].fix))


def varied(seed, optimizer, model):
    x, y = cloud(seed, rows=30 + 9 * seed, features=1 + seed % 4, classes=2 + (seed % 3 == 2))
    experiment = experiment_on(x, y, **model).but(optimizer=optimizer, start="random", seed=seed)
    if seed % 2 and "gradient" in experiment.values:
        experiment = experiment.but(gradient="sum", batch=4) if optimizer != "gd" else experiment
        experiment = experiment.but(gradient="sum", epochs=40)
    return short(experiment)


@pytest.mark.parametrize("key", [key for key in PRESETS if key != "blank"])
def test_no_built_in_data_set_warns_under_its_own_settings(key):
    assert_never_warns(builtin_experiment(key))


@pytest.mark.parametrize("surface", ["bowl", "valley", "rosenbrock"])
def test_no_optimiser_warns_on_a_surface(surface):
    experiment = builtin_experiment("blank").but(model=surface)
    for optimizer in experiment.optimizers():
        assert_never_warns(short(experiment.but(optimizer=optimizer)))


@pytest.mark.parametrize(
    ("name", "recipe", "settings"),
    [
        ("images1.csv", "book-perceptron", {}),
        ("images2.csv", "book-logistic", {}),
        ("data3.csv", "book-logistic", {"terms": "x1,x2,x1^2"}),
        ("data3.csv", "book-logistic", {"terms": "x1,x2,x1^2", "optimizer": "sgd", "rate": 0.001}),
        ("ex2data1.txt", "course", {}),
        ("ex2data2.txt", "course", {"degree": 6, "l2": 1}),
        ("ex2data2.txt", "course", {"degree": 6}),
    ],
)
def test_the_recipes_do_not_warn(shared, name, recipe, settings):
    experiment = reference(shared, name, **RECIPES[recipe]).but(**settings)
    assert_never_warns(experiment.but(epochs=700) if "rate" in settings else experiment)


@pytest.mark.parametrize("model", [*MODELS, {"cost": "squared"}], ids=str)
def test_defaults_do_not_warn_on_standardised_data(model):
    for seed, (features, classes) in enumerate([(2, 2), (12, 3)]):
        x, y = cloud(seed, 50, features, classes, gap=1.5)
        experiment = experiment_on(x * 100 + 500, y, **model).but(start="random")
        for optimizer in experiment.optimizers():
            assert_never_warns(short(experiment.but(optimizer=optimizer)))


@pytest.mark.parametrize(("rate", "epochs"), [(0.3, 3), (0.1, 50), (0.01, 100), (0.01, 1500)])
def test_a_run_that_is_still_improving_does_not_warn(rate, epochs):
    run, last = assert_never_warns(experiment_on(*cloud(0, gap=1.2), rate=rate, epochs=epochs))
    assert run.status(last) == "epoch-limit"


@pytest.mark.parametrize("model", MODELS, ids=str)
@pytest.mark.parametrize("optimizer", FIXED_RATE)
@pytest.mark.parametrize(("rate", "code"), [(1e3, "rate-too-high"), (1e-8, "rate-too-low")])
def test_a_bad_rate_is_cured(optimizer, model, rate, code):
    for seed in range(3):
        run, last = assert_cured(varied(seed, optimizer, model).but(rate=rate), code)
        assert final_cost(run, last) < final_cost(run, run.seek(0))


@pytest.mark.parametrize(("surface", "rate"), [("bowl", 1), ("valley", 0.05), ("rosenbrock", 0.1)])
def test_a_rate_too_high_for_a_surface_is_cured(surface, rate):
    assert_cured(builtin_experiment("blank").but(model=surface, rate=rate, epochs=100), "rate-too-high")


@pytest.mark.parametrize(("key", "degree"), [("iris", 6), ("chips", 10), ("moons", 10)])
def test_a_level_curve_far_above_the_minimum_is_cured(key, degree):
    experiment = Experiment(builtin_data(key)).but(model="least-squares", degree=degree)
    run, last = assert_cured(experiment, "ill-conditioned")
    assert final_cost(run, last) < 0.7 * final_cost(*finish(experiment))


def test_tiny_steps_on_separable_classes_are_told_of(shared):
    data = read_table(shared / "tables" / "Raisin_Dataset.xlsx").data
    found = warnings(*finish(Experiment(data).but(degree=4, test_share=0.3)))
    assert [finding.code for finding in found] == ["ill-conditioned"]


def test_tiny_steps_that_get_near_the_minimum_do_not_warn():
    assert_never_warns(Experiment(builtin_data("exams")).but(model="least-squares", degree=10))


def test_one_far_row_among_many_sets_the_sound_rate():
    x, y = cloud(0, 30_000)
    x[12_345] = 60
    assert_cured(experiment_on(x, y, model="least-squares", degree=2, rate=0.1, epochs=20), "rate-too-high")


@pytest.mark.parametrize("model", MODELS, ids=str)
@pytest.mark.parametrize("optimizer", ["gd", "sgd", "momentum"])
def test_unscaled_features_are_cured(optimizer, model):
    for seed, (scale, shift) in enumerate([(100, 1000), (1e-4, 0)]):
        x, y = cloud(seed, 40, gap=1.5)
        experiment = experiment_on(x * scale + shift, y, **model).but(optimizer=optimizer, standardize=False)
        for rate in {}, {"rate": experiment["rate"]}:
            run, last = assert_cured(short(experiment.but(**rate)), "unscaled-features")
            assert final_cost(run, last) < 0.8 * final_cost(run, run.seek(0))


@pytest.mark.parametrize("model", MODELS[:3], ids=str)
def test_unscaled_features_are_blamed_for_the_crawl_of_a_derived_rate(model):
    experiment = short(builtin_experiment("exams").but(standardize=False, **model))
    run, _ = assert_cured(experiment, "unscaled-features")
    assert "gd.rate" not in run.experiment.chosen


@pytest.mark.parametrize(
    "settings",
    [
        {"optimizer": "bfgs"},
        {"optimizer": "solve"},
        {"rate": 1, "epochs": 300},
        {"model": "least-squares", "optimizer": "newton"},
        {"model": "perceptron"},
        {"model": "network", "epochs": 150},
    ],
    ids=str,
)
def test_overfitting_is_cured(settings):
    for seed in range(3):
        assert_cured(experiment_on(*cloud(seed, 90, 40, gap=0.5), test_share=0.5, **settings), "overfitting")


def test_a_simple_model_is_not_blamed_for_an_unlucky_split():
    for seed in range(100):
        experiment = experiment_on(*cloud(seed, 100), test_share=0.3, seed=seed, optimizer="solve")
        assert warnings(*finish(experiment)) == []


def test_the_perceptron_needs_a_bias():
    line = [[1, 1], [2, 2], [3, 3], [4, 4]], [0, 0, 1, 1]
    for scale in 1, 100:
        experiment = experiment_on(np.multiply(line[0], scale), line[1], **RECIPES["book-perceptron"])
        run, last = assert_cured(experiment.but(epochs=100), "needs-bias")
        assert run.status(last) == "converged"


@pytest.mark.parametrize("bias", [False, True])
def test_the_perceptron_is_given_a_curve_for_xor(bias):
    experiment = experiment_on(*XOR, model="perceptron", standardize=False, bias=bias)
    run, last = assert_cured(experiment, "not-separable")
    assert (run.experiment["degree"], run.status(last)) == (2, "converged")


@pytest.mark.parametrize("seed", range(4))
def test_overlapping_classes_are_handed_to_logistic_regression(seed):
    x, y = cloud(seed, 120, classes=2 + seed % 2)
    run, last = assert_cured(experiment_on(50 * x + 200, y, **RECIPES["book-perceptron"]), "not-separable")
    assert (run.experiment["model"], run.status(last)) == ("logistic", "converged")


def test_a_perceptron_that_is_merely_slow_is_not_told_to_give_up():
    run, last = finish(builtin_experiment("breast_cancer").but(model="perceptron", epochs=20))
    (note,) = diagnose(run, last)
    assert (run.status(last), note.code, note.is_warning) == ("epoch-limit", "separable", False)
    raw = experiment_on([100, 200, 300, 400], [0, 0, 1, 1], model="perceptron", standardize=False)
    run, last = assert_cured(raw, "unscaled-features")
    assert run.status(last) == "converged"


@pytest.mark.parametrize(
    ("x", "y", "settings", "words"),
    [
        ([1, 2, 3, 4], [0, 0, 1, 1], {}, "Every point is right"),
        ([1, 2, 3, 4], [0, 0, 1, 1], {"start": (0, -9), "epochs": 1}, "A boundary exists"),
        ([1, 2, 3, 4], [0, 0, 1, 1], {"threshold": 0.99, "epochs": 1}, "A boundary exists"),
        ([1, 2, 2, 3], [0, 0, 1, 1], {}, "Some points, though not all"),
        ([1, 2, 5, 6, 7, 8], [0, 0, 1, 2, 1, 2], {}, "“c0” can be parted"),
        ([1, 2, 5, 6, 7, 8], [0, 0, 1, 2, 1, 2], {"model": "softmax"}, "Some points, though not all"),
    ],
)
def test_the_separable_sentence_is_true_at_that_moment(x, y, settings, words):
    experiment = experiment_on(x, y, epochs=50).but(**settings)
    (note,) = diagnose(*finish(experiment))
    assert note.code == "separable" and not note.is_warning
    assert finding_sentence(note, experiment).startswith(words)
