"""The generator of Go's `math/rand`: each word is the sum of those 607 and 273 before it."""

from collections import deque
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from .short import congruential
from .words import MASK64, Words

LONG_LAG, SHORT_LAG = 607, 273
GAP = LONG_LAG - SHORT_LAG
WARM_UP = 7_800_000_000_000


def _filled(seed: int, shift: int) -> list[int]:
    """A table whose words are each made of three outputs of MINSTD."""
    modulus = (1 << 31) - 1
    x = islice(congruential(48271, 0, modulus, seed % modulus or 89482311), 20, None)
    return [(next(x) << 2 * shift ^ next(x) << shift ^ next(x)) & MASK64 for _ in range(LONG_LAG)]


def _oldest_first(table: list[int]) -> list[int]:
    """Go walks its table downward, from `GAP`."""
    return table[GAP - 1 :: -1] + table[: GAP - 1 : -1]


def _following(history: Iterable[int]) -> Words:
    recent = deque(history, maxlen=LONG_LAG)
    while True:
        recent.append((recent[0] + recent[GAP]) & MASK64)
        yield recent[-1]


def _jump(steps: int) -> NDArray[np.uint64]:
    """The weights of 607 words in the one `steps` after the first: x^steps mod the recurrence."""
    power = np.ones(1, dtype=np.uint64)
    for bit in f"{steps:b}":
        power = np.append(np.zeros(int(bit), dtype=np.uint64), np.convolve(power, power))
        while len(power) > LONG_LAG:
            high = power[LONG_LAG:]
            power = np.pad(power[:LONG_LAG], (0, max(0, len(high) - SHORT_LAG)))
            power[: len(high)] += high
            power[GAP : GAP + len(high)] += high
    return power


@cache
def _cooked() -> list[int]:
    """Go's 607 constants. They are this generator's own table, `WARM_UP` words after seed 1."""
    history = _oldest_first(_filled(1, 10))
    words = np.array([*history, *islice(_following(history), LONG_LAG - 1)], dtype=np.uint64)
    later: list[int] = np.correlate(words, _jump(WARM_UP)).tolist()
    return [later[(GAP - 1 - WARM_UP - place) % LONG_LAG] for place in range(LONG_LAG)]


@lru_cache
def _history(seed: int) -> list[int]:
    return _oldest_first([a ^ b for a, b in zip(_filled(seed, 20), _cooked(), strict=True)])


def go(seed: int) -> Words:
    """`Int63` of `rand.NewSource(seed)`."""
    return (word & MASK64 >> 1 for word in _following(_history(seed)))
