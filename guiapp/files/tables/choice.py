"""Which column is the label, and which are the features."""

from collections.abc import Sequence
from itertools import pairwise

from guiapp.core.refusal import MAX_CLASSES, Refusal
from guiapp.files.tables.categories import identity
from guiapp.files.tables.cells import folded
from guiapp.files.tables.names import is_sure_label, label_rank
from guiapp.files.tables.table import Column, Table

_EXPORTED = "set", "predicted"
_FEW_NUMBERS = 12  # more are rather a measurement, unless they count up from 0 or 1


def choose_label(table: Table, label: str | None, features: Sequence[str] | None = None) -> Column:
    if label is not None:
        return table.column(label)
    if len(table.columns) < 2:
        raise Refusal("table-one-column")
    if (given := _given_columns(table)) != table.columns:
        return given[-1]
    taken = {table.column(name) for name in features or ()}
    free = [column for column in table.columns if column not in taken and column.present]
    few = [column for column in free if not column.is_id and _has_few_values(column, table)]
    named = {
        column: (rank, -column.position)
        for column in free
        if (rank := label_rank(column.name)) is not None
        and (is_sure_label(column.name) or column in few)
        and not (folded(column.name) == "y" and table.find("x") and column is not free[-1])  # a coordinate
    }
    if named:
        return min(named, key=named.__getitem__)
    if not few:
        last = (free or table.columns)[-1]
        if free and len(_values(last)) <= min(_FEW_NUMBERS, len(last.present) / 3):  # such as doses
            return last
        raise Refusal("table-no-label", column=last.name, count=len(_values(last)))
    # A constant last column gives way to a clear label. In a sample it may just be a sorted label.
    if table.complete and len(_values(few[-1])) == 1:
        clear = [c for c in few if (count := len(_values(c))) == 2 or (count > 2 and not c.numeric)]
        return (clear or few)[-1]
    return few[-1]


def choose_features(table: Table, label: Column | None, features: Sequence[str] | None) -> list[Column]:
    if features is not None:
        chosen = list(dict.fromkeys(table.column(name) for name in features))
        if label and label in chosen:
            raise Refusal("table-label-as-feature", column=label.name)
        if not chosen:
            raise Refusal("table-no-features")
        return chosen
    numeric = [c for c in _given_columns(table) if c.numeric and c.present and not c.is_id and c is not label]
    if not numeric:
        raise Refusal("table-no-numbers")
    # A column that is mostly empty would cost most of the rows.
    return [column for column in numeric if 2 * len(column.present) >= len(table.sample)] or numeric


def _given_columns(table: Table) -> Sequence[Column]:
    """The table's columns, less the model's answers that this app's export of points appends."""
    pairs = list(pairwise(column.name for column in table.columns))
    return table.columns[: pairs.index(_EXPORTED)] if _EXPORTED in pairs[2:] else table.columns


def _values(column: Column) -> set[str | float]:
    return {identity(cell, column.notation) for cell in set(column.present)}


def _has_few_values(column: Column, table: Table) -> bool:
    rows = len(column.present)
    if 2 * rows < len(table.sample):
        return False
    values = _values(column)
    repeats = len(values) <= max(3, 2 * rows / 3)
    if len(values) > MAX_CLASSES or not repeats:
        return False
    numbers = sorted(value for value in values if isinstance(value, float))
    if not column.numeric or len(numbers) <= 2:
        return True
    last = identity(column.present[-1], column.notation)
    if column.present.count(column.present[-1]) == 1:  # perhaps the column's total or average
        numbers = [number for number in numbers if number != last]
    if not all(number.is_integer() for number in numbers):
        return False
    return len(numbers) <= _FEW_NUMBERS or (numbers[0] in (0, 1) and numbers[-1] <= MAX_CLASSES)
