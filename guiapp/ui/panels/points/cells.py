"""The table's contents, and how a cell is painted and edited. Only the cells in view are ever looked at."""

from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, QPointF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QComboBox, QLineEdit, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from guiapp.core.arrays import Ints
from guiapp.core.refusal import Refusal
from guiapp.core.settings import Number
from guiapp.ui.kit import theme
from guiapp.ui.kit.widgets import as_tip
from guiapp.ui.plotting.markers import RING, class_icon, paint_marker
from guiapp.words import explain, tr
from guiapp.words.datasets import class_names, feature_names, label_name
from guiapp.words.numbers import number
from guiapp.workbench.workbench import Workbench

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

# The features come last, so that the rest stays in view however many there are.
CLASS, PREDICTED, TEST, FEATURES = range(4)
_ROOT = QModelIndex()
_FIXED = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _FIXED | Qt.ItemFlag.ItemIsEditable
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft
_RIGHT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight


def holds(rows: Ints, row: int) -> bool:
    """`rows` is ascending."""
    place = rows.searchsorted(row)
    return bool(place < len(rows) and rows[place] == row)


class PointsModel(QAbstractTableModel):
    """The experiment's data as Qt's table model. A changed cell is an edit on the Workbench."""

    def __init__(self, workbench: Workbench, parent: QObject) -> None:
        super().__init__(parent)
        self.workbench = workbench
        self.predictions: dict[
            int, tuple[int, bool]
        ] = {}  # by row in view: predicted, and is it a test point
        self._take()

    def follow(self) -> bool:
        """Catches up with the experiment, and says whether the table had to be laid out afresh."""
        old, new = self.points, self.workbench.experiment.data
        reshaped = (old.origin, old.x.shape, old.classes) != (new.origin, new.x.shape, new.classes)
        if reshaped:
            self.beginResetModel()
            self.predictions = {}
        self._take()
        if reshaped:
            self.endResetModel()
        return reshaped

    def text(self, row: int, column: int, digits: int = 6) -> str:
        if column >= FEATURES:
            return number(self.points.x[row, column - FEATURES], digits)
        if column == TEST:
            return tr("test") if row in self.predictions and self.predictions[row][1] else ""
        label = self.label(row, column)
        return "" if label is None else self.classes[label]

    def label(self, row: int, column: int) -> int | None:
        if column == CLASS:
            return int(self.points.y[row])
        return self.predictions[row][0] if column == PREDICTED and row in self.predictions else None

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.points)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.titles)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FIXED if index.column() in (PREDICTED, TEST) else _EDITABLE

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        across = orientation == Qt.Orientation.Horizontal
        if role == Role.DisplayRole:
            return self.titles[section][:80] if across else str(section + 1)
        if role == Role.TextAlignmentRole:
            return int(_LEFT if across and section < FEATURES else _RIGHT) | Qt.TextFlag.TextWordWrap.value
        return as_tip(self.titles[section]) if across and role == Role.ToolTipRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        row, column = index.row(), index.column()
        if role == Role.EditRole and column >= FEATURES:  # every digit, so that an edit loses none
            return repr(float(self.points.x[row, column - FEATURES])).removesuffix(".0")
        return self.text(row, column) if role in (Role.DisplayRole, Role.AccessibleTextRole) else None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        rows, feature = np.array([index.row()]), index.column() - FEATURES
        if index.column() == CLASS:
            same = value == self.points.y[index.row()]
            return bool(same) or self.workbench.edit_data(
                "relabel", lambda data: data.relabelled(rows, value)
            )
        x = self.points.x[rows]
        try:
            typed = Number(self.titles[index.column()], 0.0).read(value)
        except Refusal as refusal:
            self.workbench.decline(explain(refusal))
            return False
        same, x[0, feature] = typed == x[0, feature], typed
        return bool(same) or self.workbench.edit_data("cell", lambda data: data.moved(rows, x))

    def _take(self) -> None:
        self.points = data = self.workbench.experiment.data
        self.classes = class_names(data)
        self.titles = (label_name(data), tr("predicted"), tr("split"), *feature_names(data))


class CellDelegate(QStyledItemDelegate):
    """Paints a cell in one call; Qt's own way asks the model seven questions for each."""

    def __init__(self, model: PointsModel) -> None:
        super().__init__(model)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, style, row, column = self._model, theme.current(), index.row(), index.column()
        box, label = option.rect, model.label(row, column)
        if holds(model.workbench.selection, row):
            painter.fillRect(box, QColor(style.accent_wash))
        elif holds(model.workbench.lit, row):
            painter.fillRect(box, QColor(style.hover))
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(style.accent)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(box.adjusted(0, 0, -1, -1))
        wrong = column == PREDICTED and label not in (None, model.points.y[row])
        if label is not None:
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            at = QPointF(box.left() + style.px(12), box.top() + box.height() / 2)
            paint_marker(painter, at, label, style.px(4), style.class_colour(label), False)
            if wrong:  # ringed, as on the canvas
                paint_marker(painter, at, RING, style.px(8.5), style.caution, True)
            painter.restore()
        box = box.adjusted(4 if label is None else style.px(24), 0, -6 * (column >= FEATURES), 0)
        metrics = option.fontMetrics
        for digits in range(6, 0, -1):  # a number gives up digits, since an … would hide its exponent
            text = model.text(row, column, digits)[:200]
            if column < FEATURES or metrics.horizontalAdvance(text) <= box.width():
                break
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
        painter.setPen(style.caution if wrong else style.muted if column in (PREDICTED, TEST) else style.ink)
        painter.drawText(box, (_RIGHT if column >= FEATURES else _LEFT) | Qt.TextFlag.TextSingleLine, text)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor: QLineEdit | QComboBox
        if index.column() == CLASS:
            editor = box = QComboBox(parent)
            for label, name in enumerate(self._model.classes):
                box.addItem(class_icon(label), name[:80])
            box.setMinimumWidth(min(box.sizeHint().width(), parent.width() // 2))
            box.activated.connect(self._chosen)
        else:
            editor = QLineEdit(parent, alignment=_RIGHT)
        editor.setAccessibleName(self._model.titles[index.column()])
        editor.setStyleSheet("QLineEdit, QComboBox { border-radius: 0; padding: 0 3px; }")
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if isinstance(editor, QComboBox):
            editor.setCurrentIndex(int(self._model.points.y[index.row()]))
        else:
            super().setEditorData(editor, index)

    def setModelData(self, editor: QWidget, model: Any, index: Index) -> None:
        if isinstance(editor, QComboBox):
            model.setData(index, editor.currentIndex())
        else:
            super().setModelData(editor, model, index)

    def _chosen(self) -> None:
        self.commitData.emit(editor := self.sender())
        self.closeEditor.emit(editor)
