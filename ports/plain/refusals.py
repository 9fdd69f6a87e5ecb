"""The refusals that all operations share. A `ValueError` is a refusal."""

from collections.abc import Sized

Table = list[list[float]]


def require(condition: object, problem: str) -> None:
    if not condition:
        raise ValueError(problem)


def require_paired(first: Sized, second: Sized) -> None:
    require(len(first) == len(second), "paired lists have different lengths")
    require(len(first), "there is no data")


def table(rows: Table, like: Table | None = None) -> Table:
    """The rows as doubles. They must be of one width, which is also that of `like`."""
    require(len({len(row) for row in rows + (like or [])}) <= 1, "rows have different widths")
    return [[float(value) for value in row] for row in rows]
