"""The words for what a plain module's cases leave out."""

import ast
import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from conformance.modules.hints import NO_HINTS
from conformance.modules.source import Source
from conformance.values import Input

LONGEST_INPUT = 80
MOST_LINES = 20


def of_unserved(reasons: Mapping[str, str]) -> list[str]:
    bare = ", ".join(name for name, reason in reasons.items() if reason == NO_HINTS)
    said = [f"{name} is not served: {why}." for name, why in reasons.items() if why != NO_HINTS]
    return said + [f"Not served, for want of type hints: {bare}."] * bool(bare)


def of_troubles(name: str, troubles: Mapping[str, Input]) -> Iterator[str]:
    for trouble, fields in troubles.items():
        text = json.dumps(fields, ensure_ascii=False)
        shown = text if len(text) <= LONGEST_INPUT else f"{text[:LONGEST_INPUT]}..."
        yield f"No case where {name} {trouble}, as on {shown}"


def of_giving_up(name: str) -> str:
    return (
        f"The search for cases of {name} ended early, since inputs hang or crash it. "
        "Bound its parameters, as in Annotated[int, Le(100)]."
    )


def of_unreached(
    statements: Iterable[tuple[Source, ast.stmt]], reached: Collection[tuple[str, int]], own: Path
) -> Iterator[str]:
    """`own` is the file for the user's cases."""
    missed = defaultdict(set)
    for source, node in statements:
        span = range(node.lineno, (node.end_lineno or node.lineno) + 1)
        if not any((str(source.path), line) in reached for line in span):
            missed[source.label].add(node.lineno)
    for label, lines in sorted(missed.items()):
        numbers = ", ".join(map(str, sorted(lines)[:MOST_LINES]))
        numbers += f" and {len(lines) - MOST_LINES} more" * (len(lines) > MOST_LINES)
        yield f"No case reaches {label}, line{'s' * (len(lines) > 1)} {numbers}. Add one to {own}."
