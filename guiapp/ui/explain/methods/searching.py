"""What the explainers of methods with a line search share."""

from abc import abstractmethod
from typing import ClassVar

import numpy as np

from guiapp.core.experiment.experiment import Experiment
from guiapp.core.methods.searching import SearchStep
from guiapp.ui.explain.base import Context, StepContext
from guiapp.ui.explain.methods.equations import update_lines
from guiapp.ui.explain.methods.gradient import gradient_blocks
from guiapp.ui.explain.methods.optimizer import OptimizerExplainer
from guiapp.ui.explain.methods.search_plots import SearchPlots
from guiapp.ui.kit.page import Blocks, Text, heading
from guiapp.ui.kit.table import Cells, Table, factor, figure
from guiapp.words import tr


class SearchingExplainer(OptimizerExplainer):
    """A subclass gives its `name`, `direction_latex` and `direction`."""

    direction_latex: ClassVar[str]

    @abstractmethod
    def direction(self, context: StepContext) -> tuple[str, Table | None]:
        """Why d is not straight downhill, and any arithmetic that shows it."""

    def rule_latex(self, experiment: Experiment) -> str:
        return rf"\theta ≔ \theta + t \, d \qquad {self.direction_latex}"

    def update(self, context: StepContext) -> Blocks:
        search = context.step.detail(SearchStep)
        length = figure(search.length)
        return {"update": update_lines(context, lambda j: ("+", length, "×", factor(search.direction[j])))}

    def origins(self, context: StepContext) -> Blocks:
        search, plots = context.step.detail(SearchStep), context.page.keep(SearchPlots)
        plots.direction.set(search)
        plots.search.set(context.step, context.frame.running)
        downhill, direction = -search.gradient, search.direction
        if np.array_equal(direction, downhill):
            why, mixing = tr("In this step d is simply −g, straight downhill."), None
        else:
            why, mixing = self.direction(context)
        cells = [(p.name, figure(downhill[p.place]), figure(direction[p.place])) for p in context.shown]
        tip = tr("Plain gradient descent would go along −g; this method goes along d.")
        trials = [(str(n), figure(t), figure(cost, 7)) for n, (t, cost) in enumerate(search.trials, 1)]
        trials_tip = tr("Lengths are tried until J has fallen, and its slope has flattened, enough.")
        return {
            "plots": plots,
            "directionTitle": heading(tr("The direction")),
            "directionWhy": Text(why),
            "direction": Table(tr("The direction"), tip, cells, ("", "−g", "d")),
            "mixing": mixing,
            "trialsTitle": heading(tr("The line search")),
            "trials": Table(tr("The line search"), trials_tip, trials, (tr("trial"), "t", "J(θ + t d)")),
            **gradient_blocks(context, search.gradient),
        }

    def key(self, context: Context) -> list[Cells]:
        return [("t, d", "", tr("the step's length and direction")), *super().key(context)]


class QuasiNewtonExplainer(SearchingExplainer):
    """For the methods that learn the curvature as they go."""

    direction_latex = r"d = {-B} \, g"

    def direction(self, context: StepContext) -> tuple[str, None]:
        return tr("B estimates the inverse of the curvature from how g changed in earlier steps."), None
