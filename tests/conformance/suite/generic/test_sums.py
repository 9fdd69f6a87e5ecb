"""Whole arrays at once give the bits of the plain loops."""

from fractions import Fraction

import numpy as np
import pytest

from conformance.suite import Draw, Suite
from conformance.suite.generic import fusing, summation
from conformance.suite.generic.sums import MEANS, SUMS
from conformance.suite.sums import PartOfSum, RunningTotal, Sum, add_in_order

SHAPES = [(1, 40), (2, 300), (7, 17), (35, 20), (129, 16), (300, 1), (300, 18)]


def table(seed, rows, columns):
    """Each column has a style of its own: tied, cancelling, of mixed size and so on."""
    draw = Draw.seeded(seed)
    return np.array([draw.numbers(rows) for _ in range(columns)]).T


@pytest.mark.parametrize(
    "reduce", [pytest.param(reduce, id=name) for name, reduce, *_ in (*SUMS, *MEANS)]
)
def test_many_columns_at_once_are_added_as_each_is_alone(reduce):
    on_a_list = reduce.args[0]
    for seed, shape in enumerate(SHAPES):
        terms = table(seed, *shape)
        assert reduce(terms).tolist() == [on_a_list(column) for column in terms.T.tolist()]
        assert reduce(terms[:, 0]) == on_a_list(terms[:, 0].tolist())


def test_an_exact_sum_that_falls_beside_a_tie_is_rounded_rightly():
    terms = np.array([[1.0, 2.0**-53, 2.0**-200], [1.0, 2.0**-53, -(2.0**-200)]] * 20).T
    assert summation.exact(terms).tolist() == [1 + 2.0**-52, 1.0] * 20


def test_products_made_in_blocks_are_added_in_order():
    terms, factors = table(1, 2000, 20), table(2, 2000, 1)
    expected = [summation.plain(column) for column in (terms * factors).T.tolist()]
    assert add_in_order(terms, factors).tolist() == expected


def hard_triples():
    """Products just beside half an ULP of c, then ones that underflow or overflow."""
    beside_one = [(1 + 2.0**-k, 1 - 2.0**-k) for k in (27, 30, 40, 52)]
    return [
        *(
            (sign * a, b * 2.0**-halves, c)
            for a, b in beside_one
            for sign in (1, -1)
            for halves in (53, 54)
            for c in (1.0, 1 + 2.0**-52, 1.5)
        ),
        *((1e-160 * k, 3.3e-155, 5e-324) for k in range(1, 9)),
        (1e305, 1e-5, 1.0),
        (1e308, 2.0, -1e308),
    ]


def test_fusing_many_values_rounds_the_exact_result_once():
    triples = [*table(3, 3, 3000).T.tolist(), *table(4, 500, 3).tolist(), *hard_triples()]
    exact = [float(Fraction(a) * Fraction(b) + Fraction(c)) for a, b, c in triples]
    with np.errstate(all="ignore"):
        assert fusing.multiply_add(*np.array(triples).T).tolist() == exact


def test_a_fused_sum_of_many_columns_is_that_of_each_alone():
    a, b, c = np.array(hard_triples()).T
    pairs = [(table(5, 150, 30), table(6, 150, 30)), (np.array([c, a]), np.array([c * 0 + 1, b]))]
    for terms, factors in pairs:
        with np.errstate(all="ignore"):
            alone = [fusing.sum_of_products(t, f) for t, f in zip(terms.T, factors.T, strict=True)]
            assert fusing.sum_of_products(terms, factors).tolist() == alone


WHOLE = Sum("whole", "all sums")
PART = PartOfSum("part", "some sums", WHOLE)
RUNNING = RunningTotal("running", "a running total")
SUITE = Suite([WHOLE, PART, RUNNING])
CANCELLING = np.array([1e16, 1.0, -1e16])


@pytest.mark.parametrize(
    ("name", "totals"),
    [
        ("exact-sum", [1, 1, 0]),
        ("exact-sum@whole", [1, 1, 0]),
        ("exact-sum@part", [0, 1, 0]),
        ("exact-sum@running", [0, 0, 1]),
    ],
)
def test_a_name_covers_its_place_and_the_parts_of_that(name, totals):
    def at_each_place():
        from_start = RUNNING.add_to(CANCELLING[0], CANCELLING[1:], np.ones(2))
        return [WHOLE.total(CANCELLING), PART.total(CANCELLING), from_start]

    assert SUITE.rules([name]).run(at_each_place) == totals


@pytest.mark.parametrize(
    ("names", "written_out"),
    [
        ("two-lane-sum", "((a + c + e) + (b + d + f)) + g"),
        ("three-lane-sum", "((a + d) + (b + e) + (c + f)) + g"),
        ("four-lane-sum", "((a + c) + (b + d)) + e + f + g"),
        ("six-lane-sum", "((a + d) + (b + e) + (c + f)) + g"),
        ("four-lane-sum lanes-joined-in-pairs", "((a + b) + (c + d)) + e + f + g"),
        ("two-lane-sum tail-in-first-lane", "(a + c + e + g) + (b + d + f)"),
        ("four-lane-sum tail-summed-apart", "((a + c) + (b + d)) + (e + f + g)"),
        (
            "four-lane-sum tail-across-lanes lanes-joined-in-order",
            "a + e + (b + f) + (c + g) + d",
        ),
    ],
)
def test_lanes_add_as_the_loop_written_out_does(names, written_out):
    rules = SUITE.rules(names.split())
    for terms in table(7, 7, 60).T:
        expected = eval(written_out, dict(zip("abcdefg", terms.tolist(), strict=True)))
        assert rules.run(WHOLE.total, terms) == expected
