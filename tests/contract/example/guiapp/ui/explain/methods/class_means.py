"""Class means, explained: the sum and the count that make one class's centre."""

from guiapp.core.experiment.experiment import Experiment
from guiapp.core.methods.class_means import Averaged, ClassMeans
from guiapp.ui.explain.base import Context, MethodExplainer, StepContext
from guiapp.ui.explain.methods.equations import row_meaning
from guiapp.ui.kit.page import Blocks, Text
from guiapp.ui.kit.table import Cells, equations, figure
from guiapp.words import tr
from guiapp.words.datasets import class_names
from guiapp.words.numbers import subscript

_MOST_FEATURES = 4  # worked out


class ClassMeansExplainer(MethodExplainer):
    name = ClassMeans.name

    def rule_latex(self, experiment: Experiment) -> str:
        return r"\mu_k ≔ \frac{1}{n_k} \sum_{i=1}^{m} y_k^{(i)} \, x^{(i)}"

    def worked(self, context: StepContext) -> Blocks:
        label, count = context.step.detail(Averaged)
        name = class_names(context.step.experiment.data)[label]
        lines = [
            (
                tr("mean of {x}", x=f"x{subscript(j)}"),
                "=",
                f"{figure(mean * count)} / {count}",
                "=",
                figure(mean),
            )
            for j, mean in enumerate(context.step.after.params["centres"][label, :_MOST_FEATURES], 1)
        ]
        words = tr("The centre of “{name}” goes to the mean of its training rows.", name=name)
        return {"class": Text(words, "", centred=True), "means": equations(tr("The update"), lines)}

    def key(self, context: Context) -> list[Cells]:
        return [
            ("x", "", row_meaning(context.frame.experiment)),
            ("yₖ", "", tr("1 if it is of class k, else 0")),
            ("m", "", tr("the number of training rows")),
            ("nₖ", "", tr("how many are of class k")),
            ("μₖ", "", tr("the centre of class k")),
        ]
