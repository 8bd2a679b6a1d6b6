"""An Experiment: data and settings, as one frozen value."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from guiapp.core.data.dataset import Dataset
from guiapp.core.data.features import MAX_DEGREE, Features, Scaling, Term, all_terms, parse_term, term_name
from guiapp.core.methods import OPTIMIZERS
from guiapp.core.models import MODELS, Model
from guiapp.core.refusal import MAX_CELLS, MAX_DENSE_PARAMETERS, Refusal
from guiapp.core.settings import Choice, Effect, Number, Setting, Several, Start, Switch

_RESTART: dict[str, Any] = {"effect": Effect.RESTART}
_LARGEST_SEED = 2**31 - 1

MODEL = Choice("model", "logistic", tuple(MODELS), **_RESTART)
OPTIMIZER = Choice("optimizer", "gd", tuple(OPTIMIZERS))
COMMON = (
    MODEL,
    OPTIMIZER,
    Several("rivals", (), Choice("rivals", "gd", tuple(OPTIMIZERS)), **_RESTART),
    Start("start", "random", ("zeros", "random", "uniform"), advanced=True, **_RESTART),
    Number("seed", 0, 0, _LARGEST_SEED, advanced=True, **_RESTART),
    Number("draw", 0, 0, _LARGEST_SEED, **_RESTART),  # "New start" counts this up; the test share stays
)
WITH_DATA = (
    Number("degree", 1, 1, MAX_DEGREE, **_RESTART),
    Several("terms", (), Setting("terms", ""), advanced=True, **_RESTART),  # none stands for all
    Switch("standardize", True, **_RESTART),
    Number("test_share", 0.0, 0, 0.9, advanced=True, **_RESTART),
)
WITH_TWO_CLASSES = (
    Number("positive", 1, 0, 1, advanced=True, **_RESTART),
    Number("threshold", 0.5, 0.001, 0.999, effect=Effect.NONE),
)

# Every setting by its key. Each optimiser keeps its own values, as "gd.rate", so that a race is fair.
SETTINGS: dict[str, Setting] = {
    setting.name: setting
    for group in (COMMON, WITH_DATA, WITH_TWO_CLASSES, *(model.settings for model in MODELS.values()))
    for setting in group
} | {f"{name}.{s.name}": s for name, optimizer in OPTIMIZERS.items() for s in optimizer.settings}
SETTING_NAMES = {setting.name for setting in SETTINGS.values()}
RATES = frozenset(key for key, setting in SETTINGS.items() if setting.name == "rate")


@dataclass(frozen=True)
class Experiment:
    """`experiment["rate"]` reads a setting; `experiment.but(rate=0.1)` is a checked, changed copy."""

    data: Dataset
    chosen: Mapping[str, Any] = field(default_factory=dict)  # by key; the rest have their defaults
    # The defaults of unset rates, once `default_rate` has suited them to the data. A Run always has its own.
    derived: Mapping[str, float] = field(default_factory=dict, compare=False)

    def __getitem__(self, name: str) -> Any:
        key = self.key(name)
        return self.chosen[key] if key in self.chosen else self.default(key)

    def key(self, name: str) -> str:
        return name if name in SETTINGS else f"{self['optimizer']}.{name}"

    def default(self, key: str) -> Any:
        return self.derived.get(key) or self.model_type.defaults.get(key, SETTINGS[key].default)

    def with_derived(self, rates: Mapping[str, float]) -> "Experiment":
        return replace(self, derived=rates)

    @property
    def model_type(self) -> type[Model]:
        return MODELS[self.chosen.get("model", MODEL.default)]

    @property
    def counts_mistakes(self) -> bool:
        """Whether its share of mistakes stands in for a cost."""
        return "mistakes" in self.model_type.offers(self.values)

    @property
    def is_solve(self) -> bool:
        """Solve alone, and not as a runner in a race."""
        return self["optimizer"] == "solve" and not self["rivals"]

    @cached_property
    def settings(self) -> dict[str, Setting]:
        """Those that apply, by name."""
        model = self.model_type
        groups = [COMMON, model.settings, OPTIMIZERS[self["optimizer"]].settings]
        if model.needs_data:
            groups += [WITH_DATA, WITH_TWO_CLASSES if len(self.data.classes) == 2 else ()]
        settings = {setting.name: setting for group in groups for setting in group}
        return {name: setting for name, setting in settings.items() if name not in model.ignores}

    @cached_property
    def values(self) -> dict[str, Any]:
        return {name: self[name] for name in self.settings}

    @cached_property
    def asked(self) -> dict[str, Any]:
        """The values, with None for an unset rate: setting one is a change, and deriving one is not."""
        return self.values | ({"rate": self.chosen.get(self.key("rate"))} if "rate" in self.values else {})

    @property
    def threshold(self) -> float:
        return self.values.get("threshold", 0.5)

    @cached_property
    def terms(self) -> tuple[Term, ...]:
        count = len(self.data.features)
        ticked = {parse_term(name, count) for name in self.values.get("terms", ())} - {()}
        terms = (
            sorted(ticked, key=lambda t: (len(t), t)) or all_terms(count, self.values.get("degree", 1))[1:]
        )
        return ((), *terms) if self.values.get("bias") else tuple(terms)

    def build_model(self, scaling: Scaling | None = None) -> Model:
        features = Features(scaling or Scaling.none(len(self.data.features)), self.terms)
        return self.model_type(features, max(2, len(self.data.classes)), self.values)

    @cached_property
    def shape(self) -> tuple[int, int]:
        return self.build_model().shape

    def objection(self, optimizer: str) -> Refusal | None:
        """Why this optimiser makes no sense here, if it does not."""
        wanted, model = OPTIMIZERS[optimizer], self.model_type
        offered = model.offers(self.values)
        if missing := sorted(wanted.needs - offered):
            lack = "gradient" if "gradient" in missing else missing[0]
            return Refusal(f"no-{lack}", optimizer=optimizer, model=model.name)
        if wanted.dense and self.shape[1] > MAX_DENSE_PARAMETERS:
            return Refusal("too-dense", optimizer=optimizer, size=self.shape[1], limit=MAX_DENSE_PARAMETERS)
        return None

    def optimizers(self) -> list[str]:
        return [name for name in OPTIMIZERS if not self.objection(name)]

    def runners(self) -> tuple["Experiment", ...]:
        """This optimiser's experiment, then each rival's."""
        if not self["rivals"]:
            return (self,)
        return tuple(self._with(optimizer=name, rivals=()) for name in (self["optimizer"], *self["rivals"]))

    def effect_of_becoming(self, other: "Experiment") -> Effect:
        ours, theirs = self.data, other.data
        same_task = ours.origin == theirs.origin and len(ours.classes) == len(theirs.classes)
        if not same_task or self["rivals"] != other["rivals"]:
            return Effect.RESTART
        effects = [Effect.NONE if ours is theirs else Effect.CONTINUE]
        for old, new in zip(self.runners(), other.runners(), strict=True):
            changed = (name for name, value in new.asked.items() if old.asked.get(name, value) != value)
            effects += [new.settings[name].effect for name in changed]
        return max(effects)

    def but(self, data: Dataset | None = None, **changes: Any) -> "Experiment":
        """Changes that make no sense are refused; other settings give way to them where they must."""
        changed = Experiment(self.data if data is None else data, self.chosen)._read(changes)
        changed = changed._fit_terms(self, changes)._fit_optimizers(changes)
        changed = changed._read({n: v for n, v in changes.items() if n not in SETTINGS}, own=True)
        changed = changed._fit_start(self, changes)
        same_steps = self.derived and self.effect_of_becoming(changed) == Effect.NONE
        return changed.with_derived(self.derived) if same_steps else changed

    def _with(self, **chosen: Any) -> "Experiment":
        return replace(self, chosen={**self.chosen, **chosen})

    def _without(self, *keys: str) -> "Experiment":
        return Experiment(self.data, {key: value for key, value in self.chosen.items() if key not in keys})

    def _read(self, changes: Mapping[str, Any], own: bool = False) -> "Experiment":
        """An optimiser's own settings are read last, once it is known which optimiser that is."""
        read = {}
        for name, value in changes.items():
            if name not in SETTINGS and name not in SETTING_NAMES:
                raise Refusal("unknown-setting", setting=name)
            if name in SETTINGS or own:
                if (key := self.key(name)) not in SETTINGS:
                    raise Refusal("unused-by-optimizer", setting=name, optimizer=self["optimizer"])
                read[key] = SETTINGS[key].read(value)
        return self._with(**read) if read else self

    def _fit_terms(self, old: "Experiment", changes: Mapping[str, Any]) -> "Experiment":
        fitted = self
        if changes.get("terms") and self["terms"]:
            parsed = {parse_term(name, len(self.data.features)) for name in self["terms"]} - {()}
            if not parsed:
                raise Refusal("no-terms")
            degree = max(*map(len, parsed), self["degree"])
            fitted = self._with(terms=tuple(sorted(map(term_name, parsed))), degree=degree)
        elif self["degree"] != old["degree"] or self.data.features != old.data.features:
            fitted = self._without("terms")
        if self.model_type.needs_data and (cells := len(self.data) * len(fitted.terms)) > MAX_CELLS:
            raise Refusal("too-many-term-cells", cells=cells, limit=MAX_CELLS)
        return fitted

    def _fit_optimizers(self, changes: Mapping[str, Any]) -> "Experiment":
        fitted = self
        if "model" in changes and "optimizer" not in changes and "optimizer" in self.model_type.defaults:
            fitted = self._without("optimizer")
        if objection := fitted.objection(fitted["optimizer"]):
            if "optimizer" in changes:
                raise objection
            fitted = fitted._without("optimizer")
        for rival in self["rivals"] if "rivals" in changes else ():
            if objection := fitted.objection(rival):
                raise objection
        rivals = tuple(r for r in OPTIMIZERS if r in self["rivals"] and r != fitted["optimizer"])
        rivals = tuple(rival for rival in rivals if not fitted.objection(rival))
        return fitted if rivals == self["rivals"] else fitted._with(rivals=rivals)

    def _fit_start(self, old: "Experiment", changes: Mapping[str, Any]) -> "Experiment":
        start, (parts, size) = self["start"], self.shape
        typed = not isinstance(start, str)
        if "start" in changes:
            if typed and len(start) != parts * size:
                raise Refusal("start-length", given=len(start), needed=parts * size)
            if start == "zeros" and self["model"] == "network":
                raise Refusal("network-from-zeros")
            return self
        new_model = self["model"] != old["model"]
        units = [(e.terms, e.shape, e["standardize"], e["positive"], e.data.origin) for e in (self, old)]
        if (new_model and "start" in self.model_type.defaults) or (
            typed and (new_model or units[0] != units[1])
        ):
            return self._without("start")
        return self
