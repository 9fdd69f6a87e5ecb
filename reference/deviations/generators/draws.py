"""Ways to make an integer below n, or a double below 1, of a generator's words."""

from collections.abc import Callable
from typing import TypeAlias

from .words import MASK32, MASK64, Words, joined

Below: TypeAlias = Callable[[Words, int], int]
Double: TypeAlias = Callable[[Words], float]


def remainder(words: Words, n: int) -> int:
    return next(words) % n


def scaled(double: Double) -> Below:
    return lambda words, n: int(double(words) * n)


def even_remainder(bits: int, dropped: int = 0) -> Below:
    """The remainder of `bits` bits, redrawn while they lie in the last, incomplete run of n."""

    def below(words: Words, n: int) -> int:
        while (value := next(words) >> dropped) - value % n + n > 1 << bits:
            pass
        return value % n

    return below


def as_kotlin(words: Words, n: int) -> int:
    return next(words) * n >> 32 if n.bit_count() == 1 else even_remainder(31, 1)(words, n)


def masked(words: Words, n: int) -> int:
    """The low bits, redrawn while too large."""
    mask = (1 << (n - 1).bit_length()) - 1
    while (value := next(words) & mask) >= n:
        pass
    return value


def top_bits(words: Words, n: int) -> int:
    """As many of the 32 bits as n has, redrawn while too large."""
    while (value := next(words) >> 32 - n.bit_length()) >= n:
        pass
    return value


def lemire(dropped: int = 0) -> Below:
    """The high half of 32 bits times n, redrawn while the low half is below 2^32 mod n."""

    def below(words: Words, n: int) -> int:
        while (product := (next(words) >> dropped) * n) & MASK32 < (1 << 32) % n:
            pass
        return product >> 32

    return below


def as_rust(bits: int) -> Below:
    """The high half of the product, redrawn unless the low half is below n shifted to the top."""
    word, mask = (joined, MASK64) if bits == 64 else (next, MASK32)

    def below(words: Words, n: int) -> int:
        while (product := word(words) * n) & mask >= n << bits - n.bit_length():
            pass
        return int(product >> bits)

    return below


def free_for_one(below: Below) -> Below:
    """Some libraries use up no word when 0 is the only answer."""
    return lambda words, n: 0 if n == 1 else below(words, n)


def fraction(modulus: int) -> Double:
    return lambda words: next(words) / modulus


def top_53(bits: int) -> Double:
    return lambda words: (next(words) >> bits - 53) / (1 << 53)


def joined_53(words: Words) -> float:
    return (joined(words) >> 11) / (1 << 53)


def two_tops(bits: int, first: int) -> Double:
    """The top `first` bits of one word, and then the rest of 53 from the top of the next."""
    rest = 53 - first
    return lambda words: (
        (next(words) >> bits - first << rest | next(words) >> bits - rest) / (1 << 53)
    )


def as_dotnet(words: Words) -> float:
    return next(words) * (1 / ((1 << 31) - 1))
