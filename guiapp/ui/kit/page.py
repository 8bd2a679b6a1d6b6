"""A page of explanation: headings, sentences, formulas, tables and figures, one under another."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel, QSizePolicy, QVBoxLayout, QWidget

from guiapp.ui.kit import theme
from guiapp.ui.kit.formula import Formula
from guiapp.ui.kit.table import Table, TableView
from guiapp.ui.kit.widgets import describe, empty, label, row

W = TypeVar("W", bound=QWidget)


class Text(NamedTuple):
    text: str
    role: str = "muted"
    centred: bool = False


class Math(NamedTuple):
    """A formula to typeset, and a sentence about it for its tooltip."""

    latex: str
    meaning: str


Block = Text | Math | Table | QWidget
Blocks = Mapping[str, Block | None]


def heading(text: str) -> Text:
    return Text(text.upper(), "heading")


class Page(QWidget):
    """A block keeps its widget, named "page.key", for as long as the page lives."""

    hovered = Signal(object)  # the key of a table's row, or None

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        self._made: dict[tuple[str, type], QWidget] = {}
        self._kept: dict[object, Any] = {}
        self._shown: list[QWidget] = []
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(12, 4, 12, 12)
        self._column.setSpacing(theme.current().px(6))

    def set(self, blocks: Blocks, live: bool = False) -> None:
        """`live` says that other numbers will follow at once."""
        widgets = [self._widget(key, block, live) for key, block in blocks.items() if block is not None]
        if widgets == self._shown:
            return
        empty(self._column)
        for widget in set(self._shown) - set(widgets):
            widget.hide()
        for widget in widgets:
            if widget.property("role") == "heading":
                self._column.addSpacing(theme.GAP)
            self._column.addWidget(widget, stretch=100 * (widget.property("role") == "picture"))
            widget.show()
        self._column.addStretch(1)
        self._shown = widgets

    def keep(self, kind: Callable[..., W], *arguments: Any) -> W:
        """The page's one widget of this class, made from these arguments when it is first asked for."""
        if kind not in self._kept:
            self._kept[kind] = widget = kind(*arguments)
            widget.setParent(self)
            widget.hide()
        return self._kept[kind]

    def _widget(self, key: str, block: Block, live: bool) -> QWidget:
        if isinstance(block, QWidget):
            return block
        if (kind := (key, type(block))) not in self._made:
            self._made[kind] = self._make(block)
            self._made[kind].setObjectName(f"{self._name}.{key}")
        match widget := self._made[kind], block:
            case QLabel() as view, Text(text):
                view.setText(text)
            case Formula() as view, Math(latex, meaning) if latex != view.latex:
                describe(view, meaning, meaning).set(latex)
            case TableView() as view, Table() as table:
                describe(view, table.name, table.tip).set(table, live)
        return widget

    def _make(self, block: Text | Math | Table) -> QWidget:
        if isinstance(block, Math):
            return Formula()
        if isinstance(block, Table):
            view = TableView()
            view.hovered.connect(self.hovered)
            return view
        text = label(role=block.role, wrap=True)
        text.setMinimumWidth(1)
        text.setAlignment(Qt.AlignmentFlag.AlignHCenter if block.centred else Qt.AlignmentFlag.AlignLeft)
        return text


def as_picture(widget: QWidget, least: int = 150, most: int = 280) -> None:
    """Make it a block that takes up the page's spare height, within these limits."""
    widget.setProperty("role", "picture")
    widget.setMinimumSize(1, theme.current().px(least))
    widget.setMaximumHeight(theme.current().px(most))


class PicturePair(QWidget):
    """Two pictures side by side, which divide the width in these shares."""

    def __init__(self, left: QWidget, right: QWidget, shares: tuple[int, int]) -> None:
        super().__init__()
        self.setLayout(both := row(left, right, gap=4))
        for index, widget in enumerate((left, right)):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            both.setStretch(index, shares[index])
        as_picture(self)
