"""What the model makes of one point, from its values to its verdict."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from guiapp.core.arrays import Floats
from guiapp.core.experiment.problem import DataProblem
from guiapp.ui.kit import theme
from guiapp.ui.kit.widgets import as_tip, column, describe, label
from guiapp.ui.panels.parts import Line
from guiapp.ui.panels.threshold import TITLE_WIDTH
from guiapp.ui.plotting.markers import paint_marker
from guiapp.words import tr
from guiapp.words.datasets import class_names
from guiapp.words.numbers import number
from guiapp.workbench.frame import Frame

_MOST_VALUES = 64
_ROW = 18  # pixels


class Reading(NamedTuple):
    x: Floats
    z: Floats
    scores: Floats  # one for two classes, else one a class
    chances: Floats | None  # one a class
    predicted: int | None  # None if the scores overflowed


def read(frame: Frame, x: Floats) -> Reading:
    assert frame.fit and isinstance(frame.problem, DataProblem)
    scores, (label,) = frame.fit.predict(x[None])
    with np.errstate(all="ignore"):
        z = frame.problem.design.standard.apply(x)
    chances, predicted = frame.fit.probabilities(scores), None if np.isnan(scores).any() else int(label)
    return Reading(x, z, scores[:, 0], None if chances is None else chances.ravel(), predicted)


class Bars(QWidget):
    """Each class's probability; or its score, where many classes have no probabilities."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("probeChances")
        self.setAccessibleName(tr("Probability of each class"))
        self._names: Sequence[str] = ()
        self._reading: Reading | None = None
        self.texts: list[str] = []

    def present(self, names: Sequence[str], reading: Reading | None) -> None:
        if reading is self._reading and names == self._names:
            return
        self._names, self._reading = names, reading
        values = () if reading is None else reading.scores if reading.chances is None else reading.chances
        self.texts = [number(value, steady=True) for value in values]
        self.setAccessibleDescription("; ".join(map(": ".join, zip(names, self.texts, strict=False))))
        self.setFixedHeight(self._rows * theme.current().px(_ROW))
        self.update()

    @property
    def _rows(self) -> int:
        return len(self._names) if len(self._names) <= 3 else math.ceil(len(self._names) / 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        style, reading, middle = theme.current(), self._reading, Qt.AlignmentFlag.AlignVCenter
        px, columns = style.px, 1 + (self._rows < len(self._names))
        width = (self.width() + px(12)) / columns - px(12)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(12))
            for k, name in enumerate(self._names):
                box = QRectF(
                    k // self._rows * (width + px(12)), k % self._rows * px(_ROW), width, px(_ROW) - 2
                )
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(style.surface))
                painter.drawRoundedRect(box, 3, 3)
                if reading and reading.chances is not None and reading.chances[k] > 0:
                    painter.setBrush(theme.tint(style.class_colour(k), 0.3))
                    painter.drawRoundedRect(box.adjusted(0, 0, (reading.chances[k] - 1) * width, 0), 3, 3)
                at = box.center()
                at.setX(box.left() + px(10))
                paint_marker(painter, at, k, px(4), style.class_colour(k), False)
                painter.setPen(style.ink)
                box.adjust(px(20), 0, -px(6), 0)
                name = painter.fontMetrics().elidedText(
                    name[:200], Qt.TextElideMode.ElideRight, int(box.width()) - px(70)
                )
                painter.drawText(box, middle | Qt.TextFlag.TextSingleLine, name)
                painter.drawText(
                    box, middle | Qt.AlignmentFlag.AlignRight, self.texts[k] if self.texts else "–"
                )


class Readout(QWidget):
    """It keeps its size whether or not there is a point, so that nothing jumps under the mouse."""

    def __init__(self) -> None:
        super().__init__()
        grid, self._bars = QGridLayout(), Bars()
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(theme.GAP)
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(0, theme.current().px(TITLE_WIDTH))
        self._lines: list[Line] = []
        for name, text, tip in (
            ("Values", tr("Values"), tr("The point, in the data's own units.")),
            (
                "Standardised",
                tr("Standardised"),
                tr("z = (x − μ) / σ, with μ and σ from the training points."),
            ),
            ("Score", tr("Score"), tr("What the model computes before it decides, such as θᵀx.")),
            ("Verdict", tr("Verdict"), tr("The class that the model gives this point.")),
        ):
            grid.addWidget(describe(label(text, "muted"), text, tip), len(self._lines), 0)
            line = Line(f"probe{name}", "strong" if name == "Verdict" else "")
            grid.addWidget(line, len(self._lines), 1)
            self._lines.append(describe(line, text, tip))
        self.setLayout(column(grid, self._bars, gap=4))

    def present(self, frame: Frame, reading: Reading | None) -> None:
        assert frame.fit
        names = class_names(frame.projected.data)
        has_bars = len(names) > 2 or frame.fit.link.has_probabilities
        self._bars.setVisible(has_bars)
        self._bars.present(names, reading)
        texts = (
            _texts(frame, reading, names)
            if reading
            else (tr("Point at the canvas, or type above"), "–", "–", "–")
        )
        for line, text in zip(self._lines, texts, strict=True):
            line.setText(text)
            line.setToolTip(as_tip(text))


def _texts(frame: Frame, reading: Reading, names: Sequence[str]) -> tuple[str, ...]:
    z = _listed(reading.z)
    if not frame.experiment["standardize"]:
        z = tr("{values}, not used in training", values=z)
    verdict = (
        tr("None: too far out to compute") if reading.predicted is None else names[reading.predicted][:200]
    )
    return _listed(reading.x, 6), z, _listed(reading.scores), verdict


def _listed(values: Floats, digits: int = 4) -> str:
    text = ", ".join(number(value, digits) for value in values[:_MOST_VALUES].tolist())
    return text if len(values) == 1 else f"({text}{', …' * (len(values) > _MOST_VALUES)})"
