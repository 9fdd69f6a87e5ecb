"""Words: the unsigned integers that a generator puts out, without end."""

from collections.abc import Iterator
from typing import TypeAlias

Words: TypeAlias = Iterator[int]

MASK32 = (1 << 32) - 1
MASK64 = (1 << 64) - 1


def signed32(value: int) -> int:
    """What a cast to a 32-bit integer leaves."""
    return ((value + (1 << 31)) & MASK32) - (1 << 31)


def rotated(word: int, left: int, bits: int) -> int:
    return (word << left | word >> (bits - left)) & ((1 << bits) - 1)


def joined(words: Words) -> int:
    """Two words of 32 bits as one of 64, the low half first."""
    return next(words) | next(words) << 32
