"""Least squares, explained."""

from guiapp.core.models.least_squares import LeastSquares
from guiapp.ui.explain.models.linear import SCORE, LinearExplainer
from guiapp.ui.explain.texts import SQUARED, LinkText, LossText
from guiapp.words import tr


class LeastSquaresExplainer(LinearExplainer):
    name = LeastSquares.name

    def hypothesis_latex(self) -> str:
        return f"h(x) = {SCORE}"

    def link(self) -> LinkText:
        return LinkText(tr("as it is"), "h", tr("h = the score itself"), reach=1, bounds=None, doubt=0.5)

    def loss(self) -> LossText:
        return SQUARED
