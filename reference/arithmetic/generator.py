"""The generator of `java.util.Random`, drawing many values at a time, and its shuffle."""

import numpy as np

from reference.arithmetic.arrays import Flags, Floats, Ints
from reference.refusal import require
from reference.rules import Rules, Stage, Step

MULTIPLIER = 0x5DEECE66D
INCREMENT = 11
MASK = (1 << 48) - 1


@Step
def first_state(rules: Rules, seed: int) -> int:
    return (seed ^ MULTIPLIER) & MASK


@Step
def next_states(rules: Rules, state: int, count: int) -> Ints:
    """The `count` states that follow, each (previous·MULTIPLIER + INCREMENT) mod 2^48.

    Any number of such moves is again one multiplication and one addition, so the known states are
    doubled at a time. Products wrap around at 2^64, which leaves their low 48 bits right.
    """
    states = np.empty(count, dtype=np.int64)
    states[:1] = (state * MULTIPLIER + INCREMENT) & MASK
    known, times, plus = 1, MULTIPLIER, INCREMENT
    while known < count:
        states[known : 2 * known] = (states[: min(known, count - known)] * times + plus) & MASK
        known, times, plus = 2 * known, (times * times) & MASK, (plus * times + plus) & MASK
    return states


@Step
def below(rules: Rules, bits: Ints, bounds: Ints) -> Ints:
    power_of_two = bounds & (bounds - 1) == 0
    return np.where(power_of_two, (bounds * bits) >> 31, bits % bounds)


@Step
def rejected(rules: Rules, bits: Ints, bounds: Ints) -> Flags:
    """Whether `bits` lie in the last, incomplete run of `bound` values. A power of two has none."""
    return bits - bits % bounds + (bounds - 1) >= 1 << 31


def next_ints(rules: Rules, state: int, bounds: Ints) -> tuple[Ints, int]:
    """`nextInt(bound)` for each bound in turn, and the state afterwards."""
    values = np.empty(len(bounds), dtype=np.int64)
    done, batch = 0, 4096
    while done < len(bounds):
        wanted = bounds[done : done + batch]
        states = next_states(rules, state, len(wanted))
        bits = states >> 17
        rejections = np.flatnonzero(rejected(rules, bits, wanted))
        kept = int(rejections[0]) if len(rejections) else len(wanted)
        values[done : done + kept] = below(rules, bits[:kept], wanted[:kept])
        state = int(states[min(kept, len(wanted) - 1)])  # A rejected draw uses its state up.
        done, batch = done + kept, min(2 * kept + 8, 1 << 15)
    return values, state


@Step
def next_doubles(rules: Rules, state: int, count: int) -> Floats:
    """`nextDouble()`: 26 bits of one state, then 27 of the next."""
    states = next_states(rules, state, 2 * count)
    return (((states[::2] >> 22) << 27) + (states[1::2] >> 21)) / (1 << 53)


def require_count(count: int) -> None:
    require(count >= 0, f"the count is negative: {count}")


@Step
def permutation(rules: Rules, state: int, count: int) -> tuple[Ints, int]:
    """0 to count-1 as `Collections.shuffle` leaves them, and the state afterwards."""
    order = list(range(count))
    picks, state = next_ints(rules, state, np.arange(count, 1, -1))
    for i, j in zip(range(count - 1, 0, -1), picks.tolist(), strict=True):
        order[i], order[j] = order[j], order[i]
    return np.array(order, dtype=np.int64), state


@Stage
def shuffle(rules: Rules, count: int, seed: int) -> Ints:
    require_count(count)
    return permutation(rules, first_state(rules, seed), count)[0]
