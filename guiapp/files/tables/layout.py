"""Where the table starts among titles and comments, and which row names its columns."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from statistics import median_low

from guiapp.core.refusal import Refusal
from guiapp.files.tables.cells import Cell, Notation, is_blank, is_missing, looks_numeric, text_of
from guiapp.files.tables.grid import Row, filled, fitted, is_comment, is_content
from guiapp.files.tables.names import is_sure_label

_TYPICAL_ROWS = 60
_LONGEST_PREAMBLE = 30
_UNIT = re.compile(
    r"[(\[（].*[)\]）]|[kcmµμn][mgls][²³23]?|[kMGhm]?(Pa|Hz)|[kMm][VWAJN]|mmHg|bpm|ppm|\w+/\w+|°.?|[%℃$€£]"
    r"|years?|days?|hours?|units?|[千厘毫]?[米克]|公斤|万?元|岁"
)


@dataclass(frozen=True)
class Layout:
    """A table's header, its first line of data and its number of columns."""

    header: Row | None
    first_line: int
    width: int
    ignored: tuple[int, ...]  # lines above the data that are neither header, comment nor blank


def find_layout(rows: list[Row], separator: str | None, has_header: bool | None) -> Layout:
    content = [row for row in rows if is_content(row.cells)]
    if not content:
        raise Refusal("table-empty")
    body = _Body(content, separator)
    start = next((row for row in content[_preamble(content, body) :] if body.is_typical(row)), content[0])
    above = [row for row in content if row.line < start.line]
    headings = [row for row in above if body.is_heading(row)]
    if not headings and body.is_heading(start):
        headings = [start]
    header: Row | None
    if headings:
        header = max(reversed(headings), key=body.merit)
        first_line = headings[-1].line + 1
    else:
        first_line = next((row for row in above if body.is_faulty_data(row)), start).line
        header = _commented_header([row for row in rows if row.line < first_line], body)
        if has_header and header is None:
            header = next(row for row in content if row.line == first_line)
            first_line += 1
    if header is not None and has_header is False:
        first_line = header.line
        header = None
    if header:
        # A name may hold a line break, so go by where the next row begins.
        first_line = next((row.line for row in rows if row.line >= first_line), rows[-1].line + 1)
    ignored = tuple(row.line for row in content if row.line < first_line and row is not header)
    if header is None:
        return Layout(None, first_line, body.width, ignored)
    names = _aligned(header, body)
    return Layout(Row(header.line, names), first_line, len(names), ignored)


class _Body:
    """What the rows look like well below any title."""

    def __init__(self, content: list[Row], separator: str | None) -> None:
        self.separator = separator
        lower = content[len(content) // 2 :][:_TYPICAL_ROWS]
        lengths = Counter(len(row.cells) for row in lower)
        self.width = max(lengths, key=lambda length: (lengths[length], length))
        if separator == "\t" and len(lengths) > 1 and len({len(filled(row.cells)) for row in lower}) == 1:
            self.width = min(lengths)  # the longer rows only have doubled tabs
        self.fill = median_low(len(filled(row.cells)) for row in lower)
        self.columns = list(zip(*map(self._cells, lower), strict=True))
        self.numeric = [
            position
            for position, cells in enumerate(self.columns)
            if sum(map(looks_numeric, cells)) >= max(1, sum(not is_missing(cell) for cell in cells) / 2)
        ]
        self._rows = content
        self._fitted = [self._cells(row) for row in content]

    def _cells(self, row: Row) -> list[Cell]:
        return fitted(row.cells, self.width, self.separator) or row.cells[: self.width]

    def _numbers_and_words(self, row: Row) -> tuple[int, int]:
        """How many numbers and how many words the row has in the numeric columns."""
        cells = self._cells(row)
        present = [cells[position] for position in self.numeric if not is_missing(cells[position])]
        numbers = sum(map(looks_numeric, present))
        return numbers, len(present) - numbers

    def is_typical(self, row: Row) -> bool:
        numbers, words = self._numbers_and_words(row)
        return len(filled(row.cells)) >= self.fill and not words and (numbers > 0 or not self.numeric)

    def is_faulty_data(self, row: Row) -> bool:
        return 2 * len(filled(row.cells)) > self.fill and (
            self._numbers_and_words(row)[0] > 0 or self.has_known_word(row)
        )

    def has_known_word(self, row: Row) -> bool:
        cells = self._cells(row)
        return any(
            any(other[position] == cell and other != cells for other in self._fitted)
            for position, cell in enumerate(cells)
            if position not in self.numeric and not is_missing(cell) and not looks_numeric(cell)
        )

    def is_heading(self, row: Row) -> bool:
        count = len(filled(row.cells))
        if count < min(2, self.fill) or 2 * count < self.fill:
            return False
        numbers, words = self._numbers_and_words(row)
        if words and not numbers and count >= self.fill:
            return len(self.numeric) > 1 or not self.has_known_word(row)
        if self.has_known_word(row):
            return False
        if words > numbers or not self.numeric:
            return True
        return any(is_sure_label(text_of(cell)) for cell in row.cells) or self._numbers_are_names(row)

    def _numbers_are_names(self, row: Row) -> bool:
        """Whether the row's numbers are column names, such as 0, 1, 2 from pandas or years beside a word."""
        cells, notation = self._cells(row), Notation(".")
        names = {p: number for p in self.numeric if math.isfinite(number := notation.number(cells[p]))}
        values = list(names.values())
        if len(values) < 2 or values != sorted(set(values)) or len(self._rows) < 6:
            return False
        if not all(text_of(cells[position]).isdigit() for position in names):
            return False
        others = [self._cells(other) for other in self._rows if other.line > row.line]
        below = {p: notation.numbers([other[p] for other in others]) for p in names}
        outside = [(below[p] > n).all() or (below[p] < n).all() for p, n in names.items()]
        if len(values) < len(filled(cells)):
            return all(outside)
        counting = len(values) > 2 and values == list(range(len(values)))
        return counting and (bool(outside[-1]) or any((below[p] % 1 > 0).mean() > 0.5 for p in names))

    def merit(self, row: Row) -> tuple[bool, int]:
        """Rank a row as the header. Names beat a row of groups above, which has fewer, and units below."""
        names = {text_of(cell) for cell in row.cells[: self.width] if not is_missing(cell)}
        return len(filled(row.cells)) <= self.width or self.separator != " ", sum(
            not _UNIT.fullmatch(name) for name in names
        )


def _preamble(content: list[Row], body: _Body) -> int:
    """The number of rows of export details, such as "Samples, 8", that a gap separates from the header."""
    for index, row in enumerate(content[: min(len(content) // 2, _LONGEST_PREAMBLE)]):
        if index and row.line > content[index - 1].line + 1 and body.numeric and body.is_heading(row):
            return (
                0
                if any(map(body.has_known_word, content[:index])) or len(body.numeric) == body.width
                else index
            )
    return 0


def _commented_header(above: list[Row], body: _Body) -> Row | None:
    """The header, if it is written as a comment, as numpy does."""
    last = next((row for row in reversed(above) if filled(row.cells)), None)
    if last is None or not is_comment(last.cells):
        return None
    first, *rest = map(text_of, last.cells)
    if body.separator == " ":
        names = rest
    else:
        names = [first if re.fullmatch(r"#|[#%] of .*|% .*", first) else first.lstrip("#%/ "), *rest]
    plain = not any(looks_numeric(name) or name.endswith(":") for name in names)
    return Row(last.line, [*names]) if plain and body.fill <= len(names) <= body.width + 1 else None


def _aligned(header: Row, body: _Body) -> list[Cell]:
    """One name for each column."""
    names = header.cells
    too_few = any(len(filled(cells)) == len(cells) for cells in body.columns[len(names) :])
    if too_few and len(names) == body.width - 1 and _are_row_names(body.columns[0]):
        return ["", *names]  # R leaves its row names out of the header
    if too_few or (body.separator == " " and len(names) > body.width):
        raise Refusal("table-header-width", line=header.line, names=len(names), columns=body.width)
    named = max((count for count, name in enumerate(names, 1) if not is_blank(name)), default=0)
    return fitted(names, body.width, body.separator) or names[:named]


def _are_row_names(cells: tuple[Cell, ...]) -> bool:
    plain = all(text_of(cell).isdigit() or not looks_numeric(cell) for cell in cells)
    return plain and len(set(cells)) == len(cells)
