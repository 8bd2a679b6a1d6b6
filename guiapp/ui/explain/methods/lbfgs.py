"""L-BFGS, explained."""

from guiapp.core.methods.lbfgs import Lbfgs
from guiapp.ui.explain.methods.searching import QuasiNewtonExplainer


class LbfgsExplainer(QuasiNewtonExplainer):
    name = Lbfgs.name
