"""How a case fails, in a few lines however large its output is."""

import hashlib
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from conformance import comparison
from conformance.answer import Answer, Output, Refusal
from conformance.case import Case, Json
from conformance.comparison import Tolerance
from conformance.known.grid import Grid
from conformance.result import Absent, CaseResult, Status

LISTED = 12
_LONGEST_TEXT = 60


@dataclass(frozen=True, slots=True)
class Pin:
    """`fails` is a status, "refused" or "malformed".

    Of the `wrong` values of an output, the first are in `values` and the rest in `digest`. Under a
    tolerance the digest is of their cells in a `Grid`, which `cells` help to find again.
    """

    fails: str
    wrong: int = 0
    values: Mapping[str, Json] = field(default_factory=dict)
    digest: str = ""
    cells: str = ""


class _Wrong(NamedTuple):
    path: str
    value: Json
    is_tolerant: bool


def pin(result: CaseResult, answer: Answer | None, tolerance: Tolerance, old: Pin | None) -> Pin:
    """Equal to `old` exactly when the case still fails that way, within the tolerance."""
    if result.status is not Status.DIFFER:
        return Pin(result.status.value)
    if not isinstance(answer, Output):
        return Pin("refused" if isinstance(answer, Refusal) else "malformed")
    case = result.case
    expected = case.expected if case.refuses is None else Absent.ABSENT
    wrong = list(_wrong_values(expected, answer.value, (), case, tolerance))
    fresh = _pin(wrong, tolerance, Pin(""))
    return old if old and old in (fresh, _pin(wrong, tolerance, old)) else fresh


def _pin(wrong: list[_Wrong], tolerance: Tolerance, old: Pin) -> Pin:
    """Wherever a value is near enough to the one in `old`, it is that one."""
    values = {}
    for path, value, is_tolerant in wrong[:LISTED]:
        before = old.values.get(path, value)
        values[path] = before if _agrees(before, value, tolerance, not is_tolerant) else value
    rest = wrong[LISTED:]
    exact = [(path, None if is_tolerant else _by_value(value)) for path, value, is_tolerant in rest]
    numbers = [value for _, value, is_tolerant in rest if is_tolerant]
    cells, hints = Grid(tolerance).place(numbers, old.cells) if numbers else ([], "")
    digest = _digest(exact, cells) if rest else ""
    return Pin(Status.DIFFER.value, len(wrong), values, digest, hints)


def _wrong_values(
    expected: Json, actual: Json, path: comparison.Path, case: Case, tolerance: Tolerance
) -> Iterator[_Wrong]:
    if expected is not Absent.ABSENT and comparison.same(expected, actual):
        return
    wanted, given = _parts(expected), _parts(actual)
    if isinstance(actual, list | dict) and (given or type(expected) is type(actual)):
        if type(expected) is not type(actual):
            wanted = {}
        for step in sorted(wanted.keys() | given.keys()):
            inner = wanted.get(step, Absent.ABSENT), given.get(step, Absent.ABSENT)
            yield from _wrong_values(*inner, (*path, step), case, tolerance)
        return
    is_count = case.exact_integers and type(expected) is int
    if not _agrees(expected, actual, tolerance, is_count):
        has_room = any((tolerance.max_ulps, tolerance.rtol, tolerance.atol))
        is_tolerant = has_room and not is_count and _is_finite(actual)
        yield _Wrong(comparison.format_path(path), _shown(actual), is_tolerant)


def _parts(value: Json) -> dict[Json, Json]:
    if isinstance(value, list):
        return dict(enumerate(value))
    return value if isinstance(value, dict) else {}


def _agrees(expected: Json, actual: Json, tolerance: Tolerance, exactly: bool) -> bool:
    if exactly or not (tolerance and _is_finite(expected) and _is_finite(actual)):
        return expected is not Absent.ABSENT and comparison.same(expected, actual)
    return not comparison.compare(expected, actual, tolerance, exact_integers=False).differing


def _is_finite(value: Json) -> bool:
    return type(value) in (int, float) and abs(value) <= sys.float_info.max


def _shown(value: Json) -> Json:
    if value is Absent.ABSENT:
        return "(absent)"
    if isinstance(value, str) and (len(value) > _LONGEST_TEXT or not value.isprintable()):
        start = "".join(filter(str.isprintable, value[: _LONGEST_TEXT // 2]))
        return f"{start}... (digest {_digest(value)})"
    if type(value) in (int, float) and not _is_finite(value):
        return _shown(f"({value})")
    return value


def _by_value(value: Json) -> Json:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _digest(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:16]
