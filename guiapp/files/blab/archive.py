"""The container: a manifest and `.npy` arrays in a zip, and the checks that reading them needs."""

import json
import math
from collections.abc import Iterator
from typing import Any, BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from guiapp.core.cancel import checkpoint
from guiapp.core.models import Trainable
from guiapp.core.models.params import Params
from guiapp.core.refusal import MAX_FILE_BYTES, Refusal

FORMAT, VERSION = "boundary-lab", 2
MANIFEST = "experiment.json"
FLOAT, INDEX, LABEL = "<f8", "<i8", "|i1"

MAX_MANIFEST_BYTES = 50_000_000
MAX_REBUILT_BYTES = 4 * MAX_FILE_BYTES  # of all data sets, once those stored as edits are whole again
_BLOCK = 1 << 22
_WORTH_PACKING = 1_000_000  # larger arrays are mostly measurements, which pack slowly and badly
_HEADER_BYTES = 128


def require(condition: object) -> None:
    if not condition:
        raise ValueError


def number(value: Any, low: float = -math.inf, high: float = math.inf) -> float:
    require(type(value) in (int, float) and math.isfinite(value) and low <= value <= high)
    return float(value)


def whole(value: Any, high: int = 2**53) -> int:
    require(type(value) is int and 0 <= value <= high)
    return value


def text(value: Any) -> str:
    require(isinstance(value, str))
    return value


class Packer:
    """Gathers arrays while the manifest that names them is being made."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._arrays: dict[str, NDArray[Any]] = {}

    def add(self, kind: str, array: NDArray[Any], dtype: str = FLOAT) -> str:
        member = f"arrays/{len(self._arrays)}-{kind}.npy"
        self._arrays[member] = np.ascontiguousarray(array, dtype)
        return member

    def add_params(self, params: Params) -> dict[str, str]:
        return {_params_key(name): self.add(name, array) for name, array in params.items()}

    def write(self, file: BinaryIO, contents: dict[str, Any]) -> None:
        manifest = json.dumps({"format": FORMAT, "version": VERSION, **contents}, allow_nan=False)
        total = len(manifest) + sum(_HEADER_BYTES + array.nbytes for array in self._arrays.values())
        if total > MAX_FILE_BYTES or len(manifest) > MAX_MANIFEST_BYTES:
            raise Refusal("save-too-large", name=self.name)
        with ZipFile(file, "w") as archive:
            archive.writestr(ZipInfo(MANIFEST), manifest, ZIP_DEFLATED)
            for member, array in self._arrays.items():
                entry = ZipInfo(member)
                entry.compress_type = ZIP_DEFLATED if array.nbytes < _WORTH_PACKING else ZIP_STORED
                with archive.open(entry, "w") as stream:
                    npy.write_array_header_1_0(stream, npy.header_data_from_array_1_0(array))
                    for block in _blocks(array):
                        checkpoint(file.tell() / total)
                        stream.write(block)


class Unpacker:
    """Reads the manifest and the arrays that it names, checking each before it is allocated."""

    def __init__(self, file: BinaryIO, name: str) -> None:
        self.name = name
        if not b"PK".startswith(file.read(2)):
            raise Refusal("blab-foreign", name=name)
        try:
            self._archive = ZipFile(file)
        except BadZipFile:
            raise Refusal("blab-incomplete", name=name) from None
        if MANIFEST not in self._archive.namelist():
            raise Refusal("blab-foreign", name=name)
        self._total = sum(entry.file_size for entry in self._archive.infolist())
        self._done = 0

    def require_room(self, size: float, limit: float) -> None:
        if size > limit:
            raise Refusal("blab-too-large", name=self.name)

    def manifest(self) -> dict[str, Any]:
        self.require_room(size := self._archive.getinfo(MANIFEST).file_size, MAX_MANIFEST_BYTES)
        with self._archive.open(MANIFEST) as stream:
            manifest = json.loads(stream.read(size))
        if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
            raise Refusal("blab-foreign", name=self.name)
        if whole(manifest["version"]) > VERSION:
            raise Refusal("blab-newer", name=self.name, version=manifest["version"], known=VERSION)
        self.require_room(self._total, MAX_FILE_BYTES)
        return manifest

    def array(self, member: str, shape: tuple[int | None, ...], dtype: str = FLOAT) -> NDArray[Any]:
        """None in the shape is any length. Nothing is allocated until the header and the size agree."""
        size = self._archive.getinfo(member).file_size
        self._done += size
        require(self._done <= self._total)  # no member is named twice
        with self._archive.open(member) as stream:
            require(npy.read_magic(stream) == (1, 0))
            found, by_column, kind = npy.read_array_header_1_0(stream)
            require(kind == dtype and not by_column)
            require(all(wanted in (None, length) for wanted, length in zip(shape, found, strict=True)))
            require(math.prod(found) * kind.itemsize == size - stream.tell())
            array = np.empty(found, kind)
            for block in _blocks(array):
                checkpoint((self._done - size + stream.tell()) / self._total)
                block[:] = stream.read(len(block))
        return array

    def finite(self, member: str, shape: tuple[int | None, ...]) -> NDArray[Any]:
        require(np.isfinite(array := self.array(member, shape)).all())
        return array

    def params(self, entry: dict[str, Any], model: Trainable) -> Params:
        """The arrays that the model declares, which the entry names under their own keys."""
        parts = model.shape[0]
        return {
            name: self.finite(entry[_params_key(name)], (parts, *shape))
            for name, shape in model.param_shapes.items()
        }


def _params_key(name: str) -> str:
    """Params stand among an entry's other keys, so each but `theta` has a prefix that none of those has."""
    return name if name == "theta" else f"params.{name}"


def _blocks(array: NDArray[Any]) -> Iterator[memoryview]:
    data = array.reshape(-1).view(np.uint8).data
    return (data[first : first + _BLOCK] for first in range(0, len(data), _BLOCK))
