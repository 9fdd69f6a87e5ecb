"""A made-up case put to a port and judged as a fixture is, and the kind of its failure."""

import math
import re
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from conformance import bridge
from conformance.accept import recompute, require_acceptable
from conformance.answer import Answer, Output, Refusal, Transcript
from conformance.case import Case
from conformance.comparison import Path
from conformance.errors import ConformanceError
from conformance.fixtures.selection import has_field
from conformance.judging import judge
from conformance.port import Port
from conformance.result import CaseResult, Status
from conformance.witness import differences

LOST = (Status.CRASHED, Status.TIMED_OUT, Status.MISSING)
"""Each such answer costs launches of its own."""


class Symptom(NamedTuple):
    """How a case fails. `answer` is the type of the answer, `reason` why it was to be refused."""

    status: Status
    answer: type
    reason: str | None


def reason(case: Case) -> str | None:
    """Why the case must be refused, without the figures."""
    return case.refuses and re.sub(r"-?\d+", "", case.refuses)


@dataclass(frozen=True, eq=False)
class Trial:
    """`case` expects what the specification says, whatever deviations `result` accepts."""

    case: Case
    answer: Answer | None
    result: CaseResult
    fields: Sequence[Path]

    @property
    def failed(self) -> bool:
        return not self.result.status.passes

    @property
    def answered(self) -> bool:
        return isinstance(self.answer, Output | Refusal)

    @cached_property
    def length(self) -> int:
        return len(repr(self.case.input))

    @cached_property
    def symptom(self) -> Symptom:
        return Symptom(self.result.status, type(self.answer), reason(self.result.case))

    def reproduced_by(self, deviations: Sequence[str]) -> bool:
        if not isinstance(self.answer, Output | Refusal):
            return False
        replayed = bridge.answer(self.case, deviations)
        assert isinstance(replayed, Output | Refusal)
        return not differences(replayed, self.answer, self.fields)


class Examiner:
    """Puts cases to one live port. `quickest` is the shortest time that this has taken."""

    def __init__(self, port: Port, fields: Sequence[Path]) -> None:
        if not port.command:
            raise ConformanceError("New inputs need a live port, not recorded answers.")
        require_acceptable(port.accept)
        port.prepare()
        self.port, self.fields = port, fields
        self.timeout = port.launch().timeout
        self.quickest = math.inf

    def compares(self, case: Case) -> bool:
        return not self.fields or any(has_field(case, field) for field in self.fields)

    def examine(
        self, cases: Sequence[Case], timeout: float | None = None
    ) -> tuple[list[Trial], Transcript]:
        port = replace(self.port, timeout=timeout or self.timeout)
        expecting: Sequence[Case] = cases
        changed: frozenset[str] = frozenset()
        if port.accept:
            acceptance = recompute(cases, port.accept, verify=False)
            expecting, changed = acceptance.cases, frozenset(acceptance.changed)
        start = time.monotonic()
        transcript = port.ask(expecting)
        if cases:
            self.quickest = min(self.quickest, time.monotonic() - start)
        judged = judge(
            port.name, expecting, transcript, port.tolerance, fields=self.fields, changed=changed
        )
        trials = [
            Trial(case, transcript.answers.get(case.id), result, self.fields)
            for case, result in zip(cases, judged.cases, strict=True)
        ]
        return trials, transcript
