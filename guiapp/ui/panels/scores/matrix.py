"""The confusion matrix: a row for each actual class, a column for each predicted one."""

from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent

from guiapp.core.arrays import Ints
from guiapp.ui.kit import theme
from guiapp.ui.panels.predictions_panel import SmallPlot
from guiapp.ui.plotting.painter import PlotPainter, premultiplied
from guiapp.words import tr

Cell = tuple[int, int]  # actual, predicted

_CENTRED = Qt.AlignmentFlag.AlignCenter
_BAND = 18  # pixels, for a line of headings
_MOVES = {Qt.Key.Key_Up: (-1, 0), Qt.Key.Key_Down: (1, 0), Qt.Key.Key_Left: (0, -1), Qt.Key.Key_Right: (0, 1)}
_SELECTS = Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter


class MatrixPlot(SmallPlot):
    def __init__(self, light: Callable[[Cell | None], None], select: Callable[[Cell], None]) -> None:
        super().__init__(tr("Confusion matrix"), "confusion")
        self.heading.setToolTip(
            tr("Point at a cell, or use the arrow keys, to light its points; a click or Enter selects them.")
        )
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.hideAxis("left")
        self.hideAxis("bottom")
        self.plotItem.layout.setContentsMargins(0, 0, 0, 0)
        self._light, self._select = light, select
        self.counts: Ints = np.zeros((0, 0), int)
        self.cell: Cell | None = None  # under the mouse, or chosen with the keys
        self._names: Sequence[str] = ()
        self._positive: int | None = None

    def present(self, counts: Ints, names: Sequence[str], positive: int | None, test: bool) -> None:
        self.heading.setText(tr("Confusion, test points") if test else tr("Confusion, training points"))
        if (names, positive) != (self._names, self._positive) or not np.array_equal(counts, self.counts):
            self.cell = self.cell if len(names) == len(self._names) else None
            self.counts, self._names, self._positive = counts, names, positive
            self.setAccessibleDescription(
                "; ".join(f"{n}: {row}" for n, row in zip(names, counts.tolist(), strict=True))
            )
            self.redraw()

    def box(self, actual: int, predicted: int) -> QRectF:
        grid = self._grid()
        size = grid.size() / len(self.counts)
        return QRectF(grid.topLeft() + QPointF(predicted * size.width(), actual * size.height()), size)

    def draw(self, painter: PlotPainter) -> None:
        if not len(self.counts):
            return
        grid, style = self._grid(), painter.style
        shares = self.counts / np.maximum(1, self.counts.sum(axis=1, keepdims=True))
        depth = np.where(self.counts > 0, 0.1 + 0.32 * np.sqrt(shares), 0) * (1 if len(shares) <= 16 else 2.3)
        pixels = np.where(
            np.eye(len(depth)), premultiplied(style.accent, depth), premultiplied(style.caution, depth)
        )
        (left, top), (right, bottom) = painter.place(grid.topLeft()), painter.place(grid.bottomRight())
        painter.qt.fillRect(grid, style.surface)
        painter.image(pixels, (left, right, bottom, top), smooth=False)
        if len(shares) <= 16:
            self._draw_counts(painter, grid)
        self._draw_headings(painter, grid)
        if self.cell:
            painter.pen(style.ink, 1.5)
            painter.qt.drawRect(box := self.box(*self.cell).adjusted(1, 1, -1, -1))
            if self._positive is None:
                actual, predicted = (self._names[k][:24] for k in self.cell)
                text = tr(
                    "{n:,} of “{actual}” called “{predicted}”",
                    n=self.counts[self.cell],
                    actual=actual,
                    predicted=predicted,
                )
                above = box.center().y() > grid.center().y()  # where there is room, or it would hide the cell
                at = QPointF(box.center().x(), box.top() - 2 if above else box.bottom() + 2)
                painter.text(at, text, anchor=(0.5, above), card=True)

    def hovered(self, at: QPointF | None) -> None:
        cell, grid, size = None, self._grid(), len(self.counts)
        if at is not None and size and grid.contains(at):
            down, across = (at.y() - grid.top()) / grid.height(), (at.x() - grid.left()) / grid.width()
            cell = min(size - 1, int(down * size)), min(size - 1, int(across * size))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if cell else Qt.CursorShape.ArrowCursor)
        if cell or not self.hasFocus():  # the outline is all that shows where the keys go
            self._go_to(cell)

    def pressed(self, at: QPointF, event: QMouseEvent) -> None:
        self.hovered(at)
        if self.cell and self._grid().contains(at) and event.button() == Qt.MouseButton.LeftButton:
            self._select(self.cell)

    def event(self, event: QEvent) -> bool:
        """These keys are otherwise the transport's shortcuts."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and _is_ours(event):
            event.accept()
            return True
        return bool(super().event(event))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (_is_ours(event) and len(self.counts)):
            event.ignore()
            return
        moved = np.add(self.cell or (0, 0), _MOVES.get(Qt.Key(event.key()), (0, 0)))
        actual, predicted = moved.clip(0, len(self.counts) - 1).tolist()
        self._go_to((actual, predicted))
        if event.key() in _SELECTS:
            self._select((actual, predicted))

    def focusInEvent(self, event: QFocusEvent) -> None:
        if len(self.counts):
            self._go_to(self.cell or (0, 0))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._go_to(None)

    def _go_to(self, cell: Cell | None) -> None:
        if cell != self.cell:
            self.cell = cell
            self._light(cell)
            self.redraw()

    def _grid(self) -> QRectF:
        edge = 2 * theme.current().px(_BAND)
        return QRectF(self.mapping.area.adjusted(edge, 0, 0, -edge).toRect())

    def _draw_counts(self, painter: PlotPainter, grid: QRectF) -> None:
        qt, size = painter.qt, len(self.counts)
        width, height = grid.width() / size, grid.height() / size
        painter.pen(painter.style.paper, 2)
        for k in range(1, size):
            x, y = round(grid.left() + k * width), round(grid.top() + k * height)
            qt.drawLine(QPointF(x, grid.top()), QPointF(x, grid.bottom()))
            qt.drawLine(QPointF(grid.left(), y), QPointF(grid.right(), y))
        room = (
            min((1.3 if size == 2 else 1.5) * width / len(f"{self.counts.max():,}"), 0.75 * height)
            / painter.style.scale
        )
        if room < 8:
            return
        qt.setFont(theme.font(min(room, 17 if size == 2 else 12), bold=size == 2))
        painter.pen(painter.style.ink)
        lift = painter.style.px(7) * (size == 2)
        for actual, predicted in np.argwhere(self.counts >= (size > 4)).tolist():
            box = QRectF(grid.left() + predicted * width, grid.top() + actual * height - lift, width, height)
            qt.drawText(box, _CENTRED, f"{self.counts[actual, predicted]:,}")
        if (yes := self._positive) is not None:
            qt.setFont(theme.font(11))
            kinds = {
                (yes, yes): tr("true +"),
                (yes, 1 - yes): tr("false −"),
                (1 - yes, yes): tr("false +"),
                (1 - yes, 1 - yes): tr("true −"),
            }
            for cell, text in kinds.items():
                qt.drawText(self.box(*cell).translated(0, painter.style.px(10)), _CENTRED, text)

    def _draw_headings(self, painter: PlotPainter, grid: QRectF) -> None:
        """Names where there is room for them, and otherwise each class's marker."""
        qt, band, size = painter.qt, painter.style.px(_BAND), len(self.counts)
        qt.setFont(theme.font(11))
        metrics = qt.fontMetrics()
        widest = max(metrics.horizontalAdvance(name[:40]) for name in self._names)
        for upright, title, length in (
            (False, tr("predicted"), grid.width()),
            (True, tr("actual"), grid.height()),
        ):
            span = length / size
            named = span >= min(widest + 4, painter.style.px(40))
            for k in range(0 if named else size):
                offset = (k + 0.5) * span
                at = grid.topLeft() + (
                    QPointF(-band / 2, offset) if upright else QPointF(offset, grid.height() + band / 2)
                )
                painter.markers(
                    painter.place(at)[None], k, min(4.0, round(0.9 * span / painter.style.scale) / 2)
                )
            qt.save()
            qt.translate(grid.bottomLeft())
            qt.rotate(-90 * upright)
            painter.pen(painter.style.muted)
            qt.drawText(QRectF(0, -2 * band if upright else band, length, band), _CENTRED, title)
            painter.pen(painter.style.ink)
            for k, name in enumerate(self._names[::-1] if upright else self._names) if named else ():
                text = metrics.elidedText(name[:80], Qt.TextElideMode.ElideRight, int(span) - 2)
                qt.drawText(
                    QRectF(k * span, -band * upright, span, band), _CENTRED | Qt.TextFlag.TextSingleLine, text
                )
            qt.restore()


def _is_ours(event: QKeyEvent) -> bool:
    return event.key() in (*_MOVES, *_SELECTS) and not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
