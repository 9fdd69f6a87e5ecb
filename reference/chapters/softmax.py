"""Regression on several classes, by gradient descent."""

from typing import Any

from conformance.suite import require

from ..arithmetic.arrays import floats, require_paired
from ..arithmetic.elementary import exp, log
from .tables import Numbers, Table, columns_of, require_table


def _softmax(z: Numbers) -> Numbers:
    greatest = max(z, default=0.0)
    e = exp(floats([score - greatest for score in z])).tolist()
    total = 0.0
    for term in e:
        total += term
    return [term / total for term in e]


def softmax(scores: Numbers) -> dict[str, Any]:
    return {"probabilities": _softmax(scores)}


def _cross_entropy(probabilities: Table, targets: list[int]) -> float:
    chances = [p[target] + 1e-12 for p, target in zip(probabilities, targets, strict=True)]
    total = 0.0
    for term in log(floats(chances)).tolist():
        total += term
    return 0 - total / len(targets)


def cross_entropy(probabilities: Table, targets: list[int]) -> dict[str, Any]:
    if not probabilities and not targets:
        return {"loss": 0.0}
    require_table(probabilities)
    require_paired(probabilities, targets)
    columns = {k for k, _ in enumerate(probabilities[0])}
    require(columns.issuperset(targets), "a target is no column's number")
    return {"loss": _cross_entropy(probabilities, targets)}


def _scores(x: Numbers, weights: Table, bias: Numbers) -> Numbers:
    z = list(bias)
    for value, of_column in zip(x, weights, strict=True):
        for k, w in enumerate(of_column):
            z[k] += value * w
    return z


def softmax_regression(
    features: Table, targets: list[str], rate: float, epochs: int, queries: Table
) -> dict[str, Any]:
    require_table(features, queries)
    require_paired(features, targets)
    n, classes = len(features), sorted(dict.fromkeys(targets))
    numbers = [classes.index(target) for target in targets]
    weights, bias = [[0.0 for _ in classes] for _ in features[0]], [0.0 for _ in classes]
    losses = []
    for _ in range(epochs):
        p = [_softmax(_scores(x, weights, bias)) for x in features]
        losses.append(_cross_entropy(p, numbers))
        for row, target in zip(p, numbers, strict=True):
            row[target] -= 1
        for k, errors in enumerate(columns_of(p)):
            for j, column in enumerate(columns_of(features)):
                gradient = 0.0
                for value, e in zip(column, errors, strict=True):
                    gradient += value * e
                weights[j][k] = _descended(weights[j][k], rate, gradient, n)
            gradient = 0.0
            for e in errors:
                gradient += e
            bias[k] = _descended(bias[k], rate, gradient, n)
    scores = (zip(classes, _scores(query, weights, bias), strict=True) for query in queries)
    return {
        "classes": classes,
        "weights": weights,
        "bias": bias,
        "losses": losses,
        "predictions": [max(each, key=lambda pair: pair[1])[0] for each in scores],
    }


def _descended(old: float, rate: float, gradient: float, n: int) -> float:
    return old - (rate * gradient) / n
