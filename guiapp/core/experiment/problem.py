"""An Experiment made ready to train: its model, its rows, and a Task for each classifier."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.data.dataset import Dataset
from guiapp.core.data.design import Design
from guiapp.core.data.split import held_out
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.models import SURFACES, Fit, Model, Surface, Trainable
from guiapp.core.models.objective import Objective, Task
from guiapp.core.models.parametric import Parametric
from guiapp.core.models.params import Params, part_of, stacked
from guiapp.core.refusal import Refusal

_START_SAMPLE = 2000  # rows

# Kept for as long as any run uses them, so that a new rate or λ does not expand a million rows again.
_designs: WeakValueDictionary[tuple[Any, ...], Design] = WeakValueDictionary()
_problems: WeakValueDictionary[tuple[Any, ...], "Problem"] = WeakValueDictionary()


class Problem:
    """What a Run trains on. Runs that differ only in their method or their start share one."""

    model: Trainable

    def __init__(self, tasks: tuple[Task, ...], test_tasks: tuple[Task, ...] = ()) -> None:
        self.tasks, self.test_tasks = tasks, test_tasks
        self.objectives = tuple(task for task in tasks if isinstance(task, Objective))  # none without θ

    def test_cost(self, params: Params) -> float:
        """NaN if there are no test rows."""
        costs = [task.measure(part_of(params, index)) for index, task in enumerate(self.test_tasks)]
        return sum(costs) / len(costs) if costs else np.nan

    def start(self, experiment: Experiment) -> Params:
        raise NotImplementedError

    def fit(self, params: Params, threshold: float = 0.5) -> Fit | None:
        """None on a surface, which classifies nothing."""
        raise NotImplementedError

    def carry(self, params: Params, old: Fit | None) -> Params | None:
        """What to go on from, after an edit that led to this problem. None starts over."""
        raise NotImplementedError


class SurfaceProblem(Problem):
    model: Surface

    def __init__(self, surface: Surface) -> None:
        super().__init__((surface,))
        self.model = surface

    def start(self, experiment: Experiment) -> Params:
        return _theta_start(experiment, self.model.random_start)

    def fit(self, params: Params, threshold: float = 0.5) -> None:
        return None

    def carry(self, params: Params, old: Fit | None) -> Params:
        return params


class DataProblem(Problem):
    """A Model, and the Design of the rows that it learns from."""

    model: Model

    def __init__(self, model: Model, design: Design) -> None:
        super().__init__(model.tasks(design), model.tasks(design, test=True) if len(design.test_y) else ())
        self.model, self.design = model, design

    def start(self, experiment: Experiment) -> Params:
        if not isinstance(self.model, Parametric):
            return stacked([self.model.start(self.design) for _ in self.tasks])
        sample = self.design.matrix[:, :: 1 + len(self.design.y) // _START_SAMPLE]
        return _theta_start(experiment, partial(self.model.random_start, design=sample))

    def fit(self, params: Params, threshold: float = 0.5) -> Fit:
        return replace(self.model.fit(self.design, params), threshold=threshold)

    def carry(self, params: Params, old: Fit | None) -> Params | None:
        return self.model.carry(old, self.design) if old else None


def prepare(experiment: Experiment) -> Problem:
    """The Problem, or a Refusal that says what the data lacks."""
    if experiment.is_surface:
        return _problems.setdefault((experiment["model"],), SurfaceProblem(SURFACES[experiment["model"]]()))
    model = experiment.model_type
    key = (
        *_design_key(experiment),
        model,
        experiment["positive"],
        *(experiment[s.name] for s in model.settings),
    )
    if (problem := _problems.get(key)) is None:
        _require_two_classes(experiment.data)
        design = design_of(experiment)
        problem = _problems[key] = DataProblem(experiment.build_model(design.features.scaling), design)
    return problem


def design_of(experiment: Experiment) -> Design:
    if (design := _designs.get(key := _design_key(experiment))) is None:
        is_test = held_out(experiment.data, experiment["test_share"], experiment["seed"])
        design = _designs[key] = Design(experiment.data, is_test, experiment["standardize"], experiment.terms)
    return design


def _design_key(experiment: Experiment) -> tuple[Any, ...]:
    split = (experiment["test_share"], experiment["seed"]) if experiment["test_share"] else None
    return experiment.data, split, experiment["standardize"], experiment.terms


def _theta_start(experiment: Experiment, random_start: Callable[[np.random.Generator], Floats]) -> Params:
    start, shape = experiment["start"], experiment.shape
    if not isinstance(start, str):
        return {"theta": np.reshape(start, shape)}
    if start == "zeros":
        return {"theta": np.zeros(shape)}
    random = np.random.default_rng([experiment["seed"], experiment["draw"]])
    return {"theta": random.random(shape) if start == "uniform" else random_start(random)}


def _require_two_classes(data: Dataset) -> None:
    counts = data.counts()
    if not len(data):
        raise Refusal("no-points")
    if np.count_nonzero(counts) < 2:
        raise Refusal("one-class", name=data.classes[counts.argmax()])
    if not counts.all():
        raise Refusal("empty-class", name=data.classes[counts.argmin()])
