"""The built-in surfaces, explained."""

from typing import ClassVar

from guiapp.core.experiment.experiment import Experiment
from guiapp.core.models.surfaces import Bowl, Rosenbrock, Valley
from guiapp.ui.explain.base import Explainer, ModelContext
from guiapp.ui.kit.page import Blocks, Text
from guiapp.words import tr


class SurfaceExplainer(Explainer):
    """A subclass gives the LaTeX of J and of its gradient."""

    cost: ClassVar[str]
    gradient: ClassVar[str]

    def hypothesis_latex(self) -> str:
        return rf"J(\theta) = {self.cost}"

    def gradient_latex(self, experiment: Experiment, rows: int) -> str:
        return self.gradient

    def model_page(self, context: ModelContext) -> Blocks:
        note = Text(tr("A surface has no data and no neurons: θ is just a place on it."))
        return {"hypothesis": self.hypothesis(), "entry": context.entry, "idle": note}


class BowlExplainer(SurfaceExplainer):
    name = Bowl.name
    cost = r"(\theta_1 - 5)^2 + (\theta_2 - 5)^2"
    gradient = r"g_j = 2 \, (\theta_j - 5)"


class ValleyExplainer(SurfaceExplainer):
    name = Valley.name
    cost = r"\theta_1^2 + 25 \, \theta_2^2"
    gradient = r"g_1 = 2 \, \theta_1 \qquad g_2 = 50 \, \theta_2"


class RosenbrockExplainer(SurfaceExplainer):
    name = Rosenbrock.name
    cost = r"(1 - \theta_1)^2 + 100 \, (\theta_2 - \theta_1^2)^2"
    gradient = r"g_2 = 200 \, (\theta_2 - \theta_1^2) \qquad g_1 = 2 \, (\theta_1 - 1) - 2 \, \theta_1 \, g_2"
