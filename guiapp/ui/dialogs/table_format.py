"""The row of choices for how a file is cut into cells, each showing what was guessed."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QComboBox, QWidget

from guiapp.files.tables import Options, Table
from guiapp.ui.dialogs.fields import combo_box, titled
from guiapp.ui.kit.widgets import container, row
from guiapp.words import tr
from guiapp.words.tables import decimal_marks, encodings, header_choices, separators


class TableFormat(QWidget):
    """Selectors for the sheet, separator, header, encoding and decimal mark."""

    chosen = Signal(str, object)  # a field of Options, and its value

    def __init__(self, options: Options, is_file: bool) -> None:
        super().__init__()
        self._given, self._is_file = options, is_file
        self._sheets: Sequence[str] | None = None
        self._guesses: dict[str, object] = {}
        self._boxes: dict[str, QComboBox] = {}
        self._fields: dict[str, QWidget] = {}
        self.setLayout(layout := row())
        choices: Mapping[Any, str]
        for name, title, choices, tip in (
            ("sheet", tr("Sheet"), {}, tr("The sheet of the workbook that holds the table.")),
            ("separator", tr("Separator"), separators(), tr("The character between one cell and the next.")),
            ("header", tr("Header"), header_choices(), tr("Whether a row names the columns.")),
            ("encoding", tr("Encoding"), encodings(), tr("Change this if accents or characters look wrong.")),
            ("decimal", tr("Decimal mark"), decimal_marks(), tr("Whether a half is written 0.5 or 0,5.")),
        ):
            box = self._boxes[name] = combo_box(name, title, tip)
            box.activated.connect(partial(self._choose, name))
            self._offer(name, choices)
            self._fields[name] = container(titled(box))
            layout.addWidget(self._fields[name], 1)
        self.show_sheets([])

    @Slot(object)
    def show_sheets(self, sheets: Sequence[str]) -> None:
        """Offer a workbook's sheets. With none the source is text, and gets the choices for text instead."""
        if sheets == self._sheets:  # the user's choice among them stays
            return
        self._sheets = sheets
        self._offer("sheet", {name: name for name in sheets})
        self._fields["sheet"].setVisible(bool(sheets))
        self._fields["separator"].setVisible(not sheets)
        self._fields["encoding"].setVisible(not sheets and self._is_file)
        self._name_guesses()

    def show_guesses(self, table: Table | None) -> None:
        self._guesses = _guesses(table) if table else {}
        self._name_guesses()

    def _offer(self, name: str, choices: Mapping[Any, str]) -> None:
        box, given = self._boxes[name], getattr(self._given, name)
        offered = {None: tr("Auto"), **choices}
        offered.setdefault(given, given)  # the command line takes more than the lists have
        box.clear()
        for value, text in offered.items():
            box.addItem(text, value)
        box.setCurrentIndex(list(offered).index(given))

    def _choose(self, name: str, index: int) -> None:
        self.chosen.emit(name, self._boxes[name].itemData(index))

    def _name_guesses(self) -> None:
        for name, box in self._boxes.items():
            index = 0 if (guess := self._guesses.get(name)) is None else box.findData(guess)
            guessed = index > 0 and box.currentIndex() == 0
            box.setItemText(0, tr("Auto: {guess}", guess=box.itemText(index)) if guessed else tr("Auto"))


def _guesses(table: Table) -> dict[str, object]:
    marks = {column.notation.decimal for column in table.columns if column.numeric}
    return {
        "sheet": table.grid.sheet,
        "separator": table.grid.separator,
        "header": table.layout.header is not None,
        "encoding": table.grid.encoding,
        "decimal": marks.pop() if len(marks) == 1 else None,
    }
