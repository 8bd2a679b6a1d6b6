"""What the explainers of methods that follow a gradient share."""

from abc import abstractmethod

from guiapp.core.analysis.step_arithmetic import StepArithmetic
from guiapp.core.methods.fixed_rate import RateStep
from guiapp.ui.explain.base import Context, MethodExplainer, ModelExplainer, StepContext
from guiapp.ui.explain.methods.equations import row_meaning
from guiapp.ui.explain.methods.gradient import gradient_blocks, gradient_rule
from guiapp.ui.kit.page import Blocks, Text
from guiapp.ui.kit.table import Cells, figure
from guiapp.words import tr


class OptimizerExplainer(MethodExplainer):
    """The update, what it did to J, and further down where its numbers came from."""

    @abstractmethod
    def update(self, context: StepContext) -> Blocks: ...

    def origins(self, context: StepContext) -> Blocks:
        return {}

    def worked(self, context: StepContext) -> Blocks:
        update, outcome = self.update(context), _outcome(context.step)
        return {**update, "pager": context.pager, "outcome": outcome, **self.origins(context)}

    def preview(self, context: Context, invitation: Text) -> Blocks:
        explainer = context.explainer
        return {
            "gradientRule": gradient_rule(context),
            "hypothesis": None if isinstance(explainer, ModelExplainer) else explainer.hypothesis(),
            "invitation": invitation,
        }

    def key(self, context: Context) -> list[Cells]:
        experiment, explainer = context.frame.experiment, context.explainer
        rows: list[Cells] = [("g", "", tr("the gradient of the cost J"))]
        if isinstance(explainer, ModelExplainer):
            rows += [
                (explainer.link().letter, "f", tr("the model's output")),
                ("x", "x", row_meaning(experiment)),
                ("m", "n", tr("the number of rows")),
            ]
        if experiment.values.get("batch"):
            rows.append(("n", "", tr("the rows in a batch")))
        return rows


class FixedRateExplainer(OptimizerExplainer):
    """A subclass gives its `name`, `rule_latex` and `update`."""

    def origins(self, context: StepContext) -> Blocks:
        detail = context.step.detail(RateStep)
        return gradient_blocks(context, detail.gradient, detail.rows)

    def key(self, context: Context) -> list[Cells]:
        return [("α", "η", tr("the learning rate")), *super().key(context)]


def _outcome(arithmetic: StepArithmetic) -> Text | None:
    """A step on a batch does not work out J."""
    old, new = arithmetic.before.cost, arithmetic.after.cost
    if old is None or new is None:
        return None
    digits = next((n for n in range(4, 12) if figure(old, n) != figure(new, n)), 4)
    facts = {"old": figure(old, digits), "new": figure(new, digits)}
    if facts["old"] == facts["new"]:
        return Text(tr("J stays at {new}.", **facts), centred=True)
    words = (
        tr("J falls from {old} to {new}.", **facts)
        if new < old
        else tr("J rises from {old} to {new}.", **facts)
    )
    return Text(words, centred=True)
