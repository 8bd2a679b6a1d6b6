"""How the runs in a Frame are told apart, the same in every view."""

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.experiment.comparison import costs_differ
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.models.params import same_params
from guiapp.core.training.history import Column
from guiapp.ui.kit import theme
from guiapp.ui.plotting.painter import Key
from guiapp.words import tr
from guiapp.words.datasets import data_name
from guiapp.words.names import caption, differing_settings, optimizers, setting_text
from guiapp.words.numbers import number
from guiapp.workbench.frame import Frame

_FAR_LONGER = 3  # times the epochs of another run
_LEVEL = 1e-7  # the change of J in a last step


def is_solved(experiment: Experiment, row: Floats) -> bool:
    """Whether this row of its curve is the result of Solve."""
    return experiment.method.is_direct and bool(row[Column.TICK])


def is_given(experiment: Experiment, row: Floats) -> bool:
    """Whether θ at this row was typed, dragged or stored in a lesson, and has taken no step."""
    return not (row[Column.TICK] or isinstance(experiment["start"], str))


def is_outdated(frame: Frame) -> bool:
    """Whether an edit has come since θ was last trained. Stepping back from Solve is no edit."""
    if not (leg := frame.trained_in):
        return False
    return not frame.experiment.method.is_direct or bool(costs_differ(leg.experiment, frame.experiment))


def beyond_epoch(frame: Frame) -> str:
    """What has happened since the last whole epoch."""
    trained = origins(frame)
    if len(trained) == 1 and is_solved(*trained[0]):
        return "+ " + optimizers()[trained[0][0]["optimizer"]].text
    return tr("step {n}", n=frame.within) if frame.within else ""


def lead_name(frame: Frame) -> str:
    """The first runner, by what sets it apart from the pins."""
    return _dated(frame, _captions(frame)[0])


def run_keys(frame: Frame) -> list[Key]:
    """A name, a colour and dashes for each runner, then for each pin."""
    names, stroke = _captions(frame), theme.current().stroke
    texts = [_dated(frame, names.pop(0))] if frame.runners else []
    if len(frame.runners) > 1:
        texts = [_racer_name(frame, index) for index in range(len(frame.runners))]
    keys: list[Key] = [(text, *stroke(index)) for index, text in enumerate(texts)]
    for n, (pin, name) in enumerate(zip(frame.pins, names, strict=True), 1):
        data = data_name(pin.experiment.data)
        if pin.fit and data != data_name(frame.experiment.data):
            name = f"{name} ({data[:24]})"
        if not pin.curve[-1, Column.TICK]:
            name = _untrained(name, pin.experiment)
        elif pin.curve[0, Column.UPDATES]:  # its earlier steps had other settings or points
            name = tr("{name} (edited at epoch {n})", name=name, n=number(pin.curve[0, Column.EPOCH]))
        keys.append((tr("Pin {n}: {name}", n=n, name=name), *stroke(-n)))
    return keys


def origins(frame: Frame) -> list[tuple[Experiment, Floats]]:
    """For each runner, the settings that made its θ, and that moment as a row of their curve."""
    if not (frame.transcript and (leg := frame.trained_in)):
        return [(runner.experiment, frame.total_row(index)) for index, runner in enumerate(frame.runners)]
    ends = [
        (experiment, frame.transcript.from_the_start(leg.curves[index][-1], frame.leg - 1, index))
        for index, experiment in enumerate(leg.experiment.runners())
    ]
    return ends[:1] * len(frame.runners) if _share_theta(frame) else ends


def _share_theta(frame: Frame) -> bool:
    """A Solve, even one that was stepped back from, leaves all runners the first one's θ."""
    return all(same_params(runner.params, frame.runners[0].params) for runner in frame.runners[1:])


def _racer_name(frame: Frame, index: int) -> str:
    own, source = frame.runners[index].experiment["optimizer"], origins(frame)[index][0]["optimizer"]
    name = optimizers()[own].text
    if not frame.position and isinstance(frame.experiment["start"], str):  # a race that has yet to begin
        return name
    if own == source:
        return _dated(frame, name)
    return tr("{name} (θ from {source})", name=name, source=optimizers()[source].text)


def _captions(frame: Frame) -> list[str]:
    """For the first runner, if any, then for each pin. Runs that would read alike get all that differs."""
    runs = [*origins(frame)[:1], *((pin.experiment, pin.curve[-1]) for pin in frame.pins)]
    everyone = [*(experiment for experiment, _ in runs), *(r.experiment for r in frame.runners[:1])]
    names = [caption(experiment, everyone, is_solved(experiment, row)) for experiment, row in runs]
    epochs = {
        index: row[Column.EPOCH]
        for index, (experiment, row) in enumerate(runs)
        if row[Column.TICK] and not is_solved(experiment, row) and (index or not frame.running)
    }
    # Few epochs explain a poor result only where J was still falling.
    unfinished = [n for index, n in epochs.items() if not _has_levelled(frame, index)]
    uneven = bool(unfinished) and max(epochs.values()) > _FAR_LONGER * min(unfinished)
    captions = []
    for index, (experiment, _) in enumerate(runs):
        alike = [other for other, name in enumerate(names) if name == names[index]]
        differing = differing_settings(experiment, [runs[other][0] for other in alike])
        # A given θ is a result and no choice of start, and its name says so already.
        unnamed = {"epochs", "start"} if any(is_given(*runs[other]) for other in alike) else {"epochs"}
        parts = [setting_text(experiment, name) for name in differing if name not in unnamed]
        if (n := epochs.get(index)) is not None and (uneven or any(epochs.get(i, n) != n for i in alike)):
            parts.append(tr("1 epoch") if n == 1 else tr("{n} epochs", n=number(n)))
        captions.append(", ".join([names[index], *parts]))
    return captions


def _has_levelled(frame: Frame, index: int) -> bool:
    """The index counts the first runner, if any, and then the pins."""
    pin = index - bool(frame.runners)
    curve = frame.curve_so_far if pin < 0 else frame.pins[pin].curve
    return bool(np.ptp(curve[-2:, Column.COST]) < _LEVEL)


def _dated(frame: Frame, name: str) -> str:
    if is_outdated(frame):
        return tr("{name} (before the edit)", name=name)
    trained = frame.trained_in or any(runner.row[Column.TICK] for runner in frame.runners)
    return name if trained else _untrained(name, frame.experiment)


def _untrained(name: str, experiment: Experiment) -> str:
    """A θ that was typed, dragged or stored in a lesson may have been trained elsewhere."""
    if not isinstance(experiment["start"], str):
        return tr("{name} (θ as given)", name=name)
    return tr("{name} (no step taken)", name=name)
