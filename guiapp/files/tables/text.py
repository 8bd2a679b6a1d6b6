"""Delimited text, from a file or the clipboard."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import IO, Any

import numpy as np

from guiapp.core.blocks import on_two_cores
from guiapp.core.cancel import checkpoint
from guiapp.core.refusal import MAX_COLUMNS, MAX_ROWS, Refusal
from guiapp.files.tables.grid import Block, Coded, Request, Row, block_of

_SEPARATORS = ",;\t| ，；"  # a space stands for any run of spaces and tabs; Chinese keyboards type wide marks
UNICODE = ["utf_8", "utf_16"]
_ENCODINGS = [*UNICODE, "gb18030", "cp932", "cp1252"]
_SAMPLE = 1 << 16
_BLOCK = 1 << 21
_BLOCK_PER_COLUMN = 1 << 13  # pandas has a fixed cost for each column of a block
_LONGEST_LINE = 1 << 20
_SPARE_LINES = 1_000  # for titles, until it is known where the rows start
_WORTH_PANDAS = 50_000  # characters in half a block; fewer are parsed sooner than pandas is imported
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a]")
_OTHER_FORMAT = re.compile(r'\ufeff?\s*(%PDF-|<\?xml|<!doctype|<html|<svg|[\[{]\s*["{])', re.IGNORECASE)
_COMMENT_LINE = re.compile(r"^[ \t\"]*[#%/`]", re.MULTILINE)
_MISSING = ["", "NA", "N/A", "n/a", "NaN", "nan", "?", "null"]  # the common ones; the rest are only slower


class TextGrid:
    """Delimited text as a Grid. It guesses the encoding and the separator unless they are given."""

    sheets: Sequence[str] = ()
    sheet: str | None = None

    def __init__(self, source: Path | str, separator: str | None, encoding: str | None) -> None:
        self._source = source if isinstance(source, Path) else source.encode(errors="replace")
        self.encoding: str | None = "utf_8" if isinstance(source, str) else encoding or self._guess_encoding()
        with self._open() as file:
            head = file.read(_SAMPLE)
        if len(_CONTROL.findall(head)) > max(len(head) / 8, 1):
            raise Refusal("table-not-text")
        if _OTHER_FORMAT.match(head):
            raise Refusal("table-other-format")
        if separator is not None and (len(separator) != 1 or separator in '"\r\n'):
            raise Refusal("table-separator", separator=separator)
        self._delimiter = separator or _separator_of(head)
        self.separator: str | None = self._delimiter
        self.line_count = self._count_lines()  # last, so that what is no table is refused at once

    def rows(self) -> Iterator[Row]:
        with self._open() as file:
            yield from self._parse(_lines(file), 1)

    def blocks(self, request: Request) -> Iterator[Block]:
        size = max(_BLOCK, _BLOCK_PER_COLUMN * request.width)
        with self._open() as file:
            rest = _lines(file)
            for _ in range(request.first_line - 1):
                next(rest, "")
            line = request.first_line
            while text := file.read(size).removeprefix("\ufeff") + next(rest, ""):
                middle = text.find("\n", len(text) // 2) + 1
                halves = (text[:middle], line), (text[middle:], line + _count(text[:middle].encode(), "\n"))
                first, second = on_two_cores(lambda half: self._regular_block(*half, request), halves)
                taken: list[str] = []
                if first and second:
                    yield from (first, second)
                else:
                    # A quoted cell may run on past the block, so the parser can draw on the rest.
                    own = io.StringIO(text).readlines()
                    rows = self._parse(chain(own, _noting(rest, taken)), line, len(own))
                    yield block_of(rows, request, self.separator)
                line += _count(text.encode(), "\n") + len(taken)

    def _bytes(self) -> IO[bytes]:
        return self._source.open("rb") if isinstance(self._source, Path) else io.BytesIO(self._source)

    @contextmanager
    def _open(self) -> Iterator[IO[str]]:
        try:
            with self._bytes() as raw, io.TextIOWrapper(raw, self.encoding) as file:
                yield file
        except (UnicodeError, LookupError):
            raise Refusal("table-encoding", encoding=self.encoding) from None

    def _chunks(self) -> Iterator[bytes]:
        with self._bytes() as file:
            while chunk := file.read(4 * _SAMPLE):
                checkpoint()
                yield chunk + file.readline(_LONGEST_LINE)

    def _guess_encoding(self) -> str:
        """Guess the encoding from the first chunk that is more than ASCII text."""
        if not (sample := next((c for c in self._chunks() if not c.isascii() or b"\0" in c), None)):
            return "utf_8"
        from charset_normalizer import from_bytes

        sample += b" " * (len(sample) % 2)  # a line of UTF-16 can end within a character
        matches = from_bytes(sample, steps=1, chunk_size=len(sample), threshold=1.0, cp_isolation=_ENCODINGS)
        if not matches:
            raise Refusal("table-not-text")
        # Other text is hardly ever valid UTF-8; and by tidiness alone, GBK passes for half-width katakana.
        return max(matches, key=lambda match: (match.encoding == "utf_8", match.coherence)).encoding

    def _count_lines(self) -> int:
        feeds, returns, end = 0, 0, b""
        for chunk in self._chunks():
            feeds += _count(chunk, "\n")
            returns += 0 if feeds else _count(chunk, "\r")
            if max(feeds, returns) > MAX_ROWS + _SPARE_LINES:
                raise Refusal("table-rows", limit=MAX_ROWS)
            end = chunk[-2:].rstrip(b"\0")[-1:] or end
        return max(feeds, returns) + (end not in (b"\n", b"\r"))

    def _parse(self, lines: Iterable[str], first: int, count: int | None = None) -> Iterator[Row]:
        """The rows that begin in the first `count` lines."""
        if self._delimiter == " ":
            lines = (line.replace("\t", " ").replace("\u3000", " ").strip() + "\n" for line in lines)
        dialect: dict[str, Any] = {"delimiter": self._delimiter, "skipinitialspace": True}
        record: list[str] = []
        reader = csv.reader(_noting(lines, record), **dialect)
        line = first
        try:
            for cells in reader:
                if len(record) > 1:  # a stray quotation mark must not swallow rows in silence
                    next(csv.reader(record, strict=True, **dialect))
                yield Row(line, cells)  # type: ignore[arg-type]
                record.clear()
                line = first + reader.line_num
                if count is not None and reader.line_num >= count:
                    return
        except csv.Error:
            raise Refusal("table-quote", line=line) from None

    def _regular_block(self, text: str, line: int, request: Request, words: Any = "category") -> Block | None:
        """Parse a block with pandas if each line is one full row. None leaves it to the slower `_parse`."""
        if len(text) < _WORTH_PANDAS or "\0" in text or not self._delimiter.isascii():
            return None
        if self._delimiter == " ":
            text = text.replace("\u3000", " ")
        if any(mark in text for mark in "#%/`") and _COMMENT_LINE.search(text):
            return None
        data = text.rstrip("\n").encode()
        rows = _count(data, "\n") + 1
        if rows * request.width > len(data) + 1:  # some rows are short, and pandas would pad them all
            return None
        import pandas as pd

        decimal = "," if self._delimiter != "," and _any_decimal_comma(request) else "."
        unusual = {c for c, n in request.numbers.items() if n.unit or n.decimal not in (decimal, None)}
        types: dict[Any, Any] = dict.fromkeys(unusual, object) | dict.fromkeys(request.categories, words)
        missing: dict[Any, Any] = {
            c: _MISSING if c in request.numbers else [""] for c in range(request.width)
        }
        try:
            frame = pd.read_csv(
                io.BytesIO(data),
                sep=r"\s+" if self._delimiter == " " else self._delimiter,
                header=None,
                dtype=types,
                decimal=decimal,
                skipinitialspace=True,
                keep_default_na=False,
                na_values=missing,
                low_memory=False,
            )
        except (ValueError, OverflowError):
            return None
        if frame.shape != (rows, request.width):
            return None
        coded = {column: frame[column].astype("category").cat for column in request.categories}
        if any(cells.categories.dtype == bool for cells in coded.values()):  # how TRUE was spelt is lost
            return self._regular_block(text, line, request, object)
        suspects = frame[frame[0].isna() | frame[0].eq("")]
        if len(suspects) and (suspects.isna() | suspects.eq("")).all(axis=1).any():  # a row of separators
            return None
        numbers: dict[int, Any] = {}
        for column, notation in request.numbers.items():
            cells = frame[column]
            if cells.dtype.kind == "f" and notation.decimal is None:
                return None
            if cells.dtype.kind in "fiu":
                values = cells.to_numpy(float)
                numbers[column] = np.where(np.isinf(values), np.nan, values)
            else:
                numbers[column] = list(map(str, cells.tolist()))
        # A missing cell has the code -1, which picks the last value.
        categories = {c: Coded([*each.categories, ""], each.codes.to_numpy()) for c, each in coded.items()}
        return Block(np.arange(line, line + len(frame)), numbers, categories)


def _any_decimal_comma(request: Request) -> bool:
    return any(notation.decimal == "," for notation in request.numbers.values())


def _count(data: bytes, character: str) -> int:
    # Several times faster than bytes.count.
    return int(np.count_nonzero(np.frombuffer(data, np.uint8) == ord(character)))


def _lines(file: IO[str]) -> Iterator[str]:
    while line := file.readline(_LONGEST_LINE):
        if len(line) == _LONGEST_LINE:
            raise Refusal("table-long-line", limit=MAX_COLUMNS)
        yield line.removeprefix("\ufeff")


def _noting(lines: Iterable[str], seen: list[str]) -> Iterator[str]:
    for line in lines:
        seen.append(line)
        yield line


def _separator_of(head: str) -> str:
    from clevercsv import Detector

    lines = head.replace("\0", "").split("\n")
    lines = lines[:-1] if len(head) == _SAMPLE and len(lines) > 1 else lines
    # Titles and comments come first, and padding would look like empty cells.
    lines = [
        re.sub("[ \u3000]+", " ", line).strip(" ") for line in lines[:200] if not _COMMENT_LINE.match(line)
    ]
    sample = "\n".join(line[:300] for line in [line for line in lines if line.strip(_SEPARATORS)][-30:])
    # In "1,5 2,5" the commas are decimal, though they would cut the line as evenly as the spaces.
    decimal = re.search(r"^-?\d+,\d+ -?\d", sample, re.MULTILINE)
    likely = [mark for mark in _SEPARATORS if not (decimal and mark == ",")]
    dialect = Detector().detect(sample, delimiters=likely) if sample else None
    return (dialect and dialect.delimiter) or ","
