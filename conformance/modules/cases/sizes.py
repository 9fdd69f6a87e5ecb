"""Inputs that give each number of a function a large, a negative and a tiny value."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from conformance.fuzzing.shrinking.parts import Part, replaced
from conformance.modules.cases.numbers import LARGEST
from conformance.modules.cases.supply import Supply
from conformance.modules.cases.vetting import Vetted
from conformance.ports.answer import Output
from conformance.suite import Example
from conformance.suite.schemas import Schema
from conformance.values import Json, Path

WORD = 2**32
TRIES = 8
"""For one number and one size."""
LARGEST_COUNT = 2_000
"""Of a number that can't grow freely. Compiled code hides its cost, and every replay pays it."""
LEAST_LINES = 300
"""A case may run so many lines, or twice those of its start. A large count costs far more."""


class Size(NamedTuple):
    """`whole` and `real` are the values to try, mildest first, and `has` knows one of this size.

    `lost` is what a port that can't hold such a value may have in its place.
    """

    name: str
    whole: tuple[int, ...]
    real: tuple[float, ...]
    has: Callable[[float], bool]
    lost: Callable[[float], float]


SIZES = (
    Size(
        "large",
        (101, 1_237, 70_001, WORD + 11),
        (101.3, 1_237.3, 70_001.3, WORD + 11.3),
        lambda x: x >= WORD,
        lambda x: x % WORD if x >= WORD else type(x)(1),
    ),
    Size("negative", (-1, -7), (-0.3, -7.3), lambda x: x <= -1, abs),
    Size("tiny", (), (1.3e-4, 1.3e-8, 1.3e-17), lambda x: 0 < x < 1e-16, lambda _: 0.0),
)


class Sizes:
    """A port may go wrong at such values in a way that no deviation foresees."""

    def __init__(self, supply: Supply) -> None:
        self._supply = supply

    def missing(
        self, cases: Sequence[Vetted], others: Sequence[Vetted]
    ) -> Iterator[tuple[Example, Vetted]]:
        """What the `cases` lack, made from the `others` by moving one number."""
        known = self._by_role(cases)
        for role, starts in self._by_role([*others, *cases]).items():
            for size in SIZES:
                had = [each for each in known[role] if size.has(each[1].value)]
                if any(self._tells(*each, size) for each in had[:TRIES]):
                    continue
                if found := self._best(starts, size, or_any=not had):
                    why = f"Has a {size.name} value in `{role}`."
                    yield Example(size.name, why, found.input), found

    def _by_role(self, inputs: Sequence[Vetted]) -> dict[str, list[tuple[Vetted, Part]]]:
        """The items of a list have one role, for which its first and last stand."""
        schema = self._supply.inputs.schema
        found: dict[str, list[tuple[Vetted, Part]]] = defaultdict(list)
        for vetted in (each for each in inputs if isinstance(each.answer, Output)):
            own = defaultdict(list)
            for role, part in _numbers(schema, schema, vetted.input, (), ""):
                own[role.lstrip(".")].append((vetted, part))
            for role, each in own.items():
                found[role] += each[:1] + each[1:][-1:]
        return found

    def _best(
        self, starts: Sequence[tuple[Vetted, Part]], size: Size, or_any: bool
    ) -> Vetted | None:
        """One whose answer depends on the size, if any does, and then the most extreme."""
        best, best_rank = None, (not or_any, -1)
        for start, part in starts[:: max(1, len(starts) // TRIES)][:TRIES]:
            values = _values(size, part)
            if reached := self._climbed(start, part, values):
                vetted, moved = reached[-1]
                rank = self._tells(vetted, moved, size), len(reached)
                if rank > best_rank:
                    best, best_rank = vetted, rank
                if rank[0] and (len(reached) == len(values) or vetted.cost > start.cost):
                    break
        return best

    def _climbed(
        self, start: Vetted, part: Part, values: Sequence[float]
    ) -> list[tuple[Vetted, Part]]:
        """Step by step, since a count of a billion would hang or fill the memory."""
        supply, most_lines = self._supply, max(LEAST_LINES, 2 * start.cost)
        is_risky = supply.has_been_fatal and part.path[0] not in supply.inputs.wide
        reached: list[tuple[Vetted, Part]] = []
        for value in values:
            skipped = is_risky and type(value) is int and value > LARGEST_COUNT
            vetted = None if skipped else self._with(start, part.path, value)
            if not (vetted and vetted.answer) or vetted.cost > most_lines:
                return [each for each in reached if each[1].value <= LARGEST_COUNT]
            if isinstance(vetted.answer, Output):
                reached.append((vetted, part._replace(value=value)))
        return reached

    def _tells(self, vetted: Vetted, part: Part, size: Size) -> bool:
        return self._with(vetted, part.path, size.lost(part.value)).answer != vetted.answer

    def _with(self, start: Vetted, path: Path, value: float) -> Vetted:
        return self._supply.vet(replaced(dict(start.input), {path: value}), reported=False)


def _values(size: Size, part: Part) -> list[float]:
    """A bound stands in for the values beyond it, unless it is of another size altogether."""
    whole, schema = type(part.value) is int, part.schema
    low, high = schema.get("minimum", -LARGEST), schema.get("maximum", LARGEST)
    if (limit := schema.get("exclusiveMinimum")) is not None:
        low = limit + (1 if whole else abs(limit) / 1000 or math.ulp(0))
    if (limit := schema.get("exclusiveMaximum")) is not None:
        high = limit - (1 if whole else abs(limit) / 1000 or math.ulp(0))
    values = []
    for wanted in size.whole if whole else size.real:
        value = min(max(wanted, low), high)
        if step := schema.get("multipleOf"):
            value = value // step * step
        if value * wanted > 0 and abs(value) < 2 * abs(wanted):
            values.append(int(value) if whole else float(value))
    return list(dict.fromkeys(values))


def _numbers(
    root: Schema, schema: Schema, value: Json, path: Path, role: str
) -> Iterator[tuple[str, Part]]:
    """Each number with its role, such as `.items[].price`, and with the schema that bounds it."""
    if "$ref" in schema:
        schema = root["$defs"][schema["$ref"].rpartition("/")[2]]
    if options := schema.get("anyOf") or schema.get("oneOf"):
        for option in options:
            yield from _numbers(root, option, value, path, role)
    elif isinstance(value, list) and schema.get("type", "array") == "array":
        fixed = schema.get("prefixItems", ())
        for at, item in enumerate(value):
            own, name = (fixed[at], at) if at < len(fixed) else (schema.get("items") or {}, "")
            yield from _numbers(root, own, item, (*path, at), f"{role}[{name}]")
    elif isinstance(value, dict) and schema.get("type", "object") == "object":
        named, rest = schema.get("properties", {}), schema.get("additionalProperties")
        for key, item in value.items():
            own = named.get(key, rest if isinstance(rest, dict) else {})
            inner = f"{role}.{key}" if key in named else f"{role}[]"
            yield from _numbers(root, own, item, (*path, key), inner)
    elif type(value) in (int, float) and not {"enum", "const"} & schema.keys():
        kind = "integer" if type(value) is int else "number"
        if schema.get("type", kind) in (kind, "number"):
            yield role, Part(path, value, schema)
