"""What every declaration promises."""

import ast
import json
from collections import Counter
from pathlib import Path

import jsonschema
import pytest

from conformance.comparison import pick
from reference import arithmetic
from reference.cases import examples
from reference.draw import Draw
from reference.operation import PROFILES
from reference.operations import operations
from reference.refusal import Refusal
from reference.rules import SPECIFICATION
from reference.validation import problem

each_operation = pytest.mark.parametrize("operation", operations().values(), ids=operations())
EXAMPLES = [pair for profile in PROFILES for pair in examples(profile)]


def assert_within_the_schemas(operation, fields):
    assert problem(operation.input_schema, dict(fields)) is None
    answer = operation.answer(SPECIFICATION, fields)
    if not isinstance(answer, Refusal):
        assert problem(operation.output_schema, answer) is None
        assert json.loads(json.dumps(answer, allow_nan=False)) == answer
        for path, value in operation.preview(SPECIFICATION, **fields) if operation.preview else ():
            assert pick(answer, path) == value
    return answer


@each_operation
def test_its_schemas_are_json_schemas(operation):
    for schema in operation.input_schema, operation.output_schema:
        jsonschema.Draft202012Validator.check_schema(schema)


@each_operation
def test_its_cases_fit_its_schemas_and_say_why(operation):
    own = [example for op, example in EXAMPLES if op == operation.name]
    assert own
    assert max(Counter(example.slug for example in own).values()) == 1
    for example in own:
        assert example.why
        answer = assert_within_the_schemas(operation, example.input)
        assert isinstance(answer, Refusal) == example.refused


@each_operation
def test_its_random_inputs_fit_its_schemas_and_are_mostly_answered(operation):
    inputs = [operation.generate(Draw.seeded(seed, most=30)) for seed in range(30)]
    answers = [assert_within_the_schemas(operation, fields) for fields in inputs]
    assert sum(isinstance(answer, Refusal) for answer in answers) < 20


def test_each_comes_after_those_that_it_uses():
    names = list(operations())
    for i, operation in enumerate(operations().values()):
        assert set(operation.uses) <= set(names[:i])


UNORDERED = {"dot", "matmul", "einsum", "linalg", "exp", "log", "power", "fsum", "mean", "std"}


@pytest.mark.parametrize(
    "path", sorted(Path(*arithmetic.__path__).glob("*.py")), ids=lambda p: p.stem
)
def test_the_arithmetic_calls_nothing_that_rounds_by_platform(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        assert not isinstance(node, ast.MatMult | ast.Pow)
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) in ("np", "math"):
            assert node.attr not in UNORDERED | {"sum"}
