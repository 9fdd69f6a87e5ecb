"""An order of adding that no deviation has passes for none of them, nor for the specification."""

from dataclasses import replace
from functools import partial

import pytest

from conformance.fixtures.mutation import outcomes
from conformance.suite.generic.summation import by_column, plain
from conformance.suite.sums import products
from reference import SUITE
from reference.arithmetic import linear, mean, metrics, moments, prepare, roc, split


def in_blocks(size, terms):
    return plain([plain(terms[i : i + size]) for i in range(0, len(terms), size)])


def halving(most, upward, terms):
    if len(terms) <= most:
        return plain(terms)
    half = (len(terms) + upward) // 2
    return halving(most, upward, terms[:half]) + halving(most, upward, terms[half:])


ORDERS = {
    **{f"blocks of {size}": partial(in_blocks, size) for size in (2, 3, 4, 5)},
    **{
        f"halves down to {most}, {upward}": partial(halving, most, upward)
        for most in (1, 2, 4)
        for upward in (0, 1)
    },
    "two halves": lambda terms: plain(terms[: len(terms) // 2]) + plain(terms[len(terms) // 2 :]),
    "rising": lambda terms: plain(sorted(terms)),
    "falling": lambda terms: plain(sorted(terms, reverse=True)),
    "the first term last": lambda terms: plain(terms[1:] + terms[:1]),
    "the last term first": lambda terms: plain(terms[-1:] + terms[:-1]),
    "even places first": lambda terms: plain(terms[::2] + terms[1::2]),
}
PLACES = {
    "mean": mean.MEAN,
    "regression": metrics.ERRORS,
    "roc": roc.AREA,
    "tree": split.GINI,
    "linear": linear.NORMAL,
    "prepare": prepare.BLANKS,
    "standardize": moments.MOMENTS,
}


@pytest.mark.parametrize("op", PLACES)
def test_the_cases_tell_it_from_every_known_sum(op):
    step = PLACES[op].add
    known = [each for each in SUITE.about().deviations.values() if [*each.replaces] == [step]]
    names = {outcomes(SUITE, op, (each,)): each.name for each in known}
    names[outcomes(SUITE, op, ())] = "the specification"

    def taken_for(order):
        way = {step: lambda terms, factors: by_column(order, products(terms, factors))}
        return names.get(outcomes(SUITE, op, (replace(known[0], replaces=way),)))

    assert {name: twin for name, order in ORDERS.items() if (twin := taken_for(order))} == {}
