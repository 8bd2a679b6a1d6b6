"""Spreadsheets: xlsx, xls and ods."""

import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING
from zipfile import BadZipFile, ZipFile

from guiapp.core.cancel import checkpoint
from guiapp.core.refusal import MAX_COLUMNS, MAX_FILE_BYTES, Refusal
from guiapp.files.tables.cells import Cell, looks_numeric
from guiapp.files.tables.grid import Block, Request, Row, block_of

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

# calamine holds the whole rectangle around a sheet's cells, at 32 bytes a cell, however empty it is.
MAX_SHEET_CELLS = 30_000_000

_LONGEST_TAG = 1 << 16
_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_XLSX_COLUMN = re.compile(rb"""r=["']([A-Za-z]+)\d+["'][^>/]*>""")
_XLSX_ROW = re.compile(rb"""r=["'][A-Za-z]+(\d{1,12})["'][^>/]*>""")
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])([^>]*)>")
_ODS_REPEAT = re.compile(rb"""-repeated=["'](\d{1,12})""")


def is_workbook(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) in (_ZIP, _OLE)


def sheet_names(source: Path | str) -> list[str]:
    """Empty for anything but a workbook that opens."""
    try:
        if isinstance(source, Path) and source.is_file() and is_workbook(source):
            with _opened(source) as book:
                return book.sheet_names
    except (Refusal, OSError):
        pass
    return []


class WorkbookGrid:
    separator: str | None = None
    encoding: str | None = None

    def __init__(self, path: Path, sheet: str | None) -> None:
        with _opened(path) as book:
            self._sheet = _first_table(book) if sheet is None else _named(book, sheet)
            # A sheet's name is only worth mentioning where there is a choice.
            self.sheet = self._sheet.name if len(book.sheet_names) > 1 else None
        self.line_count = self._sheet.total_height + 1

    def rows(self) -> Iterator[Row]:
        return _rows(self._sheet)

    def blocks(self, request: Request) -> Iterator[Block]:
        rows = islice(self.rows(), request.first_line - 1, None)
        while some := list(islice(rows, 1 + 50_000 // request.width)):
            yield block_of(some, request, None)


def _rows(sheet: "CalamineSheet") -> Iterator[Row]:
    if sheet.start is None:
        return
    margin: list[Cell] = [""] * sheet.start[1]
    for line, cells in enumerate(sheet.iter_rows(), 1):
        empty = cells.count("") == len(cells)  # one stray cell far down makes a great many
        yield Row(line, [] if empty else margin + [_cell(value) for value in cells])


def _cell(value: object) -> Cell:
    if isinstance(value, bool):
        return str(value).upper()
    return float(value) if isinstance(value, int | float) else str(value)


def _named(book: "CalamineWorkbook", sheet: str) -> "CalamineSheet":
    names = book.sheet_names
    by_number = {str(number): name for number, name in enumerate(names, 1)}
    if sheet not in names and sheet not in by_number:
        raise Refusal("table-sheet", sheet=sheet, sheets=", ".join(names))
    return book.get_sheet_by_name(sheet if sheet in names else by_number[sheet], load_merged_cells=False)


def _first_table(book: "CalamineWorkbook") -> "CalamineSheet":
    """The first visible sheet with several rows of numbers, which passes over covers and notes."""
    from python_calamine import SheetVisibleEnum

    best, most = None, -1
    for about in sorted(book.sheets_metadata, key=lambda about: about.visible != SheetVisibleEnum.Visible):
        checkpoint()
        sheet = _named(book, about.name)
        numeric = sum(any(map(looks_numeric, row.cells)) for row in islice(_rows(sheet), 100))
        if numeric >= 4 and sheet.width > 1:
            return sheet
        if (merit := numeric + (sheet.start is not None)) > most:
            best, most = sheet, merit
    if best is None:
        raise Refusal("table-empty")
    return best


@contextmanager
def _opened(path: Path) -> Iterator["CalamineWorkbook"]:
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError

    try:
        with path.open("rb") as file:
            if file.read(4) == _ZIP:
                with ZipFile(file) as archive:
                    _check_size(archive)
            file.seek(0)
            # From the open file, calamine goes by the content and not by the name's ending.
            book = CalamineWorkbook.from_filelike(file)
        with book:
            yield book
    except PasswordError:
        raise Refusal("table-password") from None
    except (CalamineError, BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError):
        raise Refusal("table-damaged") from None
    except BaseException as error:
        if type(error).__name__ == "PanicException":  # Rust's; it cannot be imported
            raise Refusal("table-damaged") from None
        raise


def _check_size(archive: ZipFile) -> None:
    if sum(part.file_size for part in archive.infolist()) > MAX_FILE_BYTES:
        raise Refusal("table-unpacked-size", limit=MAX_FILE_BYTES // 10**9)
    if not {"xl/workbook.xml", "content.xml"} & set(archive.namelist()):
        raise Refusal("table-damaged")
    for name in archive.namelist():
        if name == "content.xml":
            extents = _ods_extents(_tags(archive, name))
        elif name.startswith("xl/worksheets/"):
            extents = _xlsx_extents(_tags(archive, name))
        else:
            continue
        for height, width in extents:
            if width > MAX_COLUMNS:
                raise Refusal("table-columns", limit=MAX_COLUMNS)
            if height * width > MAX_SHEET_CELLS:
                raise Refusal("table-sheet-size", rows=height, columns=width, limit=MAX_SHEET_CELLS)


def _tags(archive: ZipFile, name: str) -> Iterator[bytes]:
    """A part's XML in pieces that cut no tag."""
    with archive.open(name) as part:
        rest = b""
        while chunk := part.read(1 << 18):
            checkpoint()
            whole, end, rest = (rest[-_LONGEST_TAG:] + chunk).rpartition(b">")
            yield whole + end


def _xlsx_extents(pieces: Iterator[bytes]) -> Iterator[tuple[int, int]]:
    """The rows and columns so far that cells with content reach. A sheet's own claim may be false."""
    height = width = 0
    for piece in pieces:
        height = max([height, *map(int, _XLSX_ROW.findall(piece))])
        for letters in set(_XLSX_COLUMN.findall(piece)):
            number = sum((letter - 64) * 26**place for place, letter in enumerate(letters.upper()[:-9:-1]))
            width = max(width, number)
        yield height, width


def _ods_extents(pieces: Iterator[bytes]) -> Iterator[tuple[int, int]]:
    """The same for ods, where one tag can stand for a million rows."""
    height = width = row = column = 0
    for piece in pieces:
        for tag, attributes in _ODS_TAG.findall(piece):
            repeat = int(match[1]) if (match := _ODS_REPEAT.search(attributes)) else 1
            if tag == b"table":
                yield height, width
                height = width = row = 0
            elif tag == b"table-row":
                row, column = row + repeat, 0
            else:
                column += repeat
                if b"office:value" in attributes:
                    height, width = row, max(width, column)
        yield height, width
