"""The rounding primitives. Each use has a named place, where a deviation can replace it alone."""

from functools import reduce

import numpy as np

from reference.arithmetic.arrays import Floats
from reference.refusal import require
from reference.rules import Rules, Step


def products(terms: Floats, factors: Floats | None) -> Floats:
    return terms if factors is None else terms * factors


def add_in_order(rules: Rules, terms: Floats, factors: Floats | None) -> Floats:
    """Start at 0, and add from first to last along the first axis."""
    terms = products(terms, factors)
    few_long_rows = len(terms) * len(terms) < terms.size  # On those, `accumulate` is slow.
    total: Floats = reduce(np.add, terms) if few_long_rows else np.add.accumulate(terms)[-1]
    return total + 0.0  # `accumulate` starts at the first term, which may be -0.


class Place:
    """`what` completes "Adds from the right, in ..." in the catalogue of deviations."""

    def __init__(self, name: str, what: str) -> None:
        self.name = name
        self.what = what
        PLACES.append(self)


PLACES: list[Place] = []


class Sum(Place):
    """A sum of one or more terms. `multiplies` says that its callers give `factors`."""

    def __init__(self, name: str, what: str, *, multiplies: bool = False) -> None:
        super().__init__(name, what)
        self.multiplies = multiplies
        self.add = Step(add_in_order)

    def total(self, rules: Rules, terms: Floats, factors: Floats | None = None) -> Floats:
        return self.add(rules, terms, factors)


class Mean(Sum):
    """A sum that is then divided by the number of its terms."""

    def __init__(self, name: str, what: str, *, multiplies: bool = False) -> None:
        super().__init__(name, what, multiplies=multiplies)
        self.average = Step(self._divide_total)

    def _divide_total(self, rules: Rules, terms: Floats, factors: Floats | None) -> Floats:
        return self.total(rules, terms, factors) / len(terms)

    def mean(self, rules: Rules, terms: Floats, factors: Floats | None = None) -> Floats:
        require(len(terms), "there is nothing to take the mean of")
        return self.average(rules, terms, factors)


def multiply_then_add(rules: Rules, a: Floats, b: Floats, c: Floats) -> Floats:
    return a * b + c


class MultiplyAdd(Place):
    """a·b + c, rounded twice."""

    def __init__(self, name: str, what: str) -> None:
        super().__init__(name, what)
        self.multiply_add = Step(multiply_then_add)


MEAN = Mean("mean", "plain means, such as that of the fold scores")
