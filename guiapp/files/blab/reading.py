"""A file into a Document, trusting nothing in it."""

import math
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from guiapp.core.cancel import Cancelled, checkpoint
from guiapp.core.data.dataset import Dataset
from guiapp.core.data.features import Scaling
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.problem import design_of
from guiapp.core.experiment.setting_table import RATES, SETTINGS
from guiapp.core.models.parametric import Parametric
from guiapp.core.refusal import MAX_CELLS, Refusal
from guiapp.core.settings import Choice, Several
from guiapp.document.document import Document
from guiapp.document.pin import MAX_PINS, Pin
from guiapp.document.view import DEFAULT_VIEW, View, changed_view
from guiapp.files.blab.archive import Unpacker, number, require, whole
from guiapp.files.blab.datasets import read_datasets
from guiapp.files.blab.migrations import migrated
from guiapp.files.blab.timelines import read_curve, read_timeline
from guiapp.files.view_fit import misfits

Json = dict[str, Any]


def open_document(path: Path) -> Document:
    name = path.name
    try:
        if path.exists() and not path.is_file():
            raise Refusal("blab-foreign", name=name)
        file = path.open("rb")
    except FileNotFoundError:
        raise Refusal("blab-absent", name=str(path)) from None
    except OSError as error:
        raise Refusal("blab-unreadable", name=name, reason=error.strerror or error) from None
    try:
        with file:
            return _document(Unpacker(file, name))
    except Cancelled:
        raise
    except MemoryError:
        raise Refusal("blab-too-large", name=name) from None
    except Exception as error:  # zip, zlib, JSON and numpy each have their own errors for broken bytes
        if isinstance(error, Refusal) and error.code.startswith("blab-"):
            raise
        raise Refusal("blab-damaged", name=name) from error


def _document(unpacker: Unpacker) -> Document:
    manifest = migrated(unpacker.manifest())
    _refuse_if_newer(manifest, unpacker.name)
    datasets = read_datasets(manifest["datasets"], unpacker)

    @cache
    def experiment_at(index: int) -> Experiment:
        return _experiment(manifest["experiments"][whole(index)], datasets)

    current = experiment_at(manifest["current"])
    require(len(manifest["pins"]) <= MAX_PINS)
    pins = tuple(_pin(pin, experiment_at(pin["experiment"]), unpacker) for pin in manifest["pins"])
    transcript, damaged = read_timeline(manifest.get("timeline", {}), experiment_at, current, unpacker)
    return Document(current, transcript, pins, _view(manifest["view"], current), run_damaged=damaged)


def _refuse_if_newer(manifest: Json, name: str) -> None:
    for entry in manifest["experiments"]:
        with suppress(AttributeError, KeyError, TypeError):  # damage, which may cost only the timeline
            for key, value in [*entry["chosen"].items(), *entry["defaults"].items()]:
                if unknown := _unknown(key, value):
                    raise Refusal("blab-unknown", name=name, unknown=unknown[:60])


def _unknown(key: str, value: Any) -> str | None:
    """The setting, or else the model or other choice, if only a later release can have written it."""
    if (setting := SETTINGS.get(key)) is None:
        return key
    choice, values = (setting.item, value) if isinstance(setting, Several) else (setting, [value])
    words = (word for word in values if isinstance(word, str))
    return next((word for word in words if isinstance(choice, Choice) and word not in choice.choices), None)


def _experiment(entry: Json, datasets: list[Dataset]) -> Experiment:
    checkpoint()
    data = datasets[whole(entry["data"])]
    chosen, defaults = (
        {key: SETTINGS[key].read(value) for key, value in entry[part].items()}
        for part in ("chosen", "defaults")
    )
    derived = {key: defaults[key] for key in RATES & defaults.keys()}
    stored = Experiment(data, defaults | chosen, derived)
    outdated = {key: value for key, value in defaults.items() if value != stored.default(key)}
    experiment = Experiment(data, outdated | chosen, derived)
    require(not any(runner.objection(runner["optimizer"]) for runner in experiment.runners()))
    require(isinstance(experiment["start"], str) or len(experiment["start"]) == math.prod(experiment.shape))
    require(experiment.is_surface or len(data) * len(experiment.terms) <= MAX_CELLS)
    return experiment


def _pin(entry: Json, experiment: Experiment, unpacker: Unpacker) -> Pin:
    params, fit = unpacker.params(entry, experiment.model), None
    if not experiment.is_surface:
        features = (len(experiment.data.features),)
        scaling = Scaling(unpacker.finite(entry["mean"], features), unpacker.array(entry["spread"], features))
        require((scaling.spread > 0).all())
        model = experiment.build_model(scaling)
        # θ needs no rows, and expanding a large table for each pin would make opening slow.
        fit = (
            model.fit(None, params)
            if isinstance(model, Parametric)
            else model.fit(design_of(experiment), params)
        )
        fit = replace(fit, threshold=experiment.threshold)
    cost = math.nan if entry["cost"] is None else number(entry["cost"])
    return Pin(experiment, params, fit, read_curve(entry["curve"], experiment, unpacker), cost)


def _view(entry: Json, experiment: Experiment) -> View:
    """A way of looking is not worth refusing the work for: whatever does not fit takes its default."""
    view = DEFAULT_VIEW
    for name, value in entry.items():
        with suppress(Refusal):
            view = changed_view(view, **{name: value})
    return {**view, **{name: DEFAULT_VIEW[name] for name in misfits(view, experiment)}}
