"""A plot with no axes."""

from guiapp.ui.kit.widgets import describe
from guiapp.ui.plotting.plot import Plot


class Diagram(Plot):
    """A picture that a subclass draws. The title and the tip describe it, and `name` is its object name."""

    def __init__(self, title: str, tip: str, name: str) -> None:
        super().__init__(title)
        describe(self, title, tip).setObjectName(name)
        self.hideAxis("left")
        self.hideAxis("bottom")
        self.plotItem.layout.setContentsMargins(0, 0, 0, 0)
