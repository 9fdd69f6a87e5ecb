"""Labelled tables and models for this profile's cases and generators."""

from collections.abc import Sequence

from conformance.suite import Draw, Input, Json, schemas

from ... import shapes
from ...arithmetic.arrays import Label


def rare_class_table(count: int, width: int, percent: int, seed: int) -> Input:
    """About `percent` of the rows are positive (1). Values have two decimals.

    Positives lie higher on features 0 and 1, which a line can find, and far out on both sides of
    feature 2, which it can't. The rest is noise. Only whole numbers are computed before the last
    division, so the table is the same on every platform.
    """
    draw = Draw.seeded(seed)
    features, targets = [], []
    for _ in range(count):
        positive = draw.chance(percent)
        row = [sum(draw.integer(-100, 100) for _ in range(3)) for _ in range(width)]
        if positive:
            for feature, shift in enumerate((130, 90, draw.choice((-220, 220)))[:width]):
                row[feature] += shift
        features.append([hundredths / 100 for hundredths in row])
        targets.append(int(positive))
    return {"features": features, "targets": targets, "positive": 1}


def marked(features: Sequence[Json], marks: str) -> Input:
    """One character of `marks` labels each row, and "1" is positive. A number is a row of one."""
    table = [row if isinstance(row, list) else [row] for row in features]
    return {"features": table, "targets": list(marks), "positive": "1"}


def two_classes(draw: Draw, count: int, least: int = 1) -> tuple[list[Label], Label]:
    """Labels with at least `least` positives and as many negatives, and the positive label."""
    positive, *others = draw.shuffled(draw.alphabet()[:3])
    percent = draw.choice((10, 30, 50))
    free = [positive if draw.chance(percent) else draw.choice(others) for _ in range(count)]
    return draw.shuffled([*[positive, others[0]] * least, *free][:count]), positive


def drawn_fit(draw: Draw) -> Input:
    """What `logistic` and `boosting` both take. Now and then there is only one class."""
    count, width = draw.size(2), draw.integer(1, 3)
    targets, positive = two_classes(draw, count)
    features = draw.rows(count + 2, width)
    return {
        "features": features[:count],
        "targets": [positive] * count if draw.chance(2) else draw.miscounted(targets),
        "positive": positive,
        "queries": features[count - draw.integer(0, 2) :],
    }


def drawn_settings(draw: Draw) -> Input:
    return {
        "rounds": draw.integer(1, 3),
        "learning_rate": draw.choice((0.1, 0.3, 1)),
        "max_leaves": draw.integer(2, 6),
        "min_leaf_rows": draw.integer(1, 3),
        "max_bins": draw.choice((2, 3, 4, 8, 255)),
    }


def drawn_classifier(draw: Draw) -> Input:
    models: tuple[Input, ...] = (
        {"kind": "logistic", "c": draw.choice((0.1, 1, 30))},
        {"kind": "boosting", **drawn_settings(draw)},
        {"kind": "tree", "max_depth": draw.integer(1, 3)},
        {"kind": "dummy", "strategy": "stratified", "seed": draw.seed()},
    )
    return {**draw.choice(models), **({"standardize": True} if draw.chance(25) else {})}


FIT = {
    "features": schemas.ROWS,
    "targets": shapes.LABELS,
    "positive": shapes.LABEL,
    "queries": schemas.ROWS,
}
"""The input that `logistic` and `boosting` share."""

UNFIT: tuple[tuple[str, str, Input], ...] = (
    ("no-positives", "Both classes are needed.", marked([1, 2], "00")),
    ("no-negatives", "Both classes are needed.", marked([1, 2], "11")),
    ("unequal-lengths", "Each row needs one target.", marked([1, 2, 3], "01")),
    ("ragged", "Rows must be of one width.", marked([[1], [2, 3]], "01")),
    ("wide-query", "Queries have the features' width.", {"queries": [[1, 2]]}),
    ("empty", "There is nothing to fit.", {**marked([], ""), "queries": []}),
)
"""What both refuse, as changes to an input of one feature."""
