"""Data sets in the file. One that was edited from another holds only the rows in which they differ."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import numpy as np
from numpy.typing import NDArray

from guiapp.core.arrays import Bools, Ints
from guiapp.core.cancel import checkpoint
from guiapp.core.data.dataset import Dataset, Source
from guiapp.core.refusal import MAX_CELLS, MAX_CLASSES, MAX_COLUMNS, MAX_ROWS, MAX_TERMS, Refusal
from guiapp.files.blab.archive import (
    INDEX,
    LABEL,
    MAX_REBUILT_BYTES,
    Packer,
    Unpacker,
    number,
    require,
    text,
    whole,
)

_MAX_ID = 2 * MAX_ROWS  # room for points drawn on the largest table; the test share draws a lot per id
_MAX_FEATURES = max(MAX_COLUMNS, MAX_TERMS)  # one text column can become many features


def write_datasets(datasets: Sequence[Dataset], packer: Packer) -> list[dict[str, Any]]:
    if sum(_bytes(len(data), len(data.features)) for data in datasets) > MAX_REBUILT_BYTES:
        raise Refusal("save-too-large", name=packer.name)
    entries = []
    latest: dict[object, int] = {}
    for index, data in enumerate(datasets):
        checkpoint()
        entry: dict[str, Any] = {
            "rows": len(data),
            "features": data.features,
            "classes": data.classes,
            "label": data.label,
            "name": data.name,
            "source": data.source and asdict(data.source),
            "indicators": dict(data.indicators),
            "origin": data.origin,
            "edit": None,
        }
        own: Ints | slice = slice(None)
        family = data.origin, len(data.features)
        if family in latest and data.edited:
            removed, own = _difference(datasets[latest[family]], data)
            entry["edit"] = {
                "of": latest[family],
                "removed": packer.add("removed", removed, INDEX),
                "inserted": packer.add("inserted", own, INDEX),
            }
        entry["x"] = packer.add("x", data.x[own])
        entry["y"] = packer.add("y", data.y[own], LABEL)
        entry["ids"] = None if data.ids is None else packer.add("ids", data.ids[own], INDEX)
        latest[family] = index
        entries.append(entry)
    return entries


def read_datasets(entries: list[dict[str, Any]], unpacker: Unpacker) -> list[Dataset]:
    shapes = [(whole(entry["rows"]), len(entry["features"])) for entry in entries]
    for entry, (rows, features) in zip(entries, shapes, strict=True):
        unpacker.require_room(rows, MAX_ROWS if entry["ids"] is None else _MAX_ID)
        unpacker.require_room(features, _MAX_FEATURES)
        unpacker.require_room(rows * features, MAX_CELLS)
    unpacker.require_room(sum(_bytes(*shape) for shape in shapes), MAX_REBUILT_BYTES)
    datasets: list[Dataset] = []
    for entry in entries:
        datasets.append(_read(entry, datasets, unpacker))
    return datasets


def _bytes(rows: int, features: int) -> int:
    return rows * (8 * features + 9)


def _difference(old: Dataset, new: Dataset) -> tuple[Ints, Ints]:
    """The rows of each that the other lacks. Ids ascend, so the rest are in the same order in both."""
    was, now = (np.flatnonzero(np.isin(a.row_ids, b.row_ids)) for a, b in ((old, new), (new, old)))
    same = old.y[was] == new.y[now]
    for before, after in zip(old.x.T, new.x.T, strict=True):
        checkpoint()
        same &= before[was] == after[now]
    return np.flatnonzero(_all_but(was[same], len(old))), np.flatnonzero(_all_but(now[same], len(new)))


def _all_but(rows: Ints, count: int) -> Bools:
    mask = np.ones(count, bool)
    mask[rows] = False
    return mask


def _ascending(values: Ints, end: int) -> Ints:
    require((values >= 0).all() and (values < end).all() and (values[1:] > values[:-1]).all())
    return values


def _names(values: Any) -> tuple[str, ...]:
    require(isinstance(values, list))
    return tuple(map(text, values))


def _read(entry: dict[str, Any], earlier: list[Dataset], unpacker: Unpacker) -> Dataset:
    features, classes = _names(entry["features"]), _names(entry["classes"])
    unpacker.require_room(len(classes), MAX_CLASSES)
    require(features and len(set(classes)) == len(classes))
    indicators = {name: (text(column), text(value)) for name, (column, value) in entry["indicators"].items()}
    if (source := entry["source"]) is not None:
        source = Source(
            text(source["key"]), whole(source["count"]), number(source["noise"], 0), whole(source["seed"])
        )
    x, y, ids = _rows(entry, earlier, unpacker)
    require(((y >= 0) & (y < len(classes))).all())
    label, name, origin = (text(entry[key]) for key in ("label", "name", "origin"))
    ids = ids if ids is None else _ascending(ids, _MAX_ID)
    return Dataset(x, y, features, classes, label, name, source, indicators, ids, origin)


def _rows(entry: dict[str, Any], earlier: list[Dataset], unpacker: Unpacker) -> tuple[Any, Any, Any]:
    """x, y and the ids."""
    rows, edit = entry["rows"], entry["edit"]
    inserted = None if edit is None else _ascending(unpacker.array(edit["inserted"], (None,), INDEX), rows)
    count = rows if inserted is None else len(inserted)
    x = unpacker.finite(entry["x"], (count, len(entry["features"])))
    y = unpacker.array(entry["y"], (count,), LABEL)
    ids = None if entry["ids"] is None else unpacker.array(entry["ids"], (count,), INDEX)
    if inserted is None:
        return x, y, ids
    base = earlier[whole(edit["of"])]
    removed = _ascending(unpacker.array(edit["removed"], (None,), INDEX), len(base))
    require(len(base) - len(removed) + count == rows and base.x.shape[1] == x.shape[1])
    sources = np.zeros(rows, np.intp)
    sources[_all_but(inserted, rows)] = np.flatnonzero(_all_but(removed, len(base)))

    def merged(old: NDArray[Any], new: Any) -> NDArray[Any]:
        if count == rows:
            return new
        array = old.take(sources, axis=0)
        array[inserted] = new
        return array

    return merged(base.x, x), merged(base.y, y), merged(base.row_ids, ids)
