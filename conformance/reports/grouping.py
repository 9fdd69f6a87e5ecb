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
    differing = set(waiting)
    found = []
    for step in port.earliest:
        cases = [result for op in (step.op, *step.used_by) for result in waiting.pop(op, [])]
        if cases:
            heading = _step_heading(step, "differs" if step.op in differing else "fails", port)
            found.append(Group(heading, tuple(cases), step.op))
    for op, cases in waiting.items():
        heading = _status_heading(cases) if len(port.cases) > 1 else ""
        found.append(Group(heading, tuple(cases), op))
    return found


def _step_heading(step: Step, verb: str, port: PortResult) -> str:
    heading = f"{inline(step.op)} is {'the' if len(port.earliest) == 1 else 'a'} first step that"
    if not step.used_by:
        return f"{heading} {verb}."
    return f"{heading} {verb}; {listed(step.used_by)} use{'s' * (len(step.used_by) == 1)} it."
