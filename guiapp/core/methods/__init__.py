"""The registry of optimisers."""

from guiapp.core.methods.adam import Adam
from guiapp.core.methods.base import Optimizer
from guiapp.core.methods.bfgs import Bfgs
from guiapp.core.methods.conjugate import ConjugateGradient
from guiapp.core.methods.descent import GradientDescent, StochasticDescent
from guiapp.core.methods.lbfgs import Lbfgs
from guiapp.core.methods.momentum import Momentum
from guiapp.core.methods.newton import Newton
from guiapp.core.methods.perceptron_rule import PerceptronRule
from guiapp.core.methods.solve import Solve

__all__ = ["OPTIMIZERS", "Optimizer"]

OPTIMIZERS: dict[str, type[Optimizer]] = {
    optimizer.name: optimizer
    for optimizer in (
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
}
