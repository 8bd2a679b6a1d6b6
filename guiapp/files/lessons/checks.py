"""The checks that a page can make of what the learner has done."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.setting_table import SETTINGS
from guiapp.core.settings import Choice, Number, Setting, Several, Switch
from guiapp.core.training.run import STATUSES
from guiapp.document.view import VIEW_SETTINGS
from guiapp.files.lessons.entries import Entry

Outcome = Mapping[str, Any]  # by key, as "cost" or "settings.degree"; whatever does not apply is left out

_NUMBERS = ("cost", "step", "epoch", "points", "pins", "rightmost")
_SHARES = ("accuracy", "test_accuracy", "recall", "probability")
MEASURES: dict[str, Setting] = {
    setting.name: setting
    for setting in (
        *(Number(name, 0.0) for name in _NUMBERS),
        *(Number(name, 0.0, 0, 1) for name in _SHARES),
        Switch("finished", False),
        Choice("status", "", STATUSES),
        Several("theta", (), Number("theta", 0.0), fewest=1),
    )
}
_TOLERANCE = 1e-6


class Span(NamedTuple):
    low: float
    high: float


class Check(NamedTuple):
    key: str
    wanted: Any

    def holds(self, outcome: Outcome) -> bool:
        found, wanted = outcome.get(self.key), self.wanted
        if found is None:
            return False
        if isinstance(wanted, Span):
            return wanted.low <= found <= wanted.high
        if np.shape(found) != np.shape(wanted):
            return False
        if all(np.asarray(value).dtype.kind in "if" for value in (found, wanted)):
            return np.allclose(found, wanted, _TOLERANCE, _TOLERANCE**2)
        return bool(np.array_equal(np.sort(found, axis=None), np.sort(wanted, axis=None)))


def read_checks(entry: Entry, experiment: Experiment) -> tuple[Check, ...]:
    table, settings, view = entry.table([*MEASURES, "settings", "view"]), entry["settings"], entry["view"]
    checks = [_check(name, entry[name], MEASURES[name]) for name in table if name in MEASURES]
    checks += [_check(f"view.{n}", view[n], VIEW_SETTINGS[n]) for n in view.table(VIEW_SETTINGS)]
    known = {s.name: s for s in SETTINGS.values()} | experiment.settings
    checks += [_check(f"settings.{n}", settings[n], known[n]) for n in settings.table(known)]
    return tuple(checks)


def _check(key: str, entry: Entry, setting: Setting) -> Check:
    if not (isinstance(setting, Number) and isinstance(entry.value, dict) and entry.table(("min", "max"))):
        return Check(key, entry.read(setting))
    low = entry["min"].read(setting) if entry["min"] else -math.inf
    high = entry["max"].read(setting) if entry["max"] else math.inf
    if low > high:
        raise entry.mistake("lesson-empty-span")
    return Check(key, Span(low, high))
