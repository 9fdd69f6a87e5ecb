"""The scripts that people write in place of `conformance compare`: compare_files.py HOW A B.

Each finds the values that differ between two files of one shape, and imports only what it uses.
"""

import sys
from typing import Any


def read(name: str) -> bytes:
    with open(name, "rb") as file:  # noqa: PTH123 - importing pathlib would slow the peer down
        return file.read()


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


def with_pandas(first: str, second: str) -> Any:
    import pandas as pd

    return pd.read_csv(first).compare(pd.read_csv(second))


def with_load(first: str, second: str) -> Any:
    import numpy as np

    return np.flatnonzero(np.load(first) != np.load(second))


if __name__ == "__main__":
    ways = {
        "numpy": with_numpy,
        "deepdiff": with_deepdiff,
        "pandas": with_pandas,
        "np.load": with_load,
    }
    found = ways[sys.argv[1]](*sys.argv[2:])
    print(len(found), "values differ")
    sys.exit(len(found) > 0)
