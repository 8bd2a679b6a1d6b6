"""Solve, explained: it has a result, but no arithmetic to show."""

from guiapp.core.experiment.experiment import Experiment
from guiapp.core.methods.solve import Solve
from guiapp.ui.explain.base import StepContext
from guiapp.ui.explain.methods.optimizer import OptimizerExplainer
from guiapp.ui.kit.page import Blocks
from guiapp.ui.kit.table import Table, figure
from guiapp.words import tr
from guiapp.words.names import optimizers

_DIGITS = 5


class SolveExplainer(OptimizerExplainer):
    name = Solve.name

    def rule_latex(self, experiment: Experiment) -> str:
        return r"\theta ≔ \mathrm{arg\,min} \; J(\theta)"

    def update(self, context: StepContext) -> Blocks:
        thetas, tip = (context.step.before.theta, context.step.after.theta), optimizers()[self.name].tip
        rows = [(p.name, *(figure(theta[p.place], _DIGITS) for theta in thetas)) for p in context.shown]
        return {"thetas": Table(tr("The update"), tip, rows, ("", tr("before"), tr("after")))}
