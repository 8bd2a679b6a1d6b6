"""Measuring and packing an ods workbook, where one tag can stand for a million rows or cells."""

import re
from collections.abc import Iterator
from zipfile import ZipFile

from guiapp.core.refusal import Refusal
from guiapp.files.tables.workbook.packing import Extent, PackedSheet, pieces

_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])([^<]*)>")
_REPEAT = re.compile(rb"""table:number-\w+-repeated=["'](\d{1,12})["']""")
_SPACES = re.compile(rb"""text:c=["'](\d{3,12})""")  # a long run of them, which calamine writes out
_MOST_SPACES = 100_000_000
_CELL_END = re.compile(rb"</table:(?:covered-)?table-cell>")

_Filled = tuple[int, int, int, int, bytes, bytes]  # line, lines, column, columns, attributes and what follows


def measure(archive: ZipFile) -> list[Extent]:
    extents = []
    filled = 0
    for found in _walk(archive):
        if isinstance(found, bytes):
            filled = 0
            extents.append(extent := Extent())
        elif extents:
            line, lines, column, columns, attributes, content = found
            extent.height = line + lines - 1
            if column + columns > extent.width:
                extent.width = column + columns
            extent.cells += 1
            filled += lines * columns
            if lines * columns > 1:
                extent.check(filled)
                extent.text += lines * columns * (len(attributes) + len(content))
    return extents


def pack(archive: ZipFile) -> tuple[list[PackedSheet], dict[str, bytes]]:
    """The sheets in order, and the part that changes."""
    tables: list[tuple[bytes, PackedSheet]] = []
    for found in _walk(archive):
        if isinstance(found, bytes):
            tables.append((found, PackedSheet()))
        elif tables:
            line, lines, column, columns, attributes, content = found
            rest = b"" if attributes.endswith(b"/") else _CELL_END.split(content)[0] + b"</table:table-cell>"
            xml = b"<table:table-cell%s>%s" % (_REPEAT.sub(b"", attributes), rest)
            tables[-1][1].add(line, lines, column, columns, xml)
    head = _TAG.split(next(_pieces(archive)), 1)[0]  # its styles say which sheets are hidden
    body = (
        b"<table:table%s>%s</table:table>" % (tag, sheet.xml(b"table:table-row")) for tag, sheet in tables
    )
    foot = b"</office:spreadsheet></office:body></office:document-content>"
    return [sheet for _, sheet in tables], {"content.xml": b"".join([head, *body, foot])}


def _walk(archive: ZipFile) -> Iterator[bytes | _Filled]:
    """Each sheet's attributes, and then its filled cells."""
    line, lines, column, spaces = 1, 0, 0, 0
    for piece in _pieces(archive):
        if (spaces := spaces + sum(map(int, _SPACES.findall(piece)))) > _MOST_SPACES:
            raise Refusal("table-damaged")
        parts = _TAG.split(piece)
        for tag, attributes, content in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
            repeat = int(match[1]) if (match := _REPEAT.search(attributes)) else 1
            if tag == b"table-row":
                line, lines, column = line + lines, repeat, 0
            elif tag == b"table":
                line, lines = 1, 0
                yield attributes.removesuffix(b"/")
            else:
                if b"office:value" in attributes:
                    yield line, lines, column, repeat, attributes, content
                column += repeat


def _pieces(archive: ZipFile) -> Iterator[bytes]:
    return pieces(archive, "content.xml", b"</table:table-row>")
