"""A second table, to predict on: the same features as a data set's, and no label needed."""

from pathlib import Path

import numpy as np

from guiapp.core.arrays import Floats, Ints
from guiapp.core.cancel import checkpoint
from guiapp.core.data.dataset import Dataset
from guiapp.core.refusal import Refusal
from guiapp.files.tables.categories import identity
from guiapp.files.tables.cells import Notation
from guiapp.files.tables.choice import choose_label
from guiapp.files.tables.contents import Contents, check_cells
from guiapp.files.tables.names import is_positional
from guiapp.files.tables.table import GUESS, Column, Options, Table, listed, open_table


def read_features(source: Path | str, like: Dataset, options: Options = GUESS) -> tuple[Floats, Ints]:
    """Every row's features, NaN for a missing, unreadable or unknown cell, and every row's line number."""
    table = open_table(source, options)
    origins = [like.indicators[name][0] if name in like.indicators else name for name in like.features]
    columns = _matched(table, list(dict.fromkeys(origins)))
    numeric = [columns[name] for name in like.features if name not in like.indicators]
    textual = {name: columns[name] for name, _ in like.indicators.values() if name in columns}
    check_cells(table.grid.line_count - table.layout.first_line + 1, len(like.features))
    cells = Contents(table, numeric, list(textual.values()))

    x = np.empty((len(cells.lines), len(like.features)))
    numbers = iter(cells.numbers.T)
    written = {name: [identity(s, c.notation) for s in cells.spellings(c)] for name, c in textual.items()}
    for target, name in zip(x.T, like.features, strict=True):
        checkpoint()
        if name not in like.indicators:
            target[:] = next(numbers)
            continue
        origin, value = like.indicators[name]
        meaning = {
            identity(known, Notation(".")): float(known == value)
            for column, known in like.indicators.values()
            if column == origin
        }
        by_spelling = np.array([meaning.get(key, np.nan) for key in written[origin]])
        target[:] = by_spelling[cells.codes[textual[origin]]]
    return x, cells.lines


def _matched(table: Table, wanted: list[str]) -> dict[str, Column]:
    found = {name: column for name in wanted if (column := table.find(name))}
    if len(set(found.values())) == len(wanted):
        return found
    if table.layout.header and not all(map(is_positional, wanted)):
        absent = next((name for name in wanted if name not in found), wanted[-1])
        raise Refusal("table-column", column=absent, columns=listed([c.name for c in table.columns]))
    columns = [column for column in table.columns if not column.is_id]
    if len(columns) == len(wanted) + 1:
        try:
            columns.remove(choose_label(table, None))
        except Refusal:
            raise Refusal("table-width", columns=len(columns), wanted=len(wanted)) from None
    if len(columns) != len(wanted):
        raise Refusal("table-width", columns=len(columns), wanted=len(wanted))
    return dict(zip(wanted, columns, strict=True))
