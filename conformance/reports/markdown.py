"""Markdown for a job summary. Foreign text goes in code, where no link, mention or tag is made."""

import re
from collections.abc import Iterable, Iterator, Sequence

from conformance.reports import wording
from conformance.reports.causes import Account, account
from conformance.reports.grouping import groups
from conformance.reports.leftovers import Sentence
from conformance.reports.lines import Detail, failure_lines, joined, port_log_lines
from conformance.reports.matrix import Cell, matrix
from conformance.reports.notes import port_notes
from conformance.reports.text import inline, passage
from conformance.result import PortResult, Result

MAX_BYTES = 60_000
"""Small enough for a pull request's comment too, which takes 65,536 characters."""

_DETAILS = [Detail(12, 6, 20), Detail(6, 3, 10), Detail(3, 1, 6), Detail(1, 1, 3)]
_VERDICTS = {"pass": "✅ pass", "fail": "❌ fail", "error": "⚠️ error"}
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~$#@!]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=\d)[.)](?= )", re.I)
_MORE = "Not everything is shown. `--html FILE` and `--json FILE` have the rest."


def render(result: Result) -> str:
    """Ports that fail come first, so that they are the last to be cut."""
    ports = sorted(result.ports, key=lambda port: port.ok)
    blocks = [f"## Conformance: {wording.overall(result)}"]
    blocks += _verdicts(ports)
    blocks += _matrix(result) if len(ports) > 1 else []
    told = [port for port in ports if not port.ok or port_notes(port)]
    complete = True
    for index, port in enumerate(told):
        room = MAX_BYTES - _size([*blocks, _MORE])
        for detail in _DETAILS:
            section, whole = _section(port, detail)
            if _size(section) <= room / (len(told) - index):
                break
        fits = _size(section) <= room
        blocks += section if fits else []
        complete &= whole and fits
    return "\n\n".join(blocks if complete else [*blocks, _MORE]) + "\n"


def _verdicts(ports: Sequence[PortResult]) -> list[str]:
    rows = (
        [_name(port.name), _VERDICTS[wording.verdict(port)], _escape(wording.port_summary(port))]
        for port in ports
    )
    return _table(["Port", "Verdict", "Cases"], rows)


def _matrix(result: Result) -> list[str]:
    rows = ([_name(op), *map(_cell, cells)] for op, cells in matrix(result).items())
    return _table(["Operation", *(_name(port.name) for port in result.ports)], rows)


def _cell(cell: Cell) -> str:
    return f"❌ **{cell.text}**" if cell.failing and not cell.unsupported else cell.text


def _section(port: PortResult, detail: Detail) -> tuple[list[str], bool]:
    blocks = [f"### {_code(inline(port.name))}"]
    if extent := wording.port_extent(port):
        blocks.append(f"{extent}.")
    if said := [*wording.problems(port), *map(passage, port_notes(port))]:
        blocks.append(_fence("\n".join(said)))
    if found := account(port):
        blocks += _cause(found)
    lines, whole = failure_lines(groups(port), detail)
    if lines := lines + port_log_lines(port, detail.log):
        blocks += ["<details><summary>Failures</summary>", _fence(joined(lines)), "</details>"]
    return (blocks if len(blocks) > 1 else []), whole


def _cause(found: Account) -> Iterator[str]:
    if found.headline:
        yield f"**{_escape(found.headline)}**"
    for table in found.tables:
        rows = (
            [
                _name(row.name),
                _escape(row.description) + f" **Fix:** {_escape(row.fix)}" * bool(row.fix),
                f"{len(row.cases):,}",
            ]
            for row in table.rows
        )
        yield from _table([table.heading, "Deviation", "Cases"], rows)
    if found.remarks:
        yield _escape(" ".join(found.remarks))
    if found.findings:
        yield "\n".join(f"- {_sentence(each)}" for each in found.findings)
    yield from map(_sentence, found.advice)


def _sentence(sentence: Sentence) -> str:
    command = sentence.command and _code(inline(sentence.command, 3000))
    return f"{_escape(sentence.labelled)} {command}".rstrip()


def _table(header: list[str], rows: Iterable[list[str]]) -> list[str]:
    """As many rows as fit in a quarter of the summary, and a count of the others."""
    head = [f"| {' | '.join(header)} |", "|---" * len(header) + "|"]
    body = [f"| {' | '.join(row)} |" for row in rows]
    room, kept = MAX_BYTES // 4 - _size(head), 0
    while kept < len(body) and (room := room - _size([body[kept]])) >= 0:
        kept += 1
    table = ["\n".join(head + body[:kept])] if kept else []
    rest = len(body) - kept
    return [*table, f"{wording.counted(rest, 'row')} left out."] if rest else table


def _size(blocks: Iterable[str]) -> int:
    return sum(len(block.encode()) + 2 for block in blocks)


def _escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def _name(text: str) -> str:
    """For a table, where a bar ends the cell even inside code."""
    return _code(inline(text, 60)).replace("|", r"\|")


def _code(text: str) -> str:
    ticks = _ticks(text, 1)
    space = " " if len(ticks) > 1 or not text else ""
    return f"{ticks}{space}{text}{space}{ticks}"


def _fence(text: str) -> str:
    ticks = _ticks(text, 3)
    return f"{ticks}text\n{text}\n{ticks}"


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
