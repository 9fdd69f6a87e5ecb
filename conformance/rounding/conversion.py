"""Numbers, and the lists and arrays that hold them, from doubles to fractions and back."""

import math
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

import numpy as np

_ROOT_BITS = 256
_fraction = lru_cache(maxsize=4096)(Fraction)
"""The same counts and inputs are converted again and again."""


def square_root(x: Any) -> Fraction:
    x = as_fraction(x)
    scale = x.denominator << _ROOT_BITS
    return Fraction(math.isqrt(x.numerator * x.denominator << 2 * _ROOT_BITS), scale)


def is_real(x: Any) -> bool:
    if isinstance(x, np.ndarray):
        return x.dtype.kind in "fO"
    return isinstance(x, float | Fraction)


def scalar(x: Any) -> Any:
    return x.item() if isinstance(x, np.ndarray | np.generic) else x


def as_fraction(x: Any) -> Any:
    if type(x) is Fraction:
        return x
    x = scalar(x)
    is_finite = isinstance(x, int) or (isinstance(x, float) and math.isfinite(x))
    return _fraction(x) if is_finite else x


as_fractions = np.frompyfunc(as_fraction, 1, 1)


def exactly(x: Any) -> Any:
    """An integer stays one, since it may be an axis or a count."""
    return as_fraction(x) if isinstance(x, float) else x


def bit_length(x: Any) -> int:
    return x.numerator.bit_length() + x.denominator.bit_length() if type(x) is Fraction else 1


def is_float_type(x: Any) -> bool:
    return x is float or x is np.float64


def as_object(x: Any) -> Any:
    return object if is_float_type(x) else x


def as_doubles(value: Any) -> Any:
    if isinstance(value, np.ndarray) and all(map(is_real, value.flat)):
        return value.astype(np.float64)
    return mapped(lambda x: float(x) if isinstance(x, Fraction) else x, value, as_doubles)


def mapped(
    change: Callable[[Any], Any], value: Any, inner: Callable[[Any], Any] | None = None
) -> Any:
    """The value with every leaf changed. `inner` changes the parts instead."""
    inner = inner or partial(mapped, change)
    if type(value) in (list, tuple):
        return type(value)(map(inner, value))
    if type(value) is dict:
        return {key: inner(item) for key, item in value.items()}
    return np.frompyfunc(change, 1, 1)(value) if isinstance(value, np.ndarray) else change(value)


def leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, np.ndarray):
        yield from value.flat if value.dtype.kind in "fO" else ()
    elif isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from leaves(item)
    else:
        yield value
