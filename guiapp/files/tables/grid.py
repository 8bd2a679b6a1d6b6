"""Rows of cells, wherever they come from, and the blocks in which they are read."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from guiapp.core.arrays import Floats, Ints
from guiapp.files.tables.cells import Cell, Notation, is_blank, is_missing

_COMMENT = re.compile(r"\s*(?:(?:#+|%+|//)(?:\s|$)|```)")


class Row(NamedTuple):
    line: int  # from 1, as an editor or a spreadsheet counts
    cells: list[Cell]


class Coded(NamedTuple):
    """A column of few values: cell i is values[codes[i]]."""

    values: Sequence[Cell]
    codes: Ints


@dataclass(frozen=True)
class Request:
    """Which cells to read. Columns are positions from 0."""

    first_line: int
    width: int
    numbers: Mapping[int, Notation]
    categories: Sequence[int]


@dataclass(frozen=True)
class Block:
    """The requested cells of some consecutive rows, by column position."""

    lines: Ints
    numbers: Mapping[int, Floats | Sequence[Cell]]  # an array if the parser could read them all
    categories: Mapping[int, Coded]
    overlong: Sequence[int] = ()  # lines with too many cells, which read as all missing


class Grid(Protocol):
    """A source of rows of cells: delimited text, or a workbook's sheet."""

    sheets: Sequence[str]
    sheet: str | None
    separator: str | None
    encoding: str | None
    line_count: int

    def rows(self) -> Iterator[Row]: ...

    def blocks(self, request: Request) -> Iterator[Block]: ...


def filled(cells: Sequence[Cell]) -> list[Cell]:
    return [cell for cell in cells if not is_blank(cell)]


def is_comment(cells: Sequence[Cell]) -> bool:
    first = cells[0]
    if not isinstance(first, str) or first.lstrip()[:1] not in ("#", "%", "/", "`"):
        return False
    # A row may begin with #3 or #N/A and still be data.
    return bool(_COMMENT.match(first)) or (len(filled(cells)) == 1 and not is_missing(first))


def is_content(cells: Sequence[Cell]) -> bool:
    return not all(map(is_blank, cells)) and not is_comment(cells)


def fitted(cells: list[Cell], width: int, separator: str | None) -> list[Cell] | None:
    """The row as exactly `width` cells, or None if it has too many to tell which is which."""
    if len(cells) <= width:
        return cells + [""] * (width - len(cells))
    if not filled(cells[width:]):
        return cells[:width]
    if separator == "\t" and len(aligned := filled(cells)) == width:  # tabs doubled to line columns up
        return aligned
    return None


def block_of(rows: Iterable[Row], request: Request, separator: str | None) -> Block:
    lines, table, overlong = [], [], []
    for line, cells in rows:
        if is_content(cells):
            # Short rows are not padded, as a wide table can have millions of them.
            fit = cells if len(cells) <= request.width else fitted(cells, request.width, separator)
            if fit is None:
                overlong.append(line)
            lines.append(line)
            table.append(fit or [])

    shortest = min(map(len, table), default=0)

    def cells_in(column: int) -> list[Cell]:
        if column < shortest:
            return [cells[column] for cells in table]
        return [cells[column] if column < len(cells) else "" for cells in table]

    return Block(
        np.array(lines, np.int64),
        {column: _as_numbers(cells_in(column)) for column in request.numbers},
        {column: coded(cells_in(column)) for column in request.categories},
        overlong,
    )


def _as_numbers(cells: list[Cell]) -> Floats | list[Cell]:
    """The cells as an array if all are finite numbers already, as in a workbook; else unchanged."""
    if set(map(type, cells)) == {float} and np.isfinite(values := np.array(cells)).all():
        return values
    return cells


def coded(cells: Sequence[Cell]) -> Coded:
    seen: dict[Cell, int] = {}
    codes = np.array([seen.setdefault(cell, len(seen)) for cell in cells], np.intp)
    return Coded(list(seen), codes)
