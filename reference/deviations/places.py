"""Deviations of the rounding primitives: NAME at every place, and NAME@PLACE at one."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias

import numpy as np

from reference.arithmetic.arrays import Floats, floats
from reference.arithmetic.sums import PLACES, Mean, MultiplyAdd, Place, Sum, products
from reference.deviations import summation
from reference.deviations.deviation import AddedSum, Deviation
from reference.rules import AnyStep, Rules

Replaces: TypeAlias = dict[AnyStep, Callable[..., Any]]

SUMS: tuple[tuple[str, Callable[[list[float]], float], str, str], ...] = (
    ("pairwise-sum", summation.pairwise, "Adds pairwise, in blocks, from 8 terms up.", "numpy"),
    ("kahan-sum", summation.kahan, "Adds with Kahan's compensation.", "Java's DoubleStream"),
    (
        "textbook-kahan-sum",
        summation.textbook_kahan,
        "Adds with Kahan's compensation, but drops the last correction.",
        "",
    ),
    (
        "neumaier-sum",
        summation.neumaier,
        "Adds with Kahan-Babuška (Neumaier) compensation.",
        "Ruby's sum, Python's from 3.12",
    ),
    ("exact-sum", summation.exact, "Adds exactly and rounds once.", "Python's fsum"),
    ("reversed-sum", summation.from_the_right, "Adds from the right.", "right folds"),
    ("four-lane-sum", partial(summation.in_lanes, 4), "Adds in 4 vector lanes.", "compilers"),
    ("eight-lane-sum", partial(summation.in_lanes, 8), "Adds in 8 vector lanes.", "compilers"),
)
MEANS: tuple[tuple[str, Callable[[list[float]], float], str, str], ...] = (
    ("exact-mean", summation.exact_mean, "Rounds the exact mean once.", "Python's statistics.mean"),
    ("running-mean", summation.running_mean, "Updates the mean term by term.", "streaming code"),
)


def _by_column(reduce: Callable[..., float], *arrays: Floats) -> Floats:
    """`reduce` along the first axis, on plain lists."""
    columns = [array.reshape(len(array), -1).T.tolist() for array in arrays]
    return floats(list(map(reduce, *columns))).reshape(arrays[0].shape[1:])


def _reducing(
    reduce: Callable[[list[float]], float], rules: Rules, terms: Floats, factors: Floats | None
) -> Floats:
    return _by_column(reduce, products(terms, factors))


def _sum(reduce: Callable[[list[float]], float], place: Place) -> Replaces:
    return {place.add: partial(_reducing, reduce)} if isinstance(place, Sum) else {}


def _mean(reduce: Callable[[list[float]], float], place: Place) -> Replaces:
    return {place.average: partial(_reducing, reduce)} if isinstance(place, Mean) else {}


def _reciprocal(place: Place) -> Replaces:
    if not isinstance(place, Mean):
        return {}

    def average(rules: Rules, terms: Floats, factors: Floats | None) -> Floats:
        return place.total(rules, terms, factors) * (1 / len(terms))

    return {place.average: average}


def _fused_sum(rules: Rules, terms: Floats, factors: Floats | None) -> Floats:
    both = np.broadcast_arrays(terms, 1.0 if factors is None else factors)
    return _by_column(summation.fused_products, *both)


_fuse = np.frompyfunc(summation.fused, 3, 1)


def _fused(place: Place) -> Replaces:
    if isinstance(place, MultiplyAdd):
        return {place.multiply_add: lambda rules, a, b, c: np.asarray(_fuse(a, b, c), float)}
    return {place.add: _fused_sum} if isinstance(place, Sum) and place.multiplies else {}


def _family(
    name: str, at: Callable[[Place], Replaces], description: str, fix: str, seen_in: str = ""
) -> Iterator[Deviation]:
    steps = {place: at(place) for place in sorted(PLACES, key=lambda place: place.name)}
    everywhere = {step: way for replaces in steps.values() for step, way in replaces.items()}
    whole = Deviation(name, "rounding", description, fix, everywhere, seen_in)
    yield whole
    for place, replaces in steps.items():
        if replaces:
            yield replace(
                whole,
                name=f"{name}@{place.name}",
                description=f"{description.removesuffix('.')}, in {place.what}.",
                replaces=replaces,
                shows_with=place.shows_with if isinstance(place, AddedSum) else None,
            )


def at_every_place() -> Iterator[Deviation]:
    in_a_loop = "Start at 0 and add from left to right, in a plain loop."
    divide = "Add from left to right, then divide by the count."
    for name, reduce, description, seen_in in SUMS:
        yield from _family(name, partial(_sum, reduce), description, in_a_loop, seen_in)
    for name, reduce, description, seen_in in MEANS:
        yield from _family(name, partial(_mean, reduce), description, divide, seen_in)
    yield from _family("reciprocal-mean", _reciprocal, "Multiplies the sum by 1/n.", divide)
    yield from _family(
        "fused-multiply-add",
        _fused,
        "Rounds a·b + c once instead of twice.",
        "Round the product first: -ffp-contract=off in C, float64(a*b) in Go.",
        "C and Go on Arm",
    )
