"""Inputs of the same shape with plainer numbers, and the order in which inputs are simple."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from conformance.fuzzing.shrinking.parts import LONG, Part, closed, opened, parts, replaced, scalars
from conformance.suite import schemas
from conformance.suite.schemas import Schema
from conformance.values import Input, Json, Path

Changes = dict[Path, Json]


class Weight(NamedTuple):
    """`values` counts numbers, labels and cells. Every step of shrinking lowers the whole."""

    values: int
    digits: float


def weight(schema: Schema, fields: Input) -> Weight:
    values = scalars(opened(schema, fields))
    counts = Counter(zip(map(type, values), values, strict=True))
    return Weight(len(values), math.fsum(_cost(value) * n for (_, value), n in counts.items()))


def _leaves(schema: Schema, fields: Input) -> list[Part]:
    return [part for part in parts(schema, fields) if not isinstance(part.value, list | dict)]


def _cost(value: Json) -> float:
    if type(value) is int:
        return math.log10(1 + abs(value)) + (value < 0)
    if isinstance(value, float):
        return len(repr(value)) - 3 + (value % 1 != 0) / 2 + math.log10(1 + abs(value)) / 100
    return 0


def simpler(schema: Schema, fields: Input) -> Iterator[Input]:
    """Whole fields and columns first, then equal numbers together, then one at a time.

    A number keeps its type, since labels are compared strictly.
    """
    whole = opened(schema, fields)
    numbers = [
        p for p in _leaves(schema, whole) if type(p.value) is int or isinstance(p.value, float)
    ]
    by_field = _grouped(numbers, lambda part: part.path[0])
    by_column = _grouped(numbers, lambda part: (part.path[0], part.path[2:]))
    by_value = _grouped(numbers, lambda part: repr(part.value))
    together = [numbers, *by_field, *by_column]
    together += [half for g in by_column for half in (g[: len(g) // 2], g[len(g) // 2 :])]
    alike = [*(group for group in by_value if len(group) > 1), *([part] for part in numbers)]
    for stage in (map(_in_bulk, together), [_counts_together(numbers)], map(_to_one_value, alike)):
        for turn in zip_longest(*stage):
            for changes in filter(None, turn):
                yield closed(schema, replaced(whole, changes), fields)


def merged(schema: Schema, base: Input, variants: Sequence[Input]) -> Iterator[Input]:
    """Ever more of the changes that `simpler` made to `base`, taken together."""
    whole = opened(schema, base)
    before = {part.path: part.value for part in _leaves(schema, whole)}
    changes: Changes = {}
    for variant in variants:
        after = _leaves(schema, opened(schema, variant))
        own = {p.path: p.value for p in after if p.value != before[p.path]}
        if own.keys() - changes.keys():
            changes = own | changes
            yield closed(schema, replaced(whole, changes), base)


def _grouped(numbers: Sequence[Part], key: Callable[[Part], object]) -> list[list[Part]]:
    groups = defaultdict(list)
    for part in numbers:
        groups[key(part)].append(part)
    return list(groups.values())


def _rounded(digits: int, value: float) -> float:
    rounded = float(f"{value:.{digits}g}") + 0.0
    return rounded if math.isfinite(rounded) else value


def _in_bulk(group: Sequence[Part]) -> Iterator[Changes]:
    """Ranks keep the order and the ties, which is all that many faults need."""
    items = [part for part in group if len(part.path) > 1 and part.schema != schemas.INTEGER]
    ranks = {value: rank for rank, value in enumerate(sorted({part.value for part in items}))}
    ways: list[Callable[[float], float]] = [lambda _: 0, lambda _: 1, ranks.__getitem__, round]
    ways += [partial(_rounded, digits) for digits in (1, 2, 4)]
    for way in ways:
        yield {p.path: (int if type(p.value) is int else float)(way(p.value)) for p in items}


def _counts_together(numbers: Sequence[Part]) -> Iterator[Changes]:
    """One count is often bound to another, as the splits are to the rows."""
    counts = [part for part in numbers if part.schema == schemas.COUNT and part.value > 0]
    yield {part.path: (part.value + 1) // 2 for part in counts}
    yield {part.path: part.value - 1 for part in counts if part.value <= LONG}


def _to_one_value(group: Sequence[Part]) -> Iterator[Changes]:
    value = group[0].value
    options = _plainer_integers(value) if type(value) is int else _plainer_floats(value)
    if group[0].schema == schemas.COUNT and value > LONG:  # It stands for a long list.
        options = (option for option in options if option <= value * 15 / 16)
    for option in dict.fromkeys(options):
        if _cost(option) < _cost(value):
            yield {part.path: option for part in group}


def _plainer_integers(value: int) -> Iterator[int]:
    yield from (*range(9), -1, -value)
    sign, size = (-1 if value < 0 else 1), abs(value)
    yield from (sign << bits for bits in range(3, size.bit_length()))
    yield from (sign * (size - (size >> bits)) for bits in range(1, size.bit_length()))


def _plainer_floats(value: float) -> Iterator[float]:
    yield from (0.0, 1.0, 2.0, 3.0, 0.1, -1.0, abs(value), float(round(value)))
    yield from (_rounded(digits, value) for digits in (1, 2, 3, 5, 8, 12))
    yield float(f"{value:e}".partition("e")[0]) + 0.0
