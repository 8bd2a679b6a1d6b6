"""Conjugate gradient, explained."""

import numpy as np

from guiapp.core.methods.conjugate import ConjugateGradient
from guiapp.core.methods.searching import SearchStep
from guiapp.ui.explain.base import StepContext
from guiapp.ui.explain.methods.equations import lines
from guiapp.ui.explain.methods.searching import SearchingExplainer
from guiapp.ui.kit.table import Cells, Table, factor, figure
from guiapp.words import tr


class ConjugateExplainer(SearchingExplainer):
    name = ConjugateGradient.name
    direction_latex = r"d ≔ {-g} + \beta \, d"

    def direction(self, context: StepContext) -> tuple[str, Table]:
        search, last = context.step.detail(SearchStep), context.step.before.detail
        beta, old = figure(search.memory), last.direction if last else np.zeros_like(search.direction)

        def mix(j: int) -> Cells:
            return ":=", figure(-search.gradient[j]), "+", beta, "×", factor(old[j])

        why = tr("d keeps β = {beta} times the direction before.", beta=beta)
        return why, lines(context, tr("The direction"), "d", mix, search.direction)
