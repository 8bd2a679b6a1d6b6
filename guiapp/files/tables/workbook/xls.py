"""An xls workbook. xlrd holds a shared text once, and of each row only as much as is filled."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import time
from functools import partial
from io import StringIO
from typing import Any

import xlrd

from guiapp.core.cancel import checkpoint
from guiapp.core.refusal import Refusal
from guiapp.files.tables.cells import Cell
from guiapp.files.tables.grid import Row
from guiapp.files.tables.workbook.sheet import Sheet

_LOCKED_XLSX = "EncryptedPackage".encode("utf-16-le")  # a password wraps an xlsx in the container of an xls


class XlsBook:
    def __init__(self, content: bytes) -> None:
        try:
            self._book = xlrd.open_workbook(
                file_contents=content, logfile=StringIO(), ragged_rows=True, ignore_workbook_corruption=True
            )
        except MemoryError:
            raise
        except Exception as error:  # xlrd meets broken bytes with errors of any kind
            locked = "encrypted" in str(error) or _LOCKED_XLSX in content
            raise Refusal("table-password" if locked else "table-damaged") from None
        checkpoint()
        self.names: list[str] = self._book.sheet_names()
        self.hidden = {sheet.name for sheet in self._book.sheets() if sheet.visibility}

    def sheet(self, name: str) -> Sheet:
        sheet = self._book.sheet_by_name(name)
        return Sheet(name, sheet.nrows, sheet.ncols, partial(self._rows, sheet))

    def _rows(self, sheet: Any) -> Iterator[Row]:
        for index in range(sheet.nrows):
            cells = list(map(self._cell, sheet.row_types(index), sheet.row_values(index)))
            if cells.count("") < len(cells):
                yield Row(index + 1, cells + [""] * (sheet.ncols - len(cells)))

    def _cell(self, kind: int, value: Any) -> Cell:
        if kind == xlrd.XL_CELL_BOOLEAN:
            return str(bool(value)).upper()
        if kind == xlrd.XL_CELL_DATE:
            with suppress(OverflowError):
                when = xlrd.xldate_as_datetime(value, self._book.datemode)
                return str(when.time() if value < 1 else when.date() if when.time() == time() else when)
        return "" if kind == xlrd.XL_CELL_ERROR else value
