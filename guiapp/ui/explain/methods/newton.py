"""Newton's method, explained."""

from guiapp.core.methods.newton import Newton
from guiapp.ui.explain.base import StepContext
from guiapp.ui.explain.methods.searching import SearchingExplainer
from guiapp.words import tr


class NewtonExplainer(SearchingExplainer):
    name = Newton.name
    direction_latex = r"d = {-H}^{-1} g"

    def direction(self, context: StepContext) -> tuple[str, None]:
        return tr("H holds the second derivatives of J, so d aims at the minimum, not just downhill."), None
