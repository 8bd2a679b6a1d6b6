"""The values of a label or a text column, with their spellings merged."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from guiapp.core.arrays import Ints
from guiapp.files.tables.cells import Cell, Notation, folded, is_missing, text_of


@dataclass(frozen=True)
class Categories:
    """A column's distinct values, and which of them each spelling stands for."""

    names: tuple[str, ...]  # sorted, numbers as numbers
    codes: Ints  # for each spelling, its index in names, or -1 for missing
    merged: dict[str, tuple[str, ...]]  # a name -> the other ways it was written


def identity(cell: Cell, notation: Notation) -> str | float:
    """A key that is equal for all spellings of one value."""
    number = Notation(notation.decimal).number(cell)
    return folded(text_of(cell)) if math.isnan(number) else number


def categorise(spellings: Sequence[Cell], counts: Ints, notation: Notation) -> Categories:
    """Group a column's spellings into values. Those with a count of 0 are treated as missing."""
    used = [index for index, count in enumerate(counts) if count]
    plain = {text_of(spellings[index]) for index in used if not is_missing(text_of(spellings[index]))}
    groups: defaultdict[str | float, list[int]] = defaultdict(list)
    for index in used:
        text = text_of(spellings[index])
        if text in plain or _is_value(text, plain, notation):
            groups[identity(spellings[index], notation)].append(index)
    names, merged = [], {}
    codes = np.full(len(spellings), -1, np.int16)
    for code, key in enumerate(sorted(groups, key=lambda key: (isinstance(key, str), key))):
        written: Counter[str] = Counter()
        for index in groups[key]:
            written[text_of(spellings[index])] += int(counts[index])
        name = max(sorted(written), key=written.__getitem__) if isinstance(key, str) else text_of(key)
        names.append(name)
        codes[groups[key]] = code
        if len(written) > 1:
            merged[name] = tuple(sorted(written.keys() - {name}))
    return Categories(tuple(names), codes, merged)


def _is_value(text: str, others: set[str], notation: Notation) -> bool:
    """Whether a word that usually means missing is a value, judging by the column's other values."""
    if text.casefold() == "none":  # None, Mild, Severe
        return len(others) < 2 or any(isinstance(identity(other, notation), str) for other in others)
    if text == "NA":  # EU, AS, NA
        codes = [other for other in others if len(other) == 2 and other.isalpha() and other.isupper()]
        return bool(others) and len(codes) == len(others) and "NO" not in codes
    return text == "Na" or (text in ("-", "–", "--") and "+" in others)
