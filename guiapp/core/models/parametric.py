"""Models that learn one vector θ for each classifier, by lowering a cost J(θ)."""

from functools import partial

import numpy as np

from guiapp.core.arrays import Floats, Ints
from guiapp.core.data.design import Design
from guiapp.core.models.base import Fit, Model, Shapes
from guiapp.core.models.objective import MeanLoss
from guiapp.core.models.params import Params
from guiapp.core.settings import Effect, Number, Switch

# No model owns these two, so they keep their values when the model changes.
L2 = Number("l2", 0.0, 0, 1e12, log_slider=(1e-3, 1e3))
BIAS = Switch("bias", True, effect=Effect.RESTART, advanced=True)


class Parametric(Model):
    """Its Params are {"theta": classifiers × size}, and it needs no rows to score a point."""

    has_theta = True

    @property
    def param_shapes(self) -> Shapes:
        return {"theta": (self.shape[1],)}

    def objectives(self, design: Floats, y: Ints, l2: float) -> tuple[MeanLoss, ...]:
        """J over these rows, for each classifier."""
        raise NotImplementedError

    def random_start(self, random: np.random.Generator, design: Floats) -> Floats:
        raise NotImplementedError

    def scores(self, theta: Floats, design: Floats) -> Floats:
        raise NotImplementedError

    def rescaled(self, theta: Floats, old: "Parametric") -> Floats:
        """The θ that draws the old model's boundary, though μ and σ have moved."""
        raise NotImplementedError

    def tasks(self, design: Design, test: bool = False) -> tuple[MeanLoss, ...]:
        """The penalty is no part of how well unseen points are classified."""
        return self.objectives(*design.part(test), 0.0 if test else self.values.get("l2", 0.0))

    def fit(self, design: Design | None, params: Params) -> Fit:
        return Fit(self, params, partial(self.scores, params["theta"]))

    def carry(self, old: Fit, design: Design) -> Params:
        assert isinstance(old.model, Parametric)
        if old.model.features.scaling.matches(self.features.scaling):
            return old.params
        return {"theta": self.rescaled(old.params["theta"], old.model)}
