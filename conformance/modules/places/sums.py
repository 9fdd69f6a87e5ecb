"""Sums: by a call, or by `+=` in a loop."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial, reduce
from typing import Any, TypeAlias

import numpy as np

from conformance.modules.places import widths
from conformance.modules.places.formulas import FUSED
from conformance.modules.places.place import (
    SCALARS,
    CallPlace,
    Family,
    Function,
    SourcePlace,
    Spot,
    Way,
)
from conformance.suite.generic import fusing, summation
from conformance.suite.generic.sums import MEANS, SUMS

Terms: TypeAlias = list[Any]

AS_PYTHON = "Add in the line's own order and way, or write a plain loop on both sides."
_PLAIN = Family(
    "plain-sum", "rounding", "Adds from left to right, in a loop.", AS_PYTHON, "JavaScript", True
)


def _families(rows: Iterable[tuple[str, Function, str, str]]) -> dict[Family, Function]:
    """Lanes are left out unless some language is known to have that many."""
    return {
        Family(name, "rounding", words, AS_PYTHON, seen_in, True): partial(_of_list, way)
        for name, way, words, seen_in in rows
        if seen_in or "lane" not in name
    }


def _of_list(way: Function, terms: Terms) -> float:
    return float(way(np.array(terms))) if terms else 0.0


ADDING: dict[Family, Function] = {_PLAIN: summation.plain, **_families(SUMS)}
AVERAGING = _families(MEANS)
START_LAST = Family(
    "start-added-last", "rounding", "Adds the terms up from 0, and then the start.", AS_PYTHON
)


def _products(terms: Terms, factors: Terms | None) -> Terms:
    return terms if factors is None else [a * b for a, b in zip(terms, factors, strict=True)]


def _in_order(terms: Terms, factors: Terms | None, start: Any) -> Any:
    for term in _products(terms, factors):
        start = start + term
    return start


def _sum_ways(specified: Function, multiplies: bool, starts: bool) -> Iterator[Way]:
    """A step's arguments are the terms, their factors if any, and the start."""

    def of_floats(way: Function) -> Function:
        def total(terms: Terms, factors: Terms | None, start: Any) -> Any:
            usual = specified(terms, factors, start)
            return type(usual)(way(terms, factors, start)) if isinstance(usual, float) else usual

        return total

    def of_list(add: Function, terms: Terms, factors: Terms | None, start: Any) -> Any:
        return add(list(map(float, [start] * bool(start) + _products(terms, factors))))

    def fused(terms: Terms, factors: Terms, start: Any) -> float:
        floats = (np.array(each, float) for each in ([start, *terms], [1, *factors]))
        return float(fusing.sum_of_products(*floats))

    def narrow(number: Function, terms: Terms, factors: Terms | None, start: Any) -> Any:
        products = _products([*map(number, terms)], factors and [*map(number, factors)])
        return reduce(lambda total, term: number(total + number(term)), products, number(start))

    def of_integers(number: Function, *args: Any) -> Any:
        usual = specified(*args)
        return narrow(number, *args) if isinstance(usual, int) else usual

    for family, add in ADDING.items():
        if add is not summation.plain or specified is not _in_order:
            yield Way(family, of_floats(partial(of_list, add)))
    if multiplies:
        yield Way(FUSED, of_floats(fused))
    if starts:
        yield Way(START_LAST, of_floats(lambda a, b, start: start + _in_order(a, b, 0)))
    yield Way(widths.FLOAT32, of_floats(partial(narrow, widths.single)))
    for family, number in widths.INTEGERS.items():
        yield Way(family, partial(of_integers, number))


class Total(CallPlace):
    """`sum` or `math.fsum`. If it `multiplies`, the rewritten code gives pairs of factors."""

    def __init__(self, spot: Spot, real: Function, multiplies: bool, starts: bool) -> None:
        def specified(terms: Terms, factors: Terms | None, start: Any) -> Any:
            terms = _products(terms, factors)
            return sum(terms, start) if real is sum else real(terms)

        super().__init__(spot, real, _sum_ways(specified, multiplies, starts), specified)

    def called(self, *args: Any, **options: Any) -> Any:
        if options or not 0 < len(args) <= (2 if self.real is sum else 1):
            return self.real(*args, **options)
        terms, start = list(args[0]), (*args, 0)[1]
        if type(start) in SCALARS and SCALARS.issuperset(map(type, terms)):
            return self.take(terms, None, start)
        return self.real(terms, *args[1:])

    def of_products(self, function: Function, pairs: Iterable[tuple[Any, Any]]) -> Any:
        """The name is known not to be bound to anything else in the module."""
        terms, factors, products = [], [], []
        for term, factor in pairs:
            products.append(term * factor)
            terms.append(term)
            factors.append(factor)
        if function is self.real and SCALARS.issuperset(map(type, terms + factors)):
            return self.take(terms, factors, 0)
        return function(products)


class Loop(SourcePlace):
    """`total += term` in a loop that doesn't look at the total."""

    def __init__(self, spot: Spot, multiplies: bool) -> None:
        super().__init__(spot, "sum", _in_order, _sum_ways(_in_order, multiplies, starts=True))
        self.multiplies = multiplies

    def open(self) -> "Ledger":
        return Ledger(self)


_VARIABLE = id(None), None


class Ledger:
    """The terms of one run of a loop, which adds them up as ever. The step is taken after it."""

    def __init__(self, place: Loop) -> None:
        self._place = place
        self._entries: dict[Any, tuple[Any, Any, Any, Terms, Terms]] = {}

    def note(self, box: Any, key: Any, total: Any, sign: int, term: Any, factor: Any = None) -> Any:
        """Returns what is added to `total`, which is `box[key]`, or a variable if `box` is None."""
        numbers = type(total) in SCALARS and type(term) in SCALARS
        if numbers and (factor is None or type(factor) in SCALARS):
            try:
                entry = self._entries.setdefault((id(box), key), (box, key, total, [], []))
            except TypeError:  # The key is a list or a slice.
                pass
            else:
                entry[3].append(term if sign > 0 else -1 * term)
                entry[4].append(1 if factor is None else factor)
        return term if factor is None else term * factor

    def __bool__(self) -> bool:
        return bool(self._entries)

    def total(self, total: Any, key: Any = _VARIABLE) -> Any:
        _, _, start, terms, factors = self._entries[key]
        args = terms, factors if self._place.multiplies else None, start
        # An alias may have changed the total too, and then these terms are not the whole story.
        whole = type(total) in SCALARS and repr(_in_order(*args)) == repr(total)
        return self._place.take(*args) if whole else total

    def store(self) -> None:
        for at, (box, key, *_) in self._entries.items():
            if key in box if isinstance(box, dict) else isinstance(box, list | np.ndarray):
                with suppress(IndexError):  # An alias has shortened the list.
                    box[key] = self.total(box[key], at)
