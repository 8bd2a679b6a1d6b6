"""The choice of a table's label and features."""

from collections.abc import Sequence, Set

from PySide6.QtCore import QSignalBlocker, Qt, Signal, Slot
from PySide6.QtWidgets import QListWidgetItem, QPushButton, QWidget

from guiapp.files.tables import Column
from guiapp.ui.dialogs.fields import combo_box, titled
from guiapp.ui.kit.editors import TickList
from guiapp.ui.kit.widgets import column, describe, row, with_properties
from guiapp.words import tr

_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked
_ENABLED = Qt.ItemFlag.ItemIsEnabled


class TableColumns(QWidget):
    """A selector for the label column, and a list in which to tick the features."""

    label_chosen = Signal(str)
    features_chosen = Signal(object)  # their names, or None for the guess

    def __init__(self) -> None:
        super().__init__()
        self._columns: Sequence[Column] = ()
        tip = tr("The column of classes that the model learns to predict.")
        self._label = with_properties(combo_box("label", tr("Label"), tip), placeholderText=tr("Choose…"))
        self._label.textActivated.connect(self.label_chosen)
        tip = tr("The columns that the model learns from; a text column becomes a 0 or 1 for each value.")
        self._features = describe(TickList(), tr("Features"), tip)
        with_properties(self._features, objectName="features", uniformItemSizes=True, spacing=3)
        self._features.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._features.itemChanged.connect(self._ticked)
        numbers = self._button(
            "numbers", tr("Numbers"), tr("Tick the columns of numbers, less any ids."), None
        )
        none = self._button("none", tr("None"), tr("Untick every column, so as to pick just a few."), ())
        features = column(titled(self._features), row(numbers, none))
        self.setLayout(column(titled(self._label), features, gap=16))

    @property
    def label(self) -> str | None:
        return self._label.currentText() or None

    def show_columns(self, columns: Sequence[Column]) -> None:
        self._columns = columns
        for widget in self._label, self._features:
            widget.clear()
            widget.addItems([each.name for each in columns])

    def mark(self, label: Column | None, features: Set[Column]) -> None:
        self._label.setCurrentIndex(self._columns.index(label) if label else -1)
        with QSignalBlocker(self._features):
            for item, each in zip(self._items(), self._columns, strict=True):
                item.setCheckState(_TICKED if each in features else _UNTICKED)
                item.setFlags(item.flags() & ~_ENABLED if each is label else item.flags() | _ENABLED)

    @Slot(int)
    def toggle(self, index: int) -> None:
        if (item := self._features.item(index)).flags() & _ENABLED:
            item.setCheckState(_UNTICKED if item.checkState() == _TICKED else _TICKED)

    @Slot()
    def _ticked(self) -> None:
        self.features_chosen.emit(tuple(i.text() for i in self._items() if i.checkState() == _TICKED))

    def _items(self) -> list[QListWidgetItem]:
        return [self._features.item(index) for index in range(self._features.count())]

    def _button(self, name: str, text: str, tip: str, features: tuple[()] | None) -> QPushButton:
        made = with_properties(QPushButton(text), objectName=name, autoDefault=False)
        made.clicked.connect(lambda: self.features_chosen.emit(features))
        return describe(made, text, tip)
