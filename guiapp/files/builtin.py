"""The built-in data sets, each with the settings that show its point."""

import csv
from typing import Any

import numpy as np

from guiapp.core.data.dataset import Dataset, Source
from guiapp.core.data.generators import CLASS_NAMES, SHAPES, generate
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.recipes import RECIPES
from guiapp.core.settings import Number
from guiapp.files.bundled import DATA

FIRST = "exams"
GENERATOR_SETTINGS = (
    Number("count", 200, 4, 1_000_000),
    Number("noise", 0.0, 0, 10),
    Number("data_seed", 0, 0, 2**31 - 1),
)

_NETWORK = {"model": "network"}
PRESETS: dict[str, dict[str, Any]] = {
    "images": RECIPES["book-perceptron"] | {"start": (-200, 300)},
    "tumours": {"model": "least-squares"},
    "tumours_far": {"model": "least-squares"},
    "exams": {},
    "chips": {"degree": 6, "standardize": False, "l2": 1, "optimizer": "bfgs"},
    "blobs": {},
    "xor": _NETWORK,
    "circles": {"degree": 2},
    "moons": _NETWORK,
    "spirals": _NETWORK | {"layers": (16, 16), "epochs": 2000},
    "three": {},
    "four": {},
    "iris": {"l2": 1, "optimizer": "lbfgs"},
    "penguins": {"l2": 1, "optimizer": "lbfgs"},
    "breast_cancer": {"l2": 1, "optimizer": "lbfgs"},
    "digits": {"l2": 10, "optimizer": "lbfgs"},
    "blank": {},
}
VIEWS: dict[str, dict[str, Any]] = {"iris": {"columns": (2, 3)}}  # the sepals hardly part its species
_CLASS_ORDER = {"exams": ("rejected", "admitted"), "chips": ("failed", "passed")}


def builtin_data(key: str, **generator: Any) -> Dataset:
    """A generator takes a count, a noise and a data_seed."""
    if key in SHAPES:
        given = {"noise": SHAPES[key][2]} | generator
        count, noise, seed = (s.read(given.get(s.name, s.default)) for s in GENERATOR_SETTINGS)
        return generate(Source(key, int(count), noise, int(seed)))
    if key == "blank":
        return Dataset(
            np.empty((0, 2)), np.empty(0, np.int8), ("x₁", "x₂"), CLASS_NAMES[:2], source=Source(key)
        )
    with (DATA / f"{key}.csv").open(encoding="utf-8", newline="") as file:
        (*features, label), *rows = csv.reader(file)
    classes = _CLASS_ORDER.get(key) or tuple(sorted({row[-1] for row in rows}))
    y = np.array([classes.index(row[-1]) for row in rows], np.int8)
    return Dataset(
        np.array([row[:-1] for row in rows], float), y, tuple(features), classes, label, source=Source(key)
    )


def builtin_experiment(key: str, **generator: Any) -> Experiment:
    return Experiment(builtin_data(key, **generator)).but(**PRESETS[key])
