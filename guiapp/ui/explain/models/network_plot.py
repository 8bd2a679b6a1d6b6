"""A network's weights, with a thumbnail of what each neuron responds to over the canvas's plane."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor

from guiapp.core.arrays import Floats
from guiapp.core.data.projection import Plane
from guiapp.core.models.network import Network
from guiapp.ui.explain.models.signs import Shading, draw_signs, relative, sign_colours
from guiapp.ui.kit import theme
from guiapp.ui.kit.page import as_picture
from guiapp.ui.plotting.diagram import Diagram
from guiapp.ui.plotting.painter import PlotPainter, Window
from guiapp.words import tr
from guiapp.words.names import term_text
from guiapp.words.numbers import number

_CELLS = 20  # along a thumbnail's side
_GAP = 4  # cells between thumbnails
MOST_NEURONS = 32  # in a column; only the inputs and outputs can have more
_MOST_LINES = 120  # each costs a frame some tens of microseconds
_WEIGHT_CLASSES = 4


class NetworkPlot(Diagram):
    """The layers in columns, joined by lines as strong as their weights."""

    def __init__(self) -> None:
        tip = tr("Each square shows a neuron's output over the canvas; strong lines are large weights.")
        super().__init__(tr("The network"), tip, "networkPlot")
        as_picture(self, most=640)
        self._tip = self.toolTip()
        self.responses: list[Floats] = []  # of each layer: neurons × down × across
        self._layers: list[tuple[Floats, Floats]] = []
        self._names: tuple[list[str], list[str]] = [], []
        self._colours = "", ""
        self._centred = False  # whether hidden neurons rest at 0.5
        self._grid: tuple[object, Floats] | None = None
        self._under: tuple[int, int] | None = None  # a layer and a neuron

    @property
    def is_pruned(self) -> bool:
        return sum(weights.size for weights, _ in self._layers) > _MOST_LINES

    def set(
        self, model: Network, theta: Floats, plane: Plane, window: Window, classes: tuple[str, ...]
    ) -> None:
        layers = model.layers(theta)
        with np.errstate(all="ignore"):
            if self._grid is None or self._grid[0] != (model, plane, window):
                across, down = np.linspace(*window[:2], _CELLS), np.linspace(*window[:1:-1], _CELLS)
                places = np.stack(np.meshgrid(across, down), axis=-1).reshape(-1, 2)
                self._grid = (model, plane, window), model.features.expand(plane.lift(places))
                inputs = [term_text(term) for term in model.features.terms[:MOST_NEURONS]]
                self._names = inputs, [*classes] if model.outputs > 1 else [classes[model.positive]]
                self._under = None
            *signals, scores = model.forward(layers, self._grid[1])
            signals.append(model.link.output(scores))
        self.responses = [signal[:MOST_NEURONS].reshape(-1, _CELLS, _CELLS) for signal in signals]
        self._layers = [(weights[:MOST_NEURONS, :MOST_NEURONS], biases) for weights, biases in layers]
        self._colours = sign_colours(model)
        self._centred = model.values["activation"] == "sigmoid"
        tallest = max(map(len, self.responses))
        self.setMinimumHeight(theme.current().px(min(max(160, 28 * tallest), max(260, 15 * tallest))))
        self.redraw()

    def draw(self, painter: PlotPainter) -> None:
        if not self.responses:
            return
        style, shading, (side, centres) = painter.style, Shading(self._colours), self._layout(painter.area)
        for depth, (weights, _) in enumerate(self._layers):
            self._draw_weights(
                painter, depth, weights, centres[depth] + (side / 2, 0), centres[depth + 1] - (side / 2, 0)
            )
        for depth, column in enumerate(centres):
            boxes = [QRectF(x - side / 2, y - side / 2, side, side) for x, y in column.tolist()]
            strip = np.pad(shading(self._tones(depth)), ((0, 0), (0, _GAP), (0, 0))).reshape(-1, _CELLS)[
                :-_GAP
            ]
            _draw_image(
                painter, strip, boxes[0].united(boxes[-1])
            )  # one image a layer is far quicker than one a neuron
            painter.pen(style.edge, 1)
            painter.qt.drawRects(boxes)
        painter.qt.setFont(theme.font(11 if side > style.px(14) else 9))
        painter.pen(style.muted)
        metrics = painter.qt.fontMetrics()
        for name, (x, y) in zip(self._names[0], centres[0].tolist(), strict=True):
            painter.qt.drawText(QPointF(x - side / 2 - 4 - metrics.horizontalAdvance(name), y + 4), name)
        for name, (x, y) in zip(self._names[1], centres[-1].tolist(), strict=False):
            room = int(painter.area.right() - x - side / 2 - 4)
            painter.qt.drawText(
                QPointF(x + side / 2 + 4, y + 4), metrics.elidedText(name, Qt.TextElideMode.ElideRight, room)
            )
        draw_signs(painter, self._colours)
        if self._under:
            self._draw_enlarged(
                painter, shading, *self._under, QPointF(*centres[self._under[0]][self._under[1]]), side
            )

    def hovered(self, at: QPointF | None) -> None:
        under = None
        if at is not None and self.responses:
            side, centres = self._layout(self.mapping.area)
            for depth, column in enumerate(centres):
                for neuron in np.flatnonzero(np.abs(column - at.toTuple()).max(axis=1) <= 0.6 * side):
                    under = depth, int(neuron)
        if under != self._under:
            self._under = under
            self.setToolTip("" if under else self._tip)  # it would cover the enlargement
            self.redraw()

    def _layout(self, area: QRectF) -> tuple[float, list[Floats]]:
        """A thumbnail's side, and the centres of each layer's, in pixels."""
        px, counts = theme.current().px, [len(layer) for layer in self.responses]
        before, after = (px(10 + 6 * min(10, max(map(len, names)))) for names in self._names)
        left, right, spacing = area.left() + before, area.right() - after, 1 + _GAP / _CELLS
        side = min(
            px(48), (area.height() - px(16)) / max(counts) / spacing, (right - left) / len(counts) / 1.8
        )
        across = np.linspace(left + side / 2, right - side / 2, len(counts))
        return side, [
            np.column_stack(
                [np.full(n, x), area.center().y() - px(8) + (np.arange(n) - (n - 1) / 2) * side * spacing]
            )
            for x, n in zip(across, counts, strict=True)
        ]

    def _tones(self, depth: int) -> Floats:
        """From −1 to 1. What has no bounds of its own is scaled by each neuron's largest response."""
        values, last = self.responses[depth], depth == len(self._layers)
        if last and len(values) > 1:
            return values
        if last or (depth and self._centred):
            return 2 * values - 1
        with np.errstate(all="ignore"):
            return values / np.maximum(1, np.abs(values).max(axis=(1, 2), keepdims=True))

    def _draw_weights(
        self, painter: PlotPainter, depth: int, weights: Floats, starts: Floats, ends: Floats
    ) -> None:
        """The largest; or under the mouse, all of one neuron's."""
        sizes = np.abs(relative(weights))
        if self._under:
            (layer, neuron), shown = self._under, np.zeros(weights.shape, bool)
            if layer in (depth, depth + 1):
                (shown.T if layer == depth else shown)[neuron] = True
        else:
            allowed = _MOST_LINES // len(self._layers) if self.is_pruned else sizes.size
            shown = np.isin(np.arange(sizes.size), np.argsort(-sizes, axis=None)[:allowed]).reshape(
                sizes.shape
            )
        classes = np.ceil(sizes * _WEIGHT_CLASSES)
        for size in range(1, _WEIGHT_CLASSES + 1):
            for positive, colour in enumerate(self._colours):
                targets, sources = np.nonzero(shown & (classes == size) & ((weights > 0) == positive))
                if len(targets):
                    width = 1 if self.is_pruned else max(1, 0.55 * size)  # only a hairline is quick
                    painter.pen(theme.tint(colour, 0.1 + 0.2 * size), width)
                    painter.qt.drawLines(
                        [QLineF(*line) for line in np.hstack([starts[sources], ends[targets]]).tolist()]
                    )

    def _draw_enlarged(
        self, painter: PlotPainter, shading: Shading, depth: int, neuron: int, at: QPointF, side: float
    ) -> None:
        size, area, values = painter.style.px(96), painter.area, self.responses[depth][neuron]
        left = area.right() - size - 1 if at.x() < area.center().x() else area.left() + 1  # off its own lines
        box = QRectF(left, max(area.top() + 1, at.y() - 1.5 * size), size, size)
        painter.qt.fillRect(box, QColor(painter.style.paper))
        _draw_image(painter, shading(self._tones(depth)[neuron]), box)
        painter.pen(painter.style.ink, 1)
        painter.qt.drawRects([box, QRectF(at.x() - side / 2, at.y() - side / 2, side, side)])
        words = tr("{low} to {high}", low=number(values.min(), 2), high=number(values.max(), 2))
        if depth:
            words += "\n" + tr("bias {bias}", bias=number(self._layers[depth - 1][1][neuron, 0]))
        painter.text(QPointF(box.center().x(), box.bottom() + 2), words, anchor=(0.5, 0), card=True)


def _draw_image(painter: PlotPainter, pixels: NDArray[np.uint32], box: QRectF) -> None:
    (left, top), (right, bottom) = painter.place(box.topLeft()), painter.place(box.bottomRight())
    painter.image(pixels, (left, right, bottom, top))
