"""A widget for each kind of declared setting. Each shows a value and reports what the user chose."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QPushButton,
    QSizePolicy,
    QSlider,
    QStyle,
    QWidget,
    QWidgetAction,
)

from guiapp.core.settings import Number
from guiapp.ui.kit import theme
from guiapp.ui.kit.widgets import as_tip, container, row, with_properties
from guiapp.words.names import Name
from guiapp.words.numbers import number
from guiapp.workbench.workbench import Workbench

Commit = Callable[[Any], object]
Options = Sequence[tuple[Any, Name] | None]  # None is a separator

_ROUND = (1, 2, 3, 5)


class Editor(NamedTuple):
    """A setting's widget, and the function that shows a value in it."""

    widget: QWidget
    show: Callable[[Any], None]


class Slider(QSlider):
    """A slider that jumps to a click, and leaves the wheel to whatever scrolls around it."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(True)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            at, span = round(event.position().x()) - 7, self.width() - 14
            self.setValue(QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), at, span))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def as_one_edit(self, workbench: Workbench, name: str) -> None:
        """Make each drag a single step to undo."""
        self.sliderPressed.connect(lambda: workbench.begin_gesture(name))
        self.sliderReleased.connect(workbench.end_gesture)


class Selector(QComboBox):
    """A combo box that ignores the wheel and does not widen for long entries."""

    def __init__(self) -> None:
        super().__init__(maxVisibleItems=30, minimumContentsLength=4)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class TickList(QListWidget):
    """A list in which a click anywhere on a row ticks it, not only one on its box."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        item = self.itemAt(event.position().toPoint())
        before = item.checkState() if item else None
        super().mouseReleaseEvent(event)
        if item and item.isSelected() and item.checkState() == before:
            ticked = before == Qt.CheckState.Checked
            item.setCheckState(Qt.CheckState.Unchecked if ticked else Qt.CheckState.Checked)


def selector(options: Options, commit: Commit) -> Editor:
    box = Selector()
    for option in options:
        if option is None:
            box.insertSeparator(box.count())
        else:
            box.addItem(option[1].text, option[0])
            box.setItemData(box.count() - 1, as_tip(option[1].tip), Qt.ItemDataRole.ToolTipRole)
    box.view().setMinimumWidth(min(480, box.view().sizeHintForColumn(0) + 24))
    box.currentIndexChanged.connect(lambda: commit(box.currentData()))

    def show(value: Any) -> None:
        with QSignalBlocker(box):
            box.setCurrentIndex(box.findData(value))

    return Editor(box, show)


def switch(text: str, commit: Commit) -> Editor:
    box = QCheckBox(text)
    box.clicked.connect(lambda: commit(box.isChecked()))
    return Editor(box, box.setChecked)


def field(commit: Commit, zero: str = "") -> Editor:
    """A text field. `zero` is the word for 0, where that has a meaning of its own."""
    line, shown = QLineEdit(placeholderText=zero), [""]

    def show(value: Any) -> None:
        items = value if isinstance(value, tuple) else () if zero and not value else (value,)
        shown[0] = ", ".join(str(item) if isinstance(item, int) else number(item, 12) for item in items)
        line.setText(shown[0])
        line.setCursorPosition(0)

    def finish() -> None:
        if (text := line.text().strip()) != shown[0]:
            shown[0] = text
            commit(text or ("0" if zero else ""))

    line.editingFinished.connect(finish)
    return Editor(line, show)


def slider_with_field(setting: Number, commit: Commit, workbench: Workbench) -> Editor:
    """A slider beside a text field. The slider stops at round values, or at each whole one."""
    stops: list[float] = list(range(int(setting.low), int(setting.high) + 1)) if setting.whole else []
    if setting.log_slider:
        low, high = (round(math.log10(end)) for end in setting.log_slider)
        stops = [float(f"{digit}e{power}") for power in range(low, high) for digit in _ROUND] + [10.0**high]
        stops = [0.0, *stops] if setting.low == 0 else stops
    slider, typed = Slider(), field(commit)
    slider.setMaximum(len(stops) - 1)
    slider.valueChanged.connect(lambda index: commit(stops[index]))
    slider.as_one_edit(workbench, setting.name)
    typed.widget.setFixedWidth(theme.current().px(66))

    def show(value: float) -> None:
        typed.show(value)
        with QSignalBlocker(slider):
            slider.setValue(min(range(len(stops)), key=lambda index: abs(stops[index] - value)))

    widget = container(row(slider, typed.widget, gap=4))
    widget.setFocusProxy(typed.widget)
    return Editor(widget, show)


def ticks(options: Sequence[tuple[str, Name]], summary: Callable[[int], str], commit: Commit) -> Editor:
    """A button that opens a list to tick, which stays open."""
    opener, items = QPushButton(), with_properties(QListWidget(), uniformItemSizes=True)
    opener.setProperty("role", "list")
    opener.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    for _, (text, tip) in options:
        item = QListWidgetItem(text, items)
        item.setToolTip(as_tip(tip))
        item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsUserCheckable)  # the whole row toggles instead
    items.setStyleSheet("QListView::item { padding: 3px; }")
    items.setFixedSize(theme.current().px(200), min(14, len(options)) * (items.sizeHintForRow(0) + 1) + 4)
    menu = QMenu(opener)
    action = QWidgetAction(menu)
    action.setDefaultWidget(items)
    menu.addAction(action)
    menu.aboutToShow.connect(items.setFocus)
    opener.setMenu(menu)
    ticked: set[str] = set()

    def toggle(item: QListWidgetItem | None) -> None:
        chosen = ticked ^ {options[items.row(item) if item else 0][0]}
        commit(tuple(value for value, _ in options if value in chosen))

    def show(values: Sequence[str]) -> None:
        ticked.clear()
        ticked.update(values)
        opener.setText("  " + summary(len(values)))  # Qt drops the padding of a button with a menu
        for index, (value, _) in enumerate(options):
            items.item(index).setCheckState(
                Qt.CheckState.Checked if value in ticked else Qt.CheckState.Unchecked
            )

    items.itemClicked.connect(toggle)
    enter = items.addAction("")
    enter.setShortcuts(["Space", "Return"])  # type: ignore[list-item]
    enter.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
    enter.triggered.connect(lambda: toggle(items.currentItem()))
    return Editor(opener, show)
