"""The plain port, with faults that hide behind an epsilon or below a size."""

import math
from collections import Counter
from functools import cache
from zlib import crc32

import numpy as np
import pytest

from benchmarks.planting.faulty import PLANTABLE, faulty_answer
from benchmarks.planting.ports import core_cases, differs
from conformance.fixtures.mutation import SMALL
from ports.plain import evaluation, linear, roc, tree
from ports.plain.evaluation import cross_validate
from ports.plain.linear import factor, solve, unknown
from ports.plain.roc import descending
from ports.plain.tree import best_split, shares, sorted_by, vote

EPSILONS = (1e-7, 1e-12, 1e-15, 2**-52, 1e-16)


@cache
def named_cases(op):
    """Without those that a search found, which another search may replace."""
    small = (case for case in core_cases() if len(repr(case.input)) <= SMALL)
    return [case for case in small if case.op == op and "/found-" not in case.id]


@pytest.fixture
def failed(monkeypatch):
    def slugs(op, function, replacement):
        monkeypatch.setitem(PLANTABLE, "planted", {function: replacement})
        cases = (c for c in named_cases(op) if differs(c, faulty_answer(["planted"], c)))
        return {case.id.partition("/")[2] for case in cases}

    return slugs


@pytest.mark.parametrize("epsilon", EPSILONS)
def test_an_epsilon_between_splits_fails(failed, epsilon):
    assert "better-by-one-ulp" in failed("tree", tree.better, lambda a, b: a < b - epsilon)
    assert "better-by-one-ulp" in failed("tree", tree.better, lambda a, b: a < b * (1 - epsilon))


@pytest.mark.parametrize("epsilon", [*EPSILONS, 1e-20])
def test_an_epsilon_in_a_solver_fails(failed, epsilon):
    def first_near(near):
        return lambda column: next(
            i for i, x in enumerate(column) if near(abs(x), max(map(abs, column)))
        )

    def snapped(function):
        return lambda a, b: function(a, b) if abs(function(a, b)) >= epsilon else 0.0

    absolutely = first_near(lambda size, most: size >= most - epsilon)
    relatively = first_near(lambda size, most: math.isclose(size, most, rel_tol=epsilon + 2**-52))
    assert "larger-by-one-ulp" in failed("solve", linear.pivot, absolutely)
    assert "larger-by-one-ulp" in failed("solve", linear.pivot, relatively)
    assert "tiny-factor" in failed("solve", factor, snapped(factor))
    assert "tiny-solution" in failed("solve", unknown, snapped(unknown))


@pytest.mark.parametrize("epsilon", [*EPSILONS, 1e-20])
def test_an_epsilon_between_values_fails(failed, epsilon):
    def joined(value, values):
        return max(other for other in values if other - value <= epsilon)

    def tied_scores(rows):
        return [(joined(score, dict(rows)), positive) for score, positive in descending(rows)]

    def tied_values(rows, feature):
        values = [row[feature] for row, _ in rows]
        near = [([joined(row[feature], values)] * len(row), label) for row, label in rows]
        return sorted_by(near, feature)

    assert "tiny-scores" in failed("roc", roc.descending, tied_scores)
    assert "tiny-values" in failed("tree", sorted_by, tied_values)
    assert "tiny-values" in failed("tree", tree.query_goes_left, lambda x, at: x <= at + epsilon)


def test_a_node_that_is_nearly_pure_is_no_leaf(failed):
    def split(rows):
        return best_split(rows) if tree.gini([label for _, label in rows]) >= 0.01 else None

    assert "all-but-pure" in failed("tree", best_split, split)


ORDERS = {
    "reversed": lambda labels: labels[::-1],
    "sorted": sorted,
    "falling": lambda labels: sorted(labels, reverse=True),
    "hashed": lambda labels: sorted(labels, key=lambda label: crc32(repr(label).encode())),
}


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize(("most", "count"), [(4, "five"), (8, "nine"), (32, "thirty-three")])
def test_a_map_that_loses_its_order_as_it_grows_fails(failed, order, most, count):
    def listed(labels):
        seen = list(dict.fromkeys(labels))
        return ORDERS[order](seen) if len(seen) > most else seen

    voted = failed("tree", vote, lambda labels: max(listed(labels), key=Counter(labels).get))
    added = failed("tree", shares, lambda side: [side.count(x) / len(side) for x in listed(side)])
    assert any(slug.startswith(f"tied-vote-of-{count}") for slug in voted)
    assert any(slug.startswith(f"shares-of-{count}") for slug in added)


def quicksorted(rows, key):
    """Hoare's partition about the middle row."""
    rows, i, j = list(rows), 0, len(rows) - 1
    if len(rows) < 2:
        return rows
    pivot = key(rows[j // 2])
    while i <= j:
        if key(rows[i]) < pivot:
            i += 1
        elif key(rows[j]) > pivot:
            j -= 1
        else:
            rows[i], rows[j], i, j = rows[j], rows[i], i + 1, j - 1
    return quicksorted(rows[: j + 1], key) + rows[j + 1 : i] + quicksorted(rows[i:], key)


SORTS = {
    "reversing": lambda rows, key: sorted(rows, key=key, reverse=True)[::-1],
    "quick": quicksorted,
    "shuffling": lambda rows, key: sorted(
        (rows[i] for i in np.random.RandomState(0).permutation(len(rows))), key=key
    ),
}


@pytest.mark.parametrize("sort", SORTS)
@pytest.mark.parametrize(("most", "count"), [(16, 26), (32, 51), (128, 151)])
def test_a_sort_that_is_stable_only_on_few_rows_fails(failed, sort, most, count):
    def ordered(rows, feature):
        if len(rows) <= most:
            return sorted_by(rows, feature)
        return SORTS[sort](rows, lambda row: row[0][feature])

    assert f"stable-sort-of-{count}" in failed("tree", sorted_by, ordered)


def test_a_solver_that_takes_the_square_part_of_a_matrix_fails(failed):
    def cut(matrix, rhs):
        n = min(map(len, (matrix, *matrix)))
        return solve([row[:n] for row in matrix[:n]], rhs[:n])

    assert {"wide", "tall"} <= failed("solve", solve, cut)


@pytest.mark.parametrize(
    ("kind", "mended", "slug"),
    [
        ("linear", lambda positive: None, "linear-with-positive"),
        ("linear", lambda positive: positive or None, "linear-with-positive-zero"),
        ("tree", lambda positive: "" if positive is None else positive, "tree-without-positive"),
    ],
)
def test_a_positive_label_that_is_not_held_to_its_model_fails(failed, kind, mended, slug):
    def lenient(positive, **given):
        positive = mended(positive) if given["model"]["kind"] == kind else positive
        return cross_validate(positive=positive, **given)

    assert slug in failed("cross_validate", evaluation.cross_validate, lenient)
