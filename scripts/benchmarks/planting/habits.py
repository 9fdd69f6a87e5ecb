"""Habits from outside the catalogue, most of them near twins of a deviation.

A comment names the deviation with which a habit agrees on many inputs, but not on all.
"""

import math
import re
import sys
from collections import Counter
from collections.abc import Callable, Mapping
from ctypes import c_float
from decimal import ROUND_DOWN, ROUND_HALF_UP, Context, Decimal
from functools import reduce
from itertools import pairwise
from typing import Any

from benchmarks.planting import arithmetic
from benchmarks.planting.replacements import Faults
from ports.plain import (
    evaluation,
    folds,
    generator,
    linear,
    metrics,
    prepare,
    refusals,
    roc,
    sums,
    tree,
)
from ports.plain.folds import train_rows
from ports.plain.linear import pivot, weights
from ports.plain.metrics import classification, quotient
from ports.plain.printing import fixed, report
from ports.plain.protocol import answer
from ports.plain.roc import descending
from ports.plain.sums import mean, total
from ports.plain.tree import shares, threshold, vote

HABITS = Faults()
habit = HABITS.declare


def _picked_and_prepended(count: int, seed: int) -> list[int]:
    refusals.require(count >= 0, "the count is negative")
    source, pool = generator.states(seed), list(range(count))
    return [pool.pop(generator.next_int(source, left)) for left in range(count, 0, -1)][::-1]


def _rounded_block_size(count: int, splits: int, i: int) -> int:
    size = round(count / splits)
    return size if i < splits - 1 else count - i * size


def _corrected_mean(terms: list[float]) -> float:
    """A second pass adds the mean of what is left, as in R."""
    first = mean(terms)
    return first + mean([term - first for term in terms])


def _accuracy_from_mistakes(
    actual: list[metrics.Label], predicted: list[metrics.Label], positive: metrics.Label
) -> dict[str, float]:
    scores = classification(actual, predicted, positive)
    return scores | {"accuracy": 1 - (scores["fp"] + scores["fn"]) / len(actual)}


def _area_divided_twice(fp: list[int], tp: list[int]) -> float:
    steps = pairwise(zip(fp, tp, strict=True))
    return sums.total([roc.trapezoid(*a, *b) for a, b in steps]) / tp[-1] / fp[-1]


def _tied_as_float32(rows: roc.Scored) -> roc.Scored:
    highest: dict[float, float] = {}
    return [(highest.setdefault(c_float(s).value, s), label) for s, label in descending(rows)]


def _by_hash_code(labels: list[metrics.Label]) -> list[metrics.Label]:
    """In 16 buckets, without the mixing of the high bits that a Java `HashMap` does."""

    def bucket(label: metrics.Label) -> int:
        codes = map(ord, label) if isinstance(label, str) else [label]
        return reduce(lambda code, each: 31 * code + each, codes, 0) % 16

    return sorted(labels, key=bucket)


def _right_weight_from_left(left: list[metrics.Label], right: list[metrics.Label]) -> float:
    weight = len(left) / (len(left) + len(right))
    return weight * tree.gini(left) + (1 - weight) * tree.gini(right)


def _fifteen_digits_half_up(value: float, places: int) -> str:
    """As a spreadsheet and the .NET Framework format a number."""
    refusals.require(places >= 0, "places is negative")
    context = Context(prec=400 + places, rounding=ROUND_HALF_UP)
    return f"{context.quantize(Decimal(f'{value + 0.0:.15g}'), Decimal(10) ** -places):f}"


def _scaled_half_even(value: float, places: int) -> str:
    """As numpy's `round`, and then printed."""
    scaled = value * 10.0**places
    size = abs(round(scaled, 0) / 10.0**places if math.isfinite(scaled) else value)
    return "-" * (value < 0) + fixed(size, places)


def _printing(change: Callable[[Any], Any]) -> Callable[[str, Mapping[str, Any]], Any]:
    """Answers in which every value, from the innermost out, has gone through `change`."""

    def printed(value: Any) -> Any:
        if isinstance(value, dict):
            return change({key: printed(each) for key, each in value.items()})
        return change([printed(each) for each in value] if isinstance(value, list) else value)

    return lambda op, given: printed(answer(op, given))


# fmt: off
# ruff: noqa: E501
habit("redraws-once", generator.next_int, arithmetic.redrawn_once)  # no-rejection-loop
habit("rounded-draw", generator.next_int, arithmetic.rounded_draw)  # java-scaled
habit("cpp-remainder", generator.states, arithmetic.mt19937)  # php-shuffle
habit("cpp-remainder", generator.next_int, lambda source, bound: next(source) % bound)
habit("cpp-distribution", generator.states, arithmetic.mt19937)  # mt19937-scaled
habit("cpp-distribution", generator.next_int, arithmetic.lemire_draw)
habit("swaps-with-any-place", generator.swaps, lambda source, count: [(i, generator.next_int(source, count)) for i in range(count)])
habit("picks-and-prepends", generator.shuffle, _picked_and_prepended)  # shuffle-by-picking

habit("rounded-cuts", folds.block_size, lambda count, splits, i: round((i + 1) * count / splits) - round(i * count / splits))  # remainder-to-last-folds
habit("cuts-rounded-up", folds.block_size, lambda count, splits, i: -i * count // splits - -(i + 1) * count // splits)  # proportional-cuts
habit("rounded-block-size", folds.block_size, _rounded_block_size)  # remainder-all-to-last
habit("train-rows-sorted-as-text", train_rows, lambda order, start, end: sorted(train_rows(order, start, end), key=str))  # train-rows-sorted
habit("earlier-rows-appended-backwards", train_rows, lambda order, start, end: order[end:] + order[:start][::-1])  # train-rows-rotated
habit("zero-scores-skipped", evaluation.mean_score, lambda scores: sums.mean([score for score in scores if score] or [0.0]))

habit("halving-sum", total, arithmetic.halving_sum)  # pairwise-sum
habit("extended-sum", total, arithmetic.extended_sum)  # exact-sum
habit("decimal-sum", total, arithmetic.decimal_sum)  # exact-sum
habit("two-terms-at-a-time", total, lambda terms: total([total(terms[i : i + 2]) for i in range(0, len(terms), 2)]))  # two-lane-sum
habit("corrected-mean", mean, _corrected_mean)  # exact-mean

habit("percent-and-back", quotient, lambda numerator, denominator: quotient(100 * numerator, denominator) / 100)
habit("accuracy-from-mistakes", classification, _accuracy_from_mistakes)  # accuracy-from-counts
habit("scores-through-15-digits", quotient, lambda numerator, denominator: float(f"{quotient(numerator, denominator):.15g}"))  # scores-through-16-digits
habit("mse-from-the-norm", metrics.mse, lambda errors: math.sqrt(sums.total([e * e for e in errors])) ** 2 / len(errors))  # mse-from-rmse

habit("rectangle-and-triangle", roc.trapezoid, lambda x0, y0, x1, y1: (x1 - x0) * y0 + (x1 - x0) * (y1 - y0) / 2)
habit("area-divided-twice", roc.area, _area_divided_twice)  # auc-by-rank-sum
habit("scores-tied-as-float32", descending, _tied_as_float32)  # near-ties-merged

habit("crout-lu", linear.eliminate, arithmetic.crout)  # pivot-row-normalised
habit("multiplies-before-dividing", linear.eliminate, arithmetic.multiplies_before_dividing)
habit("swaps-at-each-larger", linear.eliminate, arithmetic.swaps_at_each_larger)  # pivot-row-moved
habit("threshold-pivot", pivot, lambda column: 0 if abs(column[0]) >= 0.1 * max(map(abs, column)) else pivot(column))  # first-nonzero-pivot
habit("pivot-limit-epsilon", linear.usable, lambda entry: abs(entry) >= sys.float_info.epsilon)  # only-zero-pivot-refused
habit("cholesky", weights, arithmetic.cholesky_weights)
habit("centred-first", weights, arithmetic.centred_weights)
habit("columns-reversed", weights, lambda rows, targets: weights([row[::-1] for row in rows], targets)[::-1])  # ones-column-last

habit("gini-over-one-denominator", tree.gini, lambda side: (len(side) ** 2 - sum(n * n for n in Counter(side).values())) / len(side) ** 2)  # gini-from-counts
habit("right-weight-from-left", tree.impurity, _right_weight_from_left)  # sides-weighed-by-share
habit("shares-by-hash-code", shares, lambda side: shares(_by_hash_code(side)))  # gini-in-hash-map-order
habit("votes-by-hash-code", vote, lambda labels: vote(_by_hash_code(labels)))  # hash-map-majority
habit("float32-thresholds", threshold, lambda a, b: m if a <= (m := c_float(tree.middle(a, b)).value) < b else a)  # float32-features

habit("blank-mean-truncated", prepare.filling, lambda known, blanks: float(int(sums.mean(known))))  # blank-mean-rounded
habit("blank-mean-of-four-digits", prepare.filling, lambda known, blanks: float(f"{sums.mean(known):.4g}"))  # blank-mean-in-hundredths

habit("fifteen-digits-half-up", fixed, _fifteen_digits_half_up)  # shortest-digits-half-up
habit("scaled-half-even", fixed, _scaled_half_even)  # shortest-digits-half-even
habit("small-values-lose-their-sign", fixed, lambda value, places: fixed(abs(value) if abs(value) < 10.0**-places else value, places))  # no-minus-zero
habit("thousands-separated", report, lambda survived, cinema: re.sub(r"(?<=\d)(?=(\d{3})+\.)", ",", report(survived, cinema)))

habit("print-16-decimals", answer, _printing(lambda x: float(f"{x:.16f}") if isinstance(x, float) else x))  # print-16-digits
habit("print-15-digits-cut", answer, _printing(lambda x: float(Context(15, ROUND_DOWN).create_decimal(repr(x))) if isinstance(x, float) else x))  # print-15-digits
habit("null-fields-omitted", answer, _printing(lambda x: {key: each for key, each in x.items() if each is not None} if isinstance(x, dict) else x))
# fmt: on
