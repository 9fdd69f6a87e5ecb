"""Labels as the numbers and flags that the arithmetic takes."""

from collections.abc import Hashable, Iterable

import numpy as np

from reference.arithmetic.arrays import Flags, Ints, Label, Targets


def class_codes(values: Iterable[Hashable]) -> Ints:
    """Classes are numbered in order of first appearance."""
    code: dict[Hashable, int] = {}
    return np.array([code.setdefault(value, len(code)) for value in values], dtype=np.int64)


def is_positive(targets: Targets, positive: Label | None) -> Flags:
    return np.asarray(targets == np.array([positive], dtype=object))
