"""A file into a Document, trusting nothing in it."""

import math
from bisect import bisect_right
from contextlib import suppress
from itertools import accumulate
from pathlib import Path
from typing import Any

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.cancel import Cancelled, checkpoint
from guiapp.core.dataset import Dataset
from guiapp.core.document import MAX_PINS, Document, Pin
from guiapp.core.experiment import RATES, SETTINGS, Experiment
from guiapp.core.features import Scaling
from guiapp.core.history import Column, Moment
from guiapp.core.optimizers.base import State
from guiapp.core.refusal import MAX_CELLS, Refusal
from guiapp.core.run import STATUSES
from guiapp.core.timeline import LegRecord, Transcript
from guiapp.core.view import DEFAULT_VIEW, View, changed_view
from guiapp.files.blab.archive import Unpacker, number, require, whole
from guiapp.files.blab.datasets import read_datasets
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
    experiments = [_experiment(entry, datasets) for entry in manifest["experiments"]]
    current, timeline = experiments[whole(manifest["current"])], manifest["timeline"]
    require(len(manifest["pins"]) <= MAX_PINS)
    return Document(
        current,
        None if timeline is None else _transcript(timeline, experiments, current, unpacker),
        tuple(_pin(pin, experiments[whole(pin["experiment"])], unpacker) for pin in manifest["pins"]),
        _view(manifest["view"], current),
    )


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


def _transcript(
    entry: Json, experiments: list[Experiment], current: Experiment, unpacker: Unpacker
) -> Transcript:
    legs = tuple(_leg(leg, experiments[whole(leg["experiment"])], unpacker) for leg in entry["legs"])
    require({_kind(leg.experiment) for leg in legs} == {_kind(current)})
    offsets = list(accumulate((leg.length for leg in legs), initial=0))
    position = whole(entry["position"], offsets.pop())
    index = bisect_right(offsets, position) - 1
    moments = tuple(_moment(moment, current.shape, unpacker) for moment in entry["moments"])
    require(len(moments) == len(legs[index].starts))
    require(offsets[index] + max(moment.tick for moment in moments) == position)
    return Transcript(legs, position, moments)


def _kind(experiment: Experiment) -> tuple[str, tuple[int, int]]:
    """What no edit along a timeline can change."""
    return experiment["model"], experiment.shape


def _leg(entry: Json, experiment: Experiment, unpacker: Unpacker) -> LegRecord:
    starts = tuple(unpacker.finite(start, experiment.shape) for start in entry["starts"])
    curves = tuple(_curve(curve, experiment, unpacker) for curve in entry["curves"])
    require(len(starts) == len(curves) == len(experiment.runners()))
    return LegRecord(experiment, starts, curves)


def _curve(member: str, experiment: Experiment, unpacker: Unpacker) -> Floats:
    """Its costs may be anything, since a run's can overflow; what it counts may not."""
    curve = unpacker.array(member, (None, Column.PARTS + experiment.shape[0]))
    counts, ticks = curve[:, : Column.COST], curve[:, Column.TICK]
    require(((counts >= 0) & (counts < 2**53)).all())
    require(ticks[0] == 0 and (np.diff(ticks) > 0).all() and not (ticks % 1).any())
    return curve


def _moment(entry: Json, shape: tuple[int, int], unpacker: Unpacker) -> Moment:
    pairs = zip(unpacker.finite(entry["theta"], shape), entry["parts"], strict=True)
    return Moment(whole(entry["tick"]), tuple(_state(theta, part) for theta, part in pairs))


def _state(theta: Floats, entry: Json) -> State:
    require(entry["status"] in (None, *STATUSES))
    return State(
        theta,
        cost=None if entry["cost"] is None else number(entry["cost"]),
        steps=whole(entry["steps"]),
        epoch=whole(entry["epoch"]),
        evaluations=number(entry["evaluations"], 0),
        status=entry["status"],
        within=whole(entry["within"]),
        fraction=number(entry["fraction"], 0, 1),
    )


def _pin(entry: Json, experiment: Experiment, unpacker: Unpacker) -> Pin:
    features = (len(experiment.data.features),)
    scaling = Scaling(unpacker.finite(entry["mean"], features), unpacker.array(entry["spread"], features))
    require((scaling.spread > 0).all())
    return Pin(
        experiment,
        scaling,
        unpacker.finite(entry["theta"], experiment.shape),
        _curve(entry["curve"], experiment, unpacker),
        math.nan if entry["cost"] is None else number(entry["cost"]),
    )


def _view(entry: Json, experiment: Experiment) -> View:
    """A way of looking is not worth refusing the work for: whatever does not fit takes its default."""
    view = DEFAULT_VIEW
    for name, value in entry.items():
        with suppress(Refusal):
            view = changed_view(view, **{name: value})
    return {**view, **{name: DEFAULT_VIEW[name] for name in misfits(view, experiment)}}
