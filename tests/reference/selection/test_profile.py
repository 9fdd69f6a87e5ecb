"""What holds for every operation and deviation of the profile."""

import json

import pytest

from conformance.fixtures.mutation import touches
from conformance.suite.validation import problem
from reference import SUITE
from tests.reference.selection.asking import ask, drawn, refused

OPS = [name for name, operation in SUITE.operations.items() if operation.profile == "selection"]


@pytest.mark.parametrize("op", OPS)
def test_generated_inputs_are_valid_and_mostly_answered_with_finite_numbers(op):
    operation, answered = SUITE.operations[op], 0
    for fields in drawn(op, 150):
        assert problem(operation.input_schema, fields) is None
        if not refused(output := ask(op, **fields)):
            assert problem(operation.output_schema, output) is None
            json.dumps(output, allow_nan=False)
            answered += 1
    assert 100 < answered < 150


def extreme(value):
    if isinstance(value, list):
        return [extreme(item) for item in value]
    return 1.5e308 if isinstance(value, float) and value > 0.5 else value


@pytest.mark.parametrize("op", OPS)
def test_no_deviation_raises_even_on_numbers_that_overflow(op):
    inputs = drawn(op, 3, most=8)
    inputs += [{key: extreme(value) for key, value in fields.items()} for fields in inputs]
    for deviation in SUITE.about().deviations.values():
        if "@" not in deviation.name and touches(SUITE, deviation, op):
            for fields in inputs:
                answer = ask(op, deviation.name, **fields)
                assert refused(answer) or isinstance(answer, dict)
