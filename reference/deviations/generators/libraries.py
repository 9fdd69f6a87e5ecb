"""The generators of languages' libraries, each seeded as its library does it."""

import random
from collections import deque
from functools import lru_cache, partial
from itertools import islice

import numpy as np

from conformance.suite import require

from .short import GOLDEN_GAMMA, splitmix64
from .words import MASK32, MASK64, Words, rotated, signed32

MAX31 = (1 << 31) - 1
MASK58 = (1 << 58) - 1


@lru_cache
def _twister_state(seed: int) -> tuple[int, ...]:
    """MT19937's `init_genrand`, followed by the position in the state."""
    state = [seed]
    for i in range(1, 624):
        state.append((1812433253 * (state[-1] ^ state[-1] >> 30) + i) & MASK32)
    return (*state, 624)


def mt19937(seed: int) -> Words:
    twister = random.Random(0)
    twister.setstate((3, _twister_state(seed & MASK32), None))
    return iter(partial(twister.getrandbits, 32), None)


def python(seed: int) -> Words:
    """MT19937 from `init_by_array` of the seed's size."""
    return iter(partial(random.Random(seed).getrandbits, 32), None)


def ruby(seed: int) -> Words:
    return mt19937(abs(seed)) if abs(seed) <= MASK32 else python(seed)


def pcg64(seed: int) -> Words:
    """Each output's low half, and then its high half."""
    require(seed >= 0, f"numpy takes no negative seed: {seed}")
    source = np.random.PCG64(seed)
    outputs = iter(source.random_raw, None)
    return (half for output in outputs for half in (output & MASK32, output >> 32))


def _difference(a: int, b: int) -> int:
    """The subtraction overflows for seeds above 161803398, and .NET lets it."""
    difference = signed32(a - b)
    return difference + MAX31 if difference < 0 else difference


@lru_cache
def _dotnet_state(seed: int) -> tuple[int, ...]:
    state = [0] * 55
    last, following = 161803398 - min(abs(seed), MAX31), 1
    state[54] = last
    for i in range(1, 55):
        state[21 * i % 55 - 1] = following
        last, following = following, _difference(last, following)
    for i in list(range(55)) * 4:
        state[i] = _difference(state[i], state[(i + 31) % 55])
    return tuple(state)


def dotnet(seed: int) -> Words:
    """Knuth's subtractive generator, as `System.Random(int)` has it."""
    recent = deque(_dotnet_state(signed32(seed)), maxlen=55)
    while True:
        recent.append(min(_difference(recent[0], recent[21]), MAX31 - 1))
        yield recent[-1]


def glibc(seed: int) -> Words:
    """The additive generator behind `srand` and `rand`."""
    state = [signed32(seed) or 1]
    for _ in range(30):
        state.append(16807 * state[-1] % MAX31)
    return islice(_additive(deque(state[3:] + state[:3], maxlen=31)), 310, None)


def _additive(recent: deque[int]) -> Words:
    while True:
        recent.append((recent[0] + recent[-3]) & MASK32)
        yield recent[-1] >> 1


def kotlin(seed: int) -> Words:
    """Xorwow, as `Random(Long)` seeds it. `Random(Int)` gives the same for the same number."""
    return islice(_xorwow(seed & MASK32, seed >> 32 & MASK32), 64, None)


def _xorwow(x: int, y: int) -> Words:
    z, w, v, addend = 0, 0, x ^ MASK32, x << 10 ^ y >> 4
    while True:
        t = x ^ x >> 2
        x, y, z, w, v = y, z, w, v, (t ^ t << 1 ^ v ^ v << 4) & MASK32
        addend += 362437
        yield (v + addend) & MASK32


def erlang(seed: int) -> Words:
    """`rand:seed(exsss, Seed)`."""
    return _exsss(*islice(splitmix64(seed), 2))


def erlang_triple(others: int, seed: int) -> Words:
    """`rand:seed(exsss, {Seed, Other, Other})`, where Other is `others` times the seed."""
    second = (others * seed ^ (seed + GOLDEN_GAMMA)) & MASK64
    third = others * seed ^ (second + GOLDEN_GAMMA)
    return _exsss(next(splitmix64(second)), next(splitmix64(third)))


def _exsss(older: int, newer: int) -> Words:
    """Xorshift116**."""
    older, newer = older & MASK58, newer & MASK58
    while True:
        yield rotated(newer * 5 & MASK58, 7, 58) * 9 & MASK58
        t = (older ^ older << 24) & MASK58
        older, newer = newer, t ^ newer ^ t >> 11 ^ newer >> 41
