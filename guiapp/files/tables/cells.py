"""What one cell says: nothing, a number in some notation, or a word."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from guiapp.core.arrays import Floats

Cell = str | float  # only a workbook has cells that are numbers already

_LONGEST_NUMBER = 500
_MISSING = {"", "?", "-", "--", "–", "—", ".", "na", "n/a", "n.a.", "n.a", "nan", "<na>", "null", "none"}
_SHEET_ERROR = re.compile(r"#(n/a|nv|name\?|[a-z/0]+!)")
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\u200b\ufeff]")
_PLAIN = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | str.maketrans("−’", "-'")


def _notation(decimal: str, grouping: str) -> re.Pattern[str]:
    # Groups of two before the last three are the Indian way.
    whole = rf"(?:\d+|[1-9]\d{{0,2}}(?:[{grouping} ']\d{{3}})+|[1-9]\d?(?:{grouping}\d\d)+{grouping}\d{{3}})"
    return re.compile(rf"[+-]?(?:{whole}(?:{decimal}\d*)?|{decimal}\d+)(?:[eE][+-]?\d+)?")


_NUMBER = {".": _notation(r"\.", ","), ",": _notation(",", r"\.")}
_TO_PYTHON = {".": str.maketrans("", "", ", '"), ",": str.maketrans(",", ".", ". '")}
_ACCOUNTING = re.compile(r"\(([^()]+)\)|([\d.,]+)-")  # two ways to write a negative number
_WITH_UNIT = re.compile(r"([+-]?)([$€£¥￥₹]?) ?([+-]?[\d.,][\d.,' ]*?) ?((?:[^\W\d]|[%‰°℃$€£¥/]){0,8})")

# Beside 45% or 3.5万, a bare number may be on either scale.
_MULTIPLIER = re.compile(r"[%‰百千万萬亿億]|^\W?([kKMBwW]|bn|mn)\W?$|^[$€£¥₹]\w")


def text_of(cell: Cell) -> str:
    """The cell as a person would copy it out: single spaces, nothing invisible, 1 for 1.0."""
    if not isinstance(cell, str):
        return repr(cell + 0.0).removesuffix(".0")
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", cell).split()))


def folded(text: str) -> str:
    """The text without regard to letter case, character width or a final full stop."""
    word = text.translate(_PLAIN).casefold()
    return word.removesuffix(".") or word


def is_blank(cell: Cell) -> bool:
    return isinstance(cell, str) and not cell.strip()


def is_missing(cell: Cell) -> bool:
    if not isinstance(cell, str):
        return False
    word = cell.strip().casefold()
    return word in _MISSING or bool(_SHEET_ERROR.fullmatch(word))


def _digits_and_unit(cell: str) -> tuple[str, str]:
    if _NUMBER["."].fullmatch(cell):
        return cell, ""
    if len(cell.strip()) > _LONGEST_NUMBER:  # a note, which is slow to tidy
        return "", ""
    text = text_of(cell).translate(_PLAIN)
    if match := _ACCOUNTING.fullmatch(text):
        text = "-" + (match[1] or match[2])
    if match := _WITH_UNIT.fullmatch(text):
        return match[1] + match[3], match[2] + match[4]
    return text, ""


def _marks_that_fit(cell: str) -> str:
    digits, _ = _digits_and_unit(cell)
    return "".join(mark for mark, pattern in _NUMBER.items() if pattern.fullmatch(digits))


def looks_numeric(cell: Cell) -> bool:
    return not isinstance(cell, str) or bool(_marks_that_fit(cell))


def _with_marks(cells: Iterable[Cell]) -> Iterable[str]:
    return (cell for cell in cells if isinstance(cell, str) and ("." in cell or "," in cell))


def proven_decimal(cells: Iterable[Cell]) -> str | None:
    """The decimal mark that most of these cells can only be read with: 1,5 proves one, 1,500 does not."""
    votes = Counter(map(_marks_that_fit, _with_marks(cells)))
    return None if votes["."] == votes[","] == 0 else max(".,", key=votes.__getitem__)


def ambiguous_number(cells: Iterable[Cell]) -> str | None:
    return next((cell.strip() for cell in _with_marks(cells) if _marks_that_fit(cell) == ".,"), None)


def shared_unit(cells: Sequence[Cell]) -> str:
    """The unit or currency sign typed beside most of these numbers."""
    units = Counter(_digits_and_unit(cell)[1] if isinstance(cell, str) else "" for cell in cells)
    return next((unit for unit, count in units.items() if 2 * count > len(cells)), "")


@dataclass(frozen=True)
class Notation:
    """How a column writes its numbers: the decimal mark, and any unit beside them."""

    decimal: str | None  # None until a cell with a mark in it has been seen
    unit: str = ""

    def number(self, cell: Cell) -> float:
        """The nearest double, or NaN for a cell that is no finite number."""
        if isinstance(cell, str):
            digits, unit = _digits_and_unit(cell)
            decimal = self.decimal or "."
            fits = unit == self.unit or (not unit and not _MULTIPLIER.search(self.unit))
            if not (fits and _NUMBER[decimal].fullmatch(digits)):
                return math.nan
            cell = float(digits.translate(_TO_PYTHON[decimal]))
        return cell if math.isfinite(cell) else math.nan

    def numbers(self, cells: Sequence[Cell]) -> Floats:
        read = self.number if self.decimal == "," or self.unit else self._plain_number
        values = np.fromiter(map(read, cells), float, len(cells))
        return np.where(np.isinf(values), np.nan, values)

    def _plain_number(self, cell: Cell) -> float:
        """A much faster `number` for Python's own notation, guarded against reading 1_2 as 12."""
        try:
            return math.nan if isinstance(cell, str) and "_" in cell else float(cell)
        except ValueError:
            return self.number(cell)
