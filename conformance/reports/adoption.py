"""What `conformance adopt` says of the gate that it wrote."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from conformance.checking.adopt import Adoption
from conformance.checking.known.pin import Pin
from conformance.checking.known.reshaping import Reshaping
from conformance.reports.lines import Line, rows
from conformance.reports.text import inline, passage
from conformance.reports.wording import counted, listed, tally
from conformance.result import CaseResult, Status
from conformance.values.bound import ANY_ROUNDING

_WIDTH = 100
_MOST_OPS = 5
"""For more, the advice is to accept any rounding everywhere."""


def render(adoption: Adoption) -> str:
    lines = [
        Line(f"{inline(adoption.port.name)}: {tally(adoption.result.cases)}"),
        *_table(adoption),
        *_known_failures(adoption),
        Line(),
        *(Line(text, prose=True) for text in _advice(adoption)),
        Line(f"The gate is: {passage(adoption.check_command)}"),
    ]
    return "".join(f"{text}\n" for text, _ in rows(lines, _WIDTH))


def _heading(adoption: Adoption, path: Path | None, what: str) -> Iterator[Line]:
    yield Line()
    verb = "Wrote" if path in adoption.changed else "No change to"
    yield Line(f"{verb} {what} in {inline(str(path))}")


def _table(adoption: Adoption) -> Iterator[Line]:
    port = adoption.port
    yield from _heading(adoption, port.config, f"[port.{inline(port.name)}]")
    if adoption.replaced:
        yield Line(f"No longer checked under this name: {inline(adoption.replaced)}", 2)
    accepted = adoption.result.accepted
    yield Line(f"Accepted: {listed(accepted, len(accepted)) or 'nothing'}", 2, prose=True)
    if port.tolerance:
        yield Line("Its tolerance was there already, and is kept.", 2)


def _known_failures(adoption: Adoption) -> Iterator[Line]:
    if not adoption.known and adoption.port.known not in adoption.changed:
        return
    yield from _heading(adoption, adoption.port.known, "its known failures")
    bugs: dict[str, list[CaseResult]] = defaultdict(list)
    groups: dict[str, list[CaseResult]] = defaultdict(list)
    for result in adoption.result.cases:
        for bug in result.listing.bugs if result.listing else ():
            bugs[f"Bug {inline(bug)}"].append(result)
        for entry in adoption.known.cases.get(result.case.id, ()):
            groups[_label(entry.way)].append(result)
    for label, results in (*sorted(bugs.items()), *sorted(groups.items())):
        ops = [*dict.fromkeys(result.case.op for result in results)]
        yield Line(f"{label}: {counted(len(results), 'case')} of {listed(ops, 4)}", 2, prose=True)


def _label(way: Pin | Reshaping) -> str:
    if way.fails == Status.DIFFER:
        return "Values pinned"
    words = way.fails.replace("_", " ").capitalize()
    return f"{words} ({inline(way.field)})" if isinstance(way, Reshaping) and way.field else words


def _advice(adoption: Adoption) -> Iterator[str]:
    if adoption.dropped:
        yield f"Taken out, since the port doesn't have it: {listed(adoption.dropped)}."
    found = adoption.explanation
    if found is None:
        return
    if doubtful := [cause.deviation.name for cause in found.causes if not cause.confirmed]:
        yield f"Not confirmed, so not written: {listed(doubtful)}."
    cases, suite = [each.case for each in adoption.result.cases], adoption.port.suite
    if own := {case.op for case in cases if case.id in found.rounding}:
        # An operation that is built on one of them has its digits too.
        ops = dict.fromkeys(c.op for c in cases if own & {c.op, *suite.built_on(c.op)})
        places = [f"@{inline(op)}" for op in ops] if len(ops) <= _MOST_OPS else [""]
        names = " ".join(f"--accept {ANY_ROUNDING}{place}" for place in places)
        yield (
            f"Pinned, but within the rounding bound: {counted(len(found.rounding), 'case')}. If "
            f"those digits change with the machine, adopt it again with {names}"
        )
