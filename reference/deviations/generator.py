"""Mistakes in the specified generator, and other ways to shuffle with any generator."""

import numpy as np

from conformance.suite import deviation

from ..arithmetic import generator
from ..arithmetic.arrays import Flags, Ints
from ..arithmetic.generator import INCREMENT, MASK, MULTIPLIER, Source

DOWNWARD = "Let i run from count-1 down to 1, and swap it with nextInt(i+1)."


@deviation(
    "logic",
    generator.below,
    "Takes the remainder even when the bound is a power of two.",
    "For a power of two, answer (bound·bits) >> 31.",
)
def no_power_of_two_path(bits: Ints, bounds: Ints) -> Ints:
    return bits % bounds


@deviation(
    "logic",
    generator.rejected,
    "Never rejects a draw.",
    "Draw again while bits - value + (bound-1) is 2^31 or more; Java tests that by overflow.",
)
def no_rejection_loop(bits: Ints, bounds: Ints) -> Flags:
    return np.zeros(len(bits), dtype=bool)


@deviation(
    "logic",
    generator.first_state,
    "Uses the seed itself as the first state.",
    "Start from (seed xor 0x5DEECE66D) mod 2^48.",
)
def seed_not_scrambled(seed: int) -> int:
    return seed & MASK


@deviation(
    "logic",
    generator.next_states,
    "Multiplies the state in doubles, which lose the product's low bits.",
    "Multiply in 64-bit or big integers, or in halves of 24 bits.",
)
def state_in_doubles(state: int, count: int) -> Ints:
    states = []
    for _ in range(count):
        state = int(float(state) * MULTIPLIER + INCREMENT) & MASK
        states.append(state)
    return np.array(states, dtype=np.int64)


def _swapped(count: int, first: int, picks: Ints) -> Ints:
    order = list(range(count))
    for i, j in enumerate(picks.tolist(), first):
        order[i], order[j] = order[j], order[i]
    return np.array(order, dtype=np.int64)


@deviation(
    "logic", generator.permutation, "Lets i rise from 1, swapping it with nextInt(i+1).", DOWNWARD
)
def shuffle_upward(source: Source, count: int) -> Ints:
    picks, _ = source.ints(np.arange(2, count + 1))
    return _swapped(count, 1, picks)


@deviation(
    "logic", generator.permutation, "Lets i rise from 0, swapping it with nextInt(i+1).", DOWNWARD
)
def shuffle_upward_from_zero(source: Source, count: int) -> Ints:
    picks, _ = source.ints(np.arange(1, count + 1))
    return _swapped(count, 0, picks)


@deviation(
    "logic",
    generator.permutation,
    "Lets i rise from 0, swapping it with i + nextInt(count-i).",
    DOWNWARD,
)
def shuffle_from_the_front(source: Source, count: int) -> Ints:
    picks, _ = source.ints(np.arange(count, 1, -1))
    return _swapped(count, 0, picks + np.arange(len(picks)))


@deviation(
    "convention",
    generator.permutation,
    "Takes item nextInt(number left) out of a list, until none is left.",
    DOWNWARD,
)
def shuffle_by_picking(source: Source, count: int) -> Ints:
    picks, _ = source.ints(np.arange(count, 0, -1))
    left = list(range(count))
    return np.array([left.pop(pick) for pick in picks.tolist()], dtype=np.int64)


@deviation(
    "convention",
    generator.permutation,
    "Draws a double for each item, and sorts the items by those.",
    DOWNWARD,
    seen_in="Elixir 1.19's Enum.shuffle",
)
def shuffle_by_rising_keys(source: Source, count: int) -> Ints:
    return np.argsort(source.doubles(count), kind="stable")


@deviation(
    "convention",
    generator.permutation,
    "Draws a double for each item, and sorts the items by those, largest first.",
    DOWNWARD,
    seen_in="Elixir 1.14's Enum.shuffle",
)
def shuffle_by_falling_keys(source: Source, count: int) -> Ints:
    return np.argsort(-source.doubles(count), kind="stable")
