"""The endless sequence of inputs that a seed stands for, and which inputs may be asked at all."""

import hashlib
import json
import math
from collections.abc import Iterator

import numpy as np

from conformance.fixtures.case import Case
from conformance.fuzzing.shrinking.parts import Part, parts, replaced
from conformance.ports.answer import Output, Refusal
from conformance.suite import schemas
from conformance.suite.draw import Draw
from conformance.suite.operation import Operation
from conformance.suite.refusing import Refused, Unsettled
from conformance.suite.validation import problem
from conformance.values import Input, Json

TURNS = ((6, 0), (200, 70), (12, 12), (40, 12))
"""The longest list and the percentage of long ones, in turn. Short inputs shrink furthest."""


def numbered_draw(op: str, seed: int, number: int, most: int, long: int) -> Draw:
    """It depends on nothing else, so a seed gives the same whatever else is selected."""
    digest = hashlib.sha256(f"{seed} {op} {number}".encode()).digest()
    return Draw(Draw.seeded(int.from_bytes(digest)).integer, most, long)


def case_id(op: str, seed: int, number: int) -> str:
    return f"{op}/seed-{seed}-input-{number}"


def random_input(operation: Operation, seed: int, number: int) -> Input:
    draw = numbered_draw(operation.name, seed, number, *TURNS[number % len(TURNS)])
    fields = operation.generate(draw)
    twist = _spoilt if draw.chance(6) else _rescaled if draw.chance(6) else None
    if twist is None:
        return fields
    inside = parts(operation.input_schema, fields)
    changes = [{part.path: new} for part in inside for new in twist(draw, part)]
    twisted: Input = replaced(fields, draw.choice(changes)) if changes else fields
    return twisted


def _spoilt(draw: Draw, part: Part) -> Iterator[Json]:
    """What the specification refuses in every operation: empty, ragged, negative or unknown."""
    _, value, schema = part
    if isinstance(value, list) and value and schema.get("items") and "minItems" not in schema:
        yield []
        if schema in (schemas.ROWS, schemas.ROW_NUMBERS):
            i = draw.integer(0, len(value) - 1)
            yield replaced(value, {(i,): [*value[i], 1.0] if schema == schemas.ROWS else -1})
    elif schema == schemas.COUNT:
        yield from (0, -1)
    elif schema == schemas.TEXT:
        yield "unknown"
    elif schema == schemas.CSV:
        yield value[: value.index("\n") + 1]


def _rescaled(draw: Draw, part: Part) -> Iterator[Json]:
    """Numbers near the smallest pivot, past the range of float32, or subnormal."""
    if part.schema in (schemas.NUMBERS, schemas.ROWS):
        power = draw.choice((-1060, -530, -160, -40, -20, 70, 140, 400))
        numbers = (p for p in parts(part.schema, part.value) if type(p.value) is float)
        yield replaced(part.value, {p.path: p.value * math.ldexp(1, power) + 0.0 for p in numbers})


def random_case(operation: Operation, seed: int, number: int) -> Case | None:
    fields = random_input(operation, seed, number)
    return settled_case(operation, case_id(operation.name, seed, number), fields)


def settled_case(operation: Operation, id: str, fields: Input) -> Case | None:
    """None if the input breaks the schema or a step overflows, which leaves the answer open."""
    if problem(operation.input_schema, fields) or not _finite(fields):
        return None
    if not operation.admits(fields):
        return None
    case = Case(id, operation.name, fields, profile=operation.profile)
    try:
        with np.errstate(all="ignore", over="raise"):
            output = operation.function(**fields)
    except Unsettled:
        return None
    except Refused as refused:
        return case.expecting(Refusal(str(refused)))
    except (FloatingPointError, OverflowError, RecursionError):
        return None
    return case.expecting(Output(output)) if _finite(output) else None


def _finite(value: Json) -> bool:
    try:
        json.dumps(value, allow_nan=False)
    except ValueError:
        return False
    return True
