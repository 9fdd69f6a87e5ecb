import json
import re
from itertools import chain, islice

import pytest

from conformance.fuzzing.inputs import random_input
from conformance.fuzzing.shrinking import merged, simpler, smaller, weight
from conformance.suite import schemas
from reference import SUITE


def schema(op):
    return SUITE.operations[op].input_schema


def test_paired_lists_lose_the_same_rows_and_row_numbers_follow():
    fields = {
        "features": [[0.0], [1.0], [2.0], [3.0]],
        "targets": [0.5, 1.5, 2.5, 3.5],
        "folds": [{"train": [3, 1, 2], "test": [0]}, {"train": [0, 2, 3], "test": [1]}],
        "model": {"kind": "linear"},
        "metrics": ["mae"],
        "positive": None,
    }
    without_row_1 = {
        **fields,
        "features": [[0.0], [2.0], [3.0]],
        "targets": [0.5, 2.5, 3.5],
        "folds": [{"train": [2, 1], "test": [0]}],
    }
    assert without_row_1 in smaller(schema("cross_validate"), fields)


def test_a_square_matrix_loses_a_row_with_a_column():
    fields = {"matrix": [[1.0, 2.0], [3.0, 4.0]], "rhs": [5.0, 6.0]}
    cuts = list(smaller(schema("solve"), fields))
    assert {"matrix": [[4.0]], "rhs": [6.0]} in cuts
    assert {"matrix": [[3.0]], "rhs": [6.0]} in cuts


def test_features_and_queries_lose_the_same_column():
    fields = {"features": [[1.0, 2.0]], "queries": [[3.0, 4.0]]}
    assert {"features": [[2.0]], "queries": [[4.0]]} in smaller(schema("standardize"), fields)


def test_a_csv_text_keeps_its_header_and_the_spelling_of_what_stays():
    fields = {"dataset": "any", "csv": "a,b\n1.50,x\n2e0,"}
    texts = [each["csv"] for each in smaller(schema("prepare"), fields)]
    assert {"a,b\n1.50,x", "a,b\n2e0,", "a\n1.50\n2e0"} <= set(texts)
    assert "a,b\n0,x\n2e0," in [each["csv"] for each in simpler(schema("prepare"), fields)]


def test_an_operation_shrinks_by_its_schema_alone():
    new = schemas.record({"extra": schemas.NUMBER}, size=schemas.COUNT, rows=schemas.ROWS)
    fields = {"extra": 0.123, "size": 40, "rows": [[1.0], [2.0]]}
    candidates = [*smaller(new, fields), *simpler(new, fields)]
    assert {"size": 40, "rows": [[1.0], [2.0]]} in candidates
    for change in ({"size": 20}, {"extra": 0.1}, {"rows": [[2.0]]}):
        assert fields | change in candidates


def test_changes_to_different_numbers_are_merged():
    variants = [{"values": [0.0, 8.0]}, {"values": [1.0, 8.0]}, {"values": [9.0, 1.0]}]
    merges = list(merged(schema("mean"), {"values": [9.0, 8.0]}, variants))
    assert merges == [{"values": [0.0, 8.0]}, {"values": [0.0, 1.0]}]


def test_fewer_values_weigh_less_and_then_plainer_ones():
    lists = [[123.456], [0.0, 0.0], [0.0, 1.0], [0.0, 0.1], [0.0, 0.123]]
    weights = [weight(schema("mean"), {"values": values}) for values in lists]
    assert weights == sorted(set(weights))


def test_a_label_keeps_its_type():
    fields = {"actual": [7, "7"], "predicted": [9, "9"], "positive": 7}
    for each in simpler(schema("classification"), fields):
        assert list(map(type, [*each["actual"], each["positive"]])) == [int, str, int]


@pytest.mark.parametrize("op", SUITE.operations)
def test_candidates_can_be_sent_and_leave_the_original_alone(op):
    for number in range(0, 40, 4):
        fields = random_input(SUITE.operations[op], 0, number)
        before = json.dumps(fields)
        ways = (islice(way(schema(op), fields), 100) for way in (smaller, simpler))
        for each in chain(*ways):
            assert not re.search(r"-0\.0\b", json.dumps(each, allow_nan=False))
        assert json.dumps(fields) == before
