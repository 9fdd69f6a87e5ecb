"""What `trace` prints: the intermediate values, then the port's answer and its log beside them."""

import json
import linecache
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from conformance.ports.answer import Answer, Output, Refusal
from conformance.reports.lines import Detail, Line, case_lines, log_lines
from conformance.reports.text import clip, inline, passage
from conformance.reports.wording import counted, listed
from conformance.result import Status
from conformance.tracing.entry import Entry, Kind
from conformance.tracing.lineup import Lineup, Pair, origin
from conformance.tracing.trace import Said, Trace
from conformance.values import format_path
from conformance.values.numbers import ulp_distances

WIDTH = 100
ROOM, ROOM_BESIDE_A_PORT = 32, 14
"""Lines for the intermediate values, so that the whole fits on a screen."""

_MOST_SOURCES = 3
_LONGEST_ANSWER = 4000


def trace_lines(trace: Trace, step: str | None, whole: bool) -> list[Line]:
    """`whole` gives every named value a line of its own."""
    under = f", with {listed(trace.deviations)}" * bool(trace.deviations)
    lines = [Line(f"{inline(trace.case.id)}{under}", tone="strong")]
    lines.append(Line(f"input: {_json(dict(trace.case.input), None if whole else WIDTH - 9)}", 2))
    named = (
        trace.within(step) if step else [e for e in trace.entries if e.kind is not Kind.OPERATION]
    )
    lines.append(Line())
    if whole:
        lines += _every_value(named)
    else:
        telling = [each for each in named if each.kind is Kind.VALUE] or named
        lines += _fitted(telling, ROOM_BESIDE_A_PORT if trace.said and not step else ROOM)
    if trace.cut:
        lines.append(Line("The trace ends here, at its limit. Try a smaller case.", 2, "bad"))
    longest = None if whole else _LONGEST_ANSWER if trace.said else 3 * WIDTH
    lines += [Line(), Line(f"reference: {_answer(trace.case.answer, longest)}")]
    if trace.said:
        lines += _answer_lines(trace.said, longest)
        lines += [Line(), *_log_lines(trace, trace.said)]
    return lines


def _fitted(entries: Sequence[Entry], room: int) -> list[Line]:
    """The first few entries of each variable, as many as there is room for."""
    seen: Counter[tuple[str, str]] = Counter()
    turns = []
    for entry in entries:
        seen[entry.variable] += 1
        turns.append(seen[entry.variable])
    # Where even the variables are too many, those that come last are nearest to the answer.
    by_turn = sorted(range(len(entries)), key=lambda at: (turns[at], -at if turns[at] == 1 else at))
    shown = [entries[at] for at in sorted(by_turn[:room])]
    margin = max((len(each.source.function) for each in shown), default=0)
    lines = [Line(_summary(each, margin), 2) for each in shown]
    total = sum(len(each.values) for each in entries)
    if len(shown) < len(entries) or any(line.text.endswith("values)") for line in lines):
        functions = Counter(each.source.function for each in entries)
        names = listed([name for name, _ in functions.most_common()], 5)
        more = f"This is part of {total:,} values. More: --all, or --step NAME, as in {names}."
        lines.append(Line(more, 2, "faint", prose=True))
    return lines or [Line("It computes no intermediate values.", 2)]


def _summary(entry: Entry, margin: int) -> str:
    """One line, with as many of the values as fit."""
    texts = list(map(repr, entry.values[: WIDTH // 3]))
    name = f"{entry.alias} = " * bool(entry.alias) + entry.name
    if any(type(step) is str for path in entry.paths[: len(texts)] for step in path):
        texts = [f"{format_path(p)}: {text}" for p, text in zip(entry.paths, texts, strict=False)]
    else:
        name += _span(entry)
    start = f"{entry.source.function:<{margin}}  {_counters(entry)}{name} = "
    rest = f", ... ({len(entry.values):,} values)"
    count = len(texts)
    while (
        count > 1
        and 2 + len(start + ", ".join(texts[:count]) + rest * (count < len(entry.values))) > WIDTH
    ):
        count -= 1
    return inline(start + ", ".join(texts[:count]) + rest * (count < len(entry.values)), 300)


def _span(entry: Entry) -> str:
    """`[1..4][0]`."""
    axes = zip(*entry.paths, strict=False)
    return "".join(f"[{a[0]}]" if len(set(a)) == 1 else f"[{min(a)}..{max(a)}]" for a in axes)


def _counters(entry: Entry) -> str:
    return "".join(f"{name}={value}  " for name, value in entry.counters.items())


def _one(entry: Entry, item: int) -> str:
    place = format_path(entry.paths[item])
    name = entry.name + "." * bool(place and place[0] != "[") + place
    return inline(f"{entry.alias} = " * bool(entry.alias) + name)


def _every_value(entries: Sequence[Entry]) -> Iterator[Line]:
    margin = max((len(each.source.function) for each in entries), default=0)
    for entry in entries:
        start = f"{entry.source.function:<{margin}}  {_counters(entry)}"
        for item, value in enumerate(entry.values):
            yield Line(f"{start}{_one(entry, item)} = {value!r}", 2)


def _json(value: object, longest: int | None) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if longest is None else clip(text, longest)


def _answer(answer: Answer | None, longest: int | None) -> str:
    if isinstance(answer, Output):
        return _json(answer.value, longest)
    return f"refused: {inline(answer.text)}" if isinstance(answer, Refusal) else "no answer"


def _answer_lines(said: Said, longest: int | None) -> list[Line]:
    lines = [Line(f"port:      {_answer(said.answer, longest)}")]
    lines += [Line(passage(problem), 2, "bad") for problem in said.problems]
    if said.result:
        return [*lines, Line("The answers agree.", tone="good")]
    told = case_lines(said.result, Detail(cases=1, values=1, log=0))
    lines += [line._replace(prose=line.indent == 2) for line in told if not line.prose]
    if said.is_rounding:
        lines.append(Line("Every difference is within its rounding bound.", 2))
    return lines


def _log_lines(trace: Trace, said: Said) -> list[Line]:
    lineup = said.lineup
    count = len(lineup.equal) + len(lineup.short) + len(lineup.near) + len(lineup.strays)
    if not count and said.result:
        return []
    if not count:
        advice = (
            "Its log has no number with a fraction. Print an intermediate value to standard error, "
            "with all its digits, and run this again."
        )
        failed = said.result.status not in (Status.AGREE, Status.DIFFER)
        return [Line(advice, prose=True), *log_lines(said.log if failed else "", 6, 2)]
    lines = [Line(f"Its log has {counted(count, 'number')}: {_tally(lineup)}.", prose=True)]
    if lineup.near:
        lines += _first_near(trace, said, lineup.near[0])
    elif lineup.strays:
        stray = lineup.strays[0]
        lines.append(Line(f"The first that nothing is near is {stray.text}:", tone="strong"))
        lines.append(_log_line(said, stray.line))
    elif lineup.short and not lineup.equal:
        lines.append(Line("Print them with all their digits to see more."))
    elif not said.result:
        entry = trace.entries[max(lineup.equal).place.entry]
        last = f"{entry.name or 'a value'} in {entry.source.function}"
        lines.append(Line(f"The last of them is {inline(last)}. Print other or later values."))
    return lines


def _tally(lineup: Lineup) -> str:
    parts = {
        "equal to the trace": lineup.equal,
        "equal as far as printed": lineup.short,
        "near but not equal": lineup.near,
        "near nothing in it": lineup.strays,
    }
    return ", ".join(f"{len(found):,} {words}" for words, found in parts.items() if found)


def _first_near(trace: Trace, said: Said, pair: Pair) -> list[Line]:
    entry = trace.entries[pair.place.entry]
    value = entry.values[pair.place.item]
    name = _one(entry, pair.place.item) if entry.name else "a value"
    [ulps] = ulp_distances([value], [pair.printed.value])
    gap = f"{ulps:,} ULP" if ulps < 10**9 else f"off by {abs(value - pair.printed.value):.2g}"
    where = f"{entry.source.function}  {_counters(entry)}".strip().replace("  ", ", ")
    sources = dict.fromkeys(origin(trace.entries, each) for each in (pair.place, *pair.rivals))
    lines = [
        f"{Path(file).name}:{line}  {linecache.getline(file, line).strip()}"
        for _, file, line in list(sources)[:_MOST_SOURCES]
    ]
    heading = "The reference computes it at:"
    if len(sources) > 1:
        heading = "Several lines give that value. To tell which, print the variable's name too:"
    return [
        Line(f"The first that is near but not equal is {name}, in {where}:", tone="strong"),
        Line(f"reference {value!r}", 2),
        Line(f"port      {pair.printed.text}   {gap}", 2),
        _log_line(said, pair.printed.line),
        Line(heading),
        *(Line(inline(line), 2) for line in lines),
    ]


def _log_line(said: Said, number: int) -> Line:
    return Line(f"| {inline(said.log.splitlines()[number - 1], WIDTH - 4)}", 2, "faint")
