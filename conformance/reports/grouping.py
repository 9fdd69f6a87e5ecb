"""A port's failures in the order to look at them, each in its home."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from conformance.causes.explanation import Explanation
from conformance.reports import findings
from conformance.reports.examples import most_telling_first
from conformance.reports.leftovers import UNEXPLAINED, where_to_start
from conformance.reports.rounding import WITHIN
from conformance.reports.tables import POSSIBLE, tables
from conformance.reports.text import inline
from conformance.reports.wording import counted, listed, status_name
from conformance.result import CaseResult, EarliestFailure, PortResult, Status

_LOST = (Status.CRASHED, Status.TIMED_OUT)
_UNANSWERED = (Status.UNEXPECTED_PASS, Status.MISSING, Status.UNSUPPORTED)
_KINDS = {
    "logic": "Bug:",
    "printing": "Printing:",
    "convention": "Convention:",
    "rounding": "Rounding:",
    POSSIBLE: "Possibly",
}


@dataclass(frozen=True, slots=True)
class Group:
    """Failures that may share a cause, the most telling first.

    `op` is set for differences that nothing explains, and `home` for those that something does.
    `keepable` cases differ by nothing worse than rounding or confirmed conventions. Where
    `is_step`, the cases are of `op` and of the operations that use it.
    """

    heading: str
    cases: tuple[CaseResult, ...]
    op: str | None = None
    home: str = ""
    keepable: bool = False
    is_step: bool = False


def groups(port: PortResult) -> list[Group]:
    """Every failing case is in exactly one group."""
    waiting = {each.case.id: each for each in port.cases if each.status is Status.DIFFER}
    housed = []
    for home, ids, keepable in _in_order(port.explanation) if port.explanation else ():
        if cases := most_telling_first([waiting.pop(id) for id in ids if id in waiting]):
            housed.append(Group(f"{home}.", cases, home=home, keepable=keepable))
    return [
        *_by_status(port, _LOST),
        *_by_operation(port, waiting),
        *housed,
        *_by_status(port, _UNANSWERED),
    ]


def homes(failures: Sequence[Group]) -> dict[str, str]:
    """For the id of each case that has a home, its heading."""
    return {r.case.id: group.heading for group in failures if group.home for r in group.cases}


def _in_order(found: Explanation) -> Iterator[tuple[str, Sequence[str], bool]]:
    """Those that most need looking at come first, and take a case that has two."""
    left = set(found.unexplained)
    named: dict[str, list[tuple[str, Sequence[str]]]] = {kind: [] for kind in _KINDS}
    for kind, _, rows in tables(found):
        named[kind] = [(f"{_KINDS[kind]} {row.name}", row.cases) for row in rows]
    forms = [(each.label, each.cases) for each in findings.about_form(found)]
    inherited = [(each.label, each.cases) for each in findings.inherited(found)]
    wrong = (*named["logic"], *named[POSSIBLE], *named["printing"], *forms)
    mild = (*named["convention"], *named["rounding"], (WITHIN, found.rounding))
    for keepable, kind_of_home in ((False, wrong), (True, mild), (False, inherited)):
        for home, ids in kind_of_home:
            yield home, [id for id in ids if id not in left], keepable


def _by_status(port: PortResult, statuses: tuple[Status, ...]) -> list[Group]:
    found = []
    for status in statuses:
        cases = [result for result in port.cases if result.status is status]
        if not cases:
            continue
        if status is Status.MISSING:
            cases.sort(key=lambda result: (result.stray is None, len(result.case.id)))
        found.append(Group(_status_heading(cases), tuple(cases)))
    return found


def _status_heading(cases: Sequence[CaseResult], label: str = "") -> str:
    ops = Counter(result.case.op for result in cases)
    where = listed([f"{op} ({count:,})" if len(ops) > 1 else op for op, count in ops.items()])
    label = label or status_name(cases[0].status).capitalize()
    return f"{label}: {counted(len(cases), 'case')} of {where}."


def _by_operation(port: PortResult, differing: dict[str, CaseResult]) -> list[Group]:
    """The first case of all is the one that an explanation says to start with."""
    unexplained = where_to_start(port)
    ordered = {r.case.id: r for r in (*unexplained, *most_telling_first(differing.values()))}
    waiting: dict[str, list[CaseResult]] = {}
    for result in (result for id, result in ordered.items() if id in differing):
        waiting.setdefault(result.case.op, []).append(result)
    # An explanation has said which cases a step changes. And where one operation alone was
    # checked, an earlier one may well be to blame.
    by_step = port.explanation is None and len({result.case.op for result in port.cases}) > 1
    blamed = [
        (step, tuple(result for op in (step.op, *step.used_by) for result in waiting.pop(op, [])))
        for step in (port.earliest if by_step else ())
    ]
    blamed = [(step, cases) for step, cases in blamed if cases]
    found = [
        Group(_step_heading(step, cases[0], alone=len(blamed) == 1), cases, step.op, is_step=True)
        for step, cases in blamed
    ]
    label = UNEXPLAINED if unexplained else ""
    for op, rest in waiting.items():
        found.append(Group(_status_heading(rest, label) * (len(port.cases) > 1), tuple(rest), op))
    return found


def _step_heading(step: EarliestFailure, first: CaseResult, *, alone: bool) -> str:
    verb = "differs" if first.case.op == step.op else "fails"
    heading = f"{inline(step.op)} is {'the' if alone else 'a'} first step that {verb}"
    if not step.used_by:
        return f"{heading}."
    return f"{heading}; {listed(step.used_by)} use{'s' * (len(step.used_by) == 1)} it."
