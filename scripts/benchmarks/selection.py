"""`select` and `nested` on their 1000-row cases, beside `GridSearchCV` on the same folds."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.model_selection import GridSearchCV
from sklearn.tree import DecisionTreeClassifier

from benchmarks.timing import Row, call, versus
from conformance.suite import Input, Json
from reference.arithmetic.folds import Fold, kfold
from reference.operations.selection import nested, select


def grid_search(fields: Input, splits: Sequence[tuple[Fold, list[Fold]]]) -> list[float]:
    """Each holdout's score. Its folds are positions in its `train`."""
    x = np.array(fields["features"])
    y = (np.array(fields["targets"]) == fields["positive"]).astype(int)
    grid = {"max_depth": [model["max_depth"] for model in fields["candidates"]]}
    scores = []
    for (train, test), folds in splits:
        search = GridSearchCV(
            DecisionTreeClassifier(random_state=0), grid, scoring=fields["metric"], cv=folds
        )
        scores.append(search.fit(x[train], y[train]).score(x[test], y[test]))
    return scores


def measure(scratch: Path, quick: bool) -> Iterator[Row]:
    repeat = 1 if quick else 9

    def row(module: Any, splits: Sequence[tuple[Fold, list[Fold]]], scored: str) -> Row:
        fields, operation = module.thousand_rows(), module.OPERATION

        def answer() -> Json:
            return operation.function(**fields)

        output = answer()
        if not math.isclose(np.mean(grid_search(fields, splits)), output[scored], rel_tol=0.01):
            raise RuntimeError(f"GridSearchCV did another job than {operation.name}")
        what = f"`{operation.name}`, 1000 rows, {output['fits']} fits"
        theirs = call(lambda: grid_search(fields, splits), repeat)
        return versus(what, call(answer, repeat), {"GridSearchCV": theirs})

    held = select.thousand_rows()["holdout"]
    holdout = Fold(np.array(held["train"]), np.array(held["test"]))
    yield row(select, [(holdout, kfold(800, 5, None))], "test_score")
    inner = kfold(800, 5, 0)
    yield row(nested, [(outer, inner) for outer in kfold(1000, 5, 0)], "mean")
