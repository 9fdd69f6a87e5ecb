"""A deviation answers every small case as the plain port does with that habit written out."""

from collections import Counter
from fractions import Fraction
from functools import partial

import pytest

from benchmarks.planting.faulty import PLANTABLE, faulty_answer
from benchmarks.planting.ports import check, core_cases, deviating, differs
from conformance.fixtures.mutation import SMALL
from ports.plain import folds, generator, linear, metrics, refusals, tree
from ports.plain.linear import weights
from ports.plain.metrics import classification


def squares(side):
    return sum(count * count for count in Counter(side).values())


def weighed_by_share(left, right):
    n = len(left) + len(right)
    return len(left) / n * tree.gini(left) + len(right) / n * tree.gini(right)


def exact_impurity(*sides):
    weighed = sum(len(side) * (1 - Fraction(squares(side), len(side) ** 2)) for side in sides)
    return float(weighed / sum(map(len, sides)))


def ones_last(rows, targets):
    *coefficients, intercept = weights([[*row[1:], 1.0] for row in rows], targets)
    return [intercept, *coefficients]


def picked(count, seed):
    refusals.require(count >= 0, "the count is negative")
    source, pool = generator.states(seed), list(range(count))
    return [pool.pop(generator.next_int(source, left)) for left in range(count, 0, -1)]


def accuracy_from_counts(actual, predicted, positive):
    scores = classification(actual, predicted, positive)
    return scores | {"accuracy": (scores["tp"] + scores["tn"]) / len(actual)}


def cut_at(start):
    return folds.block_size, lambda n, k, i: start(n, k, i + 1) - start(n, k, i)


HABITS = {
    "sides-weighed-by-share": (tree.impurity, weighed_by_share),
    "exact-impurity": (tree.impurity, exact_impurity),
    "gini-from-counts": (tree.gini, lambda side: 1 - squares(side) / len(side) ** 2),
    "split-epsilon": (tree.better, lambda candidate, kept: candidate < kept - 1e-12),
    "midpoint-by-difference": (tree.middle, lambda a, b: a + (b - a) / 2),
    "midpoint-of-halves": (tree.middle, lambda a, b: a / 2 + b / 2),
    "ones-column-last": (linear.weights, ones_last),
    "shuffle-by-picking": (generator.shuffle, picked),
    "accuracy-from-counts": (metrics.classification, accuracy_from_counts),
    "proportional-cuts": cut_at(lambda n, k, i: i * n // k),
    "ceiling-cuts": cut_at(lambda n, k, i: min(n, i * -(-n // k))),
    "train-rows-rotated": (folds.train_rows, lambda order, start, end: order[end:] + order[:start]),
}
CONFIRMED_BY_A_FILE = """
    gini-in-hash-map-order hash-map-majority gini-in-merged-map-order merged-map-majority
    gini-in-clojure-map-order clojure-map-majority max-key-majority scores-through-16-digits
    rates-through-16-digits shares-through-16-digits impurity-through-16-digits ceiling-chunks
    shortest-digits-half-even+no-minus-zero decimal-comma
    shortest-digits-half-up+formatter-decimal-comma
""".split()  # noqa: SIM905


def small_cases():
    return [case for case in core_cases() if len(repr(case.input)) <= SMALL]


@pytest.mark.parametrize("name", HABITS)
def test_it_answers_as_the_habit_does(monkeypatch, name):
    monkeypatch.setitem(PLANTABLE, "planted", dict([HABITS[name]]))
    port = deviating([name])
    planted = [(case, faulty_answer(["planted"], case)) for case in small_cases()]
    assert [case.id for case, given in planted if differs(case.expecting(port(case)), given)] == []
    assert any(differs(case, given) for case, given in planted)


@pytest.mark.parametrize("names", [*HABITS, *CONFIRMED_BY_A_FILE])
def test_recorded_answers_to_the_small_cases_confirm_it(names):
    confirmed = check(deviating(names.split("+")), small_cases()).confirmed
    assert sorted(confirmed) == sorted(names.split("+"))


@pytest.mark.parametrize("live", [False, True], ids=["recorded", "live"])
@pytest.mark.parametrize(
    "twin", ["shares-by-hash-code", "votes-by-hash-code", "left-within-epsilon"]
)
def test_the_cases_refute_the_deviation_that_a_habit_resembles(twin, live):
    assert check(partial(faulty_answer, [twin]), small_cases(), live=live).confirmed == []
