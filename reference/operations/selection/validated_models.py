"""The cases of `cross_validate` that belong to this profile."""

from collections.abc import Iterator

from conformance.suite import Example, Input

from ...arithmetic.folds import kfold
from .problems import LINEAR, SCALED_LINEAR, measured

RARE: Input = {
    "features": [[9], [8], [1], [2], [7], [8], [3], [1], [2], [4]],
    "targets": [1, 1, 0, 0, 1, 1, 0, 0, 0, 0],
    "folds": [fold.json() for fold in kfold(10, 3, None)],
    "model": {"kind": "tree", "max_depth": 1},
    "metrics": ["accuracy", "precision", "recall", "f1"],
    "positive": 1,
}


def examples() -> Iterator[Example]:
    line: Input = {
        **measured(10, 2),
        "folds": RARE["folds"],
        "model": SCALED_LINEAR,
        "metrics": ["mse", "mae"],
    }
    small: Input = {
        **line,
        "features": [[1e-8], [2e-8], [4e-8], [3e-8], [1000]],
        "targets": [1, 2, 4.5, 3, 5],
        "folds": [{"train": [0, 1, 2], "test": [3]}],
    }
    stump: Input = {
        **RARE,
        "features": [[0.1], [0.3], [0.2]],
        "targets": [0, 1, 0],
        "folds": [{"train": [0, 1], "test": [2]}],
        "model": {**RARE["model"], "standardize": True},
    }
    for slug, why, fields in (
        (
            "rare-positives",
            "A fold without positives scores 0; compare pooled/rare-positives.",
            RARE,
        ),
        ("standardized", "Each fold's scaler is fitted on its train rows, in order.", line),
        (
            "not-standardized",
            "false is the same as leaving it out.",
            {**line, "model": {**LINEAR, "standardize": False}},
        ),
        ("scaler-sees-train-only", "Unscaled, or scaled with row 4, this is singular.", small),
        (
            "standardized-tree",
            "A tree is standardised too, which moves a row at a threshold.",
            stump,
        ),
    ):
        yield Example(slug, why, fields, profile="selection")
