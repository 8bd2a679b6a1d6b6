"""Rows of totals or averages at the foot of a table, whose label would pass for a class."""

import numpy as np

from guiapp.core.arrays import Bools, Floats, Ints

_LONGEST_FOOT = 8
_FEWEST_ROWS = 5  # with fewer, a row can be the sum of the others by chance
_ROUNDING = 0.02  # of the column's spread


def first_total(numbers: Floats, labels: Ints, usable: Bools) -> int:
    """The row where the totals begin, or the count of rows if there are none.

    They open with the sums or means of the rows above, and none of their usable rows shares a label.
    """
    rows = start = len(labels)
    while start > max(_FEWEST_ROWS, rows - _LONGEST_FOOT) and (
        not usable[start - 1] or np.count_nonzero(labels == labels[start - 1]) == 1
    ):
        start -= 1
    for row in range(start, rows):
        filled = np.flatnonzero(np.isfinite(numbers[row]))
        if len(filled) and all(_sums_up(numbers[: row + 1, j]) for j in filled):
            classes = labels[:row][usable[:row]]
            return row if (classes != classes[:1]).any() else rows
    return rows


def _sums_up(column: Floats) -> bool:
    above = column[:-1][np.isfinite(column[:-1])]
    if not len(above):
        return False
    with np.errstate(all="ignore"):
        miss = min(abs(column[-1] - above.sum()), abs(column[-1] - above.mean()))
        return bool(miss <= _ROUNDING * above.std() < np.inf)
