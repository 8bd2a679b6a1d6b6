"""The registry of methods, which the setting `optimizer` chooses among."""

from guiapp.core.methods.adam import Adam
from guiapp.core.methods.base import Learner
from guiapp.core.methods.bfgs import Bfgs
from guiapp.core.methods.conjugate import ConjugateGradient
from guiapp.core.methods.descent import GradientDescent, StochasticDescent
from guiapp.core.methods.lbfgs import Lbfgs
from guiapp.core.methods.momentum import Momentum
from guiapp.core.methods.newton import Newton
from guiapp.core.methods.perceptron_rule import PerceptronRule
from guiapp.core.methods.solve import Solve
from guiapp.core.settings import by_name

__all__ = ["DEFAULT_METHOD", "DIRECT_METHOD", "METHODS", "Learner"]

METHODS: dict[str, type[Learner]] = by_name(
    PerceptronRule,
    GradientDescent,
    StochasticDescent,
    Momentum,
    Adam,
    ConjugateGradient,
    Bfgs,
    Lbfgs,
    Newton,
    Solve,
)
DEFAULT_METHOD = GradientDescent
DIRECT_METHOD = Solve  # behind the Solve button, and Refit
