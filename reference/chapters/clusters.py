"""k-means, from given centres or from the best of several drawn ones."""

from typing import Any

from conformance.suite import require

from ..arithmetic.generator import shuffle
from .tables import Numbers, Table, column_means, require_table

ITERATIONS_OF_A_RUN = 300


def _distance(point: Numbers, centre: Numbers) -> float:
    squares = 0.0
    for x, middle in zip(point, centre, strict=True):
        d = x - middle
        squares += d * d
    return squares


def _nearest(point: Numbers, centers: Table) -> int:
    return min(enumerate(centers), key=lambda pair: _distance(point, pair[1]))[0]


def _moved(points: Table, labels: list[int], centers: Table) -> Table:
    moved = []
    for k, centre in enumerate(centers):
        own = [point for point, label in zip(points, labels, strict=True) if label == k]
        moved.append(column_means(own) if own else centre)
    return moved


def kmeans(points: Table, centers: Table, max_iterations: int) -> dict[str, Any]:
    require_table(points, centers)
    require(centers, "there are no centres")
    labels, iterations = [_nearest(point, centers) for point in points], 0
    while iterations < max_iterations:
        moved = _moved(points, labels, centers)
        iterations += 1
        if moved == centers:
            break
        centers = moved
        labels = [_nearest(point, centers) for point in points]
    sse = 0.0
    for point, label in zip(points, labels, strict=True):
        sse += _distance(point, centers[label])
    return {"labels": labels, "centers": centers, "sse": sse, "iterations": iterations}


def kmeans_restarts(points: Table, k: int, seed: int, restarts: int) -> dict[str, Any]:
    require_table(points)
    require(k <= len(points), f"there are fewer points than {k}")
    require(restarts >= 1, "there is no restart")
    runs = []
    for i in range(restarts):
        centers = [points[row] for row in shuffle(len(points), seed + i).tolist()[:k]]
        runs.append(kmeans(points, centers, ITERATIONS_OF_A_RUN))
    return min(runs, key=lambda run: run["sse"])
