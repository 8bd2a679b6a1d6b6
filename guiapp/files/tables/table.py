"""An opened table: its layout and its columns, as its first rows show them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from guiapp.core.arrays import Ints
from guiapp.core.cancel import checkpoint
from guiapp.core.refusal import MAX_COLUMNS, MAX_FILE_BYTES, Refusal
from guiapp.files.tables import names
from guiapp.files.tables.cells import (
    Cell,
    Notation,
    folded,
    is_blank,
    is_missing,
    proven_decimal,
    shared_unit,
    text_of,
)
from guiapp.files.tables.grid import Grid, Row, filled, fitted, is_content
from guiapp.files.tables.layout import Layout, find_layout
from guiapp.files.tables.text import TextGrid
from guiapp.files.tables.workbook import WorkbookGrid, is_workbook

_SAMPLE_ROWS = range(60, 1_000)
_SAMPLE_CELLS = 20_000


@dataclass(frozen=True)
class Options:
    """How to read a table. None means guess. Sheets and columns go by name, or by number from 1."""

    sheet: str | None = None
    separator: str | None = None  # one character; " " is any run of spaces and tabs
    header: bool | None = None
    encoding: str | None = None
    decimal: str | None = None
    label: str | None = None
    features: tuple[str, ...] | None = None


GUESS = Options()


@dataclass(frozen=True, eq=False)
class Column:
    """One column of a table, as its first rows show it."""

    position: int  # from 0
    name: str
    notation: Notation
    numeric: bool
    is_id: bool
    present: list[Cell]  # its cells in the sample, less the missing ones


@dataclass(frozen=True, eq=False)
class Table:
    """An opened table, of which only a sample of rows has been read."""

    name: str
    grid: Grid
    layout: Layout
    columns: tuple[Column, ...]
    sample: list[Row]  # the first rows of data, each of the table's width
    complete: bool  # whether the sample is all there is

    def find(self, wanted: str) -> Column | None:
        key = folded(text_of(wanted))
        exact = (column for column in self.columns if column.name == wanted)
        loose = (column for column in self.columns if folded(column.name) == key)
        return next(exact, None) or next(loose, None)

    def column(self, wanted: str) -> Column:
        numbered = (column for column in self.columns if str(column.position + 1) == wanted.strip())
        if found := self.find(wanted) or next(numbered, None):
            return found
        raise Refusal("table-column", column=wanted, columns=listed([c.name for c in self.columns]))


def listed(items: Sequence[object] | Ints, most: int = 12) -> str:
    shown = [text if len(text := str(item)) <= 40 else text[:39] + "…" for item in items[:most]]
    return ", ".join([*shown, "…"] if len(items) > most else shown)


@contextmanager
def refusing_system_errors() -> Iterator[None]:
    try:
        yield
    except FileNotFoundError as error:
        raise Refusal("table-absent", path=error.filename) from None
    except OSError as error:
        raise Refusal("table-unreadable", reason=error.strerror or error) from None


def open_table(source: Path | str, options: Options) -> Table:
    if options.decimal not in (None, ".", ","):
        raise Refusal("table-decimal", decimal=options.decimal)
    with refusing_system_errors():
        grid = _grid(source, options)
        rows, complete = _first_rows(grid)
    layout = find_layout(rows, grid.separator, options.header)
    sample = [
        Row(line, fit)
        for line, cells in rows
        if line >= layout.first_line
        and is_content(cells)
        and (fit := fitted(cells, layout.width, grid.separator))
    ]
    if not sample:
        raise Refusal("table-no-rows")
    columns = _columns(sample, layout, grid.separator, options.decimal, complete)
    return Table(source.name if isinstance(source, Path) else "", grid, layout, columns, sample, complete)


def _grid(source: Path | str, options: Options) -> Grid:
    if isinstance(source, Path):
        if source.stat().st_size > MAX_FILE_BYTES:
            raise Refusal("table-size", limit=MAX_FILE_BYTES // 10**9)
        if not source.is_file():
            raise Refusal("table-not-file", path=str(source))
        if is_workbook(source):
            return WorkbookGrid(source, options.sheet)
    return TextGrid(source, options.separator, options.encoding)


def _first_rows(grid: Grid) -> tuple[list[Row], bool]:
    rows: list[Row] = []
    count = cells = 0
    for row in grid.rows():
        checkpoint()
        if filled(row.cells[MAX_COLUMNS:]):
            raise Refusal("table-columns", limit=MAX_COLUMNS)
        if count >= _SAMPLE_ROWS.stop or (count >= _SAMPLE_ROWS.start and cells > _SAMPLE_CELLS):
            return rows, False
        if is_content(row.cells):
            count, cells = count + 1, cells + len(row.cells)
        elif not filled(row.cells):
            continue
        elif rows and not is_content(rows[-1].cells):
            rows.pop()  # of a run of comments, only the last can be a header
        rows.append(Row(row.line, row.cells[:MAX_COLUMNS]))
    return rows, True


def _columns(
    sample: list[Row], layout: Layout, separator: str | None, decimal: str | None, complete: bool
) -> tuple[Column, ...]:
    given = [text_of(name) for name in layout.header.cells] if layout.header else [""] * layout.width
    cells = list(zip(*(row.cells for row in sample), strict=True))
    kept = [p for p in range(layout.width) if given[p] or not all(map(is_blank, cells[p]))]
    present = {p: [cell for cell in cells[p] if not is_missing(cell)] for p in kept}
    proven = {p: decimal or proven_decimal(present[p]) for p in kept}

    def notation(position: int, otherwise: str | None) -> Notation:
        checkpoint()
        return Notation(proven[position] or otherwise, shared_unit(present[position]))

    numeric = {p: _is_numeric(present[p], notation(p, None)) for p in kept}
    # A column that proves nothing follows the others. Programs that separate by commas write points.
    marks = {mark for p in kept if numeric[p] and (mark := proven[p])} or (
        {"."} if separator == "," else set()
    )
    common = marks.pop() if len(marks) == 1 else None
    return tuple(
        Column(
            position=p,
            name=name,
            notation=notation(p, common),
            numeric=numeric[p] or not (present[p] or complete),
            # pandas and R write their row numbers first, under no name.
            is_id=names.is_id(name) or (p == kept[0] and layout.header is not None and not given[p]),
            present=present[p],
        )
        for p, name in zip(kept, names.distinct([given[p] or names.positional(p) for p in kept]), strict=True)
    )


def _is_numeric(present: list[Cell], notation: Notation) -> bool:
    """Whether the cells are numbers with a few typos, unlike codes that often happen to be all digits."""
    slips = [present[index] for index in np.flatnonzero(np.isnan(notation.numbers(present)))]
    return 2 * len(slips) < len(present) and len(set(slips)) <= max(3, len(present) / 10)
