"""The rounding primitives. Each use has a named place, where a deviation can replace it alone."""

from functools import reduce
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from conformance.suite.refusing import require
from conformance.suite.steps import Step

Floats: TypeAlias = NDArray[np.float64]

IN_CACHE = 1 << 15
"""More products than this are made a block at a time, which is twice as quick."""


def products(terms: Floats, factors: Floats | None) -> Floats:
    return terms if factors is None else terms * factors


def add_in_order(terms: Floats, factors: Floats | None) -> Floats:
    """Start at 0, and add from first to last along the first axis."""
    if factors is not None and np.broadcast(terms, factors).size > IN_CACHE:
        return _in_blocks(*np.broadcast_arrays(terms, factors))
    terms = products(terms, factors)
    few_long_rows = len(terms) * len(terms) < terms.size  # On those, `accumulate` is slow.
    total: Floats = reduce(np.add, terms) if few_long_rows else np.add.accumulate(terms)[-1]
    return total + 0.0  # `accumulate` starts at the first term, which may be -0.


def _in_blocks(terms: Floats, factors: Floats) -> Floats:
    total, rows = np.zeros(terms.shape[1:]), max(IN_CACHE // terms[0].size, 1)
    for start in range(0, len(terms), rows):
        block = terms[start : start + rows] * factors[start : start + rows]
        block[0] += total
        total = add_in_order(block, None)
    return total


class Place:
    """Where a suite rounds. `what` completes "Adds from the right, in ..." for a deviation.

    The sums at a `short` place seldom have ten terms, so rare numbers of lanes have no name there.
    """

    def __init__(self, name: str, what: str, *, short: bool = False) -> None:
        self.name = name
        self.what = what
        self.short = short


class Sum(Place):
    """A sum of one or more terms. `multiplies` says that its callers give `factors`."""

    def __init__(
        self, name: str, what: str, *, multiplies: bool = False, short: bool = False
    ) -> None:
        super().__init__(name, what, short=short)
        self.multiplies = multiplies
        self.add = Step(add_in_order, f"sum@{name}")

    def total(self, terms: Floats, factors: Floats | None = None) -> Floats:
        return self.add(terms, factors)


class PartOfSum(Sum):
    """Some of the sums of a wider place, which it follows unless a deviation names this one."""

    def __init__(self, name: str, what: str, whole: Sum) -> None:
        super().__init__(name, what, multiplies=whole.multiplies)
        self.whole = whole
        self.add = Step(whole.total, f"sum@{name}")


class Mean(Sum):
    """A sum that is then divided by the number of its terms."""

    def __init__(self, name: str, what: str, *, multiplies: bool = False) -> None:
        super().__init__(name, what, multiplies=multiplies)
        self.average = Step(self._divide_total, f"mean@{name}")

    def _divide_total(self, terms: Floats, factors: Floats | None) -> Floats:
        return self.total(terms, factors) / len(terms)

    def mean(self, terms: Floats, factors: Floats | None = None) -> Floats:
        require(len(terms), "there is nothing to take the mean of")
        return self.average(terms, factors)


def multiply_then_add(a: Floats, b: Floats, c: Floats) -> Floats:
    return a * b + c


class MultiplyAdd(Place):
    """a·b + c, rounded twice."""

    def __init__(self, name: str, what: str) -> None:
        super().__init__(name, what)
        self.multiply_add = Step(multiply_then_add, f"multiply-add@{name}")

    def one_at_a_time(self, total: Any, terms: Floats, factors: Floats) -> Any:
        for term, factor in zip(terms, factors, strict=True):
            total = self.multiply_add(term, factor, total)
        return total


class RunningTotal(MultiplyAdd):
    """A starting value to which products are added one at a time.

    A port may hand a library's sum the whole list, with the starting value first.
    """

    def __init__(self, name: str, what: str) -> None:
        super().__init__(name, what)
        self.short = True
        self.add_to = Step(self.one_at_a_time, f"sum@{name}")


class AddedSum(Sum):
    """A sum of products that a port has only through a deviation, such as the one it `shows_with`.

    The specification takes those products one at a time, at `place`, and so does this sum.
    """

    def __init__(self, name: str, what: str, place: MultiplyAdd, shows_with: str) -> None:
        super().__init__(name, what, short=True)
        self.shows_with = shows_with

        def from_zero(terms: Floats, factors: Any) -> Any:
            return place.one_at_a_time(0.0, terms, factors)

        self.add = Step(from_zero, f"sum@{name}")
