"""Taking θ through an edit of the data."""

from guiapp.core.arrays import Floats
from guiapp.core.models import Model
from guiapp.core.models.linear import LinearModel


def carry(theta: Floats, old: Model, new: Model) -> Floats:
    """θ for the edited data: a linear model keeps its boundary where it is, though μ and σ have moved."""
    if old.features.scaling.matches(new.features.scaling) or not isinstance(old, LinearModel):
        return theta
    return old.features.translate(old.weights(theta), new.features).reshape(new.shape)
