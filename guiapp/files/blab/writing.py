"""A Document into a file."""

import math
from pathlib import Path
from typing import Any

from guiapp.core.experiment.default_rate import with_default_rates
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.methods.base import State
from guiapp.core.training.transcript import Transcript
from guiapp.document.document import Document
from guiapp.document.pin import Pin
from guiapp.files.atomic import replacing
from guiapp.files.blab.archive import Packer
from guiapp.files.blab.datasets import write_datasets

Json = dict[str, Any]


def save_document(document: Document, path: Path) -> None:
    document = document.caught_up()
    packer, transcript = Packer(path.name), document.transcript
    used = document.experiments
    experiments = {id(experiment): experiment for experiment in used}
    places = {key: index for index, key in enumerate(experiments)}
    datasets = {data: index for index, data in enumerate(dict.fromkeys(e.data for e in used))}
    contents = {
        "datasets": write_datasets(list(datasets), packer),
        "experiments": [{"data": datasets[e.data], **_settings(e)} for e in experiments.values()],
        "current": places[id(document.experiment)],
        "timeline": transcript and _timeline(transcript, places, packer),
        "pins": [{"experiment": places[id(pin.experiment)], **_pin(pin, packer)} for pin in document.pins],
        "view": dict(document.view),
    }
    with replacing(path) as file:
        packer.write(file, contents)


def _settings(experiment: Experiment) -> Json:
    """The defaults in force go in too, so that a later change of one cannot change this experiment."""
    experiment = with_default_rates(experiment)
    keys = (runner.key(name) for runner in experiment.runners() for name in runner.settings)
    defaults = {key: experiment[key] for key in keys if key not in experiment.chosen}
    return {"chosen": dict(experiment.chosen), "defaults": defaults}


def _timeline(transcript: Transcript, places: dict[int, int], packer: Packer) -> Json:
    return {
        "legs": [
            {
                "experiment": places[id(leg.experiment)],
                "starts": [packer.add_params(start) for start in leg.starts],
                "curves": [packer.add("curve", curve) for curve in leg.curves],
            }
            for leg in transcript.legs
        ],
        "position": int(transcript.position),
        "moments": [
            {
                "tick": int(moment.tick),
                **packer.add_params(moment.params),
                "parts": [_progress(part) for part in moment.parts],
            }
            for moment in transcript.moments
        ],
    }


def _progress(state: State) -> Json:
    return {
        "cost": _if_finite(state.cost),
        "steps": int(state.steps),
        "epoch": int(state.epoch),
        "evaluations": float(state.evaluations),
        "status": state.status,
        "within": int(state.within),
        "fraction": float(state.fraction),
    }


def _pin(pin: Pin, packer: Packer) -> Json:
    scaling = pin.fit.model.features.scaling if pin.fit else None
    return {
        **packer.add_params(pin.params),
        "mean": scaling and packer.add("mean", scaling.mean),
        "spread": scaling and packer.add("spread", scaling.spread),
        "curve": packer.add("curve", pin.curve),
        "cost": _if_finite(pin.cost),
        "accuracy": _if_finite(pin.accuracies.training),
    }


def _if_finite(value: float | None) -> float | None:
    return float(value) if value is not None and math.isfinite(value) else None
