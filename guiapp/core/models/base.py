"""What can be trained, what a model is, and what it has learnt at one moment.

Shapes: points are rows × features, in the data's own units; a design is terms × rows; and scores are
outputs × rows. There is one output for two classes (the positive one's score), and else one for each class.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from guiapp.core.arrays import Floats, Ints
from guiapp.core.blocks import blocks
from guiapp.core.data.design import Design
from guiapp.core.data.features import Features
from guiapp.core.models.links import Link
from guiapp.core.models.losses import MISTAKES, Loss
from guiapp.core.models.objective import Task
from guiapp.core.models.params import Params, stacked
from guiapp.core.settings import Setting

Shapes = dict[str, tuple[int | None, ...]]


class Trainable:
    """What the setting `model` chooses: a Model of data, or a Surface."""

    name: ClassVar[str]
    settings: ClassVar[tuple[Setting, ...]] = ()
    defaults: ClassVar[Mapping[str, Any]] = {}  # by key, in place of other settings' own
    ignores: ClassVar[tuple[str, ...]] = ()  # a method's settings that mean nothing to it
    has_theta: ClassVar[bool] = False  # only then has it a landscape, a choice of start and races
    can_start_from_zeros: ClassVar[bool] = True
    draws_weight_vector: ClassVar[bool] = False  # then the canvas takes training's units, even raw ones

    @property
    def offers(self) -> set[str]:
        """A method may be used if all that it `needs` is among these."""
        raise NotImplementedError

    @property
    def shape(self) -> tuple[int, int]:
        """The number of classifiers, and of parameters in each."""
        raise NotImplementedError

    @property
    def param_shapes(self) -> Shapes:
        """The name and shape of each array in one classifier's Params. None stands for any length."""
        raise NotImplementedError

    @property
    def cost_name(self) -> str:
        """Costs of one name measure the same thing."""
        raise NotImplementedError

    @property
    def counts_mistakes(self) -> bool:
        """Whether its share of mistakes stands in for a cost."""
        return self.cost_name == MISTAKES.name

    @property
    def constants(self) -> Mapping[str, Any]:
        """Numbers that are no settings, by the names that its script fragment uses."""
        return {}


class Model(Trainable):
    """A kind of classifier, shaped for some features and classes. It holds no rows, so it is cheap."""

    link: ClassVar[Link]
    loss: Loss = MISTAKES

    def __init__(self, features: Features, classes: int, values: Mapping[str, Any]) -> None:
        self.features = features
        self.values = values  # of the settings, by name
        self.outputs = 1 if classes == 2 else classes
        self.positive: int = values.get("positive", 1)

    @property
    def shape(self) -> tuple[int, int]:
        """Without θ, the size only says how much work scoring one point is."""
        return 1, self.outputs * len(self.features.terms)

    @property
    def cost_name(self) -> str:
        return self.loss.name

    @property
    def is_joint(self) -> bool:
        """Whether one classifier scores many classes, where one-vs-all has a classifier for each."""
        return self.outputs > 1 and self.shape[0] == 1

    def start(self, design: Design) -> Params:
        """One classifier's, before the first step. By default zeros, and empty where a length is free."""
        return {name: np.zeros([n or 0 for n in shape]) for name, shape in self.param_shapes.items()}

    def tasks(self, design: Design, test: bool = False) -> tuple[Task, ...]:
        """One for each classifier, measured on the training rows or else on the test rows."""
        return (ErrorRate(self, design, test),)

    def fit(self, design: Design, params: Params) -> "Fit":
        """What these stacked Params say. The Fit may keep the design's training rows."""
        raise NotImplementedError

    def carry(self, old: "Fit", design: Design) -> Params | None:
        """Stacked Params to go on from, after an edit that led to this model and design. None starts over."""
        return None


@dataclass(frozen=True, eq=False)
class Fit:
    """What a model has learnt at one moment. Every view that predicts takes one."""

    model: Model
    params: Params
    score_terms: Callable[[Floats], Floats]  # from a design to its scores
    threshold: float = 0.5

    @property
    def link(self) -> Link:
        return self.model.link

    @property
    def cut(self) -> float:
        """With two classes, the score from which a point is given to the positive one."""
        return self.link.cut(self.threshold)

    def scores(self, points: Floats) -> Floats:
        features, scores = self.model.features, np.empty((self.model.outputs, len(points)))
        with np.errstate(all="ignore"):
            for block in blocks(len(points), len(features.terms)):
                scores[:, block] = self.score_terms(features.expand(points[block]))
        return scores

    def classify(self, scores: Floats) -> Ints:
        """Each row's class. Of many, the highest score wins."""
        if self.model.outputs > 1:
            return scores.argmax(axis=0)
        return ((scores[0] >= self.cut) == bool(self.model.positive)).view(np.int8)

    def predict(self, points: Floats) -> tuple[Floats, Ints]:
        """The points' scores, and their classes."""
        scores = self.scores(points)
        return scores, self.classify(scores)

    def accuracy(self, design: Design, test: bool = False) -> float:
        matrix, y = design.part(test)
        return float(np.mean(self.classify(self.score_terms(matrix)) == y))

    def probabilities(self, scores: Floats) -> Floats | None:
        """classes × rows, or None if the link gives none."""
        if not self.link.has_probabilities:
            return None
        with np.errstate(all="ignore"):
            if self.model.outputs > 1:
                return self.link.output(scores)
            # The other class's comes from the opposite score: 1 − h would round a small one to 0.
            own, other = self.link.output(scores), self.link.output(-scores)
        return np.vstack([other, own] if self.model.positive else [own, other])

    def output_probabilities(self, scores: Floats) -> Floats | None:
        """The same for each output, so with two classes only for the positive one."""
        with np.errstate(all="ignore"):
            return self.link.output(scores) if self.link.has_probabilities else None


class ErrorRate(Task):
    """The share of rows that get a wrong class, for a model that has no cost J(θ)."""

    def __init__(self, model: Model, design: Design, test: bool) -> None:
        self.model, self.design, self._test = model, design, test
        self.rows = len(design.part(test)[1])

    def measure(self, params: Params) -> float:
        return 1 - self.model.fit(self.design, stacked([params])).accuracy(self.design, self._test)
