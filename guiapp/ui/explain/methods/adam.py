"""Adam, explained in many short equations, since long ones would have to shrink to fit."""

import numpy as np

from guiapp.core.analysis.step_arithmetic import StepArithmetic
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.methods.adam import BETA1, BETA2, EPSILON, Adam, Means
from guiapp.core.methods.fixed_rate import RateStep
from guiapp.ui.explain.base import StepContext
from guiapp.ui.explain.methods.equations import exactly, lines, update_lines
from guiapp.ui.explain.methods.optimizer import FixedRateExplainer
from guiapp.ui.kit.page import Blocks, Math, Text, heading
from guiapp.ui.kit.table import Cells, Table, factor, figure
from guiapp.words import tr
from guiapp.words.numbers import number, superscript

_MEANS = r"m_j ≔ \beta_1 m_j + (1 - \beta_1) \, g_j \qquad v_j ≔ \beta_2 v_j + (1 - \beta_2) \, g_j^2"
_HATS = r"\hat{m}_j = m_j \, / \, (1 - \beta_1^t) \qquad \hat{v}_j = v_j \, / \, (1 - \beta_2^t)"


class AdamExplainer(FixedRateExplainer):
    name = Adam.name

    def rule_latex(self, experiment: Experiment) -> str:
        ratio = r"r_j = \frac{\hat{m}_j}{\sqrt{\hat{v}_j} + \varepsilon}"
        return ratio + r" \qquad \theta_j ≔ \theta_j - \alpha \, r_j"

    def update(self, context: StepContext) -> Blocks:
        rate, (m_hat, v_hat) = exactly(context.step.experiment, "rate"), _corrected(context.step)
        ratio = m_hat / (np.sqrt(v_hat) + EPSILON)

        def divide(j: int) -> Cells:
            return "=", figure(m_hat[j]), "/", f"(√{figure(v_hat[j])} + ε)"

        return {
            "ratio": lines(context, tr("The ratio of the means"), "r", divide, ratio),
            "update": update_lines(context, lambda j: ("−", rate, "×", factor(ratio[j]))),
        }

    def origins(self, context: StepContext) -> Blocks:
        m, m_hat = _mean_lines(context, 0, "m", BETA1)
        v, v_hat = _mean_lines(context, 1, "v", BETA2)
        return {
            "meansTitle": heading(tr("The running means")),
            "meansRule": Math(_MEANS, tr("m is a running mean of the gradient, and v of its square.")),
            "m": m,
            "v": v,
            "hatsRule": Math(_HATS, tr("The means start from zero; this makes up for that.")),
            "mHat": m_hat,
            "vHat": v_hat,
            "epsilon": Text(tr("t counts the steps, and ε = {epsilon}.", epsilon=number(EPSILON))),
            **super().origins(context),
        }


def _corrected(step: StepArithmetic) -> Means:
    (m, v), t = step.detail(RateStep).memory, step.after.steps
    return Means(m / (1 - BETA1**t), v / (1 - BETA2**t))


def _mean_lines(context: StepContext, which: int, letter: str, beta: float) -> tuple[Table, Table]:
    """The running mean of the gradient (0) or of its square (1), and its correction."""
    step = context.step
    gradient, _, means = step.detail(RateStep)
    fresh, new = gradient ** (which + 1), means[which]
    old = step.before.detail.memory[which] if step.before.detail else np.zeros_like(new)

    def mix(j: int) -> Cells:
        return ":=", number(beta), "×", factor(old[j]), "+", number(1 - beta), "×", factor(fresh[j])

    def correct(j: int) -> Cells:
        return "=", figure(new[j]), "/", f"(1 − {number(beta)}{superscript(step.after.steps)})"

    return (
        lines(context, tr("The running means"), letter, mix, new),
        lines(context, tr("The corrected means"), letter + "\u0302", correct, _corrected(step)[which]),
    )
