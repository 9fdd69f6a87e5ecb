"""Holds one answer to what is known of the port: a pin, or its bugs and reshapings replayed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from conformance.causes.explanation import Form
from conformance.checking.judging import judge_case
from conformance.checking.known.entries import Known
from conformance.checking.known.pin import Pin, is_pinned, pin
from conformance.checking.known.reshaping import reshaped
from conformance.errors import ConformanceError
from conformance.fixtures.case import Case
from conformance.ports.answer import Answer, Output, Refusal
from conformance.ports.port import Port
from conformance.result import CaseResult, Listing, Status

EXACTLY_RIGHT = (Status.AGREE, Status.ACCEPTED)


@dataclass(frozen=True, slots=True)
class Holder:
    """One port's `answers`, and their cases as `stored`, before any deviation was accepted."""

    port: Port
    stored: Mapping[str, Case]
    answers: Mapping[str, Answer]
    _replays: dict[tuple[str, tuple[str, ...]], Case | None] = field(default_factory=dict)

    def held(self, result: CaseResult, known: Known) -> CaseResult:
        """The verdict under the known failures. If it fails, it shows only what is new."""
        name = result.case.id
        entries, old = known.cases.get(name, ()), known.pin(name)
        bugs = () if old else self.acting(result.case, known.bugs_of(name))
        if not entries and (not bugs or result.status is Status.WITHIN_TOLERANCE):
            return result
        reasons = [*(each.reason for each in entries), *(known.bugs[bug].reason for bug in bugs)]
        reason = " ".join(dict.fromkeys(filter(None, reasons)))
        result = replace(result, listing=Listing(str(self.port.known), reason, bugs))
        if old and not result.status.passes:
            holds = self.pin(result, old, brief=old.fails == Form.NOT_REFUSED) == old
            return replace(result, status=Status.KNOWN_FAILURE) if holds else _moved(result, old)
        if name not in self.answers:
            return result
        case = reshaped(self.under(result.case, known.bugs_of(name)), known.reshapings(name))
        again = self.judged(case, known.bugs_of(name))
        if result.status.passes:
            stays = again.status.passes and not entries  # A tolerance may span the bug.
            return result if stays else replace(result, status=Status.UNEXPECTED_PASS)
        if again.status.passes:
            return replace(result, status=Status.KNOWN_FAILURE)
        return replace(again, listing=result.listing)

    def judged(self, case: Case, bugs: tuple[str, ...]) -> CaseResult:
        """The verdict on a case that expects what the bugs give."""
        answer = self.answers[case.id]
        result = judge_case(case, answer, self.port.tolerance)
        if not self.port.any_rounding:
            return result
        from conformance.checking.any_rounding import within_bound  # It loads numpy.

        return within_bound(self.port, result, answer, bugs=bugs)

    def pin(self, result: CaseResult, old: Pin | None, brief: bool) -> Pin:
        """In brief, what a port makes of an invalid input is not pinned."""
        name = result.case.id
        if brief and result.form is Form.NOT_REFUSED and self.stored[name].refuses is not None:
            return Pin(Form.NOT_REFUSED.value)
        return pin(result, self.answers.get(name), self.port.tolerance, old, brief)

    def acting(self, case: Case, bugs: tuple[str, ...]) -> tuple[str, ...]:
        """Those of the bugs that change what the case expects."""
        if self.under(case, bugs) is case:
            return ()
        return tuple(bug for bug in bugs if self.under(case, (bug,)) is not case) or bugs

    def under(self, case: Case, bugs: tuple[str, ...]) -> Case:
        """The case as a port with these bugs answers it: the same object if they change nothing."""
        if not bugs or not isinstance(self.answers.get(case.id), Output | Refusal):
            return case
        if (case.id, bugs) not in self._replays:
            self._replays[case.id, bugs] = self._replay(case, bugs)
        return self._replays[case.id, bugs] or case

    def _replay(self, case: Case, bugs: tuple[str, ...]) -> Case | None:
        from conformance.suite import answering  # It loads numpy.

        suite = self.port.suite
        if not answering.describes(suite, case):
            return None
        answer = answering.replayed(suite, case, (*self.port.accept, *bugs))
        if answering.same_answer(case.answer, answer):
            return None
        is_replayable = answering.gives_stored_answer(suite, self.stored[case.id])
        return case.expecting(answer) if is_replayable else None


def require_replayable(port: Port, bugs: Sequence[str], path: Path) -> None:
    try:
        if bugs:
            suite = port.suite.about(names=(*port.accept, *bugs))
            suite.rules(bugs)
            for bug in bugs:
                suite.rules((*filter(suite.deviations.__contains__, port.accept), bug))
    except ConformanceError as error:
        raise ConformanceError(f"{path}: {error}") from None


def _moved(result: CaseResult, old: Pin) -> CaseResult:
    """Without the wrong values that are as the pin lists them, if there are others."""
    new = tuple(each for each in result.mismatches if not is_pinned(each, old))
    differing = result.differing - len(result.mismatches) + len(new)
    return replace(result, mismatches=new, differing=differing) if new else result
