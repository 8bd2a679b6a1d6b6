"""Momentum, explained."""

import numpy as np

from guiapp.core.experiment.experiment import Experiment
from guiapp.core.methods.fixed_rate import RateStep
from guiapp.core.methods.momentum import Momentum
from guiapp.ui.explain.base import StepContext
from guiapp.ui.explain.methods.equations import exactly, lines, update_lines
from guiapp.ui.explain.methods.optimizer import FixedRateExplainer
from guiapp.ui.kit.page import Blocks
from guiapp.ui.kit.table import Cells, factor
from guiapp.words import tr


class MomentumExplainer(FixedRateExplainer):
    name = Momentum.name

    def rule_latex(self, experiment: Experiment) -> str:
        return r"v_j ≔ \beta \, v_j - \alpha \, g_j \qquad \theta_j ≔ \theta_j + v_j"

    def update(self, context: StepContext) -> Blocks:
        step = context.step
        rate, beta = exactly(step.experiment, "rate"), exactly(step.experiment, "beta")
        gradient, _, velocity = step.detail(RateStep)
        old = step.before.detail.memory if step.before.detail else np.zeros_like(velocity)

        def mix(j: int) -> Cells:
            return ":=", beta, "×", factor(old[j]), "−", rate, "×", factor(gradient[j])

        return {
            "velocity": lines(context, tr("The velocity"), "v", mix, velocity),
            "update": update_lines(context, lambda j: ("+", factor(velocity[j]))),
        }
