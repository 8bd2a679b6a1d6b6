"""Every setting, by its key.

A common setting's key is its name. One that a model or a method declares belongs to that owner, and its key
is "owner.name": each optimiser keeps a rate of its own, so a race is fair. Users type only the name.
"""

from collections.abc import Iterable
from typing import Any

from guiapp.core.data.features import MAX_DEGREE
from guiapp.core.methods import DEFAULT_METHOD, METHODS, Learner
from guiapp.core.models import DEFAULT_MODEL, TRAINABLES, Model, Trainable
from guiapp.core.models.parametric import BIAS, L2
from guiapp.core.settings import Choice, Effect, Number, Setting, Several, Start, Switch, by_name

_RESTART: dict[str, Any] = {"effect": Effect.RESTART}
_LARGEST_SEED = 2**31 - 1

_GENERAL = (
    Choice("model", DEFAULT_MODEL.name, tuple(TRAINABLES), **_RESTART),
    Choice("optimizer", DEFAULT_METHOD.name, tuple(METHODS)),
    Several("rivals", (), Choice("rivals", DEFAULT_METHOD.name, tuple(METHODS)), **_RESTART),
    Start("start", "random", ("zeros", "random", "uniform"), advanced=True, **_RESTART),
    Number("seed", 0, 0, _LARGEST_SEED, advanced=True, **_RESTART),
    Number("draw", 0, 0, _LARGEST_SEED, **_RESTART),  # "New start" counts this up; the test share stays
)
_WITH_DATA = (
    Number("degree", 1, 1, MAX_DEGREE, **_RESTART),
    Several("terms", (), Setting("terms", ""), advanced=True, **_RESTART),  # none stands for all
    Switch("standardize", True, **_RESTART),
    Number("test_share", 0.0, 0, 0.9, advanced=True, **_RESTART),
)
_POSITIVE = Number("positive", 1, 0, 1, advanced=True, **_RESTART)
_THRESHOLD = Number("threshold", 0.5, 0.001, 0.999, effect=Effect.NONE)
_NEED_THETA = ("rivals", "start", "draw", "degree", "terms")


def setting_table(models: Iterable[type[Trainable]], methods: Iterable[type[Learner]]) -> dict[str, Setting]:
    """Two models may use one name, and so may two methods. Any other clash would make a name ambiguous."""
    table: dict[str, Setting] = by_name(*_GENERAL, *_WITH_DATA, _POSITIVE, _THRESHOLD, BIAS, L2)
    for owners in models, methods:
        taken = {setting.name for setting in table.values()}
        for owner in owners:
            for name, setting in by_name(*owner.settings).items():
                if table.get(name) is setting:  # a common one, which this model takes up
                    continue
                if name in taken:
                    raise ValueError(f"The setting “{name}” of “{owner.name}” clashes with another's name.")
                table[f"{owner.name}.{name}"] = setting
    return table


SETTINGS = setting_table(TRAINABLES.values(), METHODS.values())
SETTING_NAMES = {setting.name for setting in SETTINGS.values()}
METHOD_SETTING_NAMES = {setting.name for method in METHODS.values() for setting in method.settings}
RATES = frozenset(key for key, setting in SETTINGS.items() if setting.name == "rate")


def applying(model: type[Trainable], method: type[Learner], classes: int) -> dict[str, Setting]:
    """The settings that mean something to this pair, by name."""
    settings = [*_GENERAL, *model.settings, *method.settings]
    if issubclass(model, Model):
        settings += _WITH_DATA
        if classes == 2:
            settings += (_POSITIVE, _THRESHOLD) if model.link.has_threshold else (_POSITIVE,)
    ignored = model.ignores + (() if model.has_theta else _NEED_THETA)
    return {setting.name: setting for setting in settings if setting.name not in ignored}


def model_key(model: str, name: str) -> str:
    """If this model lacks the setting, it is the first owner's: a lesson can set it a page ahead."""
    keys = (f"{owner}.{name}" for owner in (model, *TRAINABLES))
    return next((key for key in keys if key in SETTINGS), f"{model}.{name}")
