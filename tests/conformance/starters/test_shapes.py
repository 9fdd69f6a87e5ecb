import pytest

from conformance.starters import language
from conformance.starters.shapes import sketch, type_of
from conformance.suite.schemas import INTEGER, NUMBER, ROWS, TEXT, array, by_name, nullable, record


@pytest.mark.parametrize(
    ("schema", "rust", "java", "words"),
    [
        (ROWS, "Vec<Vec<f64>>", "double[][]", "[[number]]"),
        (array(nullable(INTEGER)), "Vec<Option<i64>>", "Long[]", "[integer | null]"),
        ({"anyOf": [NUMBER, TEXT]}, "Value", "Object", "number | string"),
        ({"type": "string", "enum": ["a", "b"]}, "String", "String", '"a" | "b"'),
        (by_name(NUMBER), "Value", "Object", "{NAME: number}"),
        (array(True), "Vec<Value>", "Object[]", "[any]"),
        (
            record({"places": {**INTEGER, "default": 2}}, value=NUMBER),
            "Value",
            "Object",
            "{value: number, places?: integer = 2}",
        ),
    ],
)
def test_a_schema_has_a_type_that_holds_it_and_a_sketch(schema, rust, java, words):
    types = [type_of(schema, language.load(name).types) for name in ("rust", "java")]
    assert (*types, sketch(schema)) == (rust, java, words)
