"""A port's answers, cut into clues: the fields that a replay may reproduce one by one."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from conformance.checking.form import Flaw, sort_out
from conformance.comparison import same
from conformance.comparison.walk import Difference, differences
from conformance.fixtures.case import Case
from conformance.fixtures.selection import has_field
from conformance.ports.answer import Output, Refusal
from conformance.suite import Operation, Refused
from conformance.suite.operation import OwnResult
from conformance.suite.steps import AnyStep
from conformance.values import Absent, Json, Path, pick
from conformance.values.length import length_of

LARGE = 4000
"""Cases with a longer input than this are replayed after all the others."""


@dataclass(frozen=True, eq=False)
class Clue:
    """The `paths` of a port's answer to one case, which is `size` characters long.

    It is replayed with the steps in `given` set to the port's own results. If it is `flawed`,
    differences of form don't count.
    """

    case: Case
    operation: Operation
    answer: Output | Refusal
    paths: tuple[Path, ...]
    size: int
    flawed: bool = False
    given: Mapping[AnyStep, Any] = field(default_factory=dict)

    @property
    def large(self) -> bool:
        return self.size > LARGE

    @property
    def has_values(self) -> bool:
        """Whether the port and the specification both give an output."""
        return isinstance(self.answer, Output) and self.case.refuses is None

    @cached_property
    def agrees(self) -> bool:
        """Whether it is what the case expects."""
        return self.matches(self.case.answer)

    def matches(self, replayed: Output | Refusal) -> bool:
        if not (isinstance(replayed, Output) and isinstance(self.answer, Output)):
            return type(replayed) is type(self.answer)
        if self.flawed:
            return not sort_out(replayed.value, self.answer.value, self.paths).left
        return all(self.allows(path, pick(replayed.value, path)) for path in self.paths)

    def allows(self, path: Path, value: Json) -> bool:
        """Whether a replay may have this value at the path."""
        if not any(path[: len(own)] == own for own in self.paths):
            return True
        actual = pick(self.answer.value, path) if isinstance(self.answer, Output) else Absent.ABSENT
        if Absent.ABSENT in (value, actual):
            return value is actual or self.flawed
        if self.flawed:
            return not sort_out({"": value}, {"": actual}).left
        return same(value, actual)

    def between(self, one: Output | Refusal, other: Output | Refusal) -> list[Difference]:
        """Where two answers differ within these paths. A refusal differs as a whole."""
        if isinstance(one, Output) and isinstance(other, Output):
            return list(differences(one.value, other.value, self.paths))
        return [] if type(one) is type(other) else [((), one, other)]


class Evidence:
    """A port's answer to one case, as the `whole` and as `clues`."""

    def __init__(
        self, operation: Operation, case: Case, answer: Output | Refusal, fields: Sequence[Path]
    ) -> None:
        self.case = case
        paths = tuple(path for path in fields if has_field(case, path)) or ((),)
        self.flaws: frozenset[Flaw] = frozenset()
        self.differing = int(type(answer) is not type(case.answer))
        self._wrong: set[Path] = set()
        flawed = False
        if isinstance(answer, Output) and case.refuses is None:
            self.flaws, left = sort_out(case.expected, answer.value, paths)
            self.differing, self._wrong = len(left), {path[:1] for path, _, _ in left}
            flawed = bool(self.flaws) or any(_has_fewer_lines(*pair) for _, *pair in left)
        self.whole = Clue(case, operation, answer, paths, length_of(case.input), flawed)

    @cached_property
    def clues(self) -> list[Clue]:
        """One for each field that differs, and one for all that agree."""
        whole, expected = self.whole, self.case.expected
        if not (self._wrong and isinstance(whole.answer, Output) and type(expected) is dict):
            return [whole]
        paths = [(key,) for key in expected] if whole.paths == ((),) else list(whole.paths)
        given: list[Clue] = []
        if own := self.own_result:
            result = {own[0].step: own[1]}
            later = [path for path in paths if path[0] in own[0].then]
            given = [replace(whole, paths=(path,), given=result) for path in later]
            paths = [path for path in paths if path not in later or path[0] == own[0].field]
        wrong = [path for path in paths if {(), path[:1]} & self._wrong]
        right = tuple(path for path in paths if path not in wrong)
        groups = [(path,) for path in wrong] + [right] * bool(right)
        return [replace(whole, paths=group) for group in groups] + given

    @cached_property
    def own_result(self) -> tuple[OwnResult, Any] | None:
        """The port's result for a step, if its answer shows one and something differs."""
        own, answer = self.whole.operation.own_result, self.whole.answer
        if own is None or not self._wrong or not isinstance(answer, Output):
            return None
        try:
            return own, own.read(self.case.input, answer.value[own.field])
        except (Refused, LookupError, TypeError, ValueError, OverflowError):
            return None  # It is no result of that step at all.


class Edge(NamedTuple):
    """Two neighbouring inputs, of which a deviation changes only the one `inside`."""

    inside: Case
    outside: Case
    nearby: tuple[Case, ...]


def _has_fewer_lines(wanted: Json, given: Json) -> bool:
    """Missing lines show as such only once the others are reproduced."""
    return type(wanted) is type(given) is str and given.count("\n") < wanted.count("\n")


def clues_of(evidence: Sequence[Evidence]) -> Iterator[Clue]:
    return (clue for each in evidence for clue in each.clues)
