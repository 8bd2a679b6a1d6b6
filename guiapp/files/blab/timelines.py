"""Reading a file's timeline. Whatever is wrong with it, the data, settings and pins still open."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.cancel import Cancelled
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.methods.base import State
from guiapp.core.models.params import Params, part_of
from guiapp.core.training.history import Column, Moment
from guiapp.core.training.run import STATUSES
from guiapp.core.training.timeline import Timeline
from guiapp.core.training.transcript import LegRecord, Transcript, leg_at, leg_offsets
from guiapp.files.blab.archive import Unpacker, number, require, whole

Json = dict[str, Any]
T = TypeVar("T")


def read_timeline(
    entry: Any, experiment_at: Callable[[int], Experiment], current: Experiment, unpacker: Unpacker
) -> tuple[Transcript | None, bool]:
    """As much of it as can be read, and whether any was damaged."""
    if entry is None:
        return None, False
    legs = _if_sound(lambda: _legs(entry["legs"], experiment_at, current, unpacker))
    moments = _if_sound(lambda: tuple(_moment(each, current, unpacker) for each in entry["moments"]))
    if legs and moments and (sound := _if_sound(lambda: _joined(legs, entry["position"], moments, current))):
        return sound, False
    return _if_sound(lambda: _salvaged(legs or (), moments, current)), True


def _if_sound(read: Callable[[], T]) -> T | None:
    try:
        return read()
    except (Cancelled, MemoryError):
        raise
    except Exception:  # zip, zlib, JSON and numpy each have their own errors for broken bytes
        return None


def _joined(
    legs: tuple[LegRecord, ...], position: Any, moments: tuple[Moment, ...], current: Experiment
) -> Transcript:
    offsets = leg_offsets(legs)
    index = leg_at(offsets, whole(position, offsets[-1]))
    require(len(moments) == len(legs[index].starts))
    require(offsets[index] + max(moment.tick for moment in moments) == position)
    return Transcript(legs, position, moments, current)


def _salvaged(
    legs: tuple[LegRecord, ...], moments: tuple[Moment, ...] | None, current: Experiment
) -> Transcript:
    """The θ that was on show starts a new leg, after any that could be read. Else the cursor is at 0."""
    if moments:
        starts = [moments[index % len(moments)].params for index in range(len(current.runners()))]
        onwards, taken = Timeline(current, starts).transcript(), tuple(leg for leg in legs if leg.length)
        return replace(onwards, legs=taken + onwards.legs, position=leg_offsets(taken)[-1])
    first = next(leg for leg in legs if leg.length)
    return Transcript(legs, 0, Timeline(first.experiment, first.starts).moments, current)


def _legs(
    entries: list[Json], experiment_at: Callable[[int], Experiment], current: Experiment, unpacker: Unpacker
) -> tuple[LegRecord, ...]:
    legs = tuple(_leg(entry, experiment_at(entry["experiment"]), unpacker) for entry in entries)
    require({_kind(leg.experiment) for leg in legs} == {_kind(current)})
    return legs


def _kind(experiment: Experiment) -> tuple[str, tuple[int, int]]:
    """What no edit along a timeline can change."""
    return experiment["model"], experiment.shape


def _leg(entry: Json, experiment: Experiment, unpacker: Unpacker) -> LegRecord:
    require(experiment.is_surface or experiment.data.counts().all())
    starts = tuple(unpacker.params(start, experiment.model) for start in entry["starts"])
    curves = tuple(read_curve(curve, experiment, unpacker) for curve in entry["curves"])
    require(len(starts) == len(curves) == len(experiment.runners()))
    return LegRecord(experiment, starts, curves)


def read_curve(member: str, experiment: Experiment, unpacker: Unpacker) -> Floats:
    """Its costs may be anything, since a run's can overflow; what it counts may not."""
    curve = unpacker.array(member, (None, Column.PARTS + experiment.shape[0]))
    counts, ticks = curve[:, : Column.COST], curve[:, Column.TICK]
    require(((counts >= 0) & (counts < 2**53)).all())
    require(ticks[0] == 0 and (np.diff(ticks) > 0).all() and not (ticks % 1).any())
    return curve


def _moment(entry: Json, experiment: Experiment, unpacker: Unpacker) -> Moment:
    params, parts = unpacker.params(entry, experiment.model), entry["parts"]
    require(len(parts) == experiment.shape[0])
    return Moment(
        whole(entry["tick"]), tuple(_state(part_of(params, k), part) for k, part in enumerate(parts))
    )


def _state(params: Params, entry: Json) -> State:
    require(entry["status"] in (None, *STATUSES))
    return State(
        params,
        cost=None if entry["cost"] is None else number(entry["cost"]),
        steps=whole(entry["steps"]),
        epoch=whole(entry["epoch"]),
        evaluations=number(entry["evaluations"], 0),
        status=entry["status"],
        within=whole(entry["within"]),
        fraction=number(entry["fraction"], 0, 1),
    )
