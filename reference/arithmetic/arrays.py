"""The arrays that the arithmetic works on, made from a request's lists."""

from collections.abc import Mapping, Sequence, Sized
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from reference.refusal import require

Json: TypeAlias = Any
Input: TypeAlias = Mapping[str, Json]
Path: TypeAlias = tuple[str | int, ...]
"""A place within an output."""
Label: TypeAlias = str | int
Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]
Labels: TypeAlias = NDArray[np.object_]
"""Python objects, so that `1` and `"1"` stay apart."""
Targets: TypeAlias = NDArray[Any]
"""`Labels` or `Floats`, as the model needs."""


def floats(values: Sequence[float] | Targets) -> Floats:
    return np.asarray(values, dtype=np.float64)


def labels(values: Sequence[Label] | Targets) -> Labels:
    return np.asarray(values, dtype=object)


def rows(values: Sequence[Sequence[float]], width: int | None = None) -> Floats:
    """A table. Given the `width` of another, as queries are, it may be empty."""
    if width is None:
        require(values, "there are no rows")
        width = len(values[0])
    require(set(map(len, values)) <= {width}, "the rows are not all of one width")
    return np.array(values, dtype=np.float64).reshape(len(values), width)


def require_paired(first: Sized, second: Sized) -> None:
    require(len(first) == len(second), f"paired lists have {len(first)} and {len(second)} items")
    require(len(first), "the lists are empty")
