"""What the explainers of models with θ share: the gradient of a mean loss with a penalty."""

from abc import abstractmethod

from guiapp.core.experiment.experiment import Experiment
from guiapp.ui.explain.base import ModelExplainer


class ParametricExplainer(ModelExplainer):
    @abstractmethod
    def share_latex(self) -> str:
        """What row (i) adds to the gradient's component j."""

    def gradient_latex(self, experiment: Experiment, rows: int) -> str:
        summed = experiment.values.get("gradient") == "sum"
        count = "n" if 0 < experiment.values.get("batch", 0) < rows else "m"
        mean = "" if summed else rf"\frac{{1}}{{{count}}} "
        latex = rf"g_j = {mean}\sum_{{i=1}}^{{{count}}} {self.share_latex()}"
        if experiment.values.get("l2"):
            whole = r"\lambda" if count == "m" else r"\frac{n \lambda}{m}"
            latex += " + " + (whole if summed else r"\frac{\lambda}{m}") + r" \, \theta_j"
        return latex
