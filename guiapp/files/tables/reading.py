"""Reading the chosen columns of a table from top to bottom."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from guiapp.core.arrays import Floats, Ints
from guiapp.core.cancel import checkpoint
from guiapp.core.data.dataset import Dataset
from guiapp.core.refusal import MAX_CLASSES, Refusal
from guiapp.files.tables.categories import Categories
from guiapp.files.tables.cells import Notation
from guiapp.files.tables.choice import choose_features, choose_label
from guiapp.files.tables.contents import Contents, check_cells
from guiapp.files.tables.names import distinct
from guiapp.files.tables.table import GUESS, Column, Options, Table, open_table
from guiapp.files.tables.text import UNICODE
from guiapp.files.tables.totals import first_total

MAX_CATEGORIES = 100


@dataclass(frozen=True)
class Reading:
    """The data set read from a table, with all that was skipped, merged or assumed on the way."""

    data: Dataset
    options: Options  # as they were given, but with columns by their own names
    skipped_lines: Ints  # every row that was left out, for one of the next three reasons
    unreadable_lines: Ints
    overlong_lines: Ints
    total_lines: Ints
    gaps: Mapping[str, int]  # a column -> how many of the unreadable lines it has a gap in
    merged: Mapping[str, Mapping[str, tuple[str, ...]]]  # a column -> a value -> its other spellings
    assumed: Mapping[str, str]  # a column -> a cell such as 1.234, whose point was taken to be decimal
    units: Mapping[str, str]  # a column -> the unit typed beside its numbers
    unused: tuple[str, ...]  # columns that the guess of features passed over
    ignored_lines: tuple[int, ...]  # titles and the like above the data
    numeric_header: int | None  # the line, if names that look like data were taken for a header
    lone_classes: Mapping[str, int]  # a class with only one row -> its line
    sheet: str | None  # where it was guessed among several
    encoding: str | None  # where it was guessed, and is not Unicode

    @property
    def rows_skipped(self) -> int:
        return len(self.skipped_lines)


def read_table(source: Path | str, options: Options = GUESS) -> Reading:
    """Open and read a file, or a str of cells pasted from a spreadsheet."""
    return read_rows(open_table(source, options), options)


def read_rows(table: Table, options: Options) -> Reading:
    label = choose_label(table, options.label, options.features)
    features = choose_features(table, label, options.features)
    numeric = [column for column in features if column.numeric]
    limits = {column: MAX_CATEGORIES for column in features if not column.numeric} | {label: MAX_CLASSES}
    cells = Contents(table, numeric, list(limits), partial(_too_many_values, label=label))

    missing = {column: (cells.categories(column).codes < 0)[cells.codes[column]] for column in limits}
    keep = cells.readable & ~np.any([*missing.values()], axis=0)
    foot = first_total(cells.numbers, cells.codes[label], keep)
    keep[foot:] = False
    overlong = np.isin(cells.lines[:foot], cells.overlong)
    unreadable = np.flatnonzero(~(keep[:foot] | overlong))
    gaps = {c: int(np.isnan(x[unreadable]).sum()) for c, x in zip(numeric, cells.numbers.T, strict=True)}
    gaps |= {column: int(lacking[unreadable].sum()) for column, lacking in missing.items()}
    if not keep.any():
        raise Refusal("table-all-skipped", column=max(gaps, key=gaps.__getitem__).name)
    rows = slice(None) if keep.all() else keep
    found = {column: cells.categories(column, rows) for column in limits}
    for column, limit in limits.items():
        if len(found[column].names) > limit:
            raise _too_many_values(column, label)
    codes = {column: found[column].codes[cells.codes[column][rows]].astype(np.int8) for column in limits}

    x, names, indicators = _one_hot(cells.numbers[rows], features, found, codes)
    data = Dataset(x, codes[label], names, found[label].names, label.name, table.name, indicators=indicators)
    counts, header = data.counts(), table.layout.header
    lone = np.flatnonzero((counts == 1) & (counts.max() > 2))
    unused = [] if options.features else [c for c in table.columns if c not in features and c is not label]
    guessed = header.cells if header and options.header is None else []
    return Reading(
        data=data,
        options=replace(
            options,
            label=options.label and label.name,
            features=options.features and tuple(column.name for column in features),
        ),
        skipped_lines=cells.lines[~keep],
        unreadable_lines=cells.lines[unreadable],
        overlong_lines=cells.lines[:foot][overlong],
        total_lines=cells.lines[foot:],
        gaps={column.name: count for column, count in gaps.items() if count},
        merged={column.name: found[column].merged for column in limits if found[column].merged},
        assumed=cells.assumed,
        units={column.name: column.notation.unit for column in numeric if column.notation.unit},
        unused=tuple(column.name for column in unused),
        ignored_lines=table.layout.ignored,
        numeric_header=header.line if header and np.isfinite(Notation(".").numbers(guessed)).any() else None,
        lone_classes={data.classes[k]: int(cells.lines[rows][np.argmax(data.y == k)]) for k in lone},
        sheet=table.grid.sheet if options.sheet is None else None,
        encoding=None if options.encoding or table.grid.encoding in UNICODE else table.grid.encoding,
    )


def _too_many_values(column: Column, label: Column) -> Refusal:
    if column is label:
        return Refusal("table-classes", column=column.name, limit=MAX_CLASSES)
    return Refusal("table-categories", column=column.name, limit=MAX_CATEGORIES)


def _one_hot(
    numbers: Floats,
    features: Sequence[Column],
    found: Mapping[Column, Categories],
    codes: Mapping[Column, Ints],
) -> tuple[Floats, tuple[str, ...], dict[str, tuple[str, str]]]:
    """The features in the order chosen, a text column giving one for each value, or one for two values."""
    plan: list[tuple[Column, int | None]] = []
    for column in features:
        plan += [(column, None)] if column.numeric else [(column, k) for k in range(len(found[column].names))]
    names = distinct([c.name if k is None else f"{c.name}={found[c].names[k]}" for c, k in plan])
    named = list(zip(names, plan, strict=True))
    # The other of two values is no feature, but is recorded, to tell it from an unknown value later.
    indicators = {name: (c.name, found[c].names[k]) for name, (c, k) in named if k is not None}
    if not indicators:
        return numbers, tuple(names), {}
    named = [(name, (c, k)) for name, (c, k) in named if k != 0 or len(found[c].names) != 2]
    check_cells(len(numbers), len(named))
    x = np.empty((len(numbers), len(named)))
    sources = iter(numbers.T)
    for target, (_, (column, k)) in zip(x.T, named, strict=True):
        checkpoint()
        target[:] = next(sources) if k is None else codes[column] == k
    return x, tuple(name for name, _ in named), indicators
