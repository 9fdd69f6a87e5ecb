#!/usr/bin/env python3
"""Rewrite the docs' tables of operations and deviations from their declarations."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from conformance import files
from reference.arithmetic.sums import PLACES
from reference.deviations import catalogue
from reference.deviations.deviation import AddedSum
from reference.deviations.same import SAME
from reference.operations import operations

DOCS = Path(__file__).resolve().parents[1] / "docs"
TABLE = re.compile(r"(<!-- table: (\w+) ?(\w*) -->\n).*?(<!-- end -->)", re.DOTALL)


def code(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def operation_rows(profile: str) -> Iterator[list[str]]:
    yield ["Operation", "Input", "Output", "Uses"]
    for each in operations().values():
        if each.profile == profile:
            fields = (code(s["properties"]) for s in (each.input_schema, each.output_schema))
            yield [code([each.name]), *fields, code(each.uses)]


def deviation_rows(kind: str) -> Iterator[list[str]]:
    yield ["Deviation", "What the port does", "Seen in"]
    for each in catalogue().values():
        if each.kind == kind and "@" not in each.name:
            yield [code([each.name]), each.description, each.seen_in]


def place_rows(_: str) -> Iterator[list[str]]:
    yield ["Place", "Where", "For"]
    families = {"kahan-sum": "sums", "running-mean": "means", "fused-multiply-add": "fusing"}
    known = catalogue()
    for place in sorted(PLACES, key=lambda place: place.name):
        kinds = (kind for name, kind in families.items() if f"{name}@{place.name}" in known)
        only = f", with `{place.shows_with}`" if isinstance(place, AddedSum) else ""
        yield [code([f"@{place.name}"]), place.what + only, ", ".join(kinds)]


def same_rows(_: str) -> Iterator[list[str]]:
    yield ["Deviations", "Why"]
    yield from ([code(names), why] for names, why in SAME.items())


ROWS = {
    "operations": operation_rows,
    "deviations": deviation_rows,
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
            files.replace(path, updated(page))
            print(f"Updated {path.relative_to(DOCS.parent)}")
