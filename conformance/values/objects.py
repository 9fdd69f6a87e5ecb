"""Python, numpy and pandas objects as the JSON values that they stand for, labels and all."""

import dataclasses
import math
import sys
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from typing import Any, NamedTuple

import numpy as np

from conformance.errors import ConformanceError
from conformance.limits import MAX_DEPTH, MAX_DIGITS
from conformance.values.paths import format_path, pick
from conformance.values.types import Absent, Json, Path
from conformance.values.wildcards import children

_SCALARS = frozenset({type(None), bool, int, float, str})


class _Labelled(NamedTuple):
    """A sequence whose items have labels. `names` are those of the whole, and of its axes."""

    items: Iterable[tuple[object, object]]
    by_position: Callable[[], object]
    names: Mapping[str, list[object]] = {}


def as_json(value: object) -> Json:
    return _settled(_convert(value, (), Absent.ABSENT), Absent.ABSENT, (), lambda _: True)


def as_json_pair(
    first: object, second: object, is_exact: Callable[[Path], bool] = lambda _: True
) -> tuple[Json, Json]:
    """Two objects as JSON. Labels are dropped only where the other object has a plain list.

    `is_exact` says where no tolerance applies, so that two decimals must agree in every digit.
    """
    other = _convert(second, (), _convert(first, (), Absent.ABSENT))
    one = _convert(first, (), other)
    return _settled(one, other, (), is_exact), _settled(other, one, (), is_exact)


def _settled(value: Json, other: Json, path: Path, is_exact: Callable[[Path], bool]) -> Json:
    """A decimal is the number that its digits are in JSON, or text if that hides a difference."""
    if type(value) is Decimal:
        hides = type(other) is Decimal and _round_alike(value, other)
        if hides and (is_exact(path) or math.isinf(value)):
            return str(value)
        is_whole = value.as_tuple().exponent == 0 and value.adjusted() < MAX_DIGITS
        return int(value) if is_whole else float("nan" if value.is_nan() else value)
    if type(value) is dict or (type(value) is list and not set(map(type, value)) <= _SCALARS):
        settled: Json = value.copy()
        for step, child in children(value):
            settled[step] = _settled(child, pick(other, (step,)), (*path, step), is_exact)
        return settled
    return value


def _round_alike(one: Decimal, other: Decimal) -> bool:
    return not (one.is_nan() or other.is_nan()) and one != other and float(one) == float(other)


def _convert(value: Any, path: Path, other: Json) -> Json:
    """`other` is the whole of the value that this one is compared with, if that is known."""
    if type(value) in _SCALARS or type(value) is Decimal:
        return value
    if len(path) >= MAX_DEPTH:
        raise ConformanceError(
            f"A value holds itself, or is nested deeper than {MAX_DEPTH} levels."
        )
    if isinstance(value, np.ma.MaskedArray):
        mask = np.ma.getmaskarray(value)
        unmasked = {"data": value.data, "mask": mask} if any(mask.tobytes()) else value.data
        return _convert(unmasked, path, other)
    if labelled := _labelled(value):
        return _convert_labelled(labelled, path, other)
    if isinstance(value, list | tuple | range):
        if set(map(type, value)) <= _SCALARS:
            return list(value)
        return [_convert(item, (*path, index), other) for index, item in enumerate(value)]
    if isinstance(value, Mapping):
        return _object([(_key(key, path), item) for key, item in value.items()], path, other)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        names = [field.name for field in dataclasses.fields(value)]
        return _object([(name, getattr(value, name)) for name in names], path, other)
    if isinstance(value, np.ndarray | np.generic) and value.dtype.kind in "mM":
        raise TypeError(f"{_place(path)} is a {value.dtype}, whose unit would be lost. Convert it.")
    # A numpy long double stays what it is in `tolist`, since a float would lose digits.
    if hasattr(value, "tolist") and type(plain := value.tolist()) is not type(value):
        return _convert(plain, path, other)
    if isinstance(value, complex):
        return {"real": float(value.real), "imag": float(value.imag)}
    if (pandas := sys.modules.get("pandas")) and value is pandas.NA:
        return None
    if pandas and (value is pandas.NaT or isinstance(value, pandas.Timestamp | pandas.Timedelta)):
        return f"<{value.isoformat()}>"
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, int | float):
        return int(value) if isinstance(value, int) else float(value)
    raise TypeError(
        f"{_place(path)} is a {type(value).__name__}, which JSON can't hold. Convert it."
    )


def _labelled(value: Any) -> _Labelled | None:
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return _Labelled(value._asdict().items(), lambda: list(value))
    if isinstance(value, np.ndarray | np.void) and (fields := value.dtype.names):
        columns = {field: value[field] for field in fields}
        parts: Any = value if value.ndim else columns.values()
        return _Labelled(columns.items(), lambda: list(parts))
    if isinstance(value, np.ndarray) and 0 in value.shape[:-1]:  # A list would lose its columns.
        return _Labelled([("(shape)", value.shape)], value.tolist)
    pandas = sys.modules.get("pandas")  # It is optional, and none of its objects exists without it.
    if pandas and isinstance(value, pandas.DataFrame):
        names = {"(column names)": list(value.columns.names)}
        # Without `object`, a row's integers would be rounded to the floats beside them.
        return _Labelled(
            value.items(), lambda: [row for _, row in value.astype(object).iterrows()], names
        )
    if pandas and isinstance(value, pandas.Series):
        names = {"(name)": [value.name], "(index names)": list(value.index.names)}
        return _Labelled(zip(value.index, value.tolist(), strict=True), value.tolist, names)
    if pandas and isinstance(value, pandas.Index):
        return _Labelled(enumerate(value), value.tolist, {"(name)": list(value.names)})
    return None


def _convert_labelled(value: _Labelled, path: Path, other: Json) -> Json:
    there = pick(other, path)
    if type(there) is list:
        return _convert(value.by_position(), path, other)
    items = [(_label(label), item) for label, item in value.items]
    # A name counts only where both sides have one.
    items += [
        (key, ", ".join(map(_label, names)))
        for key, names in value.names.items()
        if any(name is not None for name in names)
        and (there is Absent.ABSENT or pick(there, (key,)) is not Absent.ABSENT)
    ]
    return _object(items, path, other)


def _label(label: object) -> str:
    """A label as a key. The brackets keep the number 1 apart from the string "1"."""
    label = label.item() if isinstance(label, np.number) else label
    return str.__str__(label) if isinstance(label, str) else f"<{label!r}>"


def _object(items: list[tuple[str, object]], path: Path, other: Json) -> Json:
    converted = {}
    for key, item in items:
        if key in converted:
            raise TypeError(f"{_place(path)} has the label {key} twice. Make its labels unique.")
        converted[key] = _convert(item, (*path, key), other)
    return converted


def _key(key: object, path: Path) -> str:
    if not isinstance(key, str | int | np.integer):
        raise TypeError(f"{_place(path)} has the key {key!r}. Use strings or integers as keys.")
    return _label(key)


def _place(path: Path) -> str:
    return format_path(path) or "The value"
