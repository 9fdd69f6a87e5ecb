"""`roc`."""

from itertools import groupby, pairwise
from typing import Any

from . import refusals, sums

Scored = list[tuple[float, bool]]


def descending(rows: Scored) -> Scored:
    return sorted(rows, key=lambda row: -row[0])


def first_threshold() -> float | None:
    return None


def rates(counts: list[int]) -> list[float]:
    return [count / counts[-1] for count in counts]


def trapezoid(x0: float, y0: float, x1: float, y1: float) -> float:
    return ((x1 - x0) * (y0 + y1)) / 2


def area(fp: list[int], tp: list[int]) -> float:
    points = zip(rates(fp), rates(tp), strict=True)
    return sums.total([trapezoid(*point, *following) for point, following in pairwise(points)])


def roc(scores: list[float], positives: list[bool]) -> dict[str, Any]:
    refusals.require_paired(scores, positives)
    refusals.require(any(positives) and not all(positives), "there is only one class")
    rows = descending(list(zip(map(float, scores), positives, strict=True)))
    thresholds, fp, tp = [first_threshold()], [0], [0]
    for score, tied in groupby(rows, key=lambda row: row[0]):
        classes = [positive for _, positive in tied]
        thresholds.append(score)
        fp.append(fp[-1] + classes.count(False))
        tp.append(tp[-1] + classes.count(True))
    points = zip(thresholds, rates(fp), rates(tp), strict=True)
    return {
        "points": [{"threshold": t, "fpr": x, "tpr": y} for t, x, y in points],
        "auc": area(fp, tp),
    }
