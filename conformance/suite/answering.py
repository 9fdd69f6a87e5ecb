"""A suite's own answers, as specified or under deviations."""

from collections.abc import Sequence

import numpy as np

from conformance.comparison import same
from conformance.fixtures.case import Case
from conformance.ports.answer import Output, Refusal, Unsupported
from conformance.suite.generic.printing import print_non_finite, print_numbers, printed
from conformance.suite.generic.reading import read_numbers
from conformance.suite.operation import Operation
from conformance.suite.refusing import Refused
from conformance.suite.steps import SPECIFICATION, Rules
from conformance.suite.suite import Suite
from conformance.suite.validation import problem
from conformance.values import Input

COMMON_STEPS = (read_numbers, print_numbers, print_non_finite)
"""The steps that each answer takes, whatever its operation."""


def answer(operation: Operation, fields: Input, rules: Rules = SPECIFICATION) -> Output | Refusal:
    """The answer to an input that fits the operation's schema."""
    try:
        with np.errstate(all="ignore"):
            return Output(rules.run(lambda: printed(operation.function(**read_numbers(fields)))))
    except Refused as refused:
        return Refusal(str(refused))
    except (OverflowError, RecursionError, MemoryError):
        return Refusal("the input is too large for the reference")


def reply(
    suite: Suite, op: str, fields: Input, rules: Rules = SPECIFICATION
) -> Output | Refusal | Unsupported:
    """The answer to any request at all."""
    operation = suite.operations.get(op)
    if operation is None:
        return Unsupported()
    wrong = problem(operation.input_schema, fields)
    return Refusal(wrong) if wrong else answer(operation, fields, rules)


def describes(suite: Suite, case: Case) -> bool:
    """Whether the case is a request that the suite's schemas describe."""
    operation = suite.operations.get(case.op)
    return operation is not None and problem(operation.input_schema, case.input) is None


def replayed(suite: Suite, case: Case, deviations: Sequence[str] = ()) -> Output | Refusal:
    """The answer to a case that the suite `describes`."""
    rules = suite.about([case.op], deviations).rules(deviations)
    return answer(suite.operations[case.op], case.input, rules)


def gives_stored_answer(suite: Suite, case: Case) -> bool:
    """Whether the case can be replayed. One that was recorded from another program may not."""
    return describes(suite, case) and same_answer(case.answer, replayed(suite, case))


def same_answer(one: Output | Refusal, other: Output | Refusal) -> bool:
    """The text of a refusal doesn't count."""
    if isinstance(one, Output) and isinstance(other, Output):
        return same(one.value, other.value)
    return type(one) is type(other)
