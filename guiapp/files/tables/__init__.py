"""Tables as people save them, read into data sets.

A `Grid` (text or workbook) gives rows of cells. `open_table` studies the first of them: where the table
starts, and what each column holds. `read_rows` then reads the chosen columns, block by block.
"""

from importlib import import_module

from guiapp.files.tables.choice import choose_features, choose_label
from guiapp.files.tables.reading import Reading, read_rows, read_table
from guiapp.files.tables.second import read_features
from guiapp.files.tables.table import Column, Options, Table, open_table
from guiapp.files.tables.workbook import sheet_names

__all__ = [
    "Column",
    "Options",
    "Reading",
    "Table",
    "choose_features",
    "choose_label",
    "open_table",
    "read_features",
    "read_rows",
    "read_table",
    "sheet_names",
    "warm_up",
]


def warm_up() -> None:
    """Import the parsing libraries while a file is chosen: they take as long as a million rows to read."""
    for library in "charset_normalizer", "clevercsv", "pandas":
        import_module(library)
