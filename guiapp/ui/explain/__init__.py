"""How the window explains each model and method: formulas, a step worked out, a diagram, marks on the canvas.

The panels and the canvas know no model. They ask here, and a gap in these tables fails on import.
"""

from collections.abc import Collection
from inspect import isabstract
from typing import Any

from guiapp.core.methods import METHODS, Learner
from guiapp.core.models import TRAINABLES, Model, Trainable
from guiapp.core.settings import by_name
from guiapp.ui.explain.base import Explainer, MethodExplainer, ModelExplainer
from guiapp.ui.explain.methods.adam import AdamExplainer
from guiapp.ui.explain.methods.bfgs import BfgsExplainer
from guiapp.ui.explain.methods.conjugate import ConjugateExplainer
from guiapp.ui.explain.methods.descent import DescentExplainer, StochasticExplainer
from guiapp.ui.explain.methods.lbfgs import LbfgsExplainer
from guiapp.ui.explain.methods.momentum import MomentumExplainer
from guiapp.ui.explain.methods.newton import NewtonExplainer
from guiapp.ui.explain.methods.perceptron_rule import PerceptronRuleExplainer
from guiapp.ui.explain.methods.solve import SolveExplainer
from guiapp.ui.explain.models.least_squares import LeastSquaresExplainer
from guiapp.ui.explain.models.logistic import LogisticExplainer
from guiapp.ui.explain.models.network import NetworkExplainer
from guiapp.ui.explain.models.perceptron import PerceptronExplainer
from guiapp.ui.explain.models.softmax import SoftmaxExplainer
from guiapp.ui.explain.models.surfaces import BowlExplainer, RosenbrockExplainer, ValleyExplainer


def covering(names: Collection[str], *explainers: type[Any]) -> dict[str, Any]:
    """The explainers by name, if each of these names has a complete one."""
    table = by_name(*explainers)
    if gaps := [name for name in names if name not in table or isabstract(table[name])]:
        raise NotImplementedError(f"guiapp.ui.explain has no complete explainer for {', '.join(gaps)}.")
    return table


_MODELS = covering(
    TRAINABLES,
    PerceptronExplainer,
    LeastSquaresExplainer,
    LogisticExplainer,
    SoftmaxExplainer,
    NetworkExplainer,
    BowlExplainer,
    ValleyExplainer,
    RosenbrockExplainer,
)
_METHODS = covering(
    METHODS,
    PerceptronRuleExplainer,
    DescentExplainer,
    StochasticExplainer,
    MomentumExplainer,
    AdamExplainer,
    ConjugateExplainer,
    BfgsExplainer,
    LbfgsExplainer,
    NewtonExplainer,
    SolveExplainer,
)


def explainer_of(model: Trainable) -> Explainer:
    return _MODELS[model.name](model)


def model_explainer(model: Model) -> ModelExplainer:
    """The same, for what is known to be no surface."""
    return _MODELS[model.name](model)


def method_explainer(method: type[Learner]) -> MethodExplainer:
    return _METHODS[method.name]()
