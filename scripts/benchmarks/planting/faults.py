"""Faults from outside the catalogue, most of them near misses of the specification."""

import math
import statistics
from array import array
from collections import defaultdict

from benchmarks.planting.replacements import Faults
from ports.plain import folds, generator, linear, metrics, prepare, roc, sums, tree
from ports.plain.folds import row_order, take
from ports.plain.generator import start, swaps
from ports.plain.linear import predict
from ports.plain.metrics import confusion
from ports.plain.printing import fixed
from ports.plain.sums import total
from ports.plain.tree import shares, sorted_by

FAULTS = Faults()
fault = FAULTS.declare


def _negatives_must_match(pairs: metrics.Pairs, positive: metrics.Label) -> dict[str, int]:
    counts = confusion(pairs, positive)
    return counts | {"tn": metrics.matches(pairs) - counts["tp"]}


def _least_squares(rows: list[list[float]], targets: list[float]) -> list[float]:
    import numpy as np  # The other faults' ports start three times sooner without it.

    return [float(weight) for weight in np.linalg.lstsq(rows, targets)[0]]


def _first_to_reach_the_count(labels: list[metrics.Label]) -> metrics.Label:
    counts: dict[metrics.Label, int] = defaultdict(int)
    leader = labels[0]
    for label in labels:
        counts[label] += 1
        if counts[label] > counts[leader]:
            leader = label
    return leader


def _digits_scaled(cell: str) -> float:
    return float(cell.replace(".", "")) * 10.0 ** -len(cell.partition(".")[2])


# fmt: off
# ruff: noqa: E501
fault("seed-of-32-bits", start, lambda seed: start(seed % 2**32))
fault("seed-without-sign", start, lambda seed: start(abs(seed)))
fault("low-bits", generator.top_bits, lambda state: state % 2**31)
fault("always-scales", generator.below, lambda bits, bound: bound * bits >> 31)
fault("rejects-too-little", generator.accepted, lambda bits, bound: bits - bits % bound + bound - 1 < 3 << 30)
fault("never-stays-put", swaps, lambda source, count: [(i, generator.next_int(source, i)) for i in range(count - 1, 0, -1)])
fault("skips-last-swap", swaps, lambda source, count: swaps(source, count)[:-1])

fault("remainder-all-to-first", folds.block_size, lambda count, splits, i: count // splits + (i == 0) * (count % splits))
fault("test-rows-sorted", folds.test_rows, lambda order, start, end: sorted(order[start:end]))
fault("seed-zero-unshuffled", row_order, lambda count, seed: row_order(count, seed or None))
fault("one-split-allowed", folds.can_split, lambda count, splits: 1 <= splits <= count)
fault("negative-index-wraps", folds.is_row, lambda number, count: -count <= number < count)
fault("given-folds-sorted", take, lambda rows, numbers: take(rows, sorted(numbers)))

fault("sorted-sum", total, lambda terms: total(sorted(terms)))
fault("float32-terms", total, lambda terms: total(list(array("f", terms))))

fault("accuracy-from-errors", metrics.accuracy, lambda pairs: 1 - (len(pairs) - metrics.matches(pairs)) / len(pairs))
fault("zero-over-zero-is-one", metrics.quotient, lambda numerator, denominator: numerator / denominator if denominator else 1.0)
fault("epsilon-in-denominator", metrics.quotient, lambda numerator, denominator: numerator / (denominator + 1e-15))
fault("f1-by-reciprocals", metrics.f1, lambda precision, recall: 2 / (1 / precision + 1 / recall) if precision and recall else 0.0)
fault("f1-divides-first", metrics.f1, lambda precision, recall: 2 * precision * metrics.quotient(recall, precision + recall))
fault("negatives-must-match", confusion, _negatives_must_match)
fault("signed-mae", metrics.mae, lambda errors: sums.mean(errors))
fault("root-of-the-sum", metrics.rmse, lambda errors: math.sqrt(sums.total([e * e for e in errors])) / math.sqrt(len(errors)))

fault("auc-by-rectangles", roc.trapezoid, lambda x0, y0, x1, y1: (x1 - x0) * y1)
fault("rates-by-reciprocal", roc.rates, lambda counts: [count * (1 / counts[-1]) for count in counts])
fault("starts-at-one", roc.first_threshold, lambda: 1.0)
fault("scores-by-size", roc.descending, lambda rows: sorted(rows, key=lambda row: -abs(row[0])))

fault("pivot-limit-exclusive", linear.usable, lambda entry: abs(entry) > 1e-12)
fault("least-squares-library", linear.weights, _least_squares)
fault("predicts-from-the-right", predict, lambda intercept, terms: predict(intercept, terms[::-1]))

fault("unstable-sort", sorted_by, lambda rows, feature: sorted_by(rows[::-1], feature))
fault("gini-by-count", shares, lambda side: sorted(shares(side), reverse=True))
fault("gini-by-complement", tree.gini, lambda side: sums.total([p * (1 - p) for p in tree.shares(side)]))
fault("half-the-gap-from-above", tree.middle, lambda a, b: b - (b - a) / 2)
fault("first-to-reach-the-count", tree.vote, _first_to_reach_the_count)
fault("left-within-epsilon", tree.query_goes_left, lambda value, limit: value <= limit + 1e-9)
fault("depth-zero-unlimited", tree.deep_enough, lambda depth, max_depth: depth == max_depth != 0)

fault("median-for-blanks", prepare.filling, lambda known, blanks: statistics.median(known))
fault("mean-over-all-rows", prepare.filling, lambda known, blanks: sums.total(known) / (len(known) + blanks))
fault("male-as-substring", prepare.is_male, lambda cell: "male" in cell)
fault("parser-scales", prepare.number, _digits_scaled)

fault("rounds-twice", fixed, lambda value, places: fixed(round(value, places + 1), places))
# fmt: on
