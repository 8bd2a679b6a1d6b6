"""Logistic regression, explained."""

from guiapp.core.models.logistic import Logistic, SquaredSigmoid
from guiapp.ui.explain.models.linear import SCORE, LinearExplainer
from guiapp.ui.explain.texts import SQUARED, LinkText, LossText, cross_entropy, sigmoid, sigmoid_latex

_SQUARED_SIGMOID = SQUARED._replace(
    slope_latex=r"(h^{(i)} - y^{(i)}) \, h^{(i)} (1 - h^{(i)})", slope="(h−y)h(1−h)"
)


class LogisticExplainer(LinearExplainer):
    name = Logistic.name

    def hypothesis_latex(self) -> str:
        return sigmoid_latex(SCORE)

    def link(self) -> LinkText:
        return sigmoid()

    def loss(self) -> LossText:
        is_squared = isinstance(self.model.loss, SquaredSigmoid)
        return _SQUARED_SIGMOID if is_squared else cross_entropy(is_joint=False)
