#!/usr/bin/env python3
"""Rewrite the docs' tables of operations and deviations from their declarations."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from conformance.files import writing
from conformance.suite.sums import AddedSum, PartOfSum, Place, RunningTotal
from reference import SUITE
from reference.chapter_deviations import DECLARED
from reference.deviations.same import SAME

DOCS = Path(__file__).resolve().parents[1] / "docs"
NUMBER = re.compile(r"\b\d+\b")
TABLE = re.compile(r"(<!-- table: (\w+) ?(\w*) -->\n).*?(<!-- end -->)", re.DOTALL)


def code(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def operation_rows(profile: str) -> Iterator[list[str]]:
    yield ["Operation", "Input", "Output", "Uses"]
    for each in SUITE.operations.values():
        if each.profile == profile:
            fields = (code(s["properties"]) for s in (each.input_schema, each.output_schema))
            yield [code([each.name]), *fields, code(each.uses)]


def deviation_rows(kind: str) -> Iterator[list[str]]:
    """Deviations whose descriptions differ only in a number share a row."""
    yield ["Deviation", "What the port does", "Seen in"]
    families = defaultdict(list)
    for each in SUITE.about().deviations.values():
        if each.kind == kind and "@" not in each.name:
            generic = each.name.startswith("print-") or each.name.endswith("-lane-sum")
            families[NUMBER.sub("N", each.description) if generic else each.name].append(each)
    for description, (first, *more) in families.items():
        if more:
            seen = (f"{code([d.name])}: {d.seen_in}" for d in (first, *more) if d.seen_in)
            yield [code(d.name for d in (first, *more)), description, "; ".join(seen)]
        else:
            needs = f" Shows with, say, `{first.shows_with}`." if first.shows_with else ""
            yield [code([first.name]), first.description + needs, first.seen_in]


def chapter_rows(_: str) -> Iterator[list[str]]:
    yield ["Deviation", "Kind", "What the port does", "Seen in"]
    yield from ([code([each.name]), each.kind, each.description, each.seen_in] for each in DECLARED)


def place_rows(_: str) -> Iterator[list[str]]:
    yield ["Place", "Where", "For"]
    families = {"kahan-sum": "sums", "running-mean": "means", "fused-multiply-add": "fusing"}
    known = SUITE.about().deviations
    places = {each for each in SUITE.declarations if isinstance(each, Place)}
    for place in sorted(places, key=lambda place: place.name):
        kinds = [kind for name, kind in families.items() if f"{name}@{place.name}" in known]
        if place.short:
            kinds[0] += " (2, 3, 4 or 8 lanes)"
        yield [code([f"@{place.name}"]), place.what + condition(place), ", ".join(kinds)]


def condition(place: Place) -> str:
    if isinstance(place, AddedSum):
        return f", with, say, `{place.shows_with}`"
    if isinstance(place, PartOfSum):
        return f"; part of `@{place.whole.name}`"
    return "; a sum applies here only by name" if isinstance(place, RunningTotal) else ""


def same_rows(_: str) -> Iterator[list[str]]:
    yield ["Deviations", "Why"]
    yield from ([code(names), why] for names, why in SAME.items())


ROWS = {
    "operations": operation_rows,
    "deviations": deviation_rows,
    "chapters": chapter_rows,
    "places": place_rows,
    "same": same_rows,
}


def updated(page: str) -> str:
    def table(marked: re.Match[str]) -> str:
        header, *rows = ROWS[marked[2]](marked[3])
        lines = (header, ["---"] * len(header), *rows)
        cells = ([cell.replace("|", r"\|") for cell in line] for line in lines)
        return marked[1] + "".join(f"| {' | '.join(line)} |\n" for line in cells) + marked[4]

    return TABLE.sub(table, page)


if __name__ == "__main__":
    for path in sorted(DOCS.rglob("*.md")):
        page = path.read_text(encoding="utf-8")
        if updated(page) != page:
            writing.replace(path, updated(page))
            print(f"Updated {path.relative_to(DOCS.parent)}")
