"""An Experiment made ready to train: its split, its design matrix, its model and its objectives."""

from typing import Any
from weakref import WeakValueDictionary

import numpy as np

from guiapp.core.arrays import Floats, Ints
from guiapp.core.blocks import blocks
from guiapp.core.data.dataset import Dataset
from guiapp.core.data.features import Features, Scaling
from guiapp.core.data.split import held_out
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.refusal import Refusal

_START_SAMPLE = 2000
_LARGEST_TERM = 1e140  # curvatures and the perceptron's scores are sums of squares of terms

# Kept for as long as any run uses them, so that a new rate or λ does not expand a million rows again.
_designs: WeakValueDictionary[tuple[Any, ...], "Design"] = WeakValueDictionary()
_problems: WeakValueDictionary[tuple[Any, ...], "Problem"] = WeakValueDictionary()


class Design:
    """The rows as the model sees them. μ and σ come from the training rows alone."""

    def __init__(self, experiment: Experiment) -> None:
        data = experiment.data
        self.is_test = held_out(data, experiment["test_share"], experiment["seed"])
        test_rows = np.flatnonzero(self.is_test)
        self._train_rows = np.flatnonzero(~self.is_test) if len(test_rows) else None
        rows = slice(None) if self._train_rows is None else self._train_rows
        x, self.y, self.test_y = data.x[rows], data.y[rows], data.y[test_rows]
        self.standard = Scaling.of(x)  # whether or not training uses it
        scaling = self.standard if experiment["standardize"] else Scaling.none(x.shape[1])
        self.features = Features(scaling, experiment.terms)
        if not experiment["standardize"] and experiment.model_type.needs_data:
            size = np.abs([self.standard.mean, np.nan_to_num(self.standard.spread, posinf=0)]).max()
            if size > _LARGEST_TERM ** (1 / self.features.degree):
                raise Refusal("values-too-large")
        self.matrix, self.test_matrix = self._expand(x), self._expand(data.x[test_rows])

    def data_rows(self, training_rows: Ints) -> Ints:
        """Where these training rows are in the data set."""
        return training_rows if self._train_rows is None else self._train_rows[training_rows]

    def _expand(self, x: Floats) -> Floats:
        matrix = np.empty((len(self.features.terms), len(x)))
        try:
            with np.errstate(over="raise", under="ignore"):
                for block in blocks(len(x), len(matrix)):
                    self.features.expand(x[block], out=matrix[:, block])
        except FloatingPointError:
            raise Refusal("values-too-large") from None
        return matrix


class Problem:
    def __init__(self, experiment: Experiment, design: Design) -> None:
        self.design = design
        self.model = experiment.build_model(design.features.scaling)
        self.objectives = self.model.objectives(design.matrix, design.y, experiment.values.get("l2", 0.0))
        tested = len(design.test_y) and self.model.needs_data
        self.test_objectives = self.model.objectives(design.test_matrix, design.test_y, 0.0) if tested else ()

    def test_cost(self, theta: Floats) -> float:
        """Without the penalty, which is no part of how well unseen points are classified."""
        costs = [objective.cost(part) for objective, part in zip(self.test_objectives, theta, strict=False)]
        return sum(costs) / len(costs) if costs else np.nan

    def start(self, experiment: Experiment) -> Floats:
        start, shape = experiment["start"], self.model.shape
        if start == "zeros":
            return np.zeros(shape)
        if not isinstance(start, str):
            return np.reshape(start, shape)
        random = np.random.default_rng([experiment["seed"], experiment["draw"]])
        if start == "uniform":
            return random.random(shape)
        matrix = self.design.matrix
        return self.model.random_start(random, matrix[:, :: 1 + matrix.shape[1] // _START_SAMPLE])


def prepare(experiment: Experiment) -> Problem:
    """The Problem, or a Refusal that says what the data lacks."""
    data, model = experiment.data, experiment.model_type
    split = (experiment["test_share"], experiment["seed"]) if experiment["test_share"] else None
    design_key = (data, split, experiment["standardize"], experiment.terms)
    key = (*design_key, model, experiment["positive"], *(experiment[s.name] for s in model.settings))
    if (problem := _problems.get(key)) is None:
        if model.needs_data:
            _require_two_classes(data)
        design = _designs[design_key] = _designs.get(design_key) or Design(experiment)
        problem = _problems[key] = Problem(experiment, design)
    return problem


def _require_two_classes(data: Dataset) -> None:
    counts = data.counts()
    if not len(data):
        raise Refusal("no-points")
    if np.count_nonzero(counts) < 2:
        raise Refusal("one-class", name=data.classes[counts.argmax()])
    if not counts.all():
        raise Refusal("empty-class", name=data.classes[counts.argmin()])
