"""Taking θ through an edit of the data."""

from dataclasses import replace

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.models import Model
from guiapp.core.models.linear import LinearModel
from guiapp.core.models.network import Network


def carry(theta: Floats, old: Model, new: Model) -> Floats:
    """θ for the edited data, which keeps the boundary where it is, though μ and σ have moved.

    A shift of μ brings in every factor of a term. The share of any factor that the model lacks is lost.
    """
    if old.features.scaling.matches(new.features.scaling):
        return theta
    if isinstance(old, LinearModel):
        return old.features.translate(old.weights(theta), new.features).reshape(new.shape)
    if isinstance(old, Network):  # each unit of the first layer is a linear model with a bias
        theta = theta.copy()
        weights, biases = old.layers(theta)[0]
        before, after = (replace(model.features, terms=((), *model.features.terms)) for model in (old, new))
        biases[:], weights[:] = np.hsplit(before.translate(np.hstack([biases, weights]), after), [1])
    return theta
