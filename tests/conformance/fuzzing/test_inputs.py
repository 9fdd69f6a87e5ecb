import re

import pytest

from conformance.fuzzing.inputs import random_case, random_input, settled_case
from conformance.suite.validation import problem
from reference import SUITE


@pytest.mark.parametrize("op", SUITE.operations)
def test_the_inputs_fit_the_schema_and_are_mostly_answered(op):
    operation = SUITE.operations[op]
    inputs = [random_input(operation, 0, number) for number in range(0, 60, 2)]
    assert [problem(operation.input_schema, fields) for fields in inputs] == [None] * 30
    cases = [settled_case(operation, "id", fields) for fields in inputs]
    assert sum(bool(case and case.refuses is None) for case in cases) >= 15


def test_a_seed_and_a_number_decide_the_input():
    mean = SUITE.operations["mean"]
    assert random_input(mean, 7, 1) == random_input(mean, 7, 1) != random_input(mean, 8, 1)


@pytest.mark.parametrize(
    ("op", "listed"),
    [
        (
            "tree",
            {
                "there are no rows",
                "the rows are not all of one width",
                "paired lists have N and N items",
                "max_depth is negative: N",
            },
        ),
        ("prepare", {"the table has no rows", "unknown dataset 'unknown'"}),
    ],
)
def test_every_listed_refusal_comes_up_and_no_other(op, listed):
    operation = SUITE.operations[op]
    cases = (random_case(operation, 0, n) for n in range(0, 2400, 4))
    assert {
        re.sub(r"-?\d+", "N", case.refuses) for case in cases if case and case.refuses
    } == listed


@pytest.mark.parametrize(
    ("op", "fields"),
    [
        ("mean", {"values": [1.7e308, 1.7e308]}),
        ("mean", {"values": [float("inf")]}),
        ("mean", {"values": ["1"]}),
        ("linear", {"features": [[1e200], [2e200]], "targets": [1.0, 2.0], "queries": []}),
    ],
)
def test_an_input_that_overflows_or_breaks_the_schema_is_left_open(op, fields):
    assert settled_case(SUITE.operations[op], "id", fields) is None
