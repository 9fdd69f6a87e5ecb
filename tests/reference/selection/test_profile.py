"""What holds for every operation and deviation of the profile."""

import json
from functools import reduce
from operator import getitem

import pytest

from reference.deviations import catalogue, rules_of
from reference.mutation import touches
from reference.operations import operations
from reference.validation import problem
from tests.reference.selection.asking import ask, case, drawn, refused

OPS = [name for name, operation in operations().items() if operation.profile == "selection"]


@pytest.mark.parametrize("op", OPS)
def test_generated_inputs_are_valid_and_mostly_answered_with_finite_numbers(op):
    operation, answered = operations()[op], 0
    for fields in drawn(op, 150):
        assert problem(operation.input_schema, fields) is None
        if not refused(output := ask(op, **fields)):
            assert problem(operation.output_schema, output) is None
            json.dumps(output, allow_nan=False)
            answered += 1
    assert 100 < answered < 150


@pytest.mark.parametrize(
    "name", ["cross_validate/standardized", "select/mse-minimised", "nested/own-choices"]
)
def test_a_preview_is_part_of_the_answer_under_every_deviation(name):
    op, fields = name.split("/")[0], case(name)
    operation, compared = operations()[op], 0
    for deviation in catalogue().values():
        rules = rules_of([deviation])
        if deviation.kind != "printing" and not refused(output := operation.answer(rules, fields)):
            for path, value in operation.preview(rules, **fields):
                assert repr(value) == repr(reduce(getitem, path, output)), deviation.name
                compared += 1
    assert compared > 100


def extreme(value):
    if isinstance(value, list):
        return [extreme(item) for item in value]
    return 1.5e308 if isinstance(value, float) and value > 0.5 else value


@pytest.mark.parametrize("op", OPS)
def test_no_deviation_raises_even_on_numbers_that_overflow(op):
    inputs = drawn(op, 3, most=8)
    inputs += [{key: extreme(value) for key, value in fields.items()} for fields in inputs]
    for deviation in catalogue().values():
        if "@" not in deviation.name and touches(deviation, op):
            for fields in inputs:
                answer = ask(op, deviation.name, **fields)
                assert refused(answer) or isinstance(answer, dict)
