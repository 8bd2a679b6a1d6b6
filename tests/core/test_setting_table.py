"""Whose a setting is, and which names may be shared."""

from dataclasses import replace

import pytest

from guiapp.core.experiment.setting_table import SETTINGS, setting_table
from guiapp.core.methods import METHODS
from guiapp.core.methods.descent import GradientDescent
from guiapp.core.models import MODELS, TRAINABLES
from guiapp.core.models.logistic import Logistic
from guiapp.core.models.network import Network
from guiapp.core.models.parametric import BIAS, L2
from guiapp.core.models.softmax import Softmax
from guiapp.core.refusal import Refusal
from guiapp.core.settings import Choice, Effect, Number, by_name
from tests.core.problems import cloud, experiment_on


def novel(base, *settings):
    return type("Novel", (base,), {"name": "novel", "settings": settings})


def table_with(models=(), methods=()):
    return setting_table([*TRAINABLES.values(), *models], [*METHODS.values(), *methods])


@pytest.fixture
def second_owner(monkeypatch):
    """A further model, with an `activation` of its own beside the network's."""
    model = novel(Softmax, L2, BIAS, Choice("activation", "step", ("step", "relu")))
    for registry in MODELS, TRAINABLES:
        monkeypatch.setitem(registry, "novel", model)
    monkeypatch.setitem(SETTINGS, "novel.activation", table_with()["novel.activation"])
    monkeypatch.setitem(SETTINGS, "model", replace(SETTINGS["model"], choices=tuple(TRAINABLES)))


@pytest.mark.parametrize(
    "setting", [Number("rate", 0.1), Number("seed", 0), replace(L2)], ids=lambda s: s.name
)
def test_a_model_may_not_take_the_name_of_a_methods_or_a_common_setting(setting):
    with pytest.raises(ValueError, match=f"“{setting.name}” .* clashes"):
        table_with(models=[novel(Softmax, setting)])


@pytest.mark.parametrize("name", ["layers", "cost", "seed", "l2"])
def test_a_method_may_not_take_the_name_of_a_models_or_a_common_setting(name):
    with pytest.raises(ValueError, match=f"“{name}” of “novel” clashes"):
        table_with(methods=[novel(GradientDescent, Number(name, 1))])


def test_a_model_takes_up_a_common_setting_and_owns_the_rest():
    table = table_with(models=[novel(Softmax, L2, BIAS, own := Number("layers", 1))])
    assert table.keys() - SETTINGS.keys() == {"novel.layers"}
    assert table["novel.layers"] is own and table["network.layers"] is Network.settings[0]


def test_two_models_keep_their_own_values_under_one_name(second_owner):
    network = experiment_on(*cloud(0), model="network", activation="sigmoid")
    assert network.but(model="novel")["activation"] == "step"
    other = network.but(activation="relu", model="novel")
    assert (other.values["activation"], other.but(model="network").values["activation"]) == (
        "relu",
        "sigmoid",
    )
    for experiment, foreign in (network, "step"), (other, "tanh"):
        with pytest.raises(Refusal, match="not-a-choice"):
            experiment.but(activation=foreign)


def test_a_setting_of_another_model_waits_for_it():
    logistic = experiment_on(*cloud(0))
    ahead = logistic.but(layers="3,2")
    assert ahead.values == logistic.values and logistic.effect_of_becoming(ahead) == Effect.NONE
    assert ahead.but(model="network").values["layers"] == (3, 2)


@pytest.mark.parametrize("between", TRAINABLES)
def test_the_penalty_and_the_bias_survive_a_change_of_model(between):
    values = experiment_on(*cloud(0), l2=3, bias=False).but(model=between).but(model="softmax").values
    assert (values["l2"], values["bias"]) == (3, False)


def test_a_name_that_no_one_owns_is_a_missing_key():
    with pytest.raises(KeyError, match="colour"):
        experiment_on(*cloud(0))["colour"]


def test_a_registry_keeps_its_order_and_refuses_a_name_twice():
    assert list(by_name(Softmax, Logistic).items()) == [("softmax", Softmax), ("logistic", Logistic)]
    with pytest.raises(ValueError, match="used twice"):
        by_name(novel(Softmax), Logistic, novel(Network))


def test_an_owner_may_not_declare_a_name_twice():
    with pytest.raises(ValueError, match="used twice"):
        table_with(models=[novel(Softmax, Number("depth", 1), Number("depth", 2))])
