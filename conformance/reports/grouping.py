"""A port's failures in the order to look at them: each under the earliest operation to blame."""

from collections import Counter
from dataclasses import dataclass

from conformance.reports.text import inline
from conformance.reports.wording import counted, listed, status_name
from conformance.result import CaseResult, PortResult, Status, Step

_LOST = (Status.CRASHED, Status.TIMED_OUT)
_UNANSWERED = (Status.UNEXPECTED_PASS, Status.MISSING, Status.UNSUPPORTED)


@dataclass(frozen=True, slots=True)
class Group:
    """Failures that may share a cause, the most telling first. `op` is set for differences."""

    heading: str
    cases: tuple[CaseResult, ...]
    op: str | None = None


def groups(port: PortResult) -> list[Group]:
    """Every failing case is in exactly one group."""
    return [
        *_by_status(port, _LOST),
        *_by_step(port),
        *_by_status(port, _UNANSWERED),
    ]


def _by_status(port: PortResult, statuses: tuple[Status, ...]) -> list[Group]:
    found = []
    for status in statuses:
        cases = [result for result in port.cases if result.status is status]
        if not cases:
            continue
        if status is Status.MISSING:
            # The longest notes are those that point to a misspelt id.
            cases.sort(key=lambda result: len(result.case.id) - len(result.note))
        found.append(Group(_status_heading(cases), tuple(cases)))
    return found


def _status_heading(cases: list[CaseResult]) -> str:
    ops = Counter(result.case.op for result in cases)
    where = listed([f"{op} ({count:,})" if len(ops) > 1 else op for op, count in ops.items()])
    return f"{status_name(cases[0].status).capitalize()}: {counted(len(cases), 'case')} of {where}."


def _by_step(port: PortResult) -> list[Group]:
    waiting: dict[str, list[CaseResult]] = {}
    for result in port.cases:
        if result.status is Status.DIFFER:
            waiting.setdefault(result.case.op, []).append(result)
    # Where one operation alone was checked, an earlier one may well be to blame.
    steps = port.earliest if len({result.case.op for result in port.cases}) > 1 else ()
    blamed = [
        (step, tuple(result for op in (step.op, *step.used_by) for result in waiting.pop(op, [])))
        for step in steps
    ]
    blamed = [(step, cases) for step, cases in blamed if cases]
    found = [
        Group(_step_heading(step, cases[0], alone=len(blamed) == 1), cases, step.op)
        for step, cases in blamed
    ]
    for op, rest in waiting.items():
        found.append(Group(_status_heading(rest) if len(port.cases) > 1 else "", tuple(rest), op))
    return found


def _step_heading(step: Step, first: CaseResult, *, alone: bool) -> str:
    verb = "differs" if first.case.op == step.op else "fails"
    heading = f"{inline(step.op)} is {'the' if alone else 'a'} first step that {verb}"
    if not step.used_by:
        return f"{heading}."
    return f"{heading}; {listed(step.used_by)} use{'s' * (len(step.used_by) == 1)} it."
