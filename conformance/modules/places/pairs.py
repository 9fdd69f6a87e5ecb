"""What `statistics` computes from two series: their covariance, correlation and regression line."""

import math
import statistics
from collections.abc import Iterator
from functools import partial
from typing import Any

from conformance.modules.places.place import SCALARS, CallPlace, Function, Spot, Way
from conformance.modules.places.reductions import TWO_PASS_SUMS, gap_products
from conformance.modules.places.sums import Terms


def _covariance(add: Function, xs: Terms, ys: Terms) -> float:
    return gap_products(add, xs, ys) / (len(xs) - 1)


def _correlation(add: Function, xs: Terms, ys: Terms) -> float:
    squares = gap_products(add, xs, xs) * gap_products(add, ys, ys)
    return gap_products(add, xs, ys) / math.sqrt(squares)


def _line(add: Function, xs: Terms, ys: Terms) -> Any:
    slope = gap_products(add, xs, ys) / gap_products(add, xs, xs)
    return statistics.LinearRegression(slope, add(ys) / len(ys) - slope * (add(xs) / len(xs)))


_FORMULAS = {"covariance": _covariance, "correlation": _correlation, "linear_regression": _line}


class Paired(CallPlace):
    """A call of one of the three, on two lists of numbers."""

    def __init__(self, spot: Spot, real: Function) -> None:
        super().__init__(spot, real, self._ways(_FORMULAS[real.__name__]))

    def called(self, *args: Any, **options: Any) -> Any:
        plain = all(type(a) in (list, tuple) and SCALARS.issuperset(map(type, a)) for a in args)
        if plain and len(args) == 2 and not options:
            return self.take(*args)
        return self.real(*args, **options)

    def _ways(self, formula: Function) -> Iterator[Way]:
        def way(add: Function, xs: Terms, ys: Terms) -> Any:
            self.real(xs, ys)  # It refuses what a port must refuse too.
            return formula(add, list(map(float, xs)), list(map(float, ys)))

        for family, add in TWO_PASS_SUMS.items():
            how = family.description.removesuffix(".")
            yield Way(family, partial(way, add), f"{how}, for the means and the gaps' products.")
