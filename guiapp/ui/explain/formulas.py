"""Each model's formulas, in the form that the settings give them."""

from guiapp.core.analysis.metrics import shares_probability
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.models import Model
from guiapp.ui.kit.page import Math
from guiapp.words import tr
from guiapp.words.names import models

_SURFACES = {  # J, then its gradient
    "bowl": (r"(\theta_1 - 5)^2 + (\theta_2 - 5)^2", r"g_j = 2 \, (\theta_j - 5)"),
    "valley": (r"\theta_1^2 + 25 \, \theta_2^2", r"g_1 = 2 \, \theta_1 \qquad g_2 = 50 \, \theta_2"),
    "rosenbrock": (
        r"(1 - \theta_1)^2 + 100 \, (\theta_2 - \theta_1^2)^2",
        r"g_2 = 200 \, (\theta_2 - \theta_1^2) \qquad g_1 = 2 \, (\theta_1 - 1) - 2 \, \theta_1 \, g_2",
    ),
}


def hypothesis(model: Model) -> Math:
    """For a surface, its cost."""
    score = "s" if model.name == "network" else r"\theta \cdot x"
    if not model.needs_data:
        latex = rf"J(\theta) = {_SURFACES[model.name][0]}"
    elif model.name == "perceptron":
        score = r"w \cdot x" + " + b" * model.features.has_bias
        latex = rf"f(x) = 1 \; \Leftrightarrow \; {score} \geq 0"
    elif model.name == "least-squares":
        latex = rf"h(x) = {score}"
    elif shares_probability(model):
        own, each = (f"s_{k}" if model.name == "network" else rf"\theta_{k} \cdot x" for k in "kc")
        latex = rf"h_k(x) = \frac{{e^{{{own}}}}}{{\sum_c e^{{{each}}}}}"
    else:
        latex = rf"h(x) = \frac{{1}}{{1 + e^{{-{score}}}}}"
    return Math(latex, models()[model.name].tip)


def is_squared(model: Model) -> bool:
    return model.values.get("cost") == "squared"


def row_cost(model: Model) -> Math:
    if model.name == "least-squares" or is_squared(model):
        latex = r"(h - y)^2 \, / \, 2"
    else:
        latex = (
            r"{-\textstyle\sum_k} y_k \log h_k"
            if shares_probability(model)
            else r"{-y} \, \log h - (1 - y) \, \log(1 - h)"
        )
    return Math(rf"\ell = {latex}", tr("What one row costs; the logarithm is the natural one."))


def gradient_rule(experiment: Experiment, model: Model, rows: int) -> Math:
    meaning = tr("The gradient: how fast the cost rises with each parameter.")
    if not model.needs_data:
        return Math(_SURFACES[model.name][1], meaning)
    summed = experiment.values.get("gradient") == "sum"
    count = "n" if 0 < experiment.values.get("batch", 0) < rows else "m"
    if model.name == "network":
        share = r"\frac{\partial \ell^{(i)}}{\partial \theta_j}"
    else:
        slope = r"h^{(i)} (1 - h^{(i)}) \, " * is_squared(model)
        share = rf"(h^{{(i)}} - y^{{(i)}}) \, {slope}x_j^{{(i)}}"
    latex = "g_j = " + rf"\frac{{1}}{{{count}}} " * (not summed) + rf"\sum_{{i=1}}^{{{count}}} {share}"
    if experiment.values.get("l2"):
        whole = r"\lambda" if count == "m" else r"\frac{n \lambda}{m}"
        latex += " + " + (whole if summed else r"\frac{\lambda}{m}") + r" \, \theta_j"
    return Math(latex, meaning)
