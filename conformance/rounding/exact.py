"""The exact answer: a rerun on fractions, with square roots to far more digits than a double's."""

import math
import operator
import statistics
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import Any

import numpy as np

from conformance.ports.answer import Output
from conformance.rounding.conversion import (
    as_doubles,
    as_fraction,
    as_fractions,
    as_object,
    bit_length,
    exactly,
    is_float_type,
    is_real,
    leaves,
    mapped,
    scalar,
    square_root,
)
from conformance.rounding.libraries import Rounds, how_it_rounds
from conformance.suite import Operation
from conformance.suite.steps import Rules
from conformance.values import Absent, Input, Json
from conformance.watching.watcher import OPERATORS, Function, Watcher

MOST_WORK = 400_000
"""Operations on fractions, the long ones counting for more. This many take about a second."""

_ON_DOUBLES = (np.isnan, np.isinf, np.isfinite, math.isnan, math.isinf, math.isfinite, format)
_KEEP_INTEGERS = ("accumulate", "add", "cumsum", "diff", "pow", "prod", "subtract", "sum")
_SAME_ON_FRACTIONS: dict[int, Function] = {
    id(math.fsum): sum,
    id(math.fabs): abs,
    id(statistics.fmean): statistics.mean,
    id(statistics.stdev): lambda *args: square_root(statistics.variance(*args)),
    id(statistics.pstdev): lambda *args: square_root(statistics.pvariance(*args)),
    id(math.hypot): lambda *sides: square_root(sum(side * side for side in sides)),
}


class _NoExactAnswer(BaseException):
    """No `except Exception` of a suite's may catch it."""


def exact_output(operation: Operation, fields: Input, rules: Rules) -> Json:
    """The output with fractions for its floats, or `Absent.ABSENT` if it is not known."""
    try:
        answer = _Exact(rules).answer(operation, fields)
    except (_NoExactAnswer, Exception):  # A suite's code need not work on fractions at all.
        return Absent.ABSENT
    return answer.value if isinstance(answer, Output) else Absent.ABSENT


class _Exact(Watcher):
    """An array of floats is one of objects here, so that it can be given a fraction."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._work = 0

    def operate(self, name: str, a: Any, b: Any) -> Any:
        if not (isinstance(a, np.ndarray) or isinstance(b, np.ndarray)):
            return self._on_numbers(name, a, b)
        if not (name.endswith("truediv") or is_real(a) or is_real(b)):
            return OPERATORS[name](a, b)
        if name[0] == "i" and isinstance(a, np.ndarray):
            a[...] = self.operate(name[1:], a, b)
            return a
        if name.endswith("matmul"):
            return self._rational(operator.matmul, a, b)
        if name.endswith("pow"):
            return np.frompyfunc(partial(self._on_numbers, name), 2, 1)(a, b)
        self._work += np.broadcast(a, b).size
        self._spend(0)
        result = OPERATORS[name.removeprefix("i")](as_fractions(a), as_fractions(b))
        for item in np.ravel(result)[-1:]:
            self._work += np.size(result) * (bit_length(item) >> 9) ** 2
        return result

    def foreign(self, function: Function) -> Function:
        if is_float_type(function):
            return lambda x=0.0: x if isinstance(x := scalar(x), Fraction) else function(x)
        if any(function is each for each in _ON_DOUBLES):
            return self.unwatched(function)
        if function is isinstance:
            return lambda x, kind: isinstance(0.0 if isinstance(x, Fraction) else x, kind)
        if id(function) in _SAME_ON_FRACTIONS:
            return partial(self._rational, _SAME_ON_FRACTIONS[id(function)])
        rounds = how_it_rounds(function)
        if rounds is Rounds.ROOT:
            return lambda x: mapped(
                square_root, np.asarray(x, object) if isinstance(x, list) else x
            )
        return partial(self._rational if rounds else _unrounded, function)

    def unwatched(self, function: Function) -> Function:
        return lambda *args, **named: function(*as_doubles(args), **as_doubles(named))

    def _on_numbers(self, name: str, a: Any, b: Any) -> Any:
        if not (name.endswith("truediv") or is_real(a) or is_real(b)) or isinstance(a, str):
            return OPERATORS[name](a, b)
        if name.endswith("pow") and b == 0.5:
            return square_root(a)
        a, b = as_fraction(a), as_fraction(b)
        is_power = name.endswith("pow") and isinstance(a, Fraction)
        self._spend(bit_length(a) * math.ceil(abs(b)) if is_power else 0)
        result = OPERATORS[name](a, b)
        self._spend(bit_length(result))
        if isinstance(result, float) and math.isfinite(result):
            raise _NoExactAnswer
        return result

    def _spend(self, bits: int) -> None:
        self._work += (bits > 0) + (bits >> 9) ** 2
        if self._work > MOST_WORK:
            raise _NoExactAnswer

    def _rational(self, function: Function, /, *args: Any, **options: Any) -> Any:
        """A function that would round, which is given fractions and must give no float back."""
        owner = getattr(function, "__self__", None)
        if isinstance(owner, np.ndarray):
            function, args = getattr(np.ndarray, function.__name__), (owner, *args)
        if function is np.std or function is np.ndarray.std:
            return mapped(square_root, self._rational(np.var, *args, **options))
        args = tuple(list(arg) if isinstance(arg, Iterator) else arg for arg in args)
        keeps_integers = function.__name__ in _KEEP_INTEGERS or owner is np.add
        if keeps_integers and not any(map(is_real, leaves(args))):
            return function(*args, **options)
        self._work += sum(1 for _ in leaves(args))
        self._spend(0)
        result = function(mapped(as_fraction, args[0]), *mapped(exactly, args[1:]), **options)
        items = list(result) if isinstance(result, Iterator) else result
        if any(isinstance(x, float) for x in leaves(items)):
            raise _NoExactAnswer
        return result if items is result else iter(items)


def _unrounded(function: Function, /, *args: Any, **options: Any) -> Any:
    """A function that only moves values about. It must turn no fraction into a float."""
    owner = getattr(function, "__self__", None)
    given = (owner if isinstance(owner, np.ndarray) else None, args, options)
    wants_floats = any(map(is_float_type, (*args, *options.values())))
    if wants_floats and any(isinstance(x, Fraction) for x in leaves(given)):
        args, options = mapped(as_object, args), mapped(as_object, options)
    result = function(*args, **options)
    if isinstance(result, float) or (isinstance(result, np.ndarray) and result.dtype.kind == "f"):
        parts = list(leaves(given))
        has_fractions = any(isinstance(x, Fraction) for x in parts)
        is_shape = getattr(function, "__name__", "").endswith("_like")
        if has_fractions and not is_shape and not any(x is result for x in parts):
            raise _NoExactAnswer
        return result if isinstance(result, float) else result.astype(object)
    return result
