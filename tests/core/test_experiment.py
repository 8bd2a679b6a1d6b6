import numpy as np
import pytest

from guiapp.core.analysis.diagnosis.findings import diagnose
from guiapp.core.data.dataset import Dataset
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.recipes import RECIPES
from guiapp.core.experiment.setting_table import METHOD_SETTING_NAMES, SETTINGS
from guiapp.core.refusal import Refusal
from guiapp.core.settings import Choice, Effect
from guiapp.core.training.timeline import Timeline
from guiapp.words import explain
from tests.core.problems import cloud, experiment_on

VALUES = (
    {
        setting.name: setting.choices
        for setting in SETTINGS.values()
        if isinstance(setting, Choice) and setting.name not in METHOD_SETTING_NAMES
    }
    | {
        "rate": (1e-9, 0.1, 1e5),
        "epochs": (0, 1, 4, 30),
        "batch": (1, 7, 1000),
        "gradient": ("mean", "sum"),
        "degree": (1, 2, 5),
        "terms": ("", "x1", "x2,x1^2"),
        "l2": (0, 3),
        "rivals": ("", "sgd,cg", "solve,adam"),
        "layers": ("2", "3,2"),
        "test_share": (0, 0.4),
        "threshold": (0.2, 0.5),
        "positive": (0, 1),
    }
    | dict.fromkeys(("bias", "standardize", "every_row"), (False, True))
)


def test_each_optimiser_keeps_its_own_settings():
    experiment = experiment_on(*cloud(0), rate=2).but(optimizer="adam", rate=0.5)
    assert (experiment["rate"], experiment.but(optimizer="gd")["rate"]) == (0.5, 2)


def test_settings_give_way_to_a_change_that_they_do_not_fit():
    experiment = experiment_on(*cloud(0), optimizer="newton", rivals="gd,solve", start="1,2,3")
    network = experiment.but(model="network")
    assert (network["optimizer"], network["rivals"], network["start"]) == ("adam", ("gd",), "random")
    assert experiment.but(degree=2)["start"] == "random"


@pytest.mark.parametrize(
    ("changes", "effect"),
    [
        ({"epochs": 7, "threshold": 0.3, "adam.rate": 1}, Effect.NONE),
        ({"rate": 1}, Effect.CONTINUE),
        ({"l2": 1}, Effect.CONTINUE),
        ({"optimizer": "cg"}, Effect.CONTINUE),
        ({"degree": 2}, Effect.RESTART),
        ({"standardize": False}, Effect.RESTART),
        ({"model": "softmax"}, Effect.RESTART),
    ],
)
def test_what_a_change_does_to_the_timeline(changes, effect):
    experiment = experiment_on(*cloud(0))
    assert experiment.effect_of_becoming(experiment.but(**changes)) == effect


def some_edit(experiment, random):
    def pick(options):
        return options[random.integers(len(options))]

    data, kind = experiment.data, random.integers(12)
    if kind == 0:
        return experiment.but(data.added(random.normal(0, 5, (1, 2)), random.integers(len(data.classes))))
    if kind == 1:
        return experiment.but(data.without(random.random(len(data)) < 0.1))
    if kind == 2:
        return experiment.but(**pick(list(RECIPES.values())))
    name = pick([*VALUES, "optimizer", "optimizer", "epochs", "epochs"])
    return experiment.but(**{name: pick(VALUES[name])})


@pytest.mark.parametrize("seed", range(8))
def test_any_sequence_of_edits_leaves_a_timeline_that_replays(seed):
    random = np.random.default_rng(seed)
    line = Timeline(experiment := experiment_on(*cloud(seed, 40, 2, 2 + seed % 2)))
    for _ in range(120):
        try:
            edited = some_edit(experiment, random)
            effect = experiment.effect_of_becoming(edited)
            line = Timeline(edited) if effect == Effect.RESTART else line
            line.edit(edited, effect if effect < Effect.RESTART else Effect.NONE)
            experiment = edited
            if random.random() < 0.1:
                line.solve(experiment)
        except Refusal as refusal:
            assert explain(refusal).endswith(".")
        line.seek(line.position + int(random.integers(-6, 14)))
        assert all(np.isfinite(array).all() for moment in line.moments for array in moment.params.values())
        for finding in diagnose(line.leg.runs[0], line.moments[0]):
            line.leg.experiment.but(**finding.fix)
        copy = Timeline.reopen(saved := line.transcript())
        copy.seek(0)
        copy.seek(saved.position)
        if saved.position:
            np.testing.assert_equal([m.params for m in copy.moments], [m.params for m in saved.moments])


@pytest.mark.parametrize("x", [[1, 2, 7], [1, 2, 2, 7], [1, 7, 7], [3, 3]])
def test_a_random_start_leaves_no_point_to_rounding(x):
    data = Dataset(np.array(x, float)[:, None], np.arange(len(x)) % 2, ("x",), ("a", "b"))
    run = Timeline(Experiment(data).but(model="perceptron")).leg.runs[0]
    assert np.abs(run.start["theta"] @ run.problem.design.matrix).min() > 1e-12
