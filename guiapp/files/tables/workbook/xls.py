"""Measuring and packing an xls workbook: a stream of records inside a compound file."""

from collections.abc import Iterator
from struct import Struct, unpack_from

import numpy as np

from guiapp.core.arrays import Ints
from guiapp.core.refusal import Refusal
from guiapp.files.tables.workbook.packing import Extent

MAX_TEXT_BYTES = 500_000_000

_UNIT = 64  # bytes in a mini sector; a sector is a whole number of them
_BOF, _FILEPASS, _SST, _CONTINUE, _DIMENSIONS, _LABELSST, _MULRK = 0x809, 0x2F, 0xFC, 0x3C, 0x200, 0xFD, 0xBD
_CELLS = [_LABELSST, _MULRK, 0x06, 0xD6, 0x203, 0x204, 0x205, 0x27E]


def prepare(content: bytearray) -> tuple[list[Extent], list[int] | None]:
    """Ready the file for calamine: its sheets' extents, and if empty rows were taken out, each row's line."""
    content += bytes(-len(content) % 512)  # some programs leave the last sector short
    image = np.frombuffer(content, np.uint8).reshape(-1, _UNIT)
    units = _workbook_units(image)
    stream = image[units].ravel()
    records = np.fromiter(_records(stream.data), np.int32)

    def word(at: Ints) -> Ints:
        return stream[at] + 256 * stream[at + 1].astype(np.int32)

    kinds, sizes = word(records), word(records + 2)
    if _FILEPASS in kinds:
        raise Refusal("table-password")
    for index in np.flatnonzero(kinds == _DIMENSIONS):
        stream[records[index] + 4 :][: sizes[index]] = 0  # calamine would reserve all that a sheet claims
    strings: list[bytes] = []
    for index in np.arange(np.argmax(kinds == _SST), len(kinds)):
        if kinds[index] != (_CONTINUE if strings else _SST):
            break
        strings.append(stream[records[index] + 4 :][: sizes[index]].tobytes())
    lengths = np.array([*_string_lengths(strings), 0])
    is_cell = np.isin(kinds, _CELLS)
    sheets = np.cumsum(kinds == _BOF, dtype=np.int32)[is_cell]
    cells, kinds, sizes = records[is_cell] + 4, kinds[is_cell], sizes[is_cell]
    counts = np.where(kinds == _MULRK, sizes // 6 - 1, 1)
    ends, text, shared = word(cells + 2) + counts, np.zeros(len(cells), np.int64), kinds == _LABELSST
    text[shared] = lengths.take(word(cells[shared] + 6) + (word(cells[shared] + 8) << 16), mode="clip")

    def measure(rows: Ints) -> list[Extent]:
        return [
            Extent(*map(int, (rows[own].max() + 1, ends[own].max(), counts[own].sum(), text[own].sum())))
            for own in (sheets == sheet for sheet in np.flatnonzero(np.bincount(sheets)))
        ]

    extents, lines = measure(word(cells)), None
    if any(extent.is_wasteful for extent in extents):
        used, rows = np.unique(word(cells), return_inverse=True)
        stream[cells + 1], stream[cells] = np.divmod(rows, 256)
        extents, lines = measure(rows), (used + 1).tolist()
    for extent in extents:
        extent.check(extent.height * extent.width)
    if text.sum() > MAX_TEXT_BYTES:
        raise Refusal("table-xls-text", limit=MAX_TEXT_BYTES // 10**6)
    image[units] = stream.reshape(-1, _UNIT)
    return extents, lines


def _workbook_units(image: np.ndarray) -> Ints:
    """Where in the compound file the stream of records lies."""
    header = image[:8].ravel().view("<i4")
    per_sector = (4096 if header[7] >> 16 == 12 else 512) // _UNIT

    def units(sectors: Ints | list[int]) -> Ints:
        return ((np.array(sectors, np.intp)[:, None] + 1) * per_sector + np.arange(per_sector)).ravel()

    def numbers(sectors: Ints | list[int]) -> list[int]:
        return image[units(sectors)].ravel().view("<i4").tolist()

    def chain(sector: int, table: list[int]) -> list[int]:
        found: list[int] = []
        while 0 <= sector < len(table) and len(found) < len(table):
            found.append(sector)
            sector = table[sector]
        return found

    listed = [*header[19:], header[17]]  # the allocation table's sectors, and last the sector that lists more
    while listed[-1] >= 0 and len(listed) < len(image):
        listed += numbers([listed.pop()])
    table = numbers([sector for sector in listed[:-1] if sector >= 0])
    entries = image[units(chain(header[12], table))].reshape(-1, 128)
    names = [
        entry[: max(entry[64], 2) - 2].tobytes().decode("utf-16-le", "replace").lower() for entry in entries
    ]
    if "encryptedpackage" in names:  # an xlsx with a password
        raise Refusal("table-password")
    start, size = entries[names.index("workbook" if "workbook" in names else "book")].view("<i4")[29:31]
    if size >= 4096:
        return units(chain(start, table))[: -(-size // _UNIT)]
    small_streams = units(chain(entries[0].view("<i4")[29], table))
    return small_streams[chain(start, numbers(chain(header[15], table)))]


def _records(stream: memoryview) -> Iterator[int]:
    at, last, size_at = 0, len(stream) - 4, Struct("<2xH").unpack_from
    while at <= last and (following := at + 4 + size_at(stream, at)[0]) <= last + 4:
        yield at
        at = following


def _string_lengths(records: list[bytes]) -> Iterator[int]:
    """Of the shared strings, in bytes. One that runs on into the next record says anew whether it is wide."""
    data, ends, at = b"".join(records), np.cumsum([len(record) for record in records]).tolist(), 8
    record = 0
    while at + 3 <= len(data):
        left, flags = unpack_from("<HB", data, at)
        rich, phonetic, wide = 2 * bool(flags & 8), 4 * bool(flags & 4), flags & 1
        at += 3 + rich + phonetic
        trailer = 4 * int.from_bytes(data[at - phonetic - rich : at - phonetic], "little")
        trailer += int.from_bytes(data[at - phonetic : at], "little")
        yield left * (3 if wide else 1)
        while at + (left << wide) > ends[record] and record + 1 < len(ends):
            if at <= ends[record]:
                left -= (ends[record] - at) >> wide
                wide, at = data[ends[record]] & 1, ends[record] + 1
            record += 1
        at += (left << wide) + trailer
