"""Nearest centroid: each class has a centre, and a point gets the class whose centre is nearest."""

from collections.abc import Mapping
from functools import partial
from typing import Any, ClassVar

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.data.design import Design
from guiapp.core.models.base import Fit, Model, Shapes
from guiapp.core.models.links import SIGN
from guiapp.core.models.params import Params
from guiapp.core.settings import Choice

_NORMS = {"euclidean": 2, "manhattan": 1}


class Centroid(Model):
    """Its Params are {"centres": classes × features}, in training's units.

    From Model it has centres that start at 0, its share of mistakes as a cost, and a new start at each edit.
    """

    name = "centroid"
    link = SIGN
    settings = (Choice("distance", "euclidean", tuple(_NORMS)),)
    defaults: ClassVar[Mapping[str, Any]] = {"optimizer": "class-means"}
    ignores = ("epochs",)  # one is all that it takes

    @property
    def offers(self) -> set[str]:
        return {"centres"}

    @property
    def param_shapes(self) -> Shapes:
        return {"centres": (max(2, self.outputs), len(self.features.terms))}

    @property
    def norm(self) -> int:
        """The p of the p-norm that measures distance."""
        return _NORMS[self.values["distance"]]

    @property
    def constants(self) -> Mapping[str, Any]:
        return {"norm": self.norm}

    def fit(self, design: Design, params: Params) -> Fit:
        return Fit(self, params, partial(self._scores, params["centres"][0]))

    def _scores(self, centres: Floats, design: Floats) -> Floats:
        """Minus the distance to each centre; with two classes, how much nearer the positive one's is."""
        distances = np.array([np.linalg.norm(design - c[:, None], self.norm, axis=0) for c in centres])
        if self.outputs > 1:
            return -distances
        return distances[[1 - self.positive]] - distances[[self.positive]]
