import io

import numpy as np
import pytest

from conformance.comparison import Tolerance
from conformance.comparison.pair import Terms, judge
from conformance.formats.csv.table import Table
from tests.conformance.formats.reading import read

RANDOM = np.random.default_rng(0)
LABELS = RANDOM.integers(0, 3, 20_000)


def saved(format, values):
    if format == "npy":
        np.save(stream := io.BytesIO(), values)
        return read(format, stream.getvalue())
    lines = [f"{index},{value}" for index, value in enumerate(values)]
    texts = {"json": [str(values.tolist())], "csv": ["id,label", *lines], "text": lines}
    return read(format, "\n".join(texts[format]))


def patterns(format, expected, actual):
    result = judge("a", saved(format, expected), saved(format, actual), Terms(Tolerance()))
    assert all(pattern.values == result.differing for pattern in result.patterns)
    return [pattern.kind for pattern in result.patterns]


@pytest.mark.parametrize("kept", [10, 100_000])
@pytest.mark.parametrize("format", ["json", "csv", "text", "npy"])
def test_a_long_list_has_its_pattern_only_if_the_last_item_fits_too(format, kept, monkeypatch):
    monkeypatch.setattr("conformance.comparison.verdict._KEPT", kept)
    scores = RANDOM.random(1500)
    for kind, expected, actual in (
        ("relabelled", LABELS[:1500], (LABELS[:1500] + 1) % 3),
        ("reordered", scores, RANDOM.permutation(scores)),
        ("shifted", scores, np.roll(scores, 1)),
    ):
        assert patterns(format, expected, actual) == [kind]
        actual[-1] += 1
        assert patterns(format, expected, actual) == []


@pytest.mark.parametrize("share", [0.01, 0.5])
def test_wrong_labels_are_not_worth_building_the_rows(share, monkeypatch):
    taken, take = [], Table.take
    monkeypatch.setattr(Table, "take", lambda table, at: taken.extend(at) or take(table, at))
    wrong = (LABELS + (RANDOM.random(len(LABELS)) < share)) % 3
    assert patterns("csv", LABELS, wrong) == []
    assert len(taken) < len(LABELS) / 10
