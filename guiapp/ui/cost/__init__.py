"""J(θ) as training goes on."""

from guiapp.ui.cost.plot import CostPlot
from guiapp.ui.cost.view import CostView

__all__ = ["CostPlot", "CostView"]
