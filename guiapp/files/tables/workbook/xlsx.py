"""Measuring and packing an xlsx workbook, whose cells name their places and share their strings."""

import re
from collections.abc import Iterator
from functools import cache
from zipfile import ZipFile

from guiapp.files.tables.workbook.packing import Extent, PackedSheet, pieces

_SHEET_ID = re.compile(rb"""<(?:\w+:)?sheet\s[^<]*?:id=["']([^"']*)""")
_RELATIONSHIP = re.compile(rb"""Relationship(?=[^>]*\sId=["']([^"']*))[^>]*\sTarget=["']([^"']*)""")
_STRING = re.compile(rb"<(?:\w+:)?si[\s/>]")
_COLUMN = re.compile(rb"""r=["']([A-Za-z]{1,7})\d+["'][^>/]*>""")
_ROW = re.compile(rb"""r=["'][A-Za-z]*(\d{1,12})["'][^>/]*>""")
_SHARED = re.compile(rb"""t=["']s["'][^>/]*>\s*<(?:\w+:)?v>(\d{1,12})""")
_ROW_TAG, _CELL_TAG = re.compile(rb"<(?:\w+:)?row[\s/>]"), re.compile(rb"<(?:\w+:)?c(?:\s[^>/]*)?>")
_ROW_OR_CELL = re.compile(
    rb"""<(?:\w+:)?(?:row|(c))(?=[\s/>])(?:([^>]*?)\sr=["']([A-Za-z]{0,7})(\d{1,12})["'])?([^>]*)>"""
    rb"(?(1)(?:(?<=/>)|(.*?)</(?:\w+:)?c>))",
    re.DOTALL,
)


def measure(archive: ZipFile) -> list[Extent]:
    lengths: list[int] = []
    for piece in _pieces(archive, _part(archive, "sharedStrings.xml"), b"si"):
        lengths += map(len, _STRING.split(piece)[1:])
    return [_extent(_pieces(archive, name, b"row"), lengths) for name in _sheets(archive)]


def pack(archive: ZipFile) -> tuple[list[PackedSheet], dict[str, bytes]]:
    """The sheets in order, and the parts that change."""
    sheets, parts = [], {}
    for name in _sheets(archive):
        sheets.append(sheet := PackedSheet())
        line = column = 0
        for piece in _pieces(archive, name, b"row"):
            for is_cell, before, letters, digits, after, content in _ROW_OR_CELL.findall(piece):
                if not is_cell:
                    line, column = int(digits or line + 1), 0
                    continue
                line, column = int(digits or line), _number(letters) or column + 1
                if content:
                    sheet.add(line, 1, column - 1, 1, b"<c%s%s>%s</c>" % (before, after, content))
        parts[name] = b"<worksheet><sheetData>%s</sheetData></worksheet>" % sheet.xml(b"row")
    return sheets, parts


def _extent(xml: Iterator[bytes], lengths: list[int]) -> Extent:
    extent = Extent()
    for piece in xml:
        if columns := _COLUMN.findall(piece):
            count, width = len(columns), max(map(_number, set(columns)))
        else:  # cells that name no place follow one another
            counts = [len(_CELL_TAG.findall(row)) for row in _ROW_TAG.split(piece)]
            count, width = sum(counts), max(counts)
            extent.height += len(counts) - 1
        extent.height = max([extent.height, *map(int, set(_ROW.findall(piece)))])
        extent.width = max(extent.width, width)
        extent.cells += count
        extent.text += sum(lengths[k] for k in map(int, _SHARED.findall(piece)) if k < len(lengths))
        extent.check(extent.cells)
    return extent


@cache
def _number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters.upper())))


def _sheets(archive: ZipFile) -> list[str]:
    targets = dict(_RELATIONSHIP.findall(archive.read(_part(archive, "_rels/workbook.xml.rels"))))
    return [
        _part(archive, targets[key].decode()) for key in _SHEET_ID.findall(archive.read("xl/workbook.xml"))
    ]


def _part(archive: ZipFile, target: str) -> str:
    """A part's name in the archive, whatever its letter case; empty if it is absent."""
    wanted = "xl/" + target.lower().removeprefix("/").removeprefix("xl/")
    return next((name for name in archive.namelist() if name.lower().replace("\\", "/") == wanted), "")


def _pieces(archive: ZipFile, name: str, tag: bytes) -> Iterator[bytes]:
    if name:
        yield from pieces(archive, name, b"</%s>" % tag, b":%s>" % tag)
