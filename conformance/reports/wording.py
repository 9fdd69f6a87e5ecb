"""What every format says of a verdict and of a mismatch. All of it is harmless text."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from conformance.case import Case
from conformance.reports.text import inline, passage
from conformance.reports.values import spell
from conformance.result import CaseResult, Mismatch, PortResult, Result, Status

Verdict: TypeAlias = Literal["pass", "fail", "error"]

_FAR = 10**9
_STATUSES = {
    Status.AGREE: ("agrees", "agree"),
    Status.ACCEPTED: ("accepted", "accepted"),
    Status.WITHIN_TOLERANCE: ("within tolerance", "within tolerance"),
    Status.KNOWN_FAILURE: ("known failure", "known failures"),
    Status.DIFFER: ("differs", "differ"),
    Status.CRASHED: ("crashed", "crashed"),
    Status.TIMED_OUT: ("timed out", "timed out"),
    Status.UNSUPPORTED: ("unsupported", "unsupported"),
    Status.MISSING: ("missing", "missing"),
    Status.UNEXPECTED_PASS: ("unexpected pass", "unexpected passes"),
}


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def listed(names: Sequence[str], limit: int = 6) -> str:
    """`a, b and c`, or `a, b and 9 more`."""
    shown = [inline(name) for name in names[:limit]]
    if len(names) > limit:
        shown.append(f"{len(names) - limit:,} more")
    return f"{', '.join(shown[:-1])} and {shown[-1]}" if len(shown) > 1 else "".join(shown)


def status_name(status: Status) -> str:
    return _STATUSES[status][0]


def tally(cases: Iterable[CaseResult]) -> str:
    """`212 agree, 31 differ`."""
    counts = Counter(result.status for result in cases)
    return ", ".join(counted(counts[each], *_STATUSES[each]) for each in Status if counts[each])


def verdict(port: PortResult) -> Verdict:
    if port.error is not None:
        return "error"
    return "pass" if port.ok else "fail"


def port_summary(port: PortResult) -> str:
    """What follows a port's name. It never reads as a pass unless the port passes."""
    if port.error is not None:
        return "could not be checked"
    summary = tally(port.cases) or "no case was checked"
    if port.accepted:
        summary += f" (accepting {listed(port.accepted)})"
    if port.faults:
        summary += f"; {counted(len(port.faults), 'fault fails', 'faults fail')} the run"
    return summary


def overall(result: Result) -> str:
    """`1 of 3 ports passes; 1 fails, 1 could not be checked`."""
    counts = Counter(map(verdict, result.ports))
    if not counts:
        return "No port was checked"
    if len(result.ports) == 1:
        only = {"pass": "passes", "fail": "fails", "error": "could not be made"}
        return f"The check {only[verdict(result.ports[0])]}"
    if len(counts) == 1 and not counts["error"]:
        return f"All {len(result.ports)} ports {verdict(result.ports[0])}"
    others = [counted(counts["fail"], "fails", "fail")] * (counts["fail"] > 0)
    others += [f"{counts['error']} could not be checked"] * (counts["error"] > 0)
    passes = "passes" if counts["pass"] == 1 else "pass"
    return f"{counts['pass']} of {len(result.ports)} ports {passes}; {', '.join(others)}"


def problems(port: PortResult) -> list[str]:
    """What fails the port although no case is to blame."""
    return [passage(text) for text in (port.error, *port.faults) if text is not None]


def port_log(port: PortResult) -> str:
    """The log of a failing port, unless its cases have logs of their own."""
    return "" if port.ok or any(result.log for result in port.cases) else port.log


def why(case: Case) -> str:
    return case.why and f"Why this case: {inline(' '.join(case.why.split()), 400)}"


def case_summary(result: CaseResult) -> str:
    return extent([result]) or status_name(result.status)


def extent(cases: Iterable[CaseResult]) -> str:
    """`11 values differ, the worst by 60 ULP`. Empty when no value differs."""
    differing = [result for result in cases if result.status is Status.DIFFER]
    total = sum(map(differing_values, differing))
    if not total:
        return ""
    words = counted(total, "value differs", "values differ")
    mismatches = [mismatch for result in differing for mismatch in result.mismatches]
    farthest = worst(mismatches)
    if farthest is None:
        return words
    amount = _amount(farthest)
    if total > 1 and (farthest.ulps or 0) >= _FAR:
        # Beside zero even a rounding error is this many ULP, so the count alone would mislead.
        amount += f" ({spell(farthest.actual)} for {spell(farthest.expected)})"
    if any(mismatch.ulps is None for mismatch in mismatches):
        return f"{words}, some not as numbers; the worst number by {amount}"
    return f"{words}{', the worst' if total > 1 else ''} by {amount}"


def differing_values(result: CaseResult) -> int:
    return max(result.differing, len(result.mismatches))


def worst(mismatches: Iterable[Mismatch]) -> Mismatch | None:
    numbers = (mismatch for mismatch in mismatches if mismatch.ulps is not None)
    return max(numbers, key=lambda mismatch: mismatch.ulps or 0, default=None)


def sample(result: CaseResult, limit: int) -> list[Mismatch]:
    """The first mismatches of a case, with the worst always among them."""
    shown = list(result.mismatches[:limit])
    farthest = worst(result.mismatches)
    if shown and farthest is not None and all(each is not farthest for each in shown):
        shown[-1] = farthest
    return shown


def left_out(result: CaseResult, shown: int) -> str:
    rest = differing_values(result) - shown
    return f"and {counted(rest, 'more value')}" if shown and rest > 0 else ""


def place(mismatch: Mismatch) -> str:
    return inline(mismatch.path) or "the whole output"


def hint(mismatch: Mismatch) -> str:
    return inline(mismatch.hint, 400)


def distance(mismatch: Mismatch) -> str:
    """`4 ULP, relative 4.7e-16`. Empty unless both sides are numbers."""
    if mismatch.ulps is None:
        return ""
    amount = f"off by {_amount(mismatch)}" if _integers(mismatch) else _amount(mismatch)
    relative = mismatch.relative
    if relative is None or not 0 < relative < float("inf"):
        return amount
    return f"{amount}, relative {relative:.2g}"


def _amount(mismatch: Mismatch) -> str:
    if _integers(mismatch):
        return spell(abs(mismatch.actual - mismatch.expected))
    ulps = mismatch.ulps or 0
    return f"{ulps:,} ULP" if ulps < _FAR else f"{ulps:.1e} ULP"


def _integers(mismatch: Mismatch) -> bool:
    return type(mismatch.expected) is int and type(mismatch.actual) is int
