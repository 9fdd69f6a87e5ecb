"""Deviations of the rounding primitives: NAME at every place, and NAME@PLACE at one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias

import numpy as np

from conformance.suite.deviation import Deviation
from conformance.suite.generic import fusing, summation
from conformance.suite.generic.lanes import IN_A_LOOP, WIDTHS, in_lanes
from conformance.suite.generic.summation import Total, by_column, in_bulk, row_by_row
from conformance.suite.steps import AnyStep
from conformance.suite.sums import (
    AddedSum,
    Floats,
    Mean,
    MultiplyAdd,
    PartOfSum,
    Place,
    RunningTotal,
    Sum,
    products,
)

Reduce: TypeAlias = Callable[[Floats], Total]
Variant: TypeAlias = tuple[AnyStep, Callable[..., Any]]

LANES_SEEN_IN = {2: "Ruby", 4: "compilers", 8: "compilers"}
EXACT = ("exact-sum", "exact-mean")
RARE = {f"{word}-lane-sum" for width, word in enumerate(WIDTHS, 2) if width not in (2, 3, 4, 8)}
SUMS: tuple[tuple[str, Reduce, str, str], ...] = (
    (
        "pairwise-sum",
        partial(in_bulk, summation.pairwise),
        "Adds pairwise, in blocks, from 8 terms up.",
        "numpy",
    ),
    (
        "kahan-sum",
        partial(row_by_row, summation.kahan),
        "Adds with Kahan's compensation.",
        "Java's DoubleStream",
    ),
    (
        "textbook-kahan-sum",
        partial(row_by_row, summation.textbook_kahan),
        "Adds with Kahan's compensation, but drops the last correction.",
        "",
    ),
    (
        "neumaier-sum",
        partial(in_bulk, summation.neumaier),
        "Adds with Kahan-Babuška (Neumaier) compensation.",
        "Ruby's sum, Python's from 3.12",
    ),
    (
        "exact-sum",
        partial(in_bulk, summation.exact),
        "Adds exactly and rounds once.",
        "Python's fsum",
    ),
    (
        "reversed-sum",
        partial(in_bulk, summation.from_the_right),
        "Adds from the right.",
        "right folds",
    ),
    *(
        (
            f"{word}-lane-sum",
            partial(in_bulk, partial(in_lanes, width)),
            f"Adds in {width} vector lanes.",
            LANES_SEEN_IN.get(width, ""),
        )
        for width, word in enumerate(WIDTHS, 2)
    ),
)
MEANS: tuple[tuple[str, Reduce, str, str], ...] = (
    (
        "exact-mean",
        partial(by_column, summation.exact_mean),
        "Rounds the exact mean once.",
        "Python's statistics.mean",
    ),
    (
        "running-mean",
        partial(row_by_row, summation.running_mean),
        "Updates the mean term by term.",
        "streaming code",
    ),
)


def _of_products(reduce: Reduce, terms: Floats, factors: Floats | None) -> Total:
    return reduce(products(terms, factors))


def _from_start(reduce: Reduce, start: Floats, terms: Floats, factors: Floats) -> Total:
    rest = terms * factors
    return reduce(np.concatenate([np.broadcast_to(start, (1, *rest.shape[1:])), rest]))


def _sum(reduce: Reduce, place: Place) -> Variant | None:
    if isinstance(place, RunningTotal):
        return place.add_to, partial(_from_start, reduce)
    return (place.add, partial(_of_products, reduce)) if isinstance(place, Sum) else None


def _mean(reduce: Reduce, place: Place) -> Variant | None:
    return (place.average, partial(_of_products, reduce)) if isinstance(place, Mean) else None


def _times_reciprocal(place: Mean, terms: Floats, factors: Floats | None) -> Floats:
    return place.total(terms, factors) * (1 / len(terms))


def _divided_first(place: Mean, terms: Floats, factors: Floats | None) -> Floats:
    return place.total(products(terms, factors) / len(terms))


def _mean_of_sum(average: Callable[..., Floats], place: Place) -> Variant | None:
    return (place.average, partial(average, place)) if isinstance(place, Mean) else None


def _fused(place: Place) -> Variant | None:
    if isinstance(place, MultiplyAdd):
        return place.multiply_add, fusing.multiply_add
    if isinstance(place, Sum) and place.multiplies:
        return place.add, fusing.sum_of_products
    return None


def _only_by_name(place: Place, step: AnyStep) -> bool:
    """A part follows its whole, and a port's usual sum takes no starting value."""
    return isinstance(place, PartOfSum) or (
        isinstance(place, RunningTotal) and step is place.add_to
    )


def _family(
    places: Sequence[Place],
    name: str,
    at: Callable[[Place], Variant | None],
    description: str,
    fix: str,
    seen_in: str = "",
) -> Iterator[Deviation]:
    variants = {place: variant for place in places if (variant := at(place))}
    everywhere = {s: way for place, (s, way) in variants.items() if not _only_by_name(place, s)}
    whole = Deviation(name, "rounding", description, fix, everywhere, seen_in, exact=name in EXACT)
    if everywhere:
        yield whole
    for place, (step, way) in variants.items():
        if place.short and name in RARE:
            continue
        yield replace(
            whole,
            name=f"{name}@{place.name}",
            description=f"{description.removesuffix('.')}, in {place.what}.",
            replaces={step: way},
            shows_with=place.shows_with if isinstance(place, AddedSum) else None,
        )


def at_places(places: Sequence[Place]) -> Iterator[Deviation]:
    divide = "Add from left to right, then divide by the count."
    for name, reduce, description, seen_in in SUMS:
        yield from _family(places, name, partial(_sum, reduce), description, IN_A_LOOP, seen_in)
    for name, reduce, description, seen_in in MEANS:
        yield from _family(places, name, partial(_mean, reduce), description, divide, seen_in)
    for name, average, description in (
        ("reciprocal-mean", _times_reciprocal, "Multiplies the sum by 1/n."),
        ("divide-first-mean", _divided_first, "Takes a mean as the sum of x/n."),
    ):
        yield from _family(places, name, partial(_mean_of_sum, average), description, divide)
    yield from _family(
        places,
        "fused-multiply-add",
        _fused,
        "Rounds a·b + c once instead of twice.",
        "Round the product first: -ffp-contract=off in C, float64(a*b) in Go.",
        "C and Go on Arm, Rust",
    )
