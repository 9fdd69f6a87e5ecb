"""What every declaration promises."""

import ast
import json
from collections import Counter
from pathlib import Path

import jsonschema
import numpy as np
import pytest

from conformance.ports.answer import Refusal
from conformance.suite import answering
from conformance.suite.draw import Draw
from conformance.suite.validation import problem
from reference import SUITE, arithmetic
from reference.arithmetic.arrays import whole_sum

each_operation = pytest.mark.parametrize(
    "operation", SUITE.operations.values(), ids=SUITE.operations
)
EXAMPLES = list(SUITE.examples())


def assert_within_the_schemas(operation, fields):
    assert problem(operation.input_schema, dict(fields)) is None
    answer = answering.answer(operation, fields)
    if not isinstance(answer, Refusal):
        assert problem(operation.output_schema, answer.value) is None
        assert json.loads(json.dumps(answer.value, allow_nan=False)) == answer.value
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
    names = list(SUITE.operations)
    for i, operation in enumerate(SUITE.operations.values()):
        assert set(operation.uses) <= set(names[:i])


BY_PLATFORM = {
    *("sum", "nansum", "fsum", "sumprod", "prod", "reduce", "reduceat", "trace", "trapezoid"),
    *("mean", "nanmean", "fmean", "average", "var", "nanvar", "std", "nanstd", "cov", "corrcoef"),
    *("dot", "vdot", "vecdot", "inner", "matmul", "tensordot", "einsum", "convolve", "linalg"),
    *("pow", "power", "float_power", "exp", "exp2", "expm1", "log", "log2", "log10", "log1p"),
    *("logaddexp", "hypot", "tanh", "cbrt", "interp", "percentile", "quantile", "median"),
}
MODULES = sorted(Path(*arithmetic.__path__).glob("*.py"))
PLACES = {"MEAN", "ERRORS", "BLANKS"}


def rounding_by_platform(source):
    """The expressions in the source whose last digits a library chooses."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case (
                ast.BinOp(op=ast.MatMult() | ast.Pow())
                | ast.AugAssign(op=ast.MatMult() | ast.Pow())
            ):
                yield ast.unparse(node)
            case ast.Call(func=ast.Name("sum" | "pow")):
                yield ast.unparse(node)
            case ast.Attribute(ast.Name("np" | "math" | "statistics"), name) if name in BY_PLATFORM:
                yield ast.unparse(node)
            case ast.Call(func=ast.Attribute(owner, name)) if name in BY_PLATFORM:
                if ast.unparse(owner) not in PLACES:
                    yield ast.unparse(node)
            case ast.ImportFrom(names=names, level=0):
                yield from (each.name for each in names if each.name in BY_PLATFORM)


@pytest.mark.parametrize(
    "source",
    [
        *("x.sum()", "x[0].mean(axis=0)", "x.dot(y)", "sum(x)", "np.var(x)", "math.pow(x, 2)"),
        *("x @ y", "x **= 2", "map(np.exp, x)", "np.add.reduce(x)", "from math import log"),
    ],
)
def test_the_guard_sees_what_rounds_by_platform(source):
    assert list(rounding_by_platform(source))


@pytest.mark.parametrize("path", MODULES, ids=lambda path: path.stem)
def test_the_arithmetic_calls_nothing_that_rounds_by_platform(path):
    found = list(rounding_by_platform(path.read_text(encoding="utf-8")))
    assert [each for each in found if ".astype(np.int64, casting='safe'" not in each] == []


def test_the_sum_of_whole_numbers_takes_no_floats():
    assert whole_sum(np.array([[1, 2], [3, 4]])).tolist() == [4, 6]
    with pytest.raises(TypeError):
        whole_sum(np.array([0.5]))
