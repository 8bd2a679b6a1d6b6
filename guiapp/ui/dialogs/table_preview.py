"""The first rows of a table, with the label and the features marked."""

from collections.abc import Set

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTableView

from guiapp.core.arrays import Ints
from guiapp.files.tables import Column, Table
from guiapp.files.tables.cells import text_of
from guiapp.files.tables.grid import Row
from guiapp.ui.kit import theme
from guiapp.words import tr

_ROWS = 200
_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole


class TablePreview(QTableView):
    """A read-only view of the first rows, in which skipped ones are struck out."""

    column_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._rows = _FirstRows(self)
        self.setModel(self._rows)
        self.setObjectName("preview")
        self.setAccessibleName(tr("The first rows of the table"))
        self.setToolTip(
            tr("The first rows as they are read; click a column's name to use it or leave it out.")
        )
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setCornerButtonEnabled(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        self.horizontalHeader().sectionClicked.connect(self.column_clicked)

    def show_table(self, table: Table | None) -> None:
        self._rows.beginResetModel()
        self._rows.columns = table.columns if table else ()
        self._rows.sample = table.sample[:_ROWS] if table else []
        self._rows.endResetModel()
        # By the name alone: asking every cell for its size takes seconds with 2,000 columns.
        for index, column in enumerate(self._rows.columns):
            self.setColumnWidth(
                index, min(max(self.fontMetrics().horizontalAdvance(column.name) + 32, 96), 200)
            )

    def mark(self, label: Column | None, features: Set[Column]) -> None:
        self._rows.label, self._rows.features = label, features
        self.horizontalHeader().viewport().update()
        self.viewport().update()

    def strike_out(self, lines: Ints | None) -> None:
        self._rows.skipped = set() if lines is None else set(lines[: 5 * _ROWS].tolist())
        self.viewport().update()


class _FirstRows(QAbstractTableModel):
    def __init__(self, view: QTableView) -> None:
        super().__init__(view)
        self._view = view
        self.columns: tuple[Column, ...] = ()
        self.sample: list[Row] = []
        self.label: Column | None = None
        self.features: Set[Column] = set()
        self.skipped: set[int] = set()

    def rowCount(self, parent: _Index | None = None) -> int:
        return len(self.sample)

    def columnCount(self, parent: _Index | None = None) -> int:
        return len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if role != _Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Vertical:
            return str(self.sample[section].line)
        column = self.columns[section]
        if column is self.label:
            return column.name + "\n" + tr("label")
        return column.name + "\n" + (tr("feature") if column in self.features else tr("not used"))

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        row, column = self.sample[index.row()], self.columns[index.column()]
        used = row.line not in self.skipped and (column is self.label or column in self.features)
        if role == _Role.DisplayRole:
            return text_of(row.cells[column.position])[:200]
        if role == _Role.TextAlignmentRole:
            side = Qt.AlignmentFlag.AlignRight if column.numeric else Qt.AlignmentFlag.AlignLeft
            return side | Qt.AlignmentFlag.AlignVCenter
        if role == _Role.ForegroundRole and not used:
            return QColor(theme.current().muted)
        if role == _Role.BackgroundRole and used:
            return theme.tint(theme.current().accent, 0.22 if column is self.label else 0.07)
        if role == _Role.FontRole and row.line in self.skipped:
            font = self._view.font()
            font.setStrikeOut(True)
            return font
        return None
