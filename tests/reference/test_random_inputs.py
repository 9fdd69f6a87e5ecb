import re

import pytest

from reference.operations import operations
from reference.random_inputs import random_input, settled_answer
from reference.refusal import Refusal
from reference.validation import problem


@pytest.mark.parametrize("op", operations())
def test_the_inputs_fit_the_schema_and_are_mostly_answered(op):
    operation = operations()[op]
    inputs = [random_input(operation, 0, number) for number in range(0, 60, 2)]
    assert [problem(operation.input_schema, fields) for fields in inputs] == [None] * 30
    answers = [settled_answer(operation, fields) for fields in inputs]
    assert sum(isinstance(answer, dict) for answer in answers) >= 15


def test_a_seed_and_a_number_decide_the_input():
    mean = operations()["mean"]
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
    operation = operations()[op]
    answers = (settled_answer(operation, random_input(operation, 0, n)) for n in range(0, 2400, 4))
    assert {re.sub(r"-?\d+", "N", str(x)) for x in answers if isinstance(x, Refusal)} == listed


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
    assert settled_answer(operations()[op], fields) is None
