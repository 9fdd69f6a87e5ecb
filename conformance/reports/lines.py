"""A case and a port's failures as lines of fixed-width text."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest
from typing import Literal, NamedTuple, TypeAlias

from conformance.reports import wording
from conformance.reports.distances import distance
from conformance.reports.examples import title
from conformance.reports.grouping import Group
from conformance.reports.notes import case_note
from conformance.reports.text import columns, log_end, passage, plain
from conformance.reports.values import marked
from conformance.result import CaseResult, Mismatch, PortResult, Status

Tone: TypeAlias = Literal["plain", "strong", "faint", "good", "bad"]

_HEADINGS = 4


class Line(NamedTuple):
    """Only `prose` is wrapped: values, logs and commands stay whole, to be copied."""

    text: str = ""
    indent: int = 0
    tone: Tone = "plain"
    prose: bool = False


class Detail(NamedTuple):
    """How many cases to show, and how many values and lines of log for each."""

    cases: int
    values: int
    log: int


WHOLE_CASE = Detail(cases=1, values=20, log=40)


def rows(lines: Sequence[Line], width: int = 100) -> Iterator[tuple[str, Tone]]:
    """The lines as they are printed."""
    for text, indent, tone, prose in lines:
        for row in text.split("\n"):
            parts = [row]
            if prose and indent + len(row) > width:
                room = max(width - indent, 20)
                parts = textwrap.wrap(row, room, break_on_hyphens=False, break_long_words=False)
            # Wrapping or joining can bring a CI command together, so this comes last.
            yield from ((plain(" " * indent + part).rstrip(), tone) for part in parts)


def joined(lines: Sequence[Line]) -> str:
    return "\n".join(text for text, _ in rows(lines))


def case_lines(result: CaseResult, detail: Detail, indent: int = 0) -> list[Line]:
    inner = indent + 2
    lines = [Line(f"{title(result.case)}: {wording.case_summary(result)}", indent, "strong")]
    if result.case.why and result.status not in (Status.MISSING, Status.UNSUPPORTED):
        lines.append(Line(wording.why(result.case), inner, "faint", prose=True))
    if note := case_note(result):
        lines.append(Line(passage(note), inner))
    shown = wording.sample(result, detail.values)
    for mismatch in shown:
        lines += _mismatch_lines(mismatch, inner)
    if rest := wording.left_out(result, len(shown)):
        lines.append(Line(rest, inner, "faint"))
    return lines + log_lines(result.log, detail.log, inner)


def log_lines(log: str, count: int, indent: int) -> list[Line]:
    return [Line(f"| {line}", indent, "faint") for line in log_end(log, count)]


def port_log_lines(port: PortResult, count: int) -> list[Line]:
    log = log_lines(wording.port_log(port), count, 2)
    return [Line("The end of its log:"), *log] if log else []


def failure_lines(groups: Sequence[Group], detail: Detail) -> tuple[list[Line], bool]:
    """The groups with their examples, and whether that is everything.

    A group with a home has been named by the explanation, so it is here only for an example.
    """
    steps = [group for group in groups if group.op is not None]
    # A step is worth its heading alone. Any other operation is named in one line with the rest.
    most = (
        _HEADINGS if any(group.is_step for group in steps) else min(max(detail.cases, 1), _HEADINGS)
    )
    named, unnamed = steps[:most], steps[most:]
    housed = [group for group in groups if group.home]
    chosen = {id(result) for result in islice(chain(*map(_in_turn, (named, housed))), detail.cases)}
    for group in groups:
        if group.cases[0].status not in (Status.DIFFER, Status.UNSUPPORTED):
            chosen.update(map(id, group.cases[: max(1, detail.cases // 2)]))

    lines: list[Line] = []
    complete = True
    for group in groups:
        examples = [result for result in group.cases if id(result) in chosen]
        rest = len(group.cases) - len(examples)
        complete &= not rest
        if (group.home and not examples) or any(group is each for each in unnamed):
            continue
        lines += [Line(group.heading, prose=True)] * bool(group.heading)
        for result in examples:
            lines += case_lines(result, detail, 2)
            complete &= wording.differing_values(result) <= detail.values
        if rest and examples and not group.home:
            lines.append(Line(f"and {wording.counted(rest, 'more case')}", 2, "faint"))
        if unnamed and group is named[-1]:
            others = wording.listed([f"{each.op} ({len(each.cases):,})" for each in unnamed], 8)
            also = "not explained" if housed else "differing"
            lines.append(Line(f"Also {also}: {others}.", prose=True))
    return lines, complete


def _in_turn(groups: Sequence[Group]) -> Iterator[CaseResult]:
    turns = zip_longest(*(group.cases for group in groups))
    return (result for turn in turns for result in turn if result is not None)


def _mismatch_lines(mismatch: Mismatch, indent: int) -> list[Line]:
    expected, actual = marked(mismatch)
    first, second = "".join(expected), "".join(actual)
    lines = [
        Line(wording.place(mismatch), indent),
        Line(f"expected {first}", indent + 2),
        Line(f"actual   {second:<{len(first)}}   {distance(mismatch)}", indent + 2),
    ]
    if expected.differing or actual.differing:
        before = max(columns(expected.same), columns(actual.same))
        length = max(len(expected.differing), len(actual.differing))
        carets = "^" * (1 if mismatch.ulps is None else length)
        lines.append(Line(carets, indent + len("  expected ") + before, "bad"))
    if hint := wording.hint(mismatch):
        lines.append(Line(hint, indent + 2))
    return lines
