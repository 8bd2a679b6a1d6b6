"""Every model in each of its forms, with every method that can train it, made from the registries."""

from itertools import product
from typing import NamedTuple

import numpy as np
import pytest

from guiapp.core.experiment.experiment import Experiment
from guiapp.core.methods import METHODS
from guiapp.core.models import MODELS, TRAINABLES
from guiapp.core.settings import Choice
from tests.core.problems import cloud, experiment_on

# Each holds where it applies. They make a short run, with uneven batches, in which every term counts.
USUAL = {"epochs": 4, "rate": 0.002, "batch": 10, "l2": 0.7, "layers": (3, 2), "test_share": 0.2}
USUAL |= {"start": "random"}


def combinations(owner, *kinds, **others):
    """Every way to set its settings of these kinds, and those of the others that it has."""
    options = {}
    for setting in owner.settings:
        if setting.name in others:
            options[setting.name] = dict.fromkeys([setting.default, others[setting.name]])
        elif isinstance(setting, kinds):
            options[setting.name] = getattr(setting, "choices", (True, False))
    return [dict(zip(options, values, strict=True)) for values in product(*options.values())]


FORMS = [{"model": name} | form for name, model in TRAINABLES.items() for form in combinations(model, Choice)]


class Case(NamedTuple):
    form: dict
    classes: int
    method: str | None = None  # the model's default

    def __str__(self):
        classes = [f"{self.classes}classes"] * (self.form["model"] in MODELS)
        return "-".join([*self.form.values(), self.experiment()["optimizer"], *classes])

    def experiment(self, rows=36, features=2, **wishes):
        """On classes that overlap, neither centred nor of unit spread."""
        x, y = cloud(1, rows, features, self.classes)
        chosen = Experiment(experiment_on(2 * x + 1, y).data).but(**self.form)
        chosen = chosen.but(optimizer=self.method or chosen["optimizer"])
        return chosen.but(**{name: v for name, v in (USUAL | wishes).items() if name in chosen.settings})

    @property
    def model(self):
        return self.experiment().model


EACH_MODEL = [Case(form, classes) for form in FORMS for classes in (2, 3)[: 1 + (form["model"] in MODELS)]]
WITH_DATA = [case for case in EACH_MODEL if case.form["model"] in MODELS]
EACH_PAIR = [case._replace(method=name) for case in EACH_MODEL for name in case.experiment().optimizers()]
# For the slower checks: each model with its default method, and each other method with one model.
_FIRST = {case.method: case for case in reversed(EACH_PAIR) if case.classes == 3}
_DEFAULTS = {case.experiment()["optimizer"] for case in EACH_MODEL}
EACH_ONCE = EACH_MODEL + [_FIRST[name] for name in METHODS if name not in _DEFAULTS]


def over(cases):
    """The ids hold the model's name and the method's, for `pytest -k`."""
    return pytest.mark.parametrize("case", cases, ids=str)


def offering(what):
    return [case for case in EACH_MODEL if what in case.model.offers]


def edited(experiment):
    """With some points moved, and so μ and σ too."""
    rows = np.arange(10)
    return experiment.but(experiment.data.moved(rows, 1.5 * experiment.data.x[rows] + 2))
