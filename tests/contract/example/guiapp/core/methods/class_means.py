"""Class means: each step puts one class's centre at the mean of its training rows."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from guiapp.core.methods.base import Learner, State, epochs
from guiapp.core.models.base import ErrorRate
from guiapp.core.models.params import Params


class Averaged(NamedTuple):
    """The detail of a step."""

    label: int
    rows: int


class ClassMeans(Learner):
    """It takes the classes in order, so it has finished after one epoch."""

    name = "class-means"
    needs = frozenset({"centres"})
    settings = (epochs(1),)

    def __init__(self, task: ErrorRate, values: Mapping[str, Any], start: Params) -> None:
        super().__init__(task, values, start)
        self._design, self._classes = task.design, len(start["centres"])

    @property
    def steps_per_epoch(self) -> int:
        return self._classes

    def step(self, state: State) -> State:
        label, steps = state.steps, state.steps + 1
        own = self._design.matrix[:, self._design.y == label]
        centres = state.params["centres"].copy()  # the old State must stay as it was, for rewinding
        centres[label] = own.mean(axis=1)
        epoch, within = divmod(steps, self._classes)
        return State(
            {"centres": centres},
            steps=steps,
            epoch=epoch,
            detail=Averaged(label, own.shape[1]),
            status="converged" if epoch else None,
            within=within,
            fraction=within / self._classes,
        )
