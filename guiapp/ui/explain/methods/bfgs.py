"""BFGS, explained."""

from guiapp.core.methods.bfgs import Bfgs
from guiapp.ui.explain.methods.searching import QuasiNewtonExplainer


class BfgsExplainer(QuasiNewtonExplainer):
    name = Bfgs.name
