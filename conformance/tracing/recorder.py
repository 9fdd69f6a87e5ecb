"""The watcher that writes a trace."""

import math
import sys
from dataclasses import replace
from functools import partial
from itertools import islice
from types import FrameType
from typing import Any

import numpy as np

from conformance.rounding.libraries import how_it_rounds
from conformance.suite.steps import AnyStep, Rules
from conformance.suite.sums import add_in_order, products
from conformance.tracing.entry import Entry, Kind, Source, numbers
from conformance.values import Input, Path
from conformance.watching.watcher import Function, Watcher

MOST_VALUES = 1_000_000
_LONGEST_COPY = 200
"""A longer list that holds nothing new is not recorded."""
_MOST_CHOSEN = 8

_ANSWERING = Watcher.answer.__code__


class Recorder(Watcher):
    """Its `entries` end early, and it is `full`, after `MOST_VALUES` values."""

    def __init__(self, rules: Rules, fields: Input) -> None:
        super().__init__(rules)
        self.entries: list[Entry] = []
        self._room = MOST_VALUES
        self._given = {0, 1, *(value for _, value in numbers(dict(fields)))}
        self._named = set(map(abs, self._given))
        self._steps: tuple[str, ...] = ()
        self._has_chosen = False

    @property
    def full(self) -> bool:
        return self._room <= 0

    def take(self, step: AnyStep, args: tuple[Any, ...]) -> Any:
        outer, self._steps = self._steps, (*self._steps, step.name)
        try:
            result = super().take(step, args)
        finally:
            self._steps = outer
        of_floats = any(_is_real(arg) for arg in args)
        self._has_chosen |= (type(result) is int and of_floats) or hasattr(result, "_fields")
        return result

    def callee(self, function: Any) -> Function:
        return self._add_in_order if function is add_in_order else super().callee(function)

    def foreign(self, function: Function) -> Function:
        return partial(self._call, function) if how_it_rounds(function) else function

    def operate(self, name: str, a: Any, b: Any) -> Any:
        return self._operation(super().operate(name, a, b))

    def assigned(self, name: str, counters: tuple[str, ...], value: Any) -> None:
        if _is_the_suites(frame := sys._getframe(1)):
            self._name(frame, name, counters, self._numbers(value))

    def stored(self, name: str, counters: tuple[str, ...], whole: Any, index: Any) -> None:
        if self.full or not _is_the_suites(frame := sys._getframe(1)):
            return
        if isinstance(whole, np.ndarray):
            axes = (
                axis[index] for axis in np.broadcast_arrays(*np.indices(whole.shape, sparse=True))
            )
            places = zip(*(np.ravel(axis).tolist() for axis in axes), strict=True)
            values = (value for _, value in numbers(whole[index]))
            found = list(zip(places, values, strict=False))
        elif isinstance(whole, list | dict):
            step = (
                () if isinstance(index, slice) else (index if type(index) is int else str(index),)
            )
            found = list(numbers(whole[index], step))
        else:
            return
        self._name(frame, name, counters, found)

    def returned(self, value: Any) -> Any:
        if _is_the_suites(frame := sys._getframe(1)):
            found = self._numbers(value)
            if self._has_news(found):
                self._name(frame, f"{frame.f_code.co_name}()", (), found)
        return value

    def _call(self, function: Function, /, *args: Any, **options: Any) -> Any:
        return self._operation(function(*args, **options))

    def _add_in_order(self, terms: Any, factors: Any) -> Any:
        """The last index counts the terms."""
        partial_sums = np.add.accumulate(self._operation(products(terms, factors)))
        if frame := _caller():
            found = self._numbers(np.moveaxis(partial_sums, 0, -1))
            self._add(Kind.OPERATION, frame, "", {}, found)
            self._add(Kind.VALUE, frame, "partial sums", {}, found)
        return add_in_order(terms, factors)

    def _operation(self, result: Any) -> Any:
        if _is_real(result) and (frame := _caller()):
            self._add(Kind.OPERATION, frame, "", {}, self._numbers(result))
        return result

    def _name(
        self, frame: FrameType, name: str, loops: tuple[str, ...], found: list[tuple[Path, float]]
    ) -> None:
        values = [value for _, value in found]
        if not values or (len(values) > _LONGEST_COPY and not self._has_news(found)):
            return
        variables = frame.f_locals
        counters = {each: variables[each] for each in loops if type(variables.get(each)) is int}
        last = self.entries[-1] if self.entries else None
        if any(type(value) is float for value in values):
            matters = len(values) == 1 or self._has_news(found) or self._is_result(frame, found)
            self._named.update(map(abs, values))
        else:
            matters = self._has_chosen and len(values) <= _MOST_CHOSEN
        self._has_chosen = False
        if last and last.kind is Kind.VALUE and last.values == values:
            if last.name.endswith("()"):
                self.entries.pop()
                matters = True
            elif last.source == _source(frame) and last.counters == counters and last.name != name:
                self.entries[-1] = replace(last, alias=name)
                return
        self._add(Kind.VALUE if matters else Kind.DETAIL, frame, name, counters, found)

    def _is_result(self, frame: FrameType, found: list[tuple[Path, float]]) -> bool:
        """Whether a list of known values is a new view of what a step has just computed."""
        last, values = next(iter(self.entries[-1:]), None), [value for _, value in found]
        if not last or last.kind is not Kind.VALUE or self._given.issuperset(values):
            return False
        follows = len(last.steps) > len(self._steps) or last.source == _source(frame)
        return follows and last.values != values and found[-1][0] == (len(found) - 1,)

    def _add(
        self,
        kind: Kind,
        frame: FrameType,
        name: str,
        counters: dict[str, int],
        found: list[tuple[Path, float]],
    ) -> None:
        if found:
            self._room -= len(found) + 10
            paths, values = map(list, zip(*found, strict=True))
            entry = Entry(kind, name, _source(frame), paths, values, counters, self._steps)
            self.entries.append(entry)

    def _numbers(self, value: Any) -> list[tuple[Path, float]]:
        return list(islice(numbers(value), max(self._room, 0)))

    def _has_news(self, found: list[tuple[Path, float]]) -> bool:
        reals = (value for _, value in found if type(value) is float and not math.isnan(value))
        return any(abs(value) not in self._named for value in reals)


def _is_real(value: Any) -> bool:
    return isinstance(value, float) or (
        isinstance(value, np.ndarray | np.generic) and value.dtype.kind == "f"
    )


def _is_the_suites(frame: FrameType) -> bool:
    return not str(frame.f_globals.get("__name__")).startswith("conformance.")


def _caller() -> FrameType | None:
    """The innermost of the suite's own functions that is running."""
    frame: FrameType | None = sys._getframe(1)
    while frame and frame.f_code is not _ANSWERING:
        if _is_the_suites(frame):
            return frame
        frame = frame.f_back
    return None


def _source(frame: FrameType) -> Source:
    code = frame.f_code
    named = [part for part in code.co_qualname.split(".") if not part.startswith("<")]
    return Source(named[-1] if named else code.co_name, code.co_filename, frame.f_lineno)
