"""The table's mouse and keys. The selection is the workbench's: Qt's own would crawl on a million rows."""

import numpy as np
from PySide6.QtCore import QEvent, QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from guiapp.core.arrays import Ints
from guiapp.ui.kit import theme
from guiapp.ui.panels.points.cells import CLASS, FEATURES, PREDICTED, TEST, CellDelegate, PointsModel, holds
from guiapp.words import tr
from guiapp.workbench.workbench import NO_ROWS, Workbench

Key = Qt.Key
Modifier = Qt.KeyboardModifier

_DELETES = Key.Key_Delete, Key.Key_Backspace
_ENTERS = Key.Key_Return, Key.Key_Enter
_MOVES = Key.Key_Up, Key.Key_Down, Key.Key_PageUp, Key.Key_PageDown, Key.Key_Home, Key.Key_End


class PointsTable(QTableView):
    scrolled = Signal()  # other rows are in view

    def __init__(self, workbench: Workbench) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setObjectName("pointsTable")
        self.setTabKeyNavigation(False)
        self.setAccessibleName(tr("Points"))
        self._workbench, self.cells = workbench, PointsModel(workbench, self)
        self._anchor, self._chosen, self._lit = 0, NO_ROWS, NO_ROWS
        for header in self.verticalHeader(), self.horizontalHeader():
            header.setSectionsClickable(False)
            header.setHighlightSections(False)
            header.setFont(theme.font(11))
        self.verticalHeader().setDefaultSectionSize(theme.current().px(24))
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setStyleSheet("QHeaderView::section { border: none; }")
        self.horizontalHeader().setFixedHeight(theme.current().px(36))  # two lines
        self.setStyleSheet("QAbstractScrollArea::corner { border: none; }")
        self.setModel(self.cells)
        self.setItemDelegate(CellDelegate(self.cells))
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setCornerButtonEnabled(False)
        self.setMouseTracking(True)
        self.verticalScrollBar().valueChanged.connect(self.scrolled)

    def rows_in_view(self) -> Ints:
        first = max(0, self.rowAt(0))
        count = self.viewport().height() // self.verticalHeader().defaultSectionSize() + 2
        return np.arange(first, min(first + count, len(self.cells.points)))

    def follow_data(self) -> None:
        old, current, top = self.cells.points, self.currentIndex(), self.verticalScrollBar().value()
        row, column = current.row(), current.column()
        tested = bool(self._workbench.experiment.values.get("test_share"))
        if self.cells.follow() or tested == self.isColumnHidden(TEST):
            self.setColumnHidden(TEST, not tested)
            self._size_columns()
            same = old.origin == self.cells.points.origin
            if same:
                self._go_to(min(row, len(self.cells.points) - 1), column)
            self.updateGeometries()
            self.verticalScrollBar().setValue(top * same)
        if old is not self.cells.points:
            self.viewport().update()

    def follow_pointing(self) -> None:
        """Rows selected elsewhere are brought into view."""
        selection, lit = self._workbench.selection, self._workbench.lit
        if selection is not self._chosen and len(selection) and selection[0] < len(self.cells.points):
            self._anchor = int(selection[0])
            self._go_to(self._anchor, self.currentIndex().column())
            self.scrollTo(self.currentIndex())
        if selection is not self._chosen or not np.array_equal(lit[:2], self._lit[:2]) or len(lit) > 1:
            self.viewport().update()
        self._chosen, self._lit = selection, lit

    def add_point(self) -> None:
        """A copy of the current row, ready to be typed over."""
        data, row = self.cells.points, self.currentIndex().row()
        x, label = (data.x[[row]], int(data.y[row])) if len(data) else (np.zeros((1, len(data.features))), 0)
        if self._workbench.edit_data("add", lambda data: data.added(x, label)):
            self.setFocus()
            self._go_to(len(data), FEATURES)
            self._choose(len(data), Modifier.NoModifier)
            self.scrollTo(self.currentIndex())
            self.edit(self.currentIndex())

    def delete_points(self) -> None:
        rows = self._workbench.selection
        if len(rows) and self._workbench.edit_data("delete", lambda data: data.without(rows)):
            self._go_to(min(int(rows[0]), len(self.cells.points) - 1), self.currentIndex().column())

    def selectAll(self) -> None:
        self._select(np.arange(len(self.cells.points)))

    def event(self, event: QEvent) -> bool:
        """Here, keys type into cells and move among them, and are not the window's shortcuts."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            plain = not event.modifiers() & (Modifier.ControlModifier | Modifier.AltModifier)
            typing = plain and event.text().isprintable() and event.text()
            if (
                typing
                or event.key() in (*_DELETES, *_MOVES)
                or event.matches(QKeySequence.StandardKey.SelectAll)
            ):
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, commanded = event.key(), event.modifiers() & Modifier.ControlModifier
        if key in _DELETES:
            self.delete_points()
        elif key == Key.Key_Insert or (key in _ENTERS and commanded):
            self.add_point()
        elif event.matches(QKeySequence.StandardKey.SelectAll):
            self.selectAll()
        elif key in _ENTERS:
            if self.state() != self.State.EditingState:
                self.edit(self.currentIndex(), self.EditTrigger.EditKeyPressed, event)
        else:
            super().keyPressEvent(event)
            if key in _MOVES and self.currentIndex().isValid():
                self._choose(self.currentIndex().row(), event.modifiers() & Modifier.ShiftModifier)

    def keyboardSearch(self, search: str) -> None:
        """Qt's would read every row."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if (row := self.rowAt(event.position().toPoint().y())) < 0:
            self._select(NO_ROWS)
        else:
            self._choose(row, event.modifiers())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        y, frame = event.position().toPoint().y(), self._workbench.frame
        if (row := self.rowAt(y)) >= 0 and event.buttons() and not event.modifiers():
            self.scrollTo(self.cells.index(row, max(0, self.currentIndex().column())))
            self._choose(row, Modifier.ShiftModifier)
        elif row >= 0 and frame and frame.projected.data is self.cells.points:
            if not np.array_equal(self._workbench.lit, [row]):
                self._workbench.point_at(np.array([row]))
        else:
            self._workbench.point_at()

    def leaveEvent(self, event: QEvent) -> None:
        self._workbench.point_at()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._size_columns()
        self.scrolled.emit()

    def _choose(self, row: int, modifiers: Modifier) -> None:
        selection = self._workbench.selection
        if modifiers & Modifier.ShiftModifier:
            anchor = min(self._anchor, len(self.cells.points) - 1)
            self._select(np.arange(min(row, anchor), max(row, anchor) + 1))
            return
        self._anchor, place = row, selection.searchsorted(row)
        if modifiers & Modifier.ControlModifier:
            self._select(
                np.delete(selection, place) if holds(selection, row) else np.insert(selection, place, row)
            )
        else:
            self._select(np.array([row]))

    def _select(self, rows: Ints) -> None:
        self._chosen = rows
        self._workbench.point_at(selection=rows)
        self.viewport().update()

    def _go_to(self, row: int, column: int) -> None:
        index = self.cells.index(row, max(0, column))
        self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.NoUpdate)

    def _size_columns(self) -> None:
        """The features share what room is left, and scroll sideways only when there are too many."""
        px, cells, metrics = theme.current().px, self.cells, self.fontMetrics()
        self.verticalHeader().setFixedWidth(gutter := px(14 + 7 * len(str(len(cells.points)))))
        longest = max((metrics.horizontalAdvance(name[:20]) for name in cells.classes), default=0)
        widest = max(px(92), self.width() // 5)
        widths = dict.fromkeys((CLASS, PREDICTED), min(widest, max(px(68), longest + px(32))))
        widths[TEST] = 0 if self.isColumnHidden(TEST) else px(36)
        room = self.width() - gutter - sum(widths.values()) - self.verticalScrollBar().sizeHint().width()
        count = len(cells.points.features)
        self.horizontalHeader().setDefaultSectionSize(max(px(56 if count <= 2 else 80), room // count))
        for column, width in widths.items():
            if width:
                self.setColumnWidth(column, width)
