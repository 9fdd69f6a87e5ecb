"""A case, an explanation and a port's failures as lines of fixed-width text."""

from collections.abc import Iterator, Sequence
from itertools import islice, zip_longest
from typing import Literal, NamedTuple, TypeAlias

from conformance.reports import wording
from conformance.reports.causes import Account
from conformance.reports.grouping import Group
from conformance.reports.text import columns, inline, log_end, passage, plain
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
                import textwrap

                room = max(width - indent, 20)
                parts = textwrap.wrap(row, room, break_on_hyphens=False, break_long_words=False)
            # Wrapping or joining can bring a CI command together, so this comes last.
            yield from ((plain(" " * indent + part).rstrip(), tone) for part in parts)


def joined(lines: Sequence[Line]) -> str:
    return "\n".join(text for text, _ in rows(lines))


def account_lines(account: Account) -> list[Line]:
    lines = [Line(account.headline, tone="strong")]
    for habit in account.habits:
        lines.append(Line(f"{habit.name} ({habit.support})", 2))
        lines.append(Line(habit.description, 4, prose=True))
        lines.append(Line(f"Fix: {habit.fix}", 4, prose=True))
    lines += [Line(remark, 2, prose=True) for remark in account.remarks]
    if account.advice:
        lines.append(Line(f"{account.advice} {account.options}"))
    return lines


def case_lines(result: CaseResult, detail: Detail, indent: int = 0) -> list[Line]:
    inner = indent + 2
    lines = [Line(f"{inline(result.case.id)}: {wording.case_summary(result)}", indent, "strong")]
    if result.case.why and result.status not in (Status.MISSING, Status.UNSUPPORTED):
        lines.append(Line(wording.why(result.case), inner, "faint", prose=True))
    if result.note:
        lines.append(Line(passage(result.note), inner))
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
    """The groups with their examples, and whether that is everything."""
    steps = [group for group in groups if group.op is not None]
    named, unnamed = steps[:_HEADINGS], steps[_HEADINGS:]
    turns = zip_longest(*(group.cases for group in named))
    in_turn = (result for turn in turns for result in turn if result is not None)
    chosen = {id(result) for result in islice(in_turn, detail.cases)}
    for group in groups:
        if group.op is None and group.cases[0].status is not Status.UNSUPPORTED:
            chosen.update(map(id, group.cases[: max(1, detail.cases // 2)]))

    lines: list[Line] = []
    complete = not unnamed
    for group in groups:
        if group.op is not None and not any(group is each for each in named):
            continue
        examples = [result for result in group.cases if id(result) in chosen]
        lines += [Line(group.heading, prose=True)] * bool(group.heading)
        for result in examples:
            lines += case_lines(result, detail, 2)
            complete &= wording.differing_values(result) <= detail.values
        rest = len(group.cases) - len(examples)
        if rest and examples:
            lines.append(Line(f"and {wording.counted(rest, 'more case')}", 2, "faint"))
        complete &= not rest
        if unnamed and group is named[-1]:
            others = wording.listed([f"{each.op} ({len(each.cases):,})" for each in unnamed], 8)
            lines.append(Line(f"Also differing: {others}.", prose=True))
    return lines, complete


def _mismatch_lines(mismatch: Mismatch, indent: int) -> list[Line]:
    expected, actual = marked(mismatch)
    first, second = "".join(expected), "".join(actual)
    lines = [
        Line(wording.place(mismatch), indent),
        Line(f"expected {first}", indent + 2),
        Line(f"actual   {second:<{len(first)}}   {wording.distance(mismatch)}", indent + 2),
    ]
    if expected.differing or actual.differing:
        before = max(columns(expected.same), columns(actual.same))
        length = max(len(expected.differing), len(actual.differing))
        carets = "^" * (1 if mismatch.ulps is None else length)
        lines.append(Line(carets, indent + len("  expected ") + before, "bad"))
    if mismatch.hint:
        lines.append(Line(wording.hint(mismatch), indent + 2))
    return lines
