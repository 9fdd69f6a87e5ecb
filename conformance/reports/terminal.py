"""The report on a terminal: what to do first, and no more than fits on a screen."""

import os
import shlex
import shutil
import sys
from collections.abc import Sequence

import click

from conformance.reports import wording
from conformance.reports.account_lines import Depth, account_lines, brief_lines, sentence_lines
from conformance.reports.causes import account
from conformance.reports.grouping import Group, groups
from conformance.reports.lines import (
    WHOLE_CASE,
    Detail,
    Line,
    Tone,
    case_lines,
    failure_lines,
    joined,
    port_log_lines,
    rows,
)
from conformance.reports.matrix import Cell, matrix
from conformance.reports.notes import port_notes
from conformance.reports.text import columns, inline, passage
from conformance.result import CaseResult, PortResult, Result, Status

SCREEN = 40
"""The lines that a port's report aims to stay within. Several failing ports share them."""

_CROWD = 4
"""From this many failing ports on, each is told in brief."""

_DETAILS = [
    Detail(8, 12, 20),
    Detail(6, 6, 12),
    Detail(4, 4, 8),
    Detail(4, 2, 8),
    Detail(4, 1, 6),
    Detail(3, 1, 6),
    Detail(2, 1, 4),
    Detail(1, 1, 3),
]
_FITS = [
    *((Depth.EVERY_FIX, detail) for detail in _DETAILS),
    (Depth.WHOLE_DESCRIPTION, _DETAILS[-1]),
    (Depth.ONE_LINE, _DETAILS[-1]),
]
_BRIEF = Detail(0, 1, 3)
_TONES: dict[bool | None, Tone] = {True: "good", False: "bad", None: "faint"}
_COLOURS = {"good": "green", "bad": "red"}


def show(result: Result) -> None:
    """Print the report, in colour only on a terminal."""
    colour, width = _screen()
    click.echo(render(result, colour=colour, width=width), nl=False, color=colour)


def show_lines(lines: Sequence[Line]) -> None:
    colour, width = _screen()
    painted = (_paint(text, tone, colour) for text, tone in rows(lines, width))
    click.echo("\n".join(painted), color=colour)


def _screen() -> tuple[bool, int]:
    """Whether standard output takes colour, and its width."""
    if not sys.stdout.isatty():
        return False, 100
    colour = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return colour, min(shutil.get_terminal_size().columns, 120)


def render(result: Result, *, colour: bool = False, width: int = 100) -> str:
    failing = sum(not port.ok for port in result.ports)
    lines: list[Line] = []
    for port in result.ports:
        head = _head(port, total=len(result.ports) > 1 or len(port.cases) > 1)
        if port.ok:
            lines += head
        elif len(result.ports) == 1:
            lines += _fitted(port, head, SCREEN, width)
        else:
            crowded = failing >= _CROWD
            told = (
                _brief(port, head) if crowded else _fitted(port, head, SCREEN // failing, width - 2)
            )
            lines += head + [_inset(line) for line in told[len(head) :] if line.text]
    if failing >= _CROWD:
        lines.append(Line("More: --port NAME, --only GLOB, --html FILE", tone="faint"))
    printed = [_paint(text, tone, colour) for text, tone in rows(lines, width)]
    if len(result.ports) != 1:
        printed += _matrix_rows(result, width, colour)
        printed.append(_paint(f"{wording.overall(result)}.", _TONES[result.ok], colour))
    return "\n".join(printed) + "\n"


def describe(result: CaseResult) -> str:
    """One case, in the report's words."""
    return joined(case_lines(result, WHOLE_CASE))


def describe_explanation(port: PortResult) -> str:
    """The cause of a port's mismatches, in the report's words. Empty if none was looked for."""
    found = account(port)
    return joined(account_lines(found) + sentence_lines(found.advice)) if found else ""


def _head(port: PortResult, *, total: bool) -> list[Line]:
    """What is said of a port however little room there is. A lone case gives its own total."""
    lines = [Line(f"{inline(port.name)}: {wording.port_summary(port)}", tone=_TONES[port.ok])]
    lines += [Line(problem, 2, "bad") for problem in wording.problems(port)]
    if total and (extent := wording.port_extent(port)):
        lines.append(Line(f"{extent}.", 2))
    return lines + [Line(passage(note), 2) for note in port_notes(port)]


def _fitted(port: PortResult, head: list[Line], room: int, width: int) -> list[Line]:
    """The most detail that fits in the room, and never less than one example."""
    found, failures = account(port), groups(port)
    for depth, detail in _FITS:
        lines = list(head)
        if found:
            lines += _paragraph(account_lines(found, depth, width))
            lines += _paragraph(sentence_lines(found.advice))
        body, complete = failure_lines(failures, detail)
        body += port_log_lines(port, detail.log)
        cut = bool(found and found.tables and depth < Depth.EVERY_FIX)
        body += _pointers(port, failures, fixes=cut) if cut or not complete else []
        lines += [Line()] * bool(failures) + body
        # A case that was asked for alone is worth a little scrolling, to see it whole.
        if (complete and len(port.cases) == 1) or sum(1 for _ in rows(lines, width)) <= room:
            break
    return lines


def _brief(port: PortResult, head: list[Line]) -> list[Line]:
    found, failures = account(port), groups(port)
    cause = brief_lines(found) if found else []
    if found:
        told = (Status.DIFFER, Status.UNSUPPORTED)
        failures = [group for group in failures if group.cases[0].status not in told]
    body, _ = failure_lines(failures, _BRIEF)
    return head + cause + body + port_log_lines(port, _BRIEF.log)


def _paragraph(lines: list[Line]) -> list[Line]:
    return [Line(), *lines] if lines else []


def _inset(line: Line) -> Line:
    return line._replace(indent=line.indent + 2)


def _pointers(port: PortResult, failures: list[Group], *, fixes: bool) -> list[Line]:
    """Where to see what was left out, which may include some causes' `fixes`."""
    show = passage(port.show_command)
    cause = [f"{show} NAME for a cause's fix"] * bool(fixes and show)
    if len(port.cases) == 1 or not show:
        texts = ["More: --html FILE or --json FILE", *cause]
    elif not failures or (port.explanation and port.explanation.unexplained):
        # The explanation has given the command for the first case.
        texts = [f"More: --only GLOB, --html FILE, or {''.join(cause) or '--json FILE'}"]
    else:
        command = f"{show} {passage(shlex.quote(failures[0].cases[0].case.id))}"
        texts = [f"More: --only GLOB, --html FILE, or {command}", *cause]
    return [Line(text, 6 * bool(number), "faint") for number, text in enumerate(texts)]


def _matrix_rows(result: Result, width: int, colour: bool) -> list[str]:
    """Ports go across, in as many bands as the width needs."""
    cells = matrix(result)
    if not cells:
        return []
    labels = ["", *(inline(op, 30) for op in cells), "verdict"]
    margin = max(map(columns, labels))
    bands: list[list[str]] = []
    used = width
    for index, port in enumerate(result.ports):
        column: list[tuple[str, Tone]] = [(inline(port.name, 30), "strong")]
        column += [(row[index].text, _cell_tone(row[index])) for row in cells.values()]
        column.append((wording.verdict(port), _TONES[port.ok]))
        size = 2 + max(columns(text) for text, _ in column)
        if used + size > width:
            bands.append([label + " " * (margin - columns(label)) for label in labels])
            used = margin
        used += size
        for row, (text, tone) in enumerate(column):
            bands[-1][row] += " " * (size - columns(text)) + _paint(text, tone, colour)
    return [row for band in bands for row in ("", *band)]


def _cell_tone(cell: Cell) -> Tone:
    return "plain" if cell.unsupported else _TONES[cell.passes]


def _paint(text: str, tone: Tone, colour: bool) -> str:
    if not colour or tone == "plain" or not text:
        return text
    return click.style(
        text, fg=_COLOURS.get(tone), bold=tone == "strong" or None, dim=tone == "faint" or None
    )
