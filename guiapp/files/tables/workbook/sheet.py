"""What a workbook of any format offers."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, Protocol

from guiapp.files.tables.grid import Row


class Sheet(NamedTuple):
    name: str
    height: int
    width: int
    rows: Callable[[], Iterator[Row]]


class Book(Protocol):
    names: list[str]
    hidden: set[str]

    def sheet(self, name: str) -> Sheet: ...
