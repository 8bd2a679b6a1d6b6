"""A linear model drawn as one neuron."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor

from guiapp.core.arrays import Floats
from guiapp.core.data.features import Term
from guiapp.core.models import Model
from guiapp.ui.explain.models.signs import relative, sign_colours
from guiapp.ui.explain.texts import LinkText
from guiapp.ui.kit import theme
from guiapp.ui.kit.page import as_picture
from guiapp.ui.kit.table import figure
from guiapp.ui.plotting.diagram import Diagram
from guiapp.ui.plotting.painter import PlotPainter
from guiapp.words import tr
from guiapp.words.names import term_text

_MOST_INPUTS = 7


class NeuronPlot(Diagram):
    """The largest weights, their sum, and the link's own curve."""

    def __init__(self) -> None:
        tip = tr("Each input is multiplied by its weight; the sum is the score, which gives the output.")
        super().__init__(tr("The model as a neuron"), tip, "neuronPlot")
        as_picture(self)
        self._shown: tuple[Model, LinkText] | None = None
        self.inputs: list[tuple[str, float]] = []
        self._left_out = 0

    def set(self, model: Model, link: LinkText, terms: tuple[Term, ...], weights: Floats) -> None:
        kept = np.sort(np.argsort(-np.abs(weights), kind="stable")[:_MOST_INPUTS])
        self._shown, self._left_out = (model, link), len(terms) - len(kept)
        self.inputs = [(term_text(terms[j]), weights[j]) for j in kept]
        self.setMinimumHeight(theme.current().px(max(120, 25 * (len(kept) + bool(self._left_out)))))
        self.redraw()

    def draw(self, painter: PlotPainter) -> None:
        if self._shown is None:
            return
        model, text = self._shown
        style, qt, area, colours = painter.style, painter.qt, painter.area, sign_colours(model)
        px, count = style.px, len(self.inputs)
        pitch = min(px(52), (area.height() - px(20) * bool(self._left_out)) / count)
        middle = area.center().y() - px(10) * bool(self._left_out)
        total, link, end = (
            QPointF(area.left() + share * area.width(), middle) for share in (0.58, 0.77, 0.96)
        )
        strengths, radius = (
            relative(np.array([weight for _, weight in self.inputs])),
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
        outputs = model.link.output(model.link.cut() + text.reach * scores[None])[0]
        low, high = text.bounds or (outputs[0], outputs[-1])
        shape = 2 * (outputs - low) / (high - low) - 1
        painter.pen(style.accent, 1.8)
        qt.drawPolyline([link + QPointF(px(14) * s, -px(10) * h) for s, h in zip(scores, shape, strict=True)])
        below = QPointF(0, px(20))
        painter.text(total + below, tr("score"), style.muted, (0.5, 0))
        painter.text(link + below, text.name, style.muted, (0.5, 0))
        painter.text(end, text.letter, bold=True)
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
