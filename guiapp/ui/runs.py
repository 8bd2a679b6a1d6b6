"""How the runs in a Frame are told apart, the same in every view."""

from guiapp.core.arrays import Floats
from guiapp.core.comparison import costs_differ
from guiapp.core.experiment import Experiment
from guiapp.core.history import Column
from guiapp.ui import theme
from guiapp.ui.ink import Key
from guiapp.words import tr
from guiapp.words.datasets import data_name
from guiapp.words.names import caption, optimizers
from guiapp.workbench.frame import Frame


def is_solved(experiment: Experiment, row: Floats) -> bool:
    """Whether this row of its curve is the result of Solve."""
    return experiment["optimizer"] == "solve" and bool(row[Column.TICK])


def is_outdated(frame: Frame) -> bool:
    """Whether an edit has come since θ was last trained. Stepping back from Solve is no edit."""
    if not (leg := frame.trained_in):
        return False
    return frame.experiment["optimizer"] != "solve" or bool(costs_differ(leg.experiment, frame.experiment))


def beyond_epoch(frame: Frame) -> str:
    """What has happened since the last whole epoch."""
    trained = _trained(frame)
    if len(trained) == 1 and is_solved(*trained[0]):
        return "+ " + optimizers()["solve"].text
    return tr("step {n}", n=frame.within) if frame.within else ""


def lead_name(frame: Frame) -> str:
    """The first runner, by what sets it apart from the pins."""
    experiment, row = _trained(frame)[0]
    return _dated(frame, caption(experiment, _everyone(frame), is_solved(experiment, row)))


def run_keys(frame: Frame) -> list[Key]:
    """A name, a colour and dashes for each runner, then for each pin."""
    if len(frame.runners) == 1:
        texts = [lead_name(frame)]
    else:
        texts = [_dated(frame, optimizers()[trained["optimizer"]].text) for trained, _ in _trained(frame)]
    stroke, everyone = theme.current().stroke, _everyone(frame)
    keys: list[Key] = [(text, *stroke(index)) for index, text in enumerate(texts)]
    for n, pin in enumerate(frame.pins, 1):
        experiment = pin.experiment
        name = caption(experiment, everyone, is_solved(experiment, pin.curve[-1]))
        data = data_name(experiment.data)
        if experiment.model_type.needs_data and data != data_name(frame.experiment.data):
            name = f"{name} ({data[:24]})"
        keys.append((tr("Pin {n}: {name}", n=n, name=name), *stroke(-n)))
    return keys


def _trained(frame: Frame) -> list[tuple[Experiment, Floats]]:
    """For each runner, the settings that made its θ, and that moment as a row of their curve."""
    if not (leg := frame.trained_in):
        return [(runner.experiment, runner.row) for runner in frame.runners]
    ends = [(e, curve[-1]) for e, curve in zip(leg.experiment.runners(), leg.curves, strict=True)]
    return ends if len(ends) == len(frame.runners) else ends[:1] * len(frame.runners)


def _everyone(frame: Frame) -> list[Experiment]:
    leads = [*(e for e, _ in _trained(frame)[:1]), *(runner.experiment for runner in frame.runners[:1])]
    return [*(pin.experiment for pin in frame.pins), *leads]


def _dated(frame: Frame, name: str) -> str:
    return tr("{name} (before the edit)", name=name) if is_outdated(frame) else name
