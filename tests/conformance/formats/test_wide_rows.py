import io

import numpy as np
import pytest

from conformance.comparison import compare
from tests.conformance.formats.reading import read


def one_row(format, row):
    if format == "npy":
        np.save(saved := io.BytesIO(), [row])
        return read(format, saved.getvalue()).value
    return read(format, ("," if format == "csv" else " ").join(map(repr, row))).value


@pytest.mark.parametrize("format", ["text", "csv", "npy"])
def test_a_row_is_read_once_however_many_of_its_values_differ(format, monkeypatch):
    expected, actual = (one_row(format, [n + part for n in range(150)]) for part in (0.5, 0.25))
    taken, take = [], type(expected).take
    monkeypatch.setattr(type(expected), "take", lambda *args: taken.append(1) or take(*args))
    mismatches = compare(expected, actual).mismatches
    assert [each.path for each in mismatches] == [f"[0][{n}]" for n in range(150)]
    assert len(taken) == 2
