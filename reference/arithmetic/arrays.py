"""The arrays that the arithmetic works on, made from a request's lists."""

from collections.abc import Sequence, Sized
from itertools import chain
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from conformance.suite import require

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
    return np.fromiter(chain.from_iterable(values), np.float64).reshape(len(values), width)


def whole_sum(counts: Ints | Flags) -> Ints:
    """Along the first axis. Whole numbers add up exactly in any order, and floats are refused."""
    return np.asarray(counts.astype(np.int64, casting="safe", copy=False).sum(axis=0))


def require_paired(first: Sized, second: Sized) -> None:
    require(len(first) == len(second), f"paired lists have {len(first)} and {len(second)} items")
    require(len(first), "the lists are empty")
