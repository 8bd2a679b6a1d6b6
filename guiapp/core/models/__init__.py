"""The registries of models and of surfaces, in the order in which the window lists them."""

from guiapp.core.models.base import Fit, Model, Trainable
from guiapp.core.models.least_squares import LeastSquares
from guiapp.core.models.logistic import Logistic
from guiapp.core.models.network import Network
from guiapp.core.models.perceptron import Perceptron
from guiapp.core.models.softmax import Softmax
from guiapp.core.models.surface import Surface
from guiapp.core.models.surfaces import Bowl, Rosenbrock, Valley
from guiapp.core.settings import by_name

__all__ = ["DEFAULT_MODEL", "MODELS", "SURFACES", "TRAINABLES", "Fit", "Model", "Surface", "Trainable"]

MODELS: dict[str, type[Model]] = by_name(Perceptron, LeastSquares, Logistic, Softmax, Network)
SURFACES: dict[str, type[Surface]] = by_name(Bowl, Valley, Rosenbrock)
TRAINABLES: dict[str, type[Trainable]] = by_name(*MODELS.values(), *SURFACES.values())
DEFAULT_MODEL = Logistic
