"""The comparison as an assertion, for tests written in Python."""

import dataclasses
from collections.abc import Mapping, Sequence

from conformance.case import Case, Json
from conformance.comparison import Path, Tolerance, format_path
from conformance.errors import ConformanceError
from conformance.limits import MAX_DEPTH
from conformance.pair import judge
from conformance.reports.terminal import describe

_SCALARS = frozenset({type(None), bool, int, float, str})


def assert_agree(
    expected: object,
    actual: object,
    *,
    max_ulps: int | None = None,
    rtol: float | None = None,
    atol: float | None = None,
    fields: Sequence[str] = (),
) -> None:
    """Raise AssertionError, with the differing digits marked, unless two values agree.

    Takes what JSON can hold, and tuples, dataclasses, and numpy arrays and scalars.

    >>> assert_agree({"mean": 1}, {"mean": 1.0})
    >>> assert_agree([0.3], [0.1 + 0.2], max_ulps=1)
    """
    __tracebackhide__ = True
    tolerance = Tolerance(max_ulps, rtol, atol)
    case = Case("the expected value", "compare", {}, _as_json(expected, ()))
    fields = [fields] if isinstance(fields, str) else fields
    result = judge(case, _as_json(actual, ()), tolerance, fields)
    if not result.status.passes:
        raise AssertionError(describe(result))


def _as_json(value: object, path: Path) -> Json:
    if type(value) in _SCALARS:
        return value
    if len(path) >= MAX_DEPTH:
        raise ConformanceError(
            f"A value holds itself, or is nested deeper than {MAX_DEPTH} levels."
        )
    if isinstance(value, list | tuple | range):
        if set(map(type, value)) <= _SCALARS:
            return list(value)
        return [_as_json(item, (*path, index)) for index, item in enumerate(value)]
    if isinstance(value, Mapping):
        return {_key(key, path): _as_json(item, (*path, key)) for key, item in value.items()}
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        names = [field.name for field in dataclasses.fields(value)]
        return _as_json({name: getattr(value, name) for name in names}, path)
    # A numpy long double stays what it is in `tolist`, since a float would lose digits.
    if hasattr(value, "tolist") and type(plain := value.tolist()) is not type(value):
        return _as_json(plain, path)
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, int | float):
        return int(value) if isinstance(value, int) else float(value)
    raise TypeError(
        f"{_place(path)} is a {type(value).__name__}, which JSON can't hold. Convert it."
    )


def _key(key: object, path: Path) -> str:
    if not isinstance(key, str):
        raise TypeError(f"{_place(path)} has the key {key!r}, and JSON has only strings as keys.")
    return str.__str__(key)


def _place(path: Path) -> str:
    return format_path(path) or "The value"
