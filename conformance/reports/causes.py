"""What every format says of an explanation: as much as was shown, and no more."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from conformance.causes.explanation import Explanation
from conformance.reports import findings
from conformance.reports.leftovers import Sentence, leftovers
from conformance.reports.tables import POSSIBLE, Table, is_confirmed, tables
from conformance.reports.text import inline, passage
from conformance.reports.wording import counted, listed
from conformance.result import PortResult, Status
from conformance.values.bound import ANY_ROUNDING

State: TypeAlias = Literal["confirmed", "suggested", "partial", "unknown", "unsteady"]

_ALTERNATIVES = 4


@dataclass(frozen=True, slots=True)
class Account:
    """An explanation in words. `findings` are about the cases that the `tables` leave over."""

    state: State
    headline: str
    tables: tuple[Table, ...]
    remarks: tuple[str, ...]
    findings: tuple[Sentence, ...]
    advice: tuple[Sentence, ...]


def state(explanation: Explanation) -> State:
    if explanation.unsteady:
        return "unsteady"
    if explanation.confirmed and not explanation.unexplained:
        return "confirmed"
    if not explanation.causes:
        return "unknown"
    left = explanation.unexplained or _has_other_homes(explanation)
    return "partial" if left else "suggested"


def _has_other_homes(found: Explanation) -> bool:
    return bool(found.inherited or found.rounding or list(findings.about_form(found)))


def account(port: PortResult) -> Account | None:
    found = port.explanation
    if found is None:
        return None
    return Account(
        state(found),
        _headline(port, found),
        tuple(tables(found)),
        tuple(_remarks(found)),
        tuple(leftovers(port, found)),
        tuple(_advice(port, found)),
    )


def cases_by_cause(port: PortResult) -> dict[str, tuple[str, ...]]:
    """The ids that each row and each labelled sentence of the account is about."""
    found = account(port)
    if found is None:
        return {}
    named = {row.name: row.cases for table in found.tables for row in table.rows}
    return named | {each.label: each.cases for each in found.findings if each.label}


def _headline(port: PortResult, found: Explanation) -> str:
    names = ", ".join(inline(cause.deviation.name) for cause in found.causes)
    kinds = sorted({cause.deviation.kind for cause in found.causes})
    causes = f"{names} ({listed(kinds)}{' only' * (len(kinds) == 1)})"
    answers = "the 1 answer" if found.answers == 1 else f"all {found.answers:,} answers"
    sure = [cause for cause in found.causes if is_confirmed(cause, found)]
    match state(found):
        case "confirmed" if not names:
            return f"The reference with no deviation reproduces {answers}."
        case "confirmed":
            return f"Cause, confirmed on {answers}: {causes}"
        case "unsteady":
            cases = listed(found.unsteady, 3)
            return f"No cause is confirmed: a second run gave other answers to {cases}."
        case "unknown":
            return "" if _has_other_homes(found) else "No known cause fits these answers."
        case _ if sure:
            shown_in = len({id for cause in sure for id in cause.cases})
            rows = sum(len(table.rows) for table in tables(found) if table.kind != POSSIBLE)
            differing = sum(result.status is Status.DIFFER for result in port.cases)
            confirmed = counted(rows, "cause is confirmed", "causes are confirmed")
            return f"{confirmed}, in {shown_in:,} of the {differing:,} cases that differ."
        case "suggested":
            return f"Possible cause, not confirmed: {causes}"
    return "No cause is confirmed, and none fits every answer."


def _remarks(found: Explanation) -> Iterator[str]:
    if found.alternatives:
        own = [cause.deviation.name for cause in found.causes]
        sets = [_exchange(own, names) for names in found.alternatives]
        rest = len(sets) - _ALTERNATIVES
        others = "; or ".join(map(inline, sets[:_ALTERNATIVES]))
        yield f"Fits as well: {others}{f'; or {rest:,} more' * (rest > 0)}."
    yield from map(passage, found.notes)


def _exchange(own: Sequence[str], other: Sequence[str]) -> str:
    """Another set of deviations, by what it has in place of the causes that it lacks."""
    gained = " + ".join(name for name in other if name not in own)
    lost = " + ".join(name for name in own if name not in other)
    if gained and lost and not set(own).isdisjoint(other):
        return f"{gained} for {lost}"
    return " + ".join(other)


def _advice(port: PortResult, found: Explanation) -> Iterator[Sentence]:
    sure = [cause.deviation for cause in found.causes if is_confirmed(cause, found)]
    options = " ".join(f"--accept {inline(shlex.quote(d.name))}" for d in sure if d.acceptable)
    whole = state(found) == "confirmed"
    if state(found) == "unsteady":
        yield Sentence("Look for hash order, threads or an unseeded generator in the port.")
        return
    if state(found) == "suggested" and not sure:
        yield Sentence("So few values can fit by chance. Check more cases, or fuzz the port live.")
    elif whole and {deviation.kind for deviation in sure} == {"printing"}:
        yield Sentence("The values were right: fix the printing, leave the arithmetic alone.")
    if options and whole and all(deviation.acceptable for deviation in sure):
        yield Sentence("Change the port, or keep it and stay exact:", options)
    elif options and not port.adopt_command:
        yield Sentence("To keep what you can keep:", options)
    all_within = all(each.doubt for each in found.distances)
    if found.rounding and all_within and ANY_ROUNDING not in port.accepted:
        yield Sentence("To pass whatever is only rounding:", f"--accept {ANY_ROUNDING}")
    if port.adopt_command:
        yield Sentence("To gate this port as it is:", passage(port.adopt_command))
