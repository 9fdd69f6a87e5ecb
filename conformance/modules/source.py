"""A module's source: its places, and the deviations that are derived from them."""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from pathlib import Path
from types import ModuleType
from typing import Any

from conformance.modules.places.place import Family, Function, SourcePlace, attempted
from conformance.modules.rewriting.statements import Rewriter
from conformance.modules.running.state import State
from conformance.suite.deviation import Deviation, Everywhere
from conformance.suite.steps import AnyStep

LONGEST_QUOTE = 100

SOURCES: list["Source"] = []
"""Every module that has been rewritten."""


class Source:
    """`label` names the file in reports. `prefix` comes before a function's name in a place's."""

    def __init__(self, path: Path, text: str, label: str, prefix: str) -> None:
        self.path, self.text, self.label, self.prefix = path, text, label, prefix
        self._lines = text.split("\n")
        self.places: list[SourcePlace] = []
        self.namespace: dict[str, Any] = {}
        self.state = State({})

    def run(self, module: ModuleType) -> None:
        """Runs the rewritten code as the module's own."""
        tree = ast.parse(self.text, str(self.path))
        rewriter = Rewriter(tree)
        self.places = sorted(rewriter.places, key=lambda place: place.spot[1:])
        self.namespace = vars(module)
        self.namespace.update(rewriter.globals, __tree__=tree)
        exec(compile(tree, str(self.path), "exec", dont_inherit=True), self.namespace)
        self.state = State(self.namespace)
        SOURCES.append(self)

    @cached_property
    def tree(self) -> ast.Module:
        """As it was written."""
        return ast.parse(self.text)

    def quoted(self, number: int) -> str:
        line = self._lines[number - 1].strip()
        return line if len(line) <= LONGEST_QUOTE else f"{line[:LONGEST_QUOTE]}..."

    @cached_property
    def members(self) -> list[tuple[Family, Deviation]]:
        """NAME@function for a family's first in a function, then NAME@function.2 and so on."""
        counts, found = Counter[str](), []
        for place in self.places:
            quote = self.quoted(place.spot.line)
            for family, function, words in place.ways:
                name = f"{family.name}@{self.prefix}{place.spot.function}"
                counts[name] += 1
                deviation = Deviation(
                    name if counts[name] == 1 else f"{name}.{counts[name]}",
                    family.kind,
                    f"{(words or family.description).removesuffix('.')}, in `{quote}`.",
                    family.fix,
                    {place.step: partial(attempted, function)},
                    family.seen_in,
                    where=f"{self.label}:{place.spot.line}",
                )
                found.append((family, deviation))
        return found


def deviations_of(sources: Iterable[Source]) -> Iterator[Deviation]:
    everywhere: dict[Family, dict[AnyStep, Function]] = defaultdict(dict)
    for family, deviation in (member for source in sources for member in source.members):
        yield deviation
        for step, way in deviation.replaces.items() if family.everywhere else ():
            everywhere[family].setdefault(step, way)
    for each, replaces in everywhere.items():
        yield Everywhere(each.name, each.kind, each.description, each.fix, replaces, each.seen_in)
