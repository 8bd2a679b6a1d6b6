"""Labelled points, and the edits that make new ones from old."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self
from uuid import uuid4

import numpy as np

from guiapp.core.arrays import Bools, Floats, Ints
from guiapp.core.refusal import MAX_CLASSES, Refusal


@dataclass(frozen=True)
class Source:
    """Which built-in data set this is; a generator also has a count, a noise and a seed."""

    key: str
    count: int = 0
    noise: float = 0.0
    seed: int = 0


@dataclass(frozen=True, eq=False)
class Dataset:
    """Compared by identity, and never changed in place, so threads and undo steps can share one."""

    x: Floats  # rows × features, finite, in the data's own units
    y: Ints  # indices into classes
    features: tuple[str, ...]
    classes: tuple[str, ...]
    label: str = "y"
    name: str = ""
    source: Source | None = None
    # One-hot features: feature name -> (the table's column, the value that makes it 1).
    indicators: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    # Set by the first edit. Rows keep their ids, so deleting one does not redraw the test share.
    ids: Ints | None = None
    # Edits keep the origin; another origin is another data set.
    origin: str = field(default_factory=lambda: uuid4().hex)

    def __len__(self) -> int:
        return len(self.y)

    @property
    def edited(self) -> bool:
        return self.ids is not None

    @property
    def row_ids(self) -> Ints:
        return np.arange(len(self)) if self.ids is None else self.ids

    def counts(self) -> Ints:
        return np.bincount(self.y, minlength=len(self.classes))

    def added(self, x: Floats, label: int) -> Self:
        ids = self.row_ids
        return self._edit(
            x=np.concatenate([self.x, x]),
            y=np.concatenate([self.y, np.full(len(x), label, self.y.dtype)]),
            ids=np.concatenate([ids, ids.max(initial=-1) + 1 + np.arange(len(x))]),
        )

    def without(self, rows: Ints | Bools) -> Self:
        keep = np.ones(len(self), bool)
        keep[rows] = False
        kept = np.flatnonzero(keep)
        ids = kept if self.ids is None else self.ids[kept]
        return replace(self, x=self.x.take(kept, axis=0), y=self.y[kept], ids=ids)

    def moved(self, rows: Ints, x: Floats) -> Self:
        moved = self.x.copy()
        moved[rows] = x
        return self._edit(x=moved)

    def relabelled(self, rows: Ints, label: int) -> Self:
        y = self.y.copy()
        y[rows] = label
        return self._edit(y=y)

    def with_class(self, name: str) -> Self:
        if len(self.classes) >= MAX_CLASSES:
            raise Refusal("class-limit", limit=MAX_CLASSES)
        return self._named((*self.classes, name))

    def with_class_renamed(self, label: int, name: str) -> Self:
        return self._named((*self.classes[:label], name, *self.classes[label + 1 :]))

    def without_class(self, label: int) -> Self:
        rest = self.without(self.y == label)
        classes = self.classes[:label] + self.classes[label + 1 :]
        return rest._edit(y=rest.y - (rest.y > label), classes=classes)

    def _named(self, classes: tuple[str, ...]) -> Self:
        if not all(classes) or len(set(classes)) < len(classes):
            raise Refusal("class-name")
        return self._edit(classes=classes)

    def _edit(self, **changes: Any) -> Self:
        return replace(self, **{"ids": self.row_ids, **changes})
