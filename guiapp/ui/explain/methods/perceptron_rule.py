"""The perceptron's rule, explained at the row that it visits: its score, its verdict and its angle with w."""

import math

from PySide6.QtWidgets import QCheckBox

from guiapp.core.analysis.step_arithmetic import StepArithmetic
from guiapp.core.analysis.vectors import norm
from guiapp.core.arrays import Floats
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.methods.perceptron_rule import PerceptronRule, Visit
from guiapp.core.models.perceptron import MistakeShare
from guiapp.ui.explain.base import Context, MethodExplainer, StepContext
from guiapp.ui.explain.methods.equations import row_meaning, update_lines
from guiapp.ui.explain.methods.perceptron_plots import VisitNumbers, VisitPlots
from guiapp.ui.kit.page import Blocks, Text, heading
from guiapp.ui.kit.table import Cells, Table, equations, factor, figure
from guiapp.ui.kit.widgets import Follower, describe
from guiapp.words import tr
from guiapp.words.names import settings
from guiapp.workbench.workbench import Workbench

_MOST_PRODUCTS = 3


class PerceptronRuleExplainer(MethodExplainer):
    name = PerceptronRule.name

    def rule_latex(self, experiment: Experiment) -> str:
        return r"w ≔ w + y \, x \qquad b ≔ b + y" if experiment["bias"] else r"w ≔ w + y \, x"

    def preview(self, context: Context, invitation: Text) -> Blocks:
        switch = context.page.keep(RowByRow, context.workbench)
        return {"hypothesis": context.explainer.hypothesis(), "invitation": invitation, "everyRow": switch}

    def worked(self, context: StepContext) -> Blocks:
        step, plots = context.step, context.page.keep(VisitPlots)
        (visit, x), data = _visit(step), step.experiment.data
        positive = step.experiment.values.get("positive", step.output)
        plots.arrows.set(visit, int(data.y[visit.row]), positive)
        plots.cosine.set(visit.cosine)
        update = update_lines(context, lambda j: ("+", factor(visit.y), "×", factor(x[j])))
        return {
            "score": _score(visit),
            "verdict": _verdict(visit),
            "plots": plots,
            **({"update": update, "pager": context.pager} if visit.mistake else {}),
            "everyRow": context.page.keep(RowByRow, context.workbench),
            "angleTitle": heading(tr("The angle")),
            **_angle(visit),
        }

    def key(self, context: Context) -> list[Cells]:
        experiment = context.frame.experiment
        rows: list[Cells] = [
            ("x", "x", row_meaning(experiment)),
            ("y", "y", tr("its class, as 1 or −1")),
            ("f", "f", tr("the verdict, 1 or −1")),
            ("w", "w", tr("the weights, normal to the line")),
            ("φ", "θ", tr("the angle between w and x")),
        ]
        return [*rows, ("b", "", tr("the bias"))] if experiment["bias"] else rows


class RowByRow(QCheckBox):
    """The setting `every_row`, beside the step that it changes."""

    def __init__(self, workbench: Workbench) -> None:
        text, tip = settings()["every_row"]
        super().__init__(text)
        describe(self, text, tip).setObjectName("rowByRow")
        self.clicked.connect(lambda: workbench.change(every_row=self.isChecked()))
        Follower(
            self,
            lambda: self.setChecked(workbench.experiment.values.get("every_row", False)),
            workbench.edited,
        )


def _visit(step: StepArithmetic) -> tuple[VisitNumbers, Floats]:
    """The numbers at the visited row, and all of its terms."""
    task, (row, mistake, _), theta = step.objective, step.detail(Visit), step.before.theta
    assert isinstance(task, MistakeShare) and step.visited_row is not None
    x, y, skip = task.design[:, row], int(task.targets[row]), int(step.experiment["bias"])
    # The rule adds up in another order, and at a tie it is the rule's rounding that counts.
    score = math.copysign(theta @ x, -y if mistake else y)
    return VisitNumbers(
        step.visited_row, theta[skip:], theta[0] if skip else None, x[skip:], y, score, mistake
    ), x


def _score(visit: VisitNumbers) -> Table:
    """Written out where it fits on a line."""
    dot = figure(visit.score if visit.bias is None else float(visit.w @ visit.x))
    if len(visit.w) > _MOST_PRODUCTS:
        products = "Σ wⱼ xⱼ"
    else:
        digits = max(4, sum(map(str.isdigit, dot.partition(".")[0])))  # a large score is written in full
        pairs = zip(visit.w, visit.x, strict=True)
        products = " + ".join(f"{factor(w, digits)} × {factor(x, digits)}" for w, x in pairs)
    rows = [("w·x", "=", products, "=", dot)]
    if visit.bias is not None:
        rows.append(("w·x + b", "=", f"{dot} + {factor(visit.bias)}", "=", figure(visit.score)))
    return equations(tr("The score"), rows)


def _verdict(visit: VisitNumbers) -> Text:
    facts = {"f": figure(-visit.y if visit.mistake else visit.y), "y": figure(visit.y)}
    if visit.mistake:
        return Text(tr("So f(x) = {f}, but y = {y}: a mistake.", **facts), "", centred=True)
    return Text(tr("So f(x) = {f}, and y = {y}: right, so no change.", **facts), "", centred=True)


def _angle(visit: VisitNumbers) -> Blocks:
    if (cosine := visit.cosine) is None:
        return {"angleWhy": Text(tr("There is no angle here, since one of its two arms has no length."))}
    lengths = f"({figure(norm(visit.w))} × {figure(norm(visit.x - visit.foot))})"
    plain = tr("cos φ = w·x / (|w| |x|), so the score is negative just where φ is over 90°.")
    shifted = tr(
        "With a bias, φ is measured at p, the point of the line nearest the origin: "
        "cos φ = (w·x + b) / (|w| |x − p|)."
    )
    return {
        "angleWhy": Text(plain if visit.bias is None else shifted),
        "angle": equations(
            tr("The angle"), [("cos φ", "=", figure(visit.score), "/", lengths, "=", figure(cosine))]
        ),
    }
