"""Numbers in columns, painted in one pass, so that new numbers never lay the page out again."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from guiapp.ui.kit import theme
from guiapp.words import tr
from guiapp.words.numbers import number

Cells = Sequence[str]


class Table(NamedTuple):
    """Without a head it is a set of equations, drawn close together, with each result picked out."""

    name: str
    tip: str
    rows: Sequence[Cells]
    head: Cells = ()
    keys: Sequence[int] = ()  # what each of the first rows stands for, told on hover and on a click
    marked: Sequence[int] = ()  # keys
    totals: int = 0  # how many rows stand under a rule, the last being the result
    prose: bool = False


def equations(name: str, rows: Sequence[Cells]) -> Table:
    return Table(name, tr("Each number is rounded, so a pencil may differ in the last digit."), rows)


def figure(value: float, digits: int = 4) -> str:
    """Whole numbers as they are; others keep their trailing zeros, and so their width."""
    whole = abs(value) < 1e7 and math.isclose(value, round(value), rel_tol=1e-12)
    return number(value, digits, steady=not whole)


def figures(old: float, new: float) -> tuple[str, str]:
    """To the same decimal place, and to none that the four digits of their difference cannot vouch for."""
    if not 0 < abs(new - old) < math.inf:
        return figure(old, 5), figure(new, 5)
    last = max(_decade(max(abs(old), abs(new))) - 4, _decade(new - old) - 3)

    def rounded(value: float) -> str:
        digits = _decade(value) - last + 1 if value else 0
        return figure(value, digits) if digits > 0 else "0"

    return rounded(old), rounded(new)


def _decade(value: float) -> int:
    return math.floor(math.log10(abs(value)))


def factor(value: float, digits: int = 4) -> str:
    """Fit to follow an operator."""
    return f"({figure(value, digits)})" if value < 0 else figure(value, digits)


class TableView(QWidget):
    """Shows a Table, shrunk where it would not fit."""

    hovered = Signal(object)  # a key, or None
    clicked = Signal(object)

    def __init__(self) -> None:
        super().__init__(mouseTracking=True)
        self.table = Table("", "", ())
        self._widths: list[float] = []
        self._under: int | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    @property
    def line_height(self) -> int:
        return theme.current().px(20 if self.table.head else 21)

    def set(self, table: Table, live: bool) -> None:
        if table != self.table:
            self._widths = self._widths if live else []
            self.table = table
            self.setFixedHeight(self.line_height * len(self._lines) + 2)
            self.setAccessibleDescription("\n".join(map(" ".join, self._lines)))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        table, style, height, lines = self.table, theme.current(), self.line_height, self._lines
        plain, bold = (theme.font(self._full_size, bold) for bold in (False, True))
        edges, shrink = self._edges()
        first = bool(table.head)
        with QPainter(self) as painter:
            for index, key in enumerate(table.keys, first):
                if key in table.marked or key == self._under:
                    colour = QColor(style.accent_wash if key in table.marked else style.hover)
                    painter.fillRect(0, index * height + 1, self.width(), height, colour)
            for index in [1] * first + [len(lines) - table.totals] * bool(table.totals):
                painter.fillRect(0, index * height, self.width(), 1, QColor(style.line))
            painter.scale(shrink, shrink)
            for index, cells in enumerate(lines):
                for column, (text, (left, width)) in enumerate(zip(cells, edges, strict=True)):
                    last = index == len(lines) - 1 and table.totals if first else column == len(cells) - 1
                    quiet = index < first or (first and column == (len(cells) - 1 if table.prose else 0))
                    painter.setFont(bold if last else plain)
                    painter.setPen(QColor(style.accent if last else style.muted if quiet else style.ink))
                    side = (
                        Qt.AlignmentFlag.AlignLeft
                        if table.prose or not column
                        else Qt.AlignmentFlag.AlignRight
                    )
                    box = QRectF(left, (index * height + 1) / shrink, width, height / shrink)
                    painter.drawText(
                        box, side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text
                    )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._key_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (
            event.button() == Qt.MouseButton.LeftButton
            and (key := self._key_at(event.position())) is not None
        ):
            self.clicked.emit(key)

    @property
    def _lines(self) -> list[Cells]:
        return [self.table.head, *self.table.rows] if self.table.head else [*self.table.rows]

    @property
    def _full_size(self) -> int:
        return 12 if self.table.head else 13

    def _edges(self) -> tuple[list[tuple[float, float]], float]:
        """Each column's left and width, and how much all must shrink to fit."""
        px, table = theme.current().px, self.table
        measure = QFontMetricsF(theme.font(self._full_size, bold=True)).horizontalAdvance
        needed = [max(map(measure, cells)) for cells in zip(*self._lines, strict=True)]
        # A column keeps room that it has only just stopped needing, so that live numbers do not jitter.
        had = self._widths if len(self._widths) == len(needed) else needed
        self._widths = widths = [
            old if 0 < old - new < px(20) else new for old, new in zip(had, needed, strict=True)
        ]
        gap, margin = px(18 if table.prose else 8 if table.head else 4), px(4) * bool(table.head)
        total = sum(widths) + gap * (len(widths) - 1) + 2 * margin
        spare = max(0.0, self.width() - total)
        left = margin if table.head else spare / 2
        spread = spare / max(1, len(widths) - 1) if table.head and not table.prose else 0
        edges = []
        for width in widths:
            edges.append((left, width))
            left += width + gap + spread
        return edges, min(1.0, self.width() / max(1, total))

    def _key_at(self, at: QPointF) -> int | None:
        index = int(at.y()) // self.line_height - bool(self.table.head)
        return self.table.keys[index] if 0 <= index < len(self.table.keys) else None

    def _hover(self, key: int | None) -> None:
        if key != self._under:
            self._under = key
            self.hovered.emit(key)
            self.update()
