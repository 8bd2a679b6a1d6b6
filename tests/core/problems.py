"""Seeded data, and shorthands for training on it."""

import numpy as np

from guiapp.core.analysis.predictions import predict_rows
from guiapp.core.data.dataset import Dataset
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.methods import METHODS
from guiapp.core.training.run import Run

GRADIENT_METHODS = [name for name, method in METHODS.items() if "gradient" in method.needs]


def experiment_on(x, y, **settings):
    x, y = np.array(x, float).reshape(len(y), -1), np.array(y, np.int8)
    features = tuple(f"f{j}" for j in range(x.shape[1]))
    classes = tuple(f"c{k}" for k in range(max(2, y.max() + 1)))
    return Experiment(Dataset(x, y, features, classes)).but(start="zeros").but(**settings)


def cloud(seed, rows=60, features=2, classes=2, gap=1.0):
    """Overlapping round clusters."""
    random = np.random.default_rng(seed)
    y = random.permutation(rows) % classes
    centres = random.normal(size=(classes, features))
    centres *= gap / np.linalg.norm(centres - centres.mean(axis=0), axis=1).mean()
    return centres[y] - centres.mean(axis=0) + random.normal(size=(rows, features)), y


def reference(shared, name, seed=None, **settings):
    """One of the texts' files; with a seed, shuffled."""
    table = np.loadtxt(shared / "reference" / name, delimiter=",", skiprows=int(name.endswith(".csv")))
    if seed is not None:
        table = np.random.default_rng(seed).permutation(table)
    return experiment_on(table[:, :-1], table[:, -1] > 0, **settings)


def finish(experiment):
    run = Run(experiment)
    return run, run.seek()


def accuracy_on(data, run, moment):
    """Over every row of this data."""
    return predict_rows(run.fit(moment), data, np.zeros(len(data), bool)).accuracy()


def final_cost(run, moment):
    return float(np.mean(run.costs(moment)))
