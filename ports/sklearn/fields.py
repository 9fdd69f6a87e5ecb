"""The plain fields of a request and of an answer."""

from collections.abc import Callable
from typing import Any, TypeAlias

Json: TypeAlias = Any
Label: TypeAlias = str | int
Rows: TypeAlias = list[list[float]]
Split: TypeAlias = tuple[list[int], list[int]]


class Unsupported(Exception):
    """scikit-learn has no counterpart for this request."""


def require_unshuffled(seed: int | None) -> None:
    if seed is not None:
        raise Unsupported("scikit-learn shuffles with numpy's generator")


def given_splits(folds: Json) -> list[Split]:
    splits = [(fold["train"], fold["test"]) for fold in folds]
    if any(row < 0 for train, test in splits for row in train + test):
        raise ValueError("a row number is negative")  # numpy would count it from the end.
    return splits


def as_folds(splits: Any) -> Json:
    return {"folds": [{"train": train, "test": test} for train, test in splits]}


def for_queries(method: Callable[[Rows], Any], queries: Rows) -> Any:
    """scikit-learn wants at least one row."""
    return method(queries) if queries else []
