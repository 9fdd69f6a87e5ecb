"""The means and variances of `statistics`, and numpy's sums, means and variances."""

import math
import statistics
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from conformance.modules.places.place import SCALARS, CallPlace, Family, Function, Spot, Way
from conformance.modules.places.sums import ADDING, AS_PYTHON, AVERAGING, Terms
from conformance.suite.generic import summation


def _mean_ways(finish: Function) -> Iterator[Way]:
    for family, add in ADDING.items():
        words = f"{family.description.removesuffix('.')}, then divides."
        yield Way(family, finish(lambda terms, add=add: add(terms) / len(terms)), words)
    for family, mean in AVERAGING.items():
        yield Way(family, finish(mean))


TWO_PASS_SUMS = {
    family: add
    for family, add in ADDING.items()
    if family.name in ("plain-sum", "neumaier-sum", "kahan-sum", "pairwise-sum")
}
"""The sums that languages have built in, with which a porter writes a variance out."""


def gap_products(add: Function, xs: Terms, ys: Terms) -> float:
    """The sum of the products of the gaps from the two means."""
    x_mean, y_mean = add(xs) / len(xs), add(ys) / len(ys)
    return float(add([(x - x_mean) * (y - y_mean) for x, y in zip(xs, ys, strict=True)]))


def _squares(terms: Terms, add: Function = summation.plain) -> float:
    return gap_products(add, terms, terms)


def _welford_squares(terms: Terms) -> float:
    mean = squares = 0.0
    for count, term in enumerate(terms, 1):
        gap = term - mean
        mean += gap / count
        squares += gap * (term - mean)
    return squares


_SQUARES = {
    Family(f"{name}-variance", "rounding", words, AS_PYTHON): way
    for name, words, way in (
        (
            "two-pass",
            "Takes the mean, then adds the squared gaps in a loop.",
            _squares,
        ),
        ("running", "Updates the variance term by term, as Welford does.", _welford_squares),
    )
}
OTHER_DIVISOR = Family(
    "variance-divisor", "logic", "Confuses the divisors n and n - 1.", "Divide as the line does."
)


class Reduction(CallPlace):
    """A mean or variance of `statistics`, or numpy's sum, mean or variance along an axis."""

    def __init__(self, spot: Spot, real: Function) -> None:
        self._of_numpy = real.__module__ != statistics.__name__

        def specified(values: Any, options: dict[str, Any]) -> Any:
            return real(values, **options)

        super().__init__(spot, real, self._ways(), specified)

    def called(self, *args: Any, **options: Any) -> Any:
        if len(args) != 1 or options.keys() - {"axis", "ddof"}:
            return self.real(*args, **options)
        values = args[0] if self._of_numpy else list(args[0])
        plain = type(values) in (list, tuple) and SCALARS.issuperset(map(type, values))
        if plain or (type(values) is np.ndarray and values.dtype == float):
            return self.take(values, options)
        return self.real(values, **options)

    def method_of(self, owner: Any, name: str, /, *args: Any, **options: Any) -> Any:
        if type(owner) is np.ndarray and not args:
            return self.called(owner, **options)
        return getattr(owner, name)(*args, **options)

    def _along(self, way: Function, values: Any, options: dict[str, Any]) -> Any:
        usual, array = self.specified(values, options), np.asarray(values, float)
        axis = options.get("axis")
        if not array.size or isinstance(axis, tuple) or isinstance(usual, np.integer):
            return usual
        if axis is None or array.ndim == 1:
            other = way(array.ravel().tolist())
            return usual if other == usual else np.float64(other) if self._of_numpy else other
        return np.apply_along_axis(lambda row: way(row.tolist()), axis, array)

    def _spread(self, squares: Function, swap: bool, values: Any, options: dict[str, Any]) -> Any:
        name = self.real.__name__
        less = options.get("ddof", int(name in ("variance", "stdev")))
        finish: Function = math.sqrt if "std" in name else float
        less = 1 - less if swap else less
        return self._along(lambda xs: finish(squares(xs) / (len(xs) - less)), values, options)

    def _ways(self) -> Iterator[Way]:
        if self.real is np.sum:
            yield from (Way(family, partial(self._along, add)) for family, add in ADDING.items())
        elif "mean" in self.real.__name__:
            yield from _mean_ways(lambda way: partial(self._along, way))
        else:
            for family, squares in _SQUARES.items():
                yield Way(family, partial(self._spread, squares, False))
            for family, add in TWO_PASS_SUMS.items():
                words = (
                    f"{family.description.removesuffix('.')}, for the mean and the squared gaps."
                )
                if add is not summation.plain:
                    yield Way(
                        family, partial(self._spread, partial(_squares, add=add), False), words
                    )
            yield Way(OTHER_DIVISOR, partial(self._spread, _squares, True))
