"""Generators that are short enough to be copied into a port.

A seed is read as 64 unsigned bits, and cut to the state. A state that would stay 0 is 1, as in C++.
"""

from ...arithmetic.generator import INCREMENT, MASK, MULTIPLIER, first_state
from .words import MASK32, MASK64, Words


def congruential(multiplier: int, increment: int, modulus: int, seed: int) -> Words:
    state = (seed & MASK64) % modulus or (0 if increment else 1)
    while True:
        state = (state * multiplier + increment) % modulus
        yield state


def java(seed: int) -> Words:
    return congruential(MULTIPLIER, INCREMENT, MASK + 1, first_state(seed))


def mulberry32(seed: int) -> Words:
    while True:
        seed = (seed + 0x6D2B79F5) & MASK32
        t = (seed ^ seed >> 15) * (seed | 1) & MASK32
        t ^= (t + (t ^ t >> 7) * (t | 61)) & MASK32
        yield t ^ t >> 14


GOLDEN_GAMMA = 0x9E3779B97F4A7C15


def splitmix64(seed: int) -> Words:
    while True:
        seed = (seed + GOLDEN_GAMMA) & MASK64
        z = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9 & MASK64
        z = (z ^ z >> 27) * 0x94D049BB133111EB & MASK64
        yield z ^ z >> 31


def xorshift(bits: int, shifts: tuple[int, int, int], seed: int) -> Words:
    mask = (1 << bits) - 1
    x = seed & mask or 1
    while True:
        x ^= x << shifts[0] & mask
        x ^= x >> shifts[1]
        x ^= x << shifts[2] & mask
        yield x
