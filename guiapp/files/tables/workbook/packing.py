"""Measuring the memory that a sheet needs, and packing a sparse or repetitive one."""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from zipfile import ZipFile

from guiapp.core.cancel import checkpoint
from guiapp.core.refusal import MAX_COLUMNS, Refusal
from guiapp.files.tables.cells import Cell
from guiapp.files.tables.grid import Row

MAX_SHEET_CELLS = 30_000_000
_PACKED_WIDTH = 1_000


@dataclass
class Extent:
    """A sheet's size, measured from its filled cells, since the size that it declares may be false."""

    height: int = 0
    width: int = 0
    cells: int = 0  # as they are written, so a repeated one counts once
    text: int = 0  # bytes, with a copy for each cell that shares or repeats them

    @property
    def is_wasteful(self) -> bool:
        return (
            self.height * self.width > min(1_000_000 + 10 * self.cells, MAX_SHEET_CELLS)
            or self.text > 50_000_000 + 300 * self.cells
            or self.width > MAX_COLUMNS
        )

    @property
    def memory(self) -> int:
        """The most bytes that calamine takes for it."""
        return 64 * self.height * self.width + 96 * self.cells + 2 * self.text

    def check(self, cells: int) -> None:
        if cells > MAX_SHEET_CELLS:
            raise Refusal("table-sheet-size", rows=self.height, columns=self.width, limit=MAX_SHEET_CELLS)


class PackedSheet:
    """A sheet as its distinct cells, for calamine to decode, and the places where each belongs."""

    def __init__(self) -> None:
        self._cells: dict[bytes, int] = {}
        self._places = array("q")
        self._columns: set[int] = set()
        self.height = 0

    def add(self, line: int, lines: int, column: int, columns: int, xml: bytes) -> None:
        """Add a cell that fills this many lines and columns. Lines count from 1, and columns from 0."""
        self._places.extend((line, lines, column, columns, self._cells.setdefault(xml, len(self._cells))))
        self._columns.update(range(column, column + min(columns, MAX_COLUMNS + 1)))
        self.height = max(self.height, line + lines - 1)
        if len(self._columns) > MAX_COLUMNS:
            raise Refusal("table-columns", limit=MAX_COLUMNS)

    @property
    def width(self) -> int:
        return len(self._columns)

    @property
    def extent(self) -> Extent:
        count = len(self._cells)
        return Extent(count // _PACKED_WIDTH + 1, _PACKED_WIDTH, count, sum(map(len, self._cells)))

    def xml(self, row_tag: bytes) -> bytes:
        cells = list(self._cells)
        rows = (b"".join(cells[k : k + _PACKED_WIDTH]) for k in range(0, len(cells), _PACKED_WIDTH))
        return b"".join(b"<%s>%s</%s>" % (row_tag, row, row_tag) for row in rows)

    def rows(self, decoded: list[list[Cell]]) -> Iterator[Row]:
        """The sheet's own rows, from the rows of `xml` as calamine read them."""
        values: list[Cell] = [""] * len(self._cells)
        for index, row in enumerate(decoded):
            values[index * _PACKED_WIDTH : index * _PACKED_WIDTH + len(row)] = row
        positions, width = {}, 0
        for column in sorted(self._columns):  # those past the limit move in, beside the others
            positions[column] = column if column < MAX_COLUMNS else width
            width = positions[column] + 1
        fields = [memoryview(self._places)[field::5] for field in range(5)]
        for (first, lines), places in groupby(zip(*fields, strict=True), itemgetter(0, 1)):
            cells: list[Cell] = [""] * width
            for _, _, column, columns, index in places:
                for each in range(column, column + columns):
                    cells[positions[each]] = values[index]
            if cells.count("") < width:
                yield from (Row(line, cells) for line in range(first, first + lines))


def pieces(archive: ZipFile, name: str, *ends: bytes) -> Iterator[bytes]:
    """A part's XML, cut only after one of these closing tags."""
    held = bytearray()
    with archive.open(name) as part:
        while chunk := part.read(1 << 18):
            checkpoint()
            held += chunk
            found = (at + len(end) for end in ends if (at := held.rfind(end, -len(chunk))) >= 0)
            if cut := next(found, 0):
                yield bytes(held[:cut])
                del held[:cut]
    yield bytes(held)
