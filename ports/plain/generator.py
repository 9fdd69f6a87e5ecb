"""`random_ints` and `shuffle`."""

from collections.abc import Iterator

from . import refusals

States = Iterator[int]


def start(seed: int) -> int:
    return (seed % 2**48) ^ 0x5DEECE66D


def states(seed: int) -> States:
    state = start(seed)
    while True:
        state = (state * 0x5DEECE66D + 11) % 2**48
        yield state


def top_bits(state: int) -> int:
    return state // 2**17


def below(bits: int, bound: int) -> int:
    return (bound * bits) // 2**31 if bound.bit_count() == 1 else bits % bound


def accepted(bits: int, bound: int) -> bool:
    """Always true of a power of two."""
    return bits - bits % bound + (bound - 1) < 2**31


def next_int(source: States, bound: int) -> int:
    while True:
        bits = top_bits(next(source))
        if accepted(bits, bound):
            return below(bits, bound)


def random_ints(seed: int, bound: int, count: int) -> list[int]:
    refusals.require(1 <= bound < 2**31, "the bound is not in 1 to 2^31 - 1")
    refusals.require(count >= 0, "the count is negative")
    source = states(seed)
    return [next_int(source, bound) for _ in range(count)]


def swaps(source: States, count: int) -> list[tuple[int, int]]:
    return [(i, next_int(source, i + 1)) for i in range(count - 1, 0, -1)]


def shuffle(count: int, seed: int) -> list[int]:
    refusals.require(count >= 0, "the count is negative")
    order = list(range(count))
    for i, j in swaps(states(seed), count):
        order[i], order[j] = order[j], order[i]
    return order
