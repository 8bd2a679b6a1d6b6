"""The cells of some columns, gathered from every block of a table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from guiapp.core.arrays import Bools, Floats
from guiapp.core.cancel import checkpoint
from guiapp.core.refusal import MAX_CELLS, MAX_ROWS, Refusal
from guiapp.files.tables.categories import Categories, categorise
from guiapp.files.tables.cells import Cell, ambiguous_number, proven_decimal
from guiapp.files.tables.grid import Request
from guiapp.files.tables.table import Column, Table, refusing_system_errors

_MAX_SPELLINGS = 2_000  # so far past any limit on values that there is no need to read on


def check_cells(rows: int, features: int) -> None:
    if rows * features > MAX_CELLS:
        raise Refusal("table-cells", rows=rows, features=features, limit=MAX_CELLS)


class _Growing:
    """An array that grows in place, so that joining the blocks needs no second copy."""

    def __init__(self, dtype: DTypeLike) -> None:
        self._dtype, self._bytes = dtype, bytearray()

    def add(self, values: ArrayLike) -> None:
        self._bytes += np.ascontiguousarray(values, self._dtype).data

    def array(self) -> NDArray[Any]:
        return np.frombuffer(self._bytes, self._dtype)


class Contents:
    """The chosen columns, read in full: `lines`, `numbers` (NaN where unreadable) and text `codes`."""

    def __init__(
        self,
        table: Table,
        numeric: Sequence[Column],
        textual: Sequence[Column],
        too_many_values: Callable[[Column], Refusal] | None = None,
    ) -> None:
        self._separator = table.grid.separator
        self._notations = {column.position: column.notation for column in numeric}
        self._spellings: dict[Column, dict[Cell, int]] = {column: {} for column in textual}
        self.assumed: dict[str, str] = {}
        self.overlong: list[int] = []

        first, total = table.layout.first_line, table.grid.line_count
        if total - first >= MAX_ROWS:
            raise Refusal("table-rows", limit=MAX_ROWS)
        check_cells(total - first + 1, len(numeric))
        request = Request(first, table.layout.width, self._notations, [column.position for column in textual])
        lines, numbers, readable = _Growing(np.int32), _Growing(float), _Growing(bool)
        codes = {column: _Growing(np.int32) for column in textual}
        with refusing_system_errors():
            for block in table.grid.blocks(request):
                values = np.empty((len(numeric), len(block.lines)))
                for index, column in enumerate(numeric):
                    checkpoint()
                    values[index] = self._numbers(column, block.numbers[column.position])
                readable.add(~np.isnan(values).any(axis=0))
                numbers.add(values.T)
                lines.add(block.lines)
                self.overlong += block.overlong
                for column, seen in self._spellings.items():
                    spellings, local = block.categories[column.position]
                    shared = np.array([seen.setdefault(cell, len(seen)) for cell in spellings], np.int32)
                    if too_many_values and len(seen) > _MAX_SPELLINGS:
                        raise too_many_values(column)
                    codes[column].add(shared[local])
                checkpoint(min(int(block.lines[-1]) / total, 1.0) if len(block.lines) else None)

        self.lines = lines.array()
        self.numbers = numbers.array().reshape(len(self.lines), len(numeric))
        self.readable = readable.array()
        self.codes = {column: grown.array() for column, grown in codes.items()}

    def spellings(self, column: Column) -> list[Cell]:
        """What the column's codes stand for."""
        return list(self._spellings[column])

    def categories(self, column: Column, rows: Bools | slice = slice(None)) -> Categories:
        spellings = self.spellings(column)
        counts = np.bincount(self.codes[column][rows], minlength=len(spellings))
        return categorise(spellings, counts, column.notation)

    def _numbers(self, column: Column, cells: Floats | Sequence[Cell]) -> Floats:
        if isinstance(cells, np.ndarray):
            return cells
        notation = self._notations[column.position]
        if notation.decimal is None:
            notation = replace(notation, decimal=proven_decimal(cells))
        if notation.decimal is None and (example := ambiguous_number(cells)):
            # Where nothing points to a comma, 1.234 is an everyday way to write a little over one.
            if "," in example or self._separator == ";":
                raise Refusal("table-ambiguous-number", column=column.name, cell=example)
            notation = replace(notation, decimal=".")
            self.assumed[column.name] = example
        self._notations[column.position] = notation
        return notation.numbers(cells)
