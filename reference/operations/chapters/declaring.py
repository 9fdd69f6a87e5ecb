"""What the declarations of this profile share."""

import importlib
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any

from conformance.suite import Draw, Example, Input, Json, Operation, schemas
from conformance.suite.schemas import Schema

SEED: Schema = {**schemas.SEED, "minimum": 0}
SHARE: Schema = {**schemas.NUMBER, "minimum": 0, "maximum": 1}
NATURAL: Schema = {**schemas.COUNT, "minimum": 0}
POSITIVE: Schema = {**schemas.COUNT, "minimum": 1}
STRING: Schema = {**schemas.TEXT, "title": "data"}
STRINGS = schemas.array(STRING)
TABLE = schemas.array(schemas.NUMBERS)

FEW, MANY = 400, 20_000
"""The most cells in a random input: of an operation that iterates, and of one that doesn't."""

LONG_SEED = 6
"""One at which no operation refuses its input."""

_MODULES = f"{__name__.removesuffix('.operations.chapters.declaring')}.chapters"

Cases = Iterable[tuple[Any, ...]]
"""Each is a slug, a reason, and the input's fields in order."""


def declared(
    function: str,
    summary: str,
    *,
    uses: tuple[str, ...],
    takes: Mapping[str, Schema],
    gives: Mapping[str, Schema],
    cases: Cases,
    refusals: Cases = (),
    generate: Callable[[Draw], tuple[Json, ...]],
    most_cells: int = MANY,
    settles: Callable[[Input], bool] = lambda fields: True,
    order_only: tuple[str, ...] = (),
    longer: int = 10,
) -> Operation:
    """`function` is MODULE.NAME. It is imported when first called, since rewriting takes time."""
    module, name = function.split(".")

    @cache
    def served() -> Callable[..., Json]:
        from conformance.modules import operation_of

        plain = getattr(importlib.import_module(f"{_MODULES}.{module}"), name)
        return operation_of(plain, longer).function

    def named(values: Iterable[Json]) -> Input:
        return dict(zip(takes, values, strict=True))

    def examples() -> Iterable[Example]:
        for refused, listed in ((False, cases), (True, refusals)):
            yield from (Example(slug, why, named(rest), refused) for slug, why, *rest in listed)
        long = Draw(Draw.seeded(LONG_SEED).integer, most=20, long=100)
        yield Example(
            "long", "Is random, with too many rows to pass by luck.", named(generate(long))
        )

    return Operation(
        name=name,
        profile="chapters",
        summary=summary,
        uses=uses,
        input_schema=schemas.record(**takes),
        output_schema=schemas.record(**gives),
        function=lambda **fields: served()(**fields),
        examples=examples,
        generate=lambda draw: named(generate(draw)),
        admits=lambda fields: _cells([*fields.values()]) <= most_cells and settles(fields),
        order_only=order_only,
    )


def _cells(value: Json) -> int:
    return sum(map(_cells, value)) if isinstance(value, list) else 1


def column(*values: float | None) -> list[list[float | None]]:
    """A table of one column."""
    return [[value] for value in values]


def measurements(draw: Draw, count: int, width: int) -> list[list[float]]:
    """A table of like magnitudes, on which an iteration settles soon."""
    most, exponent = draw.choice(((9, 0), (99, -1), (999, -2)))
    return [[draw.decimal(-most, most, exponent) for _ in range(width)] for _ in range(count)]
