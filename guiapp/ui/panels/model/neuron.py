"""A linear model drawn as one neuron, and as pictures where its inputs are pixels."""

import math

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent

from guiapp.core.analysis.metrics import shares_probability
from guiapp.core.arrays import Floats
from guiapp.core.data.features import Term
from guiapp.core.models import Model
from guiapp.core.models.logistic import sigmoid
from guiapp.ui.kit import theme
from guiapp.ui.kit.table import figure
from guiapp.ui.panels.parts import Diagram
from guiapp.ui.plotting.painter import PlotPainter, premultiplied
from guiapp.words import tr
from guiapp.words.names import term_text

_MOST_INPUTS = 7
SIDE = 8  # of a digit, in pixels
_SHADES = 32
_ACROSS = 5


def sign_colours(model: Model) -> tuple[str, str]:
    """For negative and positive. With two classes, each sign speaks for one of them."""
    style = theme.current()
    if model.outputs > 1:
        return style.caution, style.accent
    return style.class_colour(1 - model.positive), style.class_colour(model.positive)


def draw_signs(painter: PlotPainter, colours: tuple[str, str]) -> None:
    """A key to the two colours, in the bottom right corner."""
    corner = painter.text(painter.area.bottomRight(), "■ +", colours[1], (1, 1), bold=True).bottomLeft()
    painter.text(corner, "■ −", colours[0], (1, 1), bold=True)


class Shading:
    """Pixels for values from −1 to 1, clear at 0."""

    def __init__(self, colours: tuple[str, str]) -> None:
        strength = np.linspace(0, 0.9, _SHADES + 1)
        self._table = np.append(
            premultiplied(colours[0], strength[:0:-1]), premultiplied(colours[1], strength)
        )

    def __call__(self, values: Floats) -> NDArray[np.uint32]:
        return self._table.take((np.nan_to_num(values).clip(-1, 1) * _SHADES + _SHADES + 0.5).astype(int))


def shares(values: Floats) -> Floats:
    """Of the largest."""
    values = np.nan_to_num(values)
    return values / (np.abs(values).max(initial=0) or 1)


class NeuronPlot(Diagram):
    def __init__(self) -> None:
        tip = tr("Each input is multiplied by its weight; the sum is the score, which gives the output.")
        super().__init__(tr("The model as a neuron"), tip, "neuronPlot")
        self._model: Model | None = None
        self.inputs: list[tuple[str, float]] = []
        self._left_out = 0

    def set(self, model: Model, terms: tuple[Term, ...], weights: Floats) -> None:
        kept = np.sort(np.argsort(-np.abs(weights), kind="stable")[:_MOST_INPUTS])
        self._model, self._left_out = model, len(terms) - len(kept)
        self.inputs = [(term_text(terms[j]), weights[j]) for j in kept]
        self.setMinimumHeight(theme.current().px(max(120, 25 * (len(kept) + bool(self._left_out)))))
        self.redraw()

    def draw(self, painter: PlotPainter) -> None:
        if (model := self._model) is None:
            return
        style, qt, area, colours = painter.style, painter.qt, painter.area, sign_colours(model)
        px, count = style.px, len(self.inputs)
        pitch = min(px(52), (area.height() - px(20) * bool(self._left_out)) / count)
        middle = area.center().y() - px(10) * bool(self._left_out)
        total, link, end = (
            QPointF(area.left() + share * area.width(), middle) for share in (0.58, 0.77, 0.96)
        )
        strengths, radius = (
            shares(np.array([weight for _, weight in self.inputs])),
            min(px(14), pitch / 2 - 1),
        )
        for index, ((name, weight), strength) in enumerate(zip(self.inputs, strengths, strict=True)):
            start = QPointF(area.left() + px(28), middle + (index - (count - 1) / 2) * pitch)
            knee = QPointF(area.left() + 0.38 * area.width(), start.y())
            painter.pen(colours[int(weight > 0)] if weight else style.edge, 1 + 3 * abs(strength))
            words, at = figure(weight), (start + knee) / 2 + QPointF(px(8), 0)
            half = QPointF(px(4 + 3.8 * len(words)), 0)
            qt.drawLine(start, at - half)
            qt.drawPolyline([at + half, knee, total])
            wide = max(radius, px(4 + 3.2 * len(name)))
            self._node(painter, start, min(px(27), wide), radius, name)
            painter.text(at, words)
        painter.arrow(painter.place(total), painter.place(end - QPointF(px(8), 0)), style.muted, 1.5)
        self._node(painter, total, px(19), px(19), "Σ")
        self._node(painter, link, px(21), px(19), "", corner=px(6))
        scores = np.linspace(-1, 1, 41)
        shape = {"perceptron": np.sign(scores + 1e-9), "least-squares": scores}.get(
            model.name, 2 * sigmoid(6 * scores) - 1
        )
        painter.pen(style.accent, 1.8)
        qt.drawPolyline([link + QPointF(px(14) * s, -px(10) * h) for s, h in zip(scores, shape, strict=True)])
        names = {"perceptron": tr("sign"), "least-squares": tr("as it is")}
        joint = shares_probability(model)
        below = QPointF(0, px(20))
        painter.text(total + below, tr("score"), style.muted, (0.5, 0))
        painter.text(
            link + below,
            tr("softmax") if joint else names.get(model.name, tr("sigmoid")),
            style.muted,
            (0.5, 0),
        )
        painter.text(end, "f" if model.name == "perceptron" else "h", bold=True)
        if self._left_out:
            words = tr(
                "The {shown} largest weights; {count:,} more are not drawn.",
                shown=count,
                count=self._left_out,
            )
            painter.text(area.bottomLeft(), words, style.muted, (0, 1))

    def _node(
        self, painter: PlotPainter, at: QPointF, across: float, up: float, text: str, corner: float = 0
    ) -> None:
        box = QRectF(at.x() - across, at.y() - up, 2 * across, 2 * up)
        painter.pen(painter.style.faint, 1)
        painter.qt.setBrush(QColor(painter.style.surface))
        painter.qt.drawRoundedRect(box, corner or up, corner or up)
        painter.pen(painter.style.ink)
        painter.qt.setFont(theme.font(16 if text == "Σ" else 12))
        painter.qt.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


class DigitsPlot(Diagram):
    chosen = Signal(int)

    def __init__(self) -> None:
        tip = tr("Each class's weight on every pixel. Click a picture to see that class's numbers.")
        super().__init__(tr("The weights as pictures"), tip, "digitsPlot")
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
            painter.image(shading(shares(picture)), window, smooth=False)
            painter.pen(painter.style.ink if chosen else painter.style.edge, 1.5 if chosen else 1)
            painter.qt.drawRect(painter.rect(window))
            painter.text(painter.point((left + 0.44, top - 0.88)), name[:8], anchor=(0.5, 0), bold=chosen)

    def pressed(self, at: QPointF, event: QMouseEvent) -> None:
        across, up = self.mapping.place(at)
        index = math.floor(-up / 1.25) * _ACROSS + math.floor(across)
        if 0 <= across < _ACROSS and 0 <= index < len(self.pictures):
            self.chosen.emit(index)
