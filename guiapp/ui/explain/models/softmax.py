"""Softmax regression, explained. With two classes it reads as logistic regression."""

from guiapp.core.models.softmax import Softmax
from guiapp.ui.explain.models.linear import SCORE, LinearExplainer
from guiapp.ui.explain.texts import LinkText, LossText, cross_entropy, sigmoid_latex, softmax, softmax_latex


class SoftmaxExplainer(LinearExplainer):
    name = Softmax.name

    def hypothesis_latex(self) -> str:
        if self.model.is_joint:
            return softmax_latex(r"\theta_k \cdot x", r"\theta_c \cdot x")
        return sigmoid_latex(SCORE)

    def link(self) -> LinkText:
        return softmax(self.model.is_joint)

    def loss(self) -> LossText:
        return cross_entropy(self.model.is_joint)
