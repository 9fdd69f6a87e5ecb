"""Labels as the numbers and flags that the arithmetic takes."""

from collections.abc import Hashable, Sequence
from typing import TypeVar

import numpy as np

from .arrays import Flags, Ints, Label, Targets

T = TypeVar("T", bound=Hashable)


def class_codes(values: Sequence[T]) -> tuple[Ints, list[T]]:
    """Each value's place among the classes, and the classes, in order of first appearance."""
    code = {name: i for i, name in enumerate(dict.fromkeys(values))}
    return np.fromiter(map(code.__getitem__, values), np.int64, len(values)), list(code)


def sort_key(label: Label) -> tuple[bool, Label]:
    """Integers sort before strings."""
    return isinstance(label, str), label


def is_positive(targets: Targets, positive: Label | None) -> Flags:
    return np.asarray(targets == np.array([positive], dtype=object))
