"""The generator of Rust's `StdRng` in rand 0.8: ChaCha with 12 rounds."""

import struct
from functools import lru_cache
from itertools import count, islice

from .short import congruential
from .words import MASK32, Words, rotated

CONSTANTS = struct.unpack("<4I", b"expand 32-byte k")
COLUMNS = ((0, 4, 8, 12), (1, 5, 9, 13), (2, 6, 10, 14), (3, 7, 11, 15))
DIAGONALS = ((0, 5, 10, 15), (1, 6, 11, 12), (2, 7, 8, 13), (3, 4, 9, 14))


@lru_cache
def _block(key: tuple[int, ...], number: int) -> list[int]:
    start = [*CONSTANTS, *key, number & MASK32, number >> 32, 0, 0]
    x = start.copy()
    for a, b, c, d in (COLUMNS + DIAGONALS) * 6:
        for first, second in ((16, 12), (8, 7)):
            x[a] = (x[a] + x[b]) & MASK32
            x[d] = rotated(x[d] ^ x[a], first, 32)
            x[c] = (x[c] + x[d]) & MASK32
            x[b] = rotated(x[b] ^ x[c], second, 32)
    return [(mixed + word) & MASK32 for mixed, word in zip(x, start, strict=True)]


def rust(seed: int) -> Words:
    """`seed_from_u64` takes the key from eight outputs of PCG32."""
    states = islice(congruential(6364136223846793005, 11634580027462260723, 1 << 64, seed), 8)
    key = tuple(rotated((s >> 18 ^ s) >> 27 & MASK32, 32 - (s >> 59), 32) for s in states)
    return (word for number in count() for word in _block(key, number))
