from collections import Counter
from fractions import Fraction

import pytest

from conformance.suite.draw import Draw
from tests.reference.asking import answered, ask


def test_a_mean_rounds_once_for_each_addition_and_once_for_the_division():
    for fields, output in answered("mean", 200):
        total = 0.0
        for value in fields["values"]:
            total = float(Fraction(total) + Fraction(value))
        assert output["mean"] == float(Fraction(total) / len(fields["values"]))


def test_the_area_is_the_share_of_pairs_in_order_with_ties_counting_half():
    for fields, output in answered("roc", 150):
        rows = list(zip(fields["scores"], fields["positives"], strict=True))
        pairs = [(a, b) for a, good in rows if good for b, other in rows if not other]
        halves = sum(2 * (a > b) + (a == b) for a, b in pairs)
        assert output["auc"] == pytest.approx(Fraction(halves, 2 * len(pairs)), abs=1e-12)


def test_a_solution_leaves_only_a_rounding_error():
    for fields, output in answered("solve", 300):
        x = [Fraction(value) for value in output["solution"]]
        scale = max(abs(a) for row in fields["matrix"] for a in row) * max(map(abs, x))
        for row, b in zip(fields["matrix"], fields["rhs"], strict=True):
            residual = sum(Fraction(a) * v for a, v in zip(row, x, strict=True)) - Fraction(b)
            assert abs(residual) <= 1e-13 * scale


def test_a_line_is_the_exact_least_squares_line():
    draw = Draw.seeded(0)
    for _ in range(50):
        x, t = ([Fraction(draw.integer(-99, 99), 8) for _ in range(12)] for _ in range(2))
        spread = 12 * sum(a * a for a in x) - sum(x) ** 2
        slope = (12 * sum(a * b for a, b in zip(x, t, strict=True)) - sum(x) * sum(t)) / spread
        fields = {"features": [[float(a)] for a in x], "targets": [float(b) for b in t]}
        model = ask("linear", **fields, queries=[])["model"]
        assert model["coefficients"] == pytest.approx([slope], abs=1e-13)
        assert model["intercept"] == pytest.approx((sum(t) - slope * sum(x)) / 12, abs=1e-13)


def exact_impurity(features, targets, feature, threshold):
    sides = {True: Counter(), False: Counter()}
    for row, label in zip(features, targets, strict=True):
        sides[row[feature] <= threshold][label] += 1
    pure = sum(Fraction(n * n, side.total()) for side in sides.values() for n in side.values())
    return 1 - pure / len(targets)


def test_the_root_of_a_tree_has_the_least_impurity():
    roots = [(f["features"], f["targets"], out["model"]) for f, out in answered("tree", 150)]
    split = [root for root in roots if "label" not in root[2]]
    assert len(split) > 50
    for features, targets, root in split:
        columns = enumerate(zip(*features, strict=True))
        cuts = [(i, value) for i, column in columns for value in sorted(set(column))[:-1]]
        least = min(exact_impurity(features, targets, *cut) for cut in cuts)
        chosen = exact_impurity(features, targets, root["feature"], root["threshold"])
        assert (chosen, root["impurity"]) == pytest.approx((least, least), abs=1e-14)


def test_fixed_is_the_exact_value_rounded_to_even():
    for fields, output in answered("fixed", 500):
        assert Fraction(output["text"]) == round(Fraction(fields["value"]), fields["places"])
        assert len(output["text"].partition(".")[2]) == fields["places"]
