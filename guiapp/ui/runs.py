"""How the runs in a Frame are told apart, the same in every view."""

from guiapp.ui import theme
from guiapp.ui.ink import Key
from guiapp.words import tr
from guiapp.words.datasets import data_name
from guiapp.words.names import caption, optimizers
from guiapp.workbench.frame import Frame


def run_keys(frame: Frame) -> list[Key]:
    """A name, a colour and dashes for each runner, then for each pin."""
    pinned = [pin.experiment for pin in frame.pins]
    everyone = [*pinned, *(runner.experiment for runner in frame.runners[:1])]
    if len(frame.runners) > 1:
        texts = [optimizers()[runner.experiment["optimizer"]].text for runner in frame.runners]
    else:
        texts = [caption(runner.experiment, everyone) for runner in frame.runners]
    stroke = theme.current().stroke
    keys: list[Key] = [(text, *stroke(index)) for index, text in enumerate(texts)]
    for n, experiment in enumerate(pinned, 1):
        name, data = caption(experiment, everyone), data_name(experiment.data)
        if experiment.model_type.needs_data and data != data_name(frame.experiment.data):
            name = f"{name} ({data[:24]})"
        keys.append((tr("Pin {n}: {name}", n=n, name=name), *stroke(-n)))
    return keys
