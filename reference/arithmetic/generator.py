"""The generator of `java.util.Random`, drawing many values at a time, and its shuffle."""

from typing import NamedTuple, Protocol

import numpy as np

from conformance.suite import Stage, Step, require

from .arrays import Flags, Floats, Ints

MULTIPLIER = 0x5DEECE66D
INCREMENT = 11
MASK = (1 << 48) - 1


@Step
def first_state(seed: int) -> int:
    return (seed ^ MULTIPLIER) & MASK


@Step
def next_states(state: int, count: int) -> Ints:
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
def below(bits: Ints, bounds: Ints) -> Ints:
    power_of_two = bounds & (bounds - 1) == 0
    return np.where(power_of_two, (bounds * bits) >> 31, bits % bounds)


@Step
def rejected(bits: Ints, bounds: Ints) -> Flags:
    """Whether `bits` lie in the last, incomplete run of `bound` values. A power of two has none."""
    return bits - bits % bounds + (bounds - 1) >= 1 << 31


def next_ints(state: int, bounds: Ints) -> tuple[Ints, int]:
    """`nextInt(bound)` for each bound in turn, and the state afterwards."""
    values = np.empty(len(bounds), dtype=np.int64)
    done, batch = 0, 4096
    while done < len(bounds):
        wanted = bounds[done : done + batch]
        states = next_states(state, len(wanted))
        bits = states >> 17
        rejections = np.flatnonzero(rejected(bits, wanted))
        kept = int(rejections[0]) if len(rejections) else len(wanted)
        values[done : done + kept] = below(bits[:kept], wanted[:kept])
        state = int(states[min(kept, len(wanted) - 1)])  # A rejected draw uses its state up.
        done, batch = done + kept, min(2 * kept + 8, 1 << 15)
    return values, state


@Step
def next_doubles(state: int, count: int) -> Floats:
    """`nextDouble()`: 26 bits of one state, then 27 of the next."""
    states = next_states(state, 2 * count)
    return (((states[::2] >> 22) << 27) + (states[1::2] >> 21)) / (1 << 53)


class Source(Protocol):
    """A generator at some point of its run. It is a value: drawing leaves it as it was."""

    def ints(self, bounds: Ints) -> tuple[Ints, "Source"]:
        """A draw below each bound in turn, and the source afterwards."""

    def doubles(self, count: int) -> Floats: ...


class JavaRandom(NamedTuple):
    state: int

    def ints(self, bounds: Ints) -> tuple[Ints, Source]:
        values, state = next_ints(self.state, bounds)
        return values, JavaRandom(state)

    def doubles(self, count: int) -> Floats:
        return next_doubles(self.state, count)


@Step
def start(seed: int) -> Source:
    return JavaRandom(first_state(seed))


def require_count(count: int) -> None:
    require(count >= 0, f"the count is negative: {count}")


@Step
def permutation(source: Source, count: int) -> Ints:
    """0 to count-1 as `Collections.shuffle` leaves them."""
    order = list(range(count))
    picks, _ = source.ints(np.arange(count, 1, -1))
    for i, j in zip(range(count - 1, 0, -1), picks.tolist(), strict=True):
        order[i], order[j] = order[j], order[i]
    return np.array(order, dtype=np.int64)


@Stage
def shuffle(count: int, seed: int) -> Ints:
    require_count(count)
    return permutation(start(seed), count)
