"""Gradient descent, on all rows or on a few, explained."""

from guiapp.core.experiment.experiment import Experiment
from guiapp.core.methods.descent import GradientDescent, StochasticDescent
from guiapp.core.methods.fixed_rate import RateStep
from guiapp.ui.explain.base import StepContext
from guiapp.ui.explain.methods.equations import exactly, update_lines
from guiapp.ui.explain.methods.optimizer import FixedRateExplainer
from guiapp.ui.kit.page import Blocks
from guiapp.ui.kit.table import factor


class DescentExplainer(FixedRateExplainer):
    name = GradientDescent.name

    def rule_latex(self, experiment: Experiment) -> str:
        return r"\theta_j ≔ \theta_j - \alpha \, g_j"

    def update(self, context: StepContext) -> Blocks:
        rate, gradient = exactly(context.step.experiment, "rate"), context.step.detail(RateStep).gradient
        return {"update": update_lines(context, lambda j: ("−", rate, "×", factor(gradient[j])))}


class StochasticExplainer(DescentExplainer):
    name = StochasticDescent.name
