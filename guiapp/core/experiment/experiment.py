"""An Experiment: data and settings, as one frozen value."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from guiapp.core.data.dataset import Dataset
from guiapp.core.data.features import Features, Scaling, Term, all_terms, parse_term, term_name
from guiapp.core.experiment.setting_table import (
    METHOD_SETTING_NAMES,
    SETTING_NAMES,
    SETTINGS,
    applying,
    model_key,
)
from guiapp.core.methods import DIRECT_METHOD, METHODS, Learner
from guiapp.core.models import DEFAULT_MODEL, MODELS, SURFACES, TRAINABLES, Model, Trainable
from guiapp.core.refusal import MAX_CELLS, MAX_DENSE_PARAMETERS, Refusal
from guiapp.core.settings import Effect, Setting

_EXPLAINED_NEEDS = ("gradient", "batches", "hessian", "mistakes")  # the lack of each has its own sentence


@dataclass(frozen=True)
class Experiment:
    """A data set and the settings to train on it with.

    `experiment["rate"]` reads a setting, and `experiment.but(rate=0.1)` is a checked, changed copy.
    """

    data: Dataset
    chosen: Mapping[str, Any] = field(default_factory=dict)  # by key; the rest have their defaults
    # The defaults of unset rates, once `default_rate` has suited them to the data. A Run always has its own.
    derived: Mapping[str, float] = field(default_factory=dict, compare=False)

    def __getitem__(self, name: str) -> Any:
        key = self.key(name)
        return self.chosen[key] if key in self.chosen else self.default(key)

    def key(self, name: str) -> str:
        if name in SETTINGS:
            return name
        return (
            f"{self['optimizer']}.{name}" if name in METHOD_SETTING_NAMES else model_key(self["model"], name)
        )

    def default(self, key: str) -> Any:
        return self.derived.get(key) or self.model_type.defaults.get(key, SETTINGS[key].default)

    def with_derived(self, rates: Mapping[str, float]) -> "Experiment":
        return replace(self, derived=rates)

    @property
    def model_type(self) -> type[Trainable]:
        return TRAINABLES[self.chosen.get("model", DEFAULT_MODEL.name)]

    @cached_property
    def model(self) -> Trainable:
        """Without the data's μ and σ, so only for its shape and its traits. A Problem has the real one."""
        return SURFACES[self["model"]]() if self.is_surface else self.build_model()

    @property
    def method(self) -> type[Learner]:
        return METHODS[self["optimizer"]]

    @property
    def is_surface(self) -> bool:
        """Then any points in `data` only wait for a model to be chosen again."""
        return self.model_type.name in SURFACES

    @property
    def counts_mistakes(self) -> bool:
        return self.model.counts_mistakes

    @property
    def is_solve(self) -> bool:
        """Solve alone, and not as a runner in a race."""
        return self.method.is_direct and not self["rivals"]

    @cached_property
    def settings(self) -> dict[str, Setting]:
        """Those that apply, by name."""
        return applying(self.model_type, self.method, len(self.data.classes))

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
        return MODELS[self["model"]](features, max(2, len(self.data.classes)), self.values)

    @property
    def shape(self) -> tuple[int, int]:
        """The number of classifiers, and of parameters in each."""
        return self.model.shape

    def objection(self, optimizer: str) -> Refusal | None:
        """Why this optimiser makes no sense here, if it does not."""
        wanted = METHODS[optimizer]
        if missing := wanted.needs - self.model.offers:
            code = next((f"no-{need}" for need in _EXPLAINED_NEEDS if need in missing), "unsuited-optimizer")
            return Refusal(code, optimizer=optimizer, model=self["model"])
        if wanted.dense and self.shape[1] > MAX_DENSE_PARAMETERS:
            return Refusal("too-dense", optimizer=optimizer, size=self.shape[1], limit=MAX_DENSE_PARAMETERS)
        return None

    def optimizers(self) -> list[str]:
        return [name for name in METHODS if not self.objection(name)]

    def can_solve(self) -> bool:
        return not self.objection(DIRECT_METHOD.name)

    def solving(self, data: Dataset | None = None) -> "Experiment":
        """With Solve in place of its optimiser and any rivals. Refused where Solve does not apply."""
        return self.but(data, optimizer=DIRECT_METHOD.name, rivals=(), epochs=1)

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
        # Whose a setting is depends on the model and the optimiser, so the owners are settled first.
        owned = {name: value for name, value in changes.items() if name not in SETTINGS}
        changed = Experiment(self.data if data is None else data, self.chosen)
        changed = changed._read({n: v for n, v in changes.items() if n not in owned})
        changed = changed._read({n: v for n, v in owned.items() if n not in METHOD_SETTING_NAMES})
        changed = changed._fit_terms(self, changes)._fit_optimizers(changes)
        changed = changed._read({n: v for n, v in owned.items() if n in METHOD_SETTING_NAMES})
        changed = changed._fit_start(self, changes)
        same_steps = self.derived and self.effect_of_becoming(changed) == Effect.NONE
        return changed.with_derived(self.derived) if same_steps else changed

    def _with(self, **chosen: Any) -> "Experiment":
        return replace(self, chosen={**self.chosen, **chosen})

    def _without(self, *keys: str) -> "Experiment":
        return Experiment(self.data, {key: value for key, value in self.chosen.items() if key not in keys})

    def _read(self, changes: Mapping[str, Any]) -> "Experiment":
        read = {}
        for name, value in changes.items():
            if name not in SETTINGS and name not in SETTING_NAMES:
                raise Refusal("unknown-setting", setting=name)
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
        if not self.is_surface and (cells := len(self.data) * len(fitted.terms)) > MAX_CELLS:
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
        rivals = tuple(r for r in METHODS if r in self["rivals"] and r != fitted["optimizer"])
        rivals = tuple(rival for rival in rivals if self.model_type.has_theta and not fitted.objection(rival))
        return fitted if rivals == self["rivals"] else fitted._with(rivals=rivals)

    def _fit_start(self, old: "Experiment", changes: Mapping[str, Any]) -> "Experiment":
        start, (parts, size) = self["start"], self.shape
        typed = not isinstance(start, str)
        if "start" in changes:
            if typed and len(start) != parts * size:
                raise Refusal("start-length", given=len(start), needed=parts * size)
            if start == "zeros" and not self.model_type.can_start_from_zeros:
                raise Refusal("no-zero-start")
            return self
        new_model = self["model"] != old["model"]
        units = [(e.terms, e.shape, e["standardize"], e["positive"], e.data.origin) for e in (self, old)]
        if (new_model and "start" in self.model_type.defaults) or (
            typed and (new_model or units[0] != units[1])
        ):
            return self._without("start")
        return self
