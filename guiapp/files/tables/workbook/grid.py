"""A workbook's sheet as a Grid."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, islice, takewhile
from pathlib import Path

from guiapp.core.cancel import checkpoint
from guiapp.core.refusal import Refusal
from guiapp.files.tables.cells import looks_numeric
from guiapp.files.tables.grid import Block, Request, Row, block_of
from guiapp.files.tables.workbook.opening import is_workbook, opened
from guiapp.files.tables.workbook.sheet import Book, Sheet


def sheet_names(source: Path | str) -> list[str]:
    """A workbook's sheets; empty for anything but a workbook that opens."""
    try:
        if isinstance(source, Path) and source.is_file() and is_workbook(source):
            with opened(source) as book:
                return book.names
    except (Refusal, OSError, MemoryError):
        pass
    return []


class WorkbookGrid:
    """The named sheet of a workbook, or else the first that looks like a table."""

    separator: str | None = None
    encoding: str | None = None

    def __init__(self, path: Path, sheet: str | None) -> None:
        with opened(path) as book:
            self._sheet = _first_table(book) if sheet is None else _named(book, sheet)
        self.sheets: Sequence[str] = book.names
        # A sheet's name is only worth mentioning where there is a choice.
        self.sheet = self._sheet.name if len(book.names) > 1 else None
        self.line_count = self._sheet.height

    def rows(self) -> Iterator[Row]:
        return self._sheet.rows()

    def blocks(self, request: Request) -> Iterator[Block]:
        rows = dropwhile(lambda row: row.line < request.first_line, self.rows())
        while some := list(islice(rows, 1 + 50_000 // request.width)):
            yield block_of(some, request, None)


def _named(book: Book, sheet: str) -> Sheet:
    by_number = {str(number): name for number, name in enumerate(book.names, 1)}
    if sheet not in book.names and sheet not in by_number:
        raise Refusal("table-sheet", sheet=sheet, sheets=", ".join(book.names))
    return book.sheet(sheet if sheet in book.names else by_number[sheet])


def _first_table(book: Book) -> Sheet:
    """The first visible sheet with several rows of numbers, which passes over covers and notes."""
    best, most = None, -1
    for name in sorted(book.names, key=book.hidden.__contains__):
        checkpoint()
        sheet = book.sheet(name)
        top = takewhile(lambda row: row.line <= 100, sheet.rows())
        numeric = sum(any(map(looks_numeric, row.cells)) for row in top)
        if numeric >= 4 and sheet.width > 1:
            return sheet
        if (merit := numeric + (sheet.width > 0)) > most:
            best, most = sheet, merit
    if best is None:
        raise Refusal("table-empty")
    return best
