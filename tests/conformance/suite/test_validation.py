import jsonschema
import pytest

from conformance.suite import schemas
from conformance.suite.validation import problem
from reference import shapes

VALUES = [[], [[]], [1], [1.5], [True], [None], ["1"], [1, "a"], [[1, 2.5]], [[1], []], [[True]]]
VALUES += [[[1], 2], [[[1]]], [{}], 3, "text", None, [[None]], [["1"]]]


@pytest.mark.parametrize("name", ["NUMBERS", "BOOLEANS", "LABELS", "ROWS", "ROW_NUMBERS", "FOLDS"])
def test_the_bulk_check_agrees_with_plain_jsonschema(name):
    schema = {**vars(shapes), **vars(schemas)}[name]
    plain = jsonschema.Draft202012Validator(schema)
    assert [problem(schema, x) is None for x in VALUES] == [plain.is_valid(x) for x in VALUES]


@pytest.mark.parametrize(
    "more",
    [{}, {"required": ["a"]}, {"required": ["c"]}, {"additionalProperties": False}, {"enum": []}],
)
def test_the_bulk_check_of_records_agrees_with_plain_jsonschema(more):
    fields = {"a": {"type": "number", "default": 1}, "b": schemas.NUMBERS}
    schema = {"type": "object", "properties": fields, **more}
    records = [{"a": a, "b": b} for a in (1.5, True, "1") for b in VALUES]
    values = [*VALUES, *records, {}, {"a": 1}, {"b": []}, {"a": 1, "b": [], "c": 1}]
    plain = jsonschema.Draft202012Validator(schema)
    assert [problem(schema, x) is None for x in values] == [plain.is_valid(x) for x in values]


def test_a_problem_names_its_place():
    schema = schemas.record(folds=shapes.FOLDS)
    found = problem(schema, {"folds": [{"train": [0, 1.0], "test": []}]})
    assert found == "input.folds[0].train[1]: 1.0 is not of type 'integer'"
