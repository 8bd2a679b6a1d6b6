"""Opening a workbook. calamine gets an xlsx or an ods only once it is known to fit in memory."""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import IO, TYPE_CHECKING
from zipfile import BadZipFile, ZipFile

import numpy as np

from guiapp.core.refusal import MAX_FILE_BYTES, Refusal
from guiapp.files.tables.cells import Cell
from guiapp.files.tables.grid import Row
from guiapp.files.tables.workbook.packing import Extent, PackedSheet
from guiapp.files.tables.workbook.sheet import Book, Sheet

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DAMAGE = BadZipFile, zlib.error, EOFError, RuntimeError, LookupError, ValueError


def is_workbook(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) in (_ZIP, _OLE)


class ZippedBook:
    """An xlsx or ods workbook, read by calamine."""

    def __init__(self, file: IO[bytes]) -> None:
        from python_calamine import CalamineWorkbook, SheetVisibleEnum

        self._packed: list[PackedSheet] = []
        file, extents, size = self._prepared(file)
        np.empty(size + sum(extent.memory for extent in extents), np.uint8)  # a MemoryError, not an abort
        file.seek(0)
        # From an open file, calamine goes by the content and not by the name's ending.
        self._book = CalamineWorkbook.from_filelike(file)
        self.names = self._book.sheet_names
        self.hidden = {s.name for s in self._book.sheets_metadata if s.visible != SheetVisibleEnum.Visible}

    def sheet(self, name: str) -> Sheet:
        sheet = self._book.get_sheet_by_name(name, load_merged_cells=False)
        if not self._packed:
            return Sheet(name, sheet.total_height + 1, sheet.width, partial(_rows, sheet))
        packed = self._packed[self.names.index(name)]
        decoded = [_cells(row) for row in sheet.to_python(skip_empty_area=False)]
        return Sheet(name, packed.height, packed.width, partial(packed.rows, decoded))

    def _prepared(self, file: IO[bytes]) -> tuple[IO[bytes], list[Extent], int]:
        """The file for calamine, its sheets' extents, and the bytes that reading the rest may take."""
        from guiapp.files.tables.workbook import ods, xlsx

        with ZipFile(file) as archive:
            size = sum(part.file_size for part in archive.infolist())
            if size > MAX_FILE_BYTES:
                raise Refusal("table-unpacked-size", limit=MAX_FILE_BYTES // 10**9)
            is_xlsx = "xl/workbook.xml" in archive.namelist()
            size *= 1 if is_xlsx else 2  # calamine keeps an ods sheet, and hands out a copy
            size += sum(part.compress_size for part in archive.infolist())
            extents = (xlsx.measure if is_xlsx else ods.measure)(archive)
            if not any(extent.is_wasteful for extent in extents):
                return file, extents, size
            self._packed, changed = (xlsx.pack if is_xlsx else ods.pack)(archive)
            with ZipFile(copy := BytesIO(), "w") as packed:
                for name in set(archive.namelist()):
                    packed.writestr(name, changed.get(name) or archive.read(name))
        return copy, [sheet.extent for sheet in self._packed], 3 * copy.tell()


@contextmanager
def opened(path: Path) -> Iterator[Book]:
    from python_calamine import CalamineError, PasswordError

    try:
        with path.open("rb") as file:
            if file.read(4) == _ZIP:
                yield ZippedBook(file)
            else:
                from guiapp.files.tables.workbook.xls import XlsBook

                yield XlsBook(path.read_bytes())
    except PasswordError:
        raise Refusal("table-password") from None
    except (CalamineError, *_DAMAGE):
        raise Refusal("table-damaged") from None
    except BaseException as error:
        if type(error).__name__ == "PanicException":  # Rust's; it cannot be imported
            raise Refusal("table-damaged") from None
        raise


def _rows(sheet: "CalamineSheet") -> Iterator[Row]:
    if sheet.start is None:
        return
    margin: list[Cell] = [""] * sheet.start[1]
    for line, values in enumerate(sheet.iter_rows(), 1):
        if any(values) or values.count("") < len(values):
            yield Row(line, margin + _cells(values))


def _cells(values: Sequence[object]) -> list[Cell]:
    return [value if type(value) is float or type(value) is str else _cell(value) for value in values]


def _cell(value: object) -> Cell:
    if isinstance(value, bool):
        return str(value).upper()
    return float(value) if isinstance(value, int) else str(value)
