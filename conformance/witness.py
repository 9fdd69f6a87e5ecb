"""A checked answer, as evidence of a port's habits."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from conformance import bridge
from conformance.answer import Output, Refusal
from conformance.case import Case, Json
from conformance.comparison import Path, compare, pick, same
from conformance.fixtures.selection import has_field
from conformance.result import Absent

LARGE = 4000
"""Cases with a longer input are replayed after all the others."""


def differences(
    expected: Output | Refusal, actual: Output | Refusal, fields: Sequence[Path]
) -> int:
    if isinstance(expected, Refusal) or isinstance(actual, Refusal):
        return int(type(expected) is not type(actual))
    present = [path for path in fields if pick(expected.value, path) is not Absent.ABSENT]
    return compare(expected.value, actual.value, fields=present).differing


def expected_answer(case: Case) -> Output | Refusal:
    return Output(case.expected) if case.refuses is None else Refusal(case.refuses)


class Witness:
    def __init__(self, case: Case, answer: Output | Refusal, fields: Sequence[Path]) -> None:
        self.case = case
        self.answer = answer
        self.expected = expected_answer(case)
        self.fields = [path for path in fields if has_field(case, path)]
        self.differing = differences(self.expected, answer, self.fields)
        self.size = len(repr(case.input))
        self.large = self.size > LARGE

    @cached_property
    def evidence(self) -> bridge.Evidence:
        output = self.answer.value if isinstance(self.answer, Output) else None
        operation = bridge.operations()[self.case.op]
        return bridge.Evidence(operation, self.case.input, output, self._matches, self._allows)

    @property
    def detailed(self) -> bool:
        """Whether more was checked than final figures, or than single values picked from a list."""
        detail = self.evidence.operation.detail
        if detail is None or not self.fields:
            return detail != ()
        return any(not path or (path[0] in detail and len(path) <= 2) for path in self.fields)

    def _matches(self, outcome: Json) -> bool:
        replayed = bridge.as_answer(outcome)
        if isinstance(replayed, Refusal) or isinstance(self.answer, Refusal):
            return type(replayed) is type(self.answer)
        return all(self._allows(path, pick(outcome, path)) for path in self.fields or [()])

    def _allows(self, path: Path, value: Json) -> bool:
        checked = any(path[: len(field)] == field for field in self.fields or [()])
        if not checked or isinstance(self.answer, Refusal):
            return True
        actual = pick(self.answer.value, path)
        return value is actual if Absent.ABSENT in (value, actual) else same(value, actual)

    def advice(self, replayed: Output | Refusal) -> Iterator[str]:
        if isinstance(replayed, Output):
            for field, text in self.evidence.operation.advice.items():
                if not self._allows((field,), pick(replayed.value, (field,))):
                    yield text
