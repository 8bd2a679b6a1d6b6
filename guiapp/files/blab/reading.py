"""A file into a Document, trusting nothing in it."""

import math
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from guiapp.core.cancel import Cancelled, checkpoint
from guiapp.core.data.dataset import Dataset
from guiapp.core.data.features import Scaling
from guiapp.core.experiment.experiment import RATES, SETTINGS, Experiment
from guiapp.core.refusal import MAX_CELLS, Refusal
from guiapp.document.document import MAX_PINS, Document, Pin
from guiapp.document.view import DEFAULT_VIEW, View, changed_view
from guiapp.files.blab.archive import Unpacker, number, require, whole
from guiapp.files.blab.datasets import read_datasets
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
    manifest = unpacker.manifest()
    datasets = read_datasets(manifest["datasets"], unpacker)

    @cache
    def experiment_at(index: int) -> Experiment:
        return _experiment(manifest["experiments"][whole(index)], datasets)

    current = experiment_at(manifest["current"])
    require(len(manifest["pins"]) <= MAX_PINS)
    pins = tuple(_pin(pin, experiment_at(pin["experiment"]), unpacker) for pin in manifest["pins"])
    transcript, damaged = read_timeline(manifest.get("timeline", {}), experiment_at, current, unpacker)
    return Document(current, transcript, pins, _view(manifest["view"], current), run_damaged=damaged)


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
    require(not experiment.model_type.needs_data or len(data) * len(experiment.terms) <= MAX_CELLS)
    return experiment


def _pin(entry: Json, experiment: Experiment, unpacker: Unpacker) -> Pin:
    features = (len(experiment.data.features),)
    scaling = Scaling(unpacker.finite(entry["mean"], features), unpacker.array(entry["spread"], features))
    require((scaling.spread > 0).all())
    return Pin(
        experiment,
        scaling,
        unpacker.finite(entry["theta"], experiment.shape),
        read_curve(entry["curve"], experiment, unpacker),
        math.nan if entry["cost"] is None else number(entry["cost"]),
    )


def _view(entry: Json, experiment: Experiment) -> View:
    """A way of looking is not worth refusing the work for: whatever does not fit takes its default."""
    view = DEFAULT_VIEW
    for name, value in entry.items():
        with suppress(Refusal):
            view = changed_view(view, **{name: value})
    return {**view, **{name: DEFAULT_VIEW[name] for name in misfits(view, experiment)}}
