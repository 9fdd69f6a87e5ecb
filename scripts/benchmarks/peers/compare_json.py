"""The scripts that people write in place of `conformance compare`: compare_json.py HOW A B.

Each finds the values that differ between two files of one shape, and imports only what it uses.
"""

import sys
from typing import Any


def read(name: str) -> bytes:
    with open(name, "rb") as file:  # noqa: PTH123 - importing pathlib would slow the peer down
        return file.read()


def with_orjson(first: str, second: str) -> list[Any]:
    import orjson

    def unequal(one: list[Any], other: list[Any]) -> list[Any]:
        return [(a, b) for a, b in zip(one, other, strict=True) if a != b]

    expected, actual = orjson.loads(read(first)), orjson.loads(read(second))
    if expected == actual:
        return []
    pairs = unequal(expected, actual)
    if isinstance(expected[0], list):
        return [pair for rows in pairs for pair in unequal(*rows)]
    return pairs


def with_numpy(first: str, second: str) -> list[Any]:
    import json

    import numpy as np

    expected, actual = (np.array(json.loads(read(name)), dtype=float) for name in (first, second))
    return list(np.abs(expected.view(np.int64) - actual.view(np.int64))[expected != actual])


def with_deepdiff(first: str, second: str) -> list[Any]:
    import json

    from deepdiff import DeepDiff

    expected, actual = json.loads(read(first)), json.loads(read(second))
    # Without this option DeepDiff aligns the lists, which is far slower on zeros and ones.
    return list(DeepDiff(expected, actual, zip_ordered_iterables=True).get("values_changed", ()))


if __name__ == "__main__":
    how = {"orjson": with_orjson, "numpy": with_numpy, "deepdiff": with_deepdiff}[sys.argv[1]]
    found = how(*sys.argv[2:])
    print(len(found), "values differ")
    sys.exit(bool(found))
