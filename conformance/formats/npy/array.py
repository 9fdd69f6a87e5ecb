"""A saved array as a lazy list, in which numpy finds the values that may differ."""

import io
import math
import sys
from collections.abc import Iterator, Sequence
from tokenize import TokenError
from typing import Any

import numpy as np
from numpy.lib import format as npy

from conformance.errors import ConformanceError
from conformance.limits import MAX_VALUES
from conformance.values import Json
from conformance.values.lazy import LazyList, Pair
from conformance.values.objects import as_json

_BATCH = 4096
_LONGEST_HEADER = 2**20
_KINDS = {"b": "boolean", "i": "number", "u": "number", "f": "number", "U": "text"}


class Array(LazyList):
    def __init__(self, array: Any) -> None:
        self.array = array

    def __len__(self) -> int:
        return len(self.array)

    def take(self, indices: Sequence[int]) -> list[Json]:
        items = self.array[list(indices)]
        found: list[Json] = items.tolist() if items.dtype.kind in _KINDS else as_json(list(items))
        return found

    def suspects(self, other: Json) -> Iterator[Pair] | None:
        if not isinstance(other, Array) or other.array.shape != self.array.shape:
            return None
        kind, other_kind = (_KINDS.get(each.array.dtype.kind) for each in (self, other))
        return self._suspects(other) if kind and kind == other_kind else None

    def _suspects(self, other: "Array") -> Iterator[Pair]:
        found = np.flatnonzero(self.array != other.array)
        for start in range(0, len(found), _BATCH):
            at = np.unravel_index(found[start : start + _BATCH], self.array.shape)
            paths = zip(*(axis.tolist() for axis in at), strict=True)
            yield from zip(paths, self.array[at].tolist(), other.array[at].tolist(), strict=True)


def read_array(data: bytes, name: str) -> Json:
    array = _loaded(data, name)
    if not array.size and (array.ndim > 1 or array.dtype.names):
        # As a list it would lose its other lengths, and its fields.
        return {"(shape)": list(array.shape), "(fields)": list(array.dtype.names or ())}
    try:
        array = array.astype(_with_text(array.dtype), copy=False)
        is_broken = _has_broken_text(array)
    except ValueError:
        is_broken = True
    if is_broken:
        raise ConformanceError(
            f"{name} has text that is not Unicode. Decode it, and save it again."
        )
    try:
        as_json(array.flat[:1])
    except TypeError:
        raise ConformanceError(
            f"{name} holds {array.dtype}, which can't be compared. Save numbers of up to 64 bits, "
            "booleans, dates or text."
        ) from None
    return Array(array) if array.ndim else as_json(array)


def _with_text(dtype: Any) -> Any:
    """The type with Unicode text in place of bytes and of dates."""
    if dtype.names:
        return np.dtype([(field, _with_text(dtype[field])) for field in dtype.names])
    if dtype.subdtype:
        return np.dtype((_with_text(dtype.base), dtype.shape))
    return np.empty(0, dtype).astype(str).dtype if dtype.kind in "SM" else dtype


def _has_broken_text(array: Any) -> bool:
    if array.dtype.kind != "U" or not array.nbytes:
        return any(_has_broken_text(array[field]) for field in array.dtype.names or ())
    codes = np.frombuffer(array.tobytes(), np.dtype("u4").newbyteorder(array.dtype.byteorder))
    return bool(codes.max() > sys.maxunicode)


def _loaded(data: bytes, name: str) -> Any:
    """`np.load` would copy the values, and pass over a second array in the same file."""
    stream = io.BytesIO(data)
    try:
        shape, fortran, dtype = _header(stream)
    except (ValueError, SyntaxError, TokenError, TypeError, RecursionError, MemoryError):
        raise ConformanceError(
            f"{name} is not a numpy array. Write it with np.save, or give its --format."
        ) from None
    if dtype.hasobject:
        raise ConformanceError(
            f"{name} holds Python objects, and reading those would run its pickled code. "
            "Save an array of numbers or text, as with .astype(float)."
        )
    if min(shape, default=0) < 0 or math.prod(max(length, 1) for length in shape) > MAX_VALUES:
        raise ConformanceError(f"{name} is past the limit of {MAX_VALUES:,} values. Split it.")
    if surplus := len(data) - stream.tell() - math.prod(shape) * dtype.itemsize:
        raise ConformanceError(
            f"{name} has more after its array. Save each to its own file, or all with np.savez."
            if surplus > 0
            else f"{name} ends in the middle of its array. Was it cut off as it was written?"
        )
    return np.ndarray(shape, dtype, data, stream.tell(), order="F" if fortran else "C")


def _header(stream: io.BytesIO) -> tuple[tuple[int, ...], bool, Any]:
    """numpy has no public reader for version 3, which is version 2 with its names in UTF-8."""
    major, _ = npy.read_magic(stream)
    text = stream.read(int.from_bytes(stream.read(2 if major == 1 else 4), "little"))
    text = text.decode().encode("ascii", "backslashreplace") if major == 3 else text
    header = io.BytesIO(len(text).to_bytes(4, "little") + text)
    return npy.read_array_header_2_0(header, _LONGEST_HEADER)
