"""Puts made-up cases to a live port, and judges its answers as those to fixtures are."""

import math
import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple

from conformance.checking.accept import require_acceptable
from conformance.checking.any_rounding import require_usable
from conformance.checking.asking import ask_and_judge
from conformance.checking.known.new_inputs import Excuses
from conformance.comparison.walk import differences
from conformance.errors import ConformanceError
from conformance.fixtures.case import Case
from conformance.fixtures.selection import has_field
from conformance.fuzzing.reference import Reference
from conformance.ports.answer import Answer, Output, Refusal, Transcript
from conformance.ports.live import side_by_side
from conformance.ports.port import Port
from conformance.result import CaseResult, Status
from conformance.rounding import bound_of
from conformance.suite import Suite
from conformance.suite.answering import replayed
from conformance.values import Path, parse_path
from conformance.values.bound import Unsure

LOST = (Status.CRASHED, Status.TIMED_OUT, Status.MISSING)
"""Each such answer costs launches of its own."""

_WIDE = 1e-9
"""A port whose values are all nearer than this shows that they have digits to go by."""
_LONGEST_BOUNDED = 200_000


class Symptom(NamedTuple):
    """How a case fails. `answer` is the type of the answer, `reason` why it was to be refused."""

    status: Status
    answer: type
    reason: str | None


@dataclass(frozen=True, eq=False)
class AskedCase:
    """A case with the port's answer and its verdict.

    `case` expects what the reference gives, whatever deviations `result` accepts. `named` are
    those that the port is said to have: accepted ones, and bugs known by name. It is
    `replayable` if the reference's answer is the suite's.
    """

    case: Case
    answer: Answer | None
    result: CaseResult
    fields: Sequence[Path]
    suite: Suite
    named: Sequence[str] = ()
    replayable: bool = True

    @property
    def failed(self) -> bool:
        return not self.result.status.passes

    @property
    def answered(self) -> bool:
        return isinstance(self.answer, Output | Refusal)

    @cached_property
    def length(self) -> int:
        """That of the text of its input and its expected output."""
        return len(repr(self.case.input)) + len(repr(self.case.expected))

    @cached_property
    def symptom(self) -> Symptom:
        reason = self.result.case.guard
        if reason and not self.replayable:  # A port's message may quote any part of the input.
            reason = " ".join(sorted(set(re.findall(r"[^\W\d]{2,}", reason))))
        return Symptom(self.result.status, type(self.answer), reason)

    def reproduced_by(self, deviations: Sequence[str]) -> bool:
        """Whether the deviations give its answer, with the named ones that they don't replace."""
        if not (self.answered and self.replayable):
            return False
        suite = self.suite.about([self.case.op], (*deviations, *self.named))
        new = [*map(suite.deviation, deviations)]
        kept = [n for n in self.named if all(map(suite.deviation(n).goes_with, new))]
        replay = self.case.expecting(replayed(self.suite, self.case, (*kept, *deviations)))
        if not isinstance(self.answer, Output) or replay.refuses is not None:
            return type(self.answer) is type(replay.answer)
        present = [field for field in self.fields if has_field(replay, field)]
        return not any(differences(replay.expected, self.answer.value, present))


class Asker:
    """Puts cases to one live port. `quickest` is the shortest time that this has taken."""

    def __init__(self, port: Port, fields: Sequence[str], reference: Reference) -> None:
        if not port.command:
            raise ConformanceError("New inputs need a live port, not recorded answers.")
        require_acceptable(port.suite, port.accept)
        self.port, self.suite, self.fields = port, port.suite, tuple(map(parse_path, fields))
        self.reference = reference
        self.excuses = Excuses(port) if fields else Excuses.of(port)
        self.named = (*port.accept, *self.excuses.bugs)
        self.timeout = port.program().timeout
        self.quickest = math.inf
        require_usable(port)
        port.prepare()

    def compares(self, case: Case) -> bool:
        return not self.fields or any(has_field(case, field) for field in self.fields)

    def may_fail_like(self, case: Case, other: Case) -> bool:
        """False if it is plain, before any port is asked, that it can't."""
        if not self.reference.answers_at_once:
            return True
        return case.guard == other.guard and self.compares(case)

    def is_unsound(self, asked: AskedCase) -> bool:
        """Whether a case differs, but what it expects is too unsure to hold the port to.

        Only such a case is looked into, since a bound for every input would slow fuzzing tenfold.
        """
        result = asked.result
        if result.status is not Status.DIFFER or result.bound is not None:
            return bool(not result and result.bound and result.bound.doubt)
        is_wide = any(each.ulps and (each.relative or 1) > _WIDE for each in result.mismatches)
        if not (is_wide and asked.replayable) or asked.length > _LONGEST_BOUNDED:
            return False
        doubt = bound_of(self.suite, result.case, self.port.accept).doubt
        return doubt is not None and doubt.reason is Unsure.DIGITS

    def ask(
        self, cases: Sequence[Case], timeout: float | None = None, deadline: float = math.inf
    ) -> tuple[list[AskedCase], Transcript]:
        """Leaves out the cases that the reference doesn't settle, or that lack the fields.

        Raises OutOfTimeError at the deadline, which is no fault of the port's.
        """
        [outcome] = side_by_side([partial(self._ask, cases, timeout or self.timeout)], deadline)
        return outcome

    def _ask(self, cases: Sequence[Case], timeout: float) -> tuple[list[AskedCase], Transcript]:
        start = time.monotonic()
        settled = [each for each in self.reference.settle(cases) if self.compares(each.case)]
        transcript = replace(self.port, timeout=timeout).ask([each.case for each in settled])
        asked: dict[str, AskedCase] = {}
        for replayable in (True, False):
            own = [each.case for each in settled if each.replayable is replayable]
            asked |= {each.case.id: each for each in self._judged(own, transcript, replayable)}
        if settled:
            self.quickest = min(self.quickest, time.monotonic() - start)
        return [asked[each.case.id] for each in settled], transcript

    def _judged(
        self, cases: Sequence[Case], transcript: Transcript, replayable: bool
    ) -> Iterator[AskedCase]:
        """A deviation or a rounding bound is the suite's, and says nothing of other answers."""
        port, excuses = self.port, self.excuses
        if not replayable:
            port = replace(port, accept=(), any_rounding=())
            excuses = replace(excuses, port=port, bugs=())
        judged, _ = ask_and_judge(port, cases, fields=self.fields, said=transcript)
        for case, result in zip(cases, judged.cases, strict=True):
            answer, suite = transcript.answers.get(case.id), self.reference.suite_of(case.op)
            verdict = excuses.apply(case, answer, result)
            yield AskedCase(case, answer, verdict, self.fields, suite, self.named, replayable)
