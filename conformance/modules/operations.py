"""A plain function as an operation."""

import inspect
import json
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache, partial
from typing import Any

from conformance.modules.cases.inputs import Inputs
from conformance.modules.running import fuel
from conformance.modules.running.calling import Caller
from conformance.modules.source import SOURCES
from conformance.suite.operation import Operation
from conformance.suite.refusing import Refused, Unsettled
from conformance.suite.schemas import Schema
from conformance.suite.steps import SPECIFICATION, in_force
from conformance.values import Input, Json

LEAST_FUEL = 200
MOST_FUEL = 5_000_000
"""Rounds of loops and calls, for a run as specified."""
LONGER = 4
"""A run under deviations may take so many times as long as the specified one."""

_ONE_AT_A_TIME = threading.RLock()
_NEEDED: dict[tuple[Caller, int], float] = {}
"""The fuel that a function took as specified, by the hash of the input."""
MOST_REMEMBERED = 50_000


class _Later(Mapping[str, Any]):
    """A schema that is made when it is first read, since pydantic is slow to load."""

    def __init__(self, make: Callable[[], Schema]) -> None:
        self._made = cache(make)

    def __getitem__(self, key: str) -> Any:
        return self._made()[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._made())

    def __len__(self) -> int:
        return len(self._made())


def operation_of(function: Callable[..., Any], longer: int = LONGER, **declared: Any) -> Operation:
    """`declared` are fields of `Operation`, in the place of those derived from the function.

    The derived `generate` knows only the hints, and there are no `examples` unless declared.
    Raise `longer` for an iteration that a deviation may drive to its limit.
    """
    return operation_by(Caller(function), longer, **declared)


def operation_by(caller: Caller, longer: int = LONGER, **declared: Any) -> Operation:
    function = getattr(caller.function, "specified", caller.function)
    schema = declared.get("input_schema") or _Later(lambda: caller.signature.input_schema)
    derived: dict[str, Any] = {
        "name": function.__name__,
        "summary": " ".join((inspect.getdoc(function) or "").partition("\n\n")[0].split()),
        "input_schema": schema,
        "output_schema": _Later(lambda: caller.signature.output_schema),
        "function": partial(_answer, caller, longer),
        "examples": tuple,
        "generate": lambda draw: Inputs(schema).draw(draw),
    }
    return Operation(**derived | declared)


def _answer(caller: Caller, longer: int, /, **fields: Json) -> Json:
    """A deviation can make a loop endless. That is seen sooner from what the input really needs."""
    text = json.dumps(fields)
    key = caller, hash(text)
    with _ONE_AT_A_TIME:
        if in_force() is SPECIFICATION:
            return _measured(key, fields)
        if key not in _NEEDED:
            with suppress(Refused):
                SPECIFICATION.run(_measured, key, json.loads(text))
        with fuel.limited_to(LEAST_FUEL + longer * _NEEDED[key]):
            return _run(caller, fields)


def _run(caller: Caller, fields: Input) -> Json:
    for source in SOURCES:
        source.state.restore()
    try:
        return caller.call(fields)
    except fuel.OutOfFuel:
        raise Unsettled("doesn't end") from None


def _measured(key: tuple[Caller, int], fields: Input) -> Json:
    if len(_NEEDED) >= MOST_REMEMBERED:
        _NEEDED.clear()
    with fuel.limited_to(MOST_FUEL):
        try:
            return _run(key[0], fields)
        finally:
            _NEEDED[key] = (MOST_FUEL - fuel.tank.left) * (fuel.tank.left > 0)
