"""A linear model's weights as pictures, where its inputs are pixels."""

import math
from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QMouseEvent

from guiapp.core.arrays import Floats
from guiapp.core.data.features import Term
from guiapp.core.models import Model
from guiapp.ui.explain.models.signs import Shading, draw_signs, relative, sign_colours
from guiapp.ui.kit.page import as_picture
from guiapp.ui.plotting.diagram import Diagram
from guiapp.ui.plotting.painter import PlotPainter
from guiapp.words import tr

SIDE = 8  # of a digit, in pixels
_ACROSS = 5


class DigitsPlot(Diagram):
    """A small picture for each class. A click chooses that class."""

    def __init__(self, choose: Callable[[int], None]) -> None:
        tip = tr("Each class's weight on every pixel. Click a picture to see that class's numbers.")
        super().__init__(tr("The weights as pictures"), tip, "digitsPlot")
        as_picture(self, least=200)
        self._choose = choose
        self.pictures = np.empty((0, SIDE, SIDE))
        self._names: tuple[str, ...] = ()
        self._output, self._colours = 0, ("", "")

    def set(
        self, model: Model, terms: tuple[Term, ...], weights: Floats, names: tuple[str, ...], output: int
    ) -> None:
        pixels = np.zeros((len(weights), SIDE * SIDE))
        plain = [index for index, term in enumerate(terms) if len(term) == 1]
        pixels[:, [terms[index][0] for index in plain]] = weights[:, plain]
        self.pictures, self._output = pixels.reshape(-1, SIDE, SIDE), output
        self._names = names if model.outputs > 1 else (names[model.positive],)
        self._colours = sign_colours(model)
        lines = math.ceil(len(weights) / _ACROSS)
        self.set_window((0, min(_ACROSS, len(weights)), -1.25 * lines - 0.25, 0), equal=True)
        self.redraw()

    def draw(self, painter: PlotPainter) -> None:
        if not self._names:
            return
        shading = Shading(self._colours)
        draw_signs(painter, self._colours)
        for index, (picture, name) in enumerate(zip(self.pictures, self._names, strict=True)):
            left, top = index % _ACROSS + 0.06, -1.25 * (index // _ACROSS) - 0.04
            window, chosen = (left, left + 0.88, top - 0.88, top), index == self._output
            painter.image(shading(relative(picture)), window, smooth=False)
            painter.pen(painter.style.ink if chosen else painter.style.edge, 1.5 if chosen else 1)
            painter.qt.drawRect(painter.rect(window))
            painter.text(painter.point((left + 0.44, top - 0.88)), name[:8], anchor=(0.5, 0), bold=chosen)

    def pressed(self, at: QPointF, event: QMouseEvent) -> None:
        across, up = self.mapping.place(at)
        index = math.floor(-up / 1.25) * _ACROSS + math.floor(across)
        if 0 <= across < _ACROSS and 0 <= index < len(self.pictures):
            self._choose(index)
