"""The sentences of an explanation about the failing cases that its causes leave over."""

import shlex
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from conformance.causes.explanation import Explanation
from conformance.reports import findings, rounding
from conformance.reports.examples import most_telling_first, title
from conformance.reports.tables import is_confirmed
from conformance.reports.text import inline, passage
from conformance.reports.wording import counted, listed
from conformance.result import CaseResult, PortResult

UNEXPLAINED = "Not explained"


class Sentence(NamedTuple):
    """`command`, if any, completes the words and is meant to be copied.

    `label`, if any, names the `cases` that it is about, and goes before the words.
    """

    words: str
    command: str = ""
    label: str = ""
    cases: tuple[str, ...] = ()

    @property
    def labelled(self) -> str:
        return f"{self.label}: {self.words}" if self.label else self.words


def leftovers(port: PortResult, found: Explanation) -> Iterator[Sentence]:
    within = counted(len(found.rounding), "case"), "No deviation fits."
    said = [*findings.about_form(found), *findings.inherited(found)]
    said += [findings.Finding(rounding.WITHIN, *within, found.rounding)] * bool(found.rounding)
    for label, extent, remedy, ids in said:
        such = ""
        for first in _results(port, ids)[:1]:
            such = f", {'such as ' * (len(ids) > 1)}{title(first.case)}"
            remedy = f'It says "{inline(first.refusal, 60)}".' if first.refusal else remedy
        yield Sentence(f"{extent}{such}. {remedy}".rstrip(), label=label, cases=ids)
    bugs = {bug for each in port.cases if each.listing for bug in each.listing.bugs}
    if names := listed([name for name in found.refuted if name not in bugs]):
        yield Sentence(
            f"Accepted, but not in this port: {names}. Take that out of what you accept."
        )
    if names := listed([name for name in found.refuted if name in bugs]):
        yield Sentence(f"A known bug, but no longer in this port: {names}. Update the list.")
    if found.unexplained:
        yield from _unexplained(port, found)


def where_to_start(port: PortResult) -> list[CaseResult]:
    """The unexplained cases, the best to start with first: one that is surely no rounding."""
    if port.explanation is None:
        return []
    unsure = {each.case for each in port.explanation.distances if each.doubt}
    cases = _results(port, port.explanation.unexplained)
    return sorted(cases, key=lambda each: each.case.order_only or each.case.id in unsure)


def _results(port: PortResult, ids: Sequence[str]) -> tuple[CaseResult, ...]:
    results = {result.case.id: result for result in port.cases}
    return most_telling_first(results[id] for id in ids if id in results)


def _unexplained(port: PortResult, found: Explanation) -> Iterator[Sentence]:
    ids, cases = found.unexplained, where_to_start(port)
    distances = {each.case: each for each in found.distances if each.case in ids}
    first = cases[0].case if cases else None
    id = first.id if first else ids[0]
    command = port.show_command and f"{port.show_command} {shlex.quote(id)}"
    if first and port.trace_options is not None and id in distances:
        unsure = [each.deviation.name for each in found.causes if not is_confirmed(each, found)]
        sure = [name for name in distances[id].deviations if name not in unsure]
        command = rounding.trace_command(port, first, sure)
    start = "Start with:" if command else f"Start with {title(first) if first else inline(id)}."
    count = counted(len(ids), "case")
    of_order = {each.case.id for each in cases if each.case.order_only}
    if how_far := rounding.how_far(list(distances.values()), of_order, len(ids)):
        yield Sentence(f"{count}. {how_far}", label=UNEXPLAINED, cases=ids)
        yield Sentence(start, passage(command))
    else:
        yield Sentence(f"{count}. {start}", passage(command), UNEXPLAINED, ids)
