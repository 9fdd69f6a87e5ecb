"""What every format says of a verdict and of a mismatch. All of it is harmless text."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from conformance.causes.explanation import Form
from conformance.fixtures.case import Case
from conformance.reports.distances import Gap, amount, gap, worst
from conformance.reports.text import inline, passage
from conformance.reports.values import spell
from conformance.result import CaseResult, Mismatch, PortResult, Result, Status
from conformance.values import Json

Verdict: TypeAlias = Literal["pass", "fail", "error"]

_SIDE = 26
_ROUNDING_LIKE = 1e-6
"""Beyond this gap it goes without saying that the expected value is the nearer."""
_REFUSALS = {Form.NOT_REFUSED: "not refused", Form.REFUSED: "refused, though valid"}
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
        return f"The check {only[verdict(result.ports[0])]}{_scope(result)}"
    if len(counts) == 1 and not counts["error"]:
        return f"All {len(result.ports)} ports {verdict(result.ports[0])}{_scope(result)}"
    others = [counted(counts["fail"], "fails", "fail")] * (counts["fail"] > 0)
    others += [f"{counts['error']} could not be checked"] * (counts["error"] > 0)
    passes = "passes" if counts["pass"] == 1 else "pass"
    return f"{counts['pass']} of {len(result.ports)} ports {passes}; {', '.join(others)}"


def _scope(result: Result) -> str:
    """What keeps a pass from being one of everything."""
    scopes = {scope(port) for port in result.ports}
    if not result.ok or scopes == {""}:
        return ""
    return f" {scopes.pop()}" if len(scopes) == 1 else ", not all on every case and field"


def scope(port: PortResult) -> str:
    """`on 23 of 724 cases`. Empty if nothing was left out."""
    total = len(port.cases) + port.not_chosen
    cases = [f"on {len(port.cases):,} of {total:,} cases"] * bool(port.not_chosen)
    fields = [f"in {listed(port.fields, 3)} only"] * bool(port.fields)
    return ", ".join(cases + fields + [f"ignoring {listed(port.ignored, 3)}"] * bool(port.ignored))


def problems(port: PortResult) -> list[str]:
    """What fails the port although no case is to blame."""
    return [passage(text) for text in (port.error, *port.faults) if text is not None]


def port_log(port: PortResult) -> str:
    """The log of a failing port, unless its cases have logs of their own."""
    return "" if port.ok or any(result.log for result in port.cases) else port.log


def why(case: Case) -> str:
    return case.why and f"Why this case: {inline(' '.join(case.why.split()), 400)}"


def case_summary(result: CaseResult) -> str:
    if result.status is Status.DIFFER and result.form in _REFUSALS:
        return _REFUSALS[result.form]
    return extent([result]) or status_name(result.status)


def extent(cases: Iterable[CaseResult]) -> str:
    """`11 values differ, the worst by 60 ULP`. Empty when no value differs."""
    differing = [result for result in cases if result.status is Status.DIFFER]
    total = sum(map(differing_values, differing))
    if not total:
        return ""
    words = counted(total, "value differs", "values differ")
    farthest = worst(mismatch for result in differing for mismatch in result.mismatches)
    if farthest is None:
        return words
    match gap(farthest):
        case Gap.SHAPE:
            return f"{words}{', some' * (total > 1)} in shape"
        case Gap.DIGITS:
            return f"{words}{', the worst' * (total > 1)} by {amount(farthest)}"
        case _ if total == 1:
            return words if farthest.ulps is None else f"{words} by {amount(farthest)}"
    return f"{words}, such as {_briefly(farthest.actual)} for {_briefly(farthest.expected)}"


def _briefly(value: Json) -> str:
    """Eight digits tell apart two numbers that differ by more than their last ones."""
    text = spell(value, _SIDE)
    return f"{value:.8g}" if type(value) is float and len(text) > 12 else text


def port_extent(port: PortResult) -> str:
    """Beside an explanation, it is news only that no more than last digits differ."""
    differing = (result for result in port.cases if result.status is Status.DIFFER)
    gaps = (gap(mismatch) for result in differing for mismatch in result.mismatches)
    if port.explanation and any(each is not Gap.DIGITS for each in gaps):
        return ""
    return extent(port.cases)


def differing_values(result: CaseResult) -> int:
    return max(result.differing, len(result.mismatches))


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
    if mismatch.position:
        return "line {}, column {} ({})".format(*mismatch.position, mismatch.path)
    return inline(mismatch.path) or "the whole output"


def hint(mismatch: Mismatch) -> str:
    return " ".join(filter(None, (inline(mismatch.hint, 400), rounding(mismatch))))


def rounding(mismatch: Mismatch) -> str:
    """What is known of a mismatch's rounding, as a sentence or two. It may be empty."""
    said = [f"{times(mismatch.too_far)} too far for rounding."] if mismatch.too_far else []
    if mismatch.nearer == "actual":
        said.append("The port is nearer the exact answer.")
    elif mismatch.nearer and (mismatch.relative or 1) < _ROUNDING_LIKE:
        said.append("The expected value is nearer the exact answer.")
    return " ".join(said)


def times(factor: float) -> str:
    """`1.2 times`, `340 times`, `2e+09 times`. What is above 1 never reads as 1."""
    if factor < 10:
        return f"{max(factor, 1.1):.1f} times"
    return f"{float(f'{factor:.2g}'):,.0f} times" if factor < 1e9 else f"{factor:.0e} times"
