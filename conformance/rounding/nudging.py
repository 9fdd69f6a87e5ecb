"""A rerun in which every rounding falls a little differently, as it may in a port.

A nudge is a hash of the seed and of the rounded value. So equal results stay equal throughout a
run, as in any real program, and a tie between equal computations stays a tie.
"""

import math
from collections.abc import Collection, Iterator
from functools import partial
from typing import Any

import numpy as np

from conformance.rounding.exactness import (
    ROUNDED,
    SMALLEST_NORMAL,
    is_long,
    sum_rounded,
    underflowed,
)
from conformance.rounding.libraries import Rounds, how_it_rounds
from conformance.suite.steps import AnyStep, Rules
from conformance.suite.sums import Floats, add_in_order, products
from conformance.watching.watcher import OPERATORS, Function, Watcher

ROUNDINGS_IN_A_NUDGE = 8
"""The largest nudge, in units of the largest error of one rounding, which is 2^-53 of the value."""

_CANCELLING = 1000
_SHARES = np.array([-4, -3, -2, -1, 1, 2, 3, 4]) * 2.0**-52
_MIXERS = np.array([0xBF58476D1CE4E5B9 << 1 & 2**64 - 1, 0x94D049BB133111EB], dtype=np.uint64)
_HALF, _TOP_THREE = np.uint64(32), np.uint64(61)


class Nudger(Watcher):
    """A port may take the steps that are named in `anyhow` by any route."""

    def __init__(self, rules: Rules, anyhow: Collection[str]) -> None:
        super().__init__(rules)
        self._anyhow = anyhow
        self._is_near_zero = False
        self.reseed(0)

    def reseed(self, seed: int, strength: int = 1) -> None:
        """`strength` multiplies every nudge."""
        self._seed, self._salt = seed, np.uint64((seed + 1) * 0x9E3779B97F4A7C15 % 2**64)
        self._shares = _SHARES * strength
        self._listed_shares: list[float] = self._shares.tolist()

    def take(self, step: AnyStep, args: tuple[Any, ...]) -> Any:
        function = self.callee(self.replaced.get(step, step.specified))
        if step.name in self._anyhow:
            return self._anyhow_call(function, *args)
        result = function(*args)
        is_sum = step.specified is add_in_order and len(args[0]) > 2
        return self._in_any_order(result, products(*args)) if is_sum else result

    def operate(self, name: str, a: Any, b: Any) -> Any:
        if name[0] == "i" and isinstance(a, np.ndarray):
            a[...] = self.operate(name[1:], a, b)
            return a
        result = OPERATORS[name](a, b)
        if not _is_double(result):
            return result
        name = name.removeprefix("i")
        if name == "matmul":
            return self._often(OPERATORS[name], a, b)
        if name in ("mul", "truediv") and (self._is_near_zero or _has_tiny(result)):
            self._is_near_zero = True  # From now on, a result of 0 may have underflowed too.
            lost = underflowed(OPERATORS[name], a, b, result)
            share = self._share(result) if isinstance(result, float) else self._shares_of(result)
            return self._rounded(name, a, b, result) + SMALLEST_NORMAL * share * lost
        if name in ROUNDED:
            return self._rounded(name, a, b, result)
        return self._nudged(result) if name == "pow" else result

    def foreign(self, function: Function) -> Function:
        match how_it_rounds(function):
            case None:
                return function
            case Rounds.ROOT:
                return partial(self._root, function)
            case Rounds.RUNNING_SUM:
                return self._running_sum
            case Rounds.ONCE:
                return lambda *args, **options: self._nudged(function(*args, **options))
            case Rounds.OFTEN:
                return partial(self._often, function)
            case Rounds.ANYHOW:
                return partial(self._anyhow_call, function)

    def _rounded(self, name: str, a: Any, b: Any, result: Any) -> Any:
        if isinstance(result, float):
            try:
                rounded = ROUNDED[name](float(a), float(b), float(result))
            except OverflowError:  # A quotient of two huge integers.
                rounded = True
            return result * (1 + self._share(result)) if rounded else result
        rounded = ROUNDED[name](np.asarray(a, np.float64), np.asarray(b, np.float64), result)
        return result * (1 + self._shares_of(result) * rounded)

    def _root(self, root: Function, x: Any, *more: Any, **options: Any) -> Any:
        result = root(x, *more, **options)
        return self._rounded("truediv", x, result, result) if _is_double(result) else result

    def _running_sum(self, terms: Any, *more: Any, **options: Any) -> Any:
        totals = np.add.accumulate(terms, *more, **options)
        if more or options or not _is_double(totals):
            return self._nudged(totals)
        terms, later = np.asarray(terms, np.float64)[1:], totals[1:]
        moves = later * self._shares_of(later) * sum_rounded(totals[:-1], terms, later)
        later += np.add.accumulate(np.where(np.isfinite(moves), moves, 0))
        return totals

    def _in_any_order(self, total: Any, terms: Floats) -> Any:
        """Large terms that cancel at once round nothing here, but do in a port that parts them."""
        largest = np.abs(terms).max(axis=0)
        cancels = abs(total) * _CANCELLING < largest
        if not cancels.any():
            return total
        lost = cancels & sum_rounded(largest, terms, largest + terms).any(axis=0)
        return total + np.where(lost, largest * self._shares_of(largest), 0)

    def _often(self, function: Function, /, *args: Any, **options: Any) -> Any:
        """Nudged terms show what cancels, and the errors of n roundings grow as the root of n."""
        owner = getattr(function, "__self__", None)
        if isinstance(owner, np.ndarray):
            function, args = getattr(np.ndarray, function.__name__), (owner, *args)
        args = tuple(list(arg) if isinstance(arg, Iterator) else arg for arg in args)
        plain = function(*args, **options)
        if isinstance(plain, Iterator):
            return iter(self._nudged(list(function(*self._nudged(args), **options))))
        if not _is_double(plain) and not isinstance(plain, list | tuple):
            return plain
        terms = max((_size(arg) for arg in args), default=1) / max(_size(plain), 1)
        moved = function(*self._nudged(args), **options)
        return self._nudged(moved, max(1, math.sqrt(terms) / 2))

    def _anyhow_call(self, function: Function, /, *args: Any, **options: Any) -> Any:
        """The right answer to a slightly different question, as a stable method gives."""
        result = self._nudged(function(*self._nudged(args, every=True), **options), every=True)
        if isinstance(result, np.ndarray) and _is_double(result) and result.size:
            largest = np.abs(result).max()
            return np.where(result == 0, largest * self._share(largest), result)
        return result

    def _nudged(self, value: Any, times: float = 1, *, every: bool = False) -> Any:
        """Nudges the doubles in a value that look rounded, or else `every` one.

        Then equal items of an array move apart too, since another route need not cancel them.
        """
        if isinstance(value, float):
            moves = every or is_long(float(value))
            return value * (1 + times * self._share(value)) if moves else value
        if _is_double(value) and every:
            places = np.arange(value.size).reshape(value.shape)
            return value * (1 + self._shares_of(value.view(np.int64) + places))
        if _is_double(value):
            return value * (1 + times * self._shares_of(value) * is_long(value))
        if isinstance(value, list | tuple):
            items = [self._nudged(item, times, every=every) for item in value]
            if hasattr(value, "_make"):
                return value._make(items)
            return type(value)(items) if type(value) in (list, tuple) else value
        return value

    def _share(self, value: float) -> float:
        return self._listed_shares[hash((self._seed, abs(value), self._seed)) >> 40 & 7]

    def _shares_of(self, values: Any) -> Any:
        mixed = (values.view(np.uint64) + self._salt) * _MIXERS[0]  # It is even: the sign is lost.
        return self._shares.take((mixed ^ mixed >> _HALF) * _MIXERS[1] >> _TOP_THREE)


def _is_double(value: Any) -> bool:
    return isinstance(value, float) or (type(value) is np.ndarray and value.dtype == np.float64)


def _has_tiny(value: Any) -> bool:
    """Whether it holds a subnormal number."""
    if isinstance(value, float):
        return 0 < abs(value) < SMALLEST_NORMAL
    return bool(np.count_nonzero(value[abs(value) < SMALLEST_NORMAL]))


def _size(value: Any) -> int:
    return len(value) if isinstance(value, list | tuple) else getattr(value, "size", 1)
