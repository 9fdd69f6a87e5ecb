"""How a case fails, in a few lines however large its output is."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field
from itertools import accumulate, chain, repeat
from operator import itemgetter
from typing import NamedTuple

from conformance import comparison
from conformance.checking.known.grid import Grid
from conformance.comparison import Tolerance
from conformance.fixtures.case import Case
from conformance.ports.answer import Answer, Output, Refusal
from conformance.result import CaseResult, Mismatch, Status
from conformance.values import Absent, Json, format_path
from conformance.values.bound import NO_ROOM, Bound
from conformance.values.numbers import is_finite

LISTED = 12
_BRIEF_WIDTH = 56
"""The characters that a brief pin spends on values, so that it takes two lines at most."""
_LONGEST_TEXT = 60
_STAND_IN = re.compile(r"\((absent|nan|-?inf)\)|.*\.\.\. \(digest [0-9a-f]{16}\)")
"""What `_shown` writes in place of a value, and so must not write for a text that looks alike."""


@dataclass(frozen=True, slots=True, eq=False)
class Pin:
    """The way in which a case fails. `fails` is a status, "refused", "not_refused" or "malformed".

    Of the `wrong` values of an output, the first are in `values` and the rest in `digest`. Under a
    tolerance the digest is of their cells in a `Grid`, which `cells` help to find again.
    """

    fails: str
    wrong: int = 0
    values: Mapping[str, Json] = field(default_factory=dict)
    digest: str = ""
    cells: str = ""

    def __eq__(self, other: object) -> bool:
        """Values are compared as answers are. To Python, `True` equals `1`."""
        return isinstance(other, Pin) and comparison.same(asdict(self), asdict(other))


class _Wrong(NamedTuple):
    """One wrong value. `is_tolerant` says that it may move within the tolerance.

    `room` is how far it may move by its rounding bound.
    """

    path: str
    value: Json
    is_tolerant: bool
    room: float
    tolerance: Tolerance


def pin(
    result: CaseResult,
    answer: Answer | None,
    tolerance: Tolerance,
    old: Pin | None,
    brief: bool = False,
) -> Pin:
    """Equal to `old` exactly when the case still fails that way, within tolerance or bound."""
    if result.status is not Status.DIFFER:
        return Pin(result.status.value)
    if not isinstance(answer, Output):
        return Pin("refused" if isinstance(answer, Refusal) else "malformed")
    case = result.case
    expected = case.expected if case.refuses is None else Absent.ABSENT
    bound = result.bound or NO_ROOM
    wrong = list(_wrong_values(expected, answer.value, case, tolerance, bound))
    # Under a tolerance, a digest holds a value less tightly than a list does.
    listed = _fitting(wrong) if brief and not (tolerance or bound.rooms) else LISTED
    fresh = _pin(wrong, Pin(""), listed)
    return old if old and old in (fresh, _pin(wrong, old, len(old.values))) else fresh


def is_pinned(mismatch: Mismatch, old: Pin) -> bool:
    """Whether the pin lists this very value."""
    return comparison.same(old.values.get(mismatch.path, Absent.ABSENT), _shown(mismatch.actual))


def _fitting(wrong: list[_Wrong]) -> int:
    widths = accumulate(len(f'"{path}": {value!r}, ') for path, value, *_ in wrong[:LISTED])
    return sum(width <= _BRIEF_WIDTH for width in widths)


def _pin(wrong: list[_Wrong], old: Pin, listed: int) -> Pin:
    """Wherever a value is near enough to the one in `old`, it is that one."""
    values = {}
    for path, value, is_tolerant, room, tolerance in wrong[:listed]:
        before = old.values.get(path, value)
        stays = bool(room) and is_finite(before) and abs(float(before) - value) <= room
        stays = stays or _agrees(before, value, tolerance, not is_tolerant)
        values[path] = before if stays else value
    rest = wrong[listed:]
    exact = [(w.path, None if w.is_tolerant or w.room else _by_value(w.value)) for w in rest]
    cells, hints = _placed([w for w in rest if w.is_tolerant or w.room], old.cells)
    digest = _digest(exact, cells) if rest else ""
    return Pin(Status.DIFFER.value, len(wrong), values, digest, hints)


def _placed(wrong: list[_Wrong], hints: str) -> tuple[list[int], str]:
    """The cells of the values, in a grid for each tolerance that they have, and hints for those."""
    tolerances = dict.fromkeys(each.tolerance for each in wrong)
    placed = [
        Grid(tolerance).place([(w.value, w.room) for w in wrong if w.tolerance == tolerance], old)
        for tolerance, old in zip(tolerances, chain(hints.split("-"), repeat("")), strict=False)
    ]
    return [cell for cells, _ in placed for cell in cells], "-".join(new for _, new in placed)


def _wrong_values(
    expected: Json, actual: Json, case: Case, tolerance: Tolerance, bound: Bound
) -> Iterator[_Wrong]:
    """In the order of their paths, which stored digests depend on."""
    found = comparison.differences(expected, actual, leaves=True)
    for path, wanted, given in sorted(found, key=itemgetter(0)):
        is_count = case.exact_integers and type(wanted) is int
        own = tolerance.at(path)
        passes = _agrees(wanted, given, own, is_count) or bound.admits(path, wanted, given)
        if not (passes or tolerance.ignores(path)):
            is_tolerant = own.has_room and not is_count and is_finite(given)
            room = bound.rooms.get(path, 0.0) if is_finite(given) else 0.0
            yield _Wrong(format_path(path), _shown(given), is_tolerant, room, own)


def _agrees(expected: Json, actual: Json, tolerance: Tolerance, exactly: bool) -> bool:
    if exactly or not (tolerance and is_finite(expected) and is_finite(actual)):
        return expected is not Absent.ABSENT and comparison.same(expected, actual)
    return not comparison.compare(expected, actual, tolerance, exact_integers=False).differing


def _shown(value: Json) -> Json:
    if value is Absent.ABSENT:
        return "(absent)"
    if isinstance(value, str):
        return _abridged(value, always=bool(_STAND_IN.fullmatch(value)))
    if type(value) in (int, float) and not is_finite(value):
        return _abridged(f"({value})")
    return value


def _abridged(text: str, always: bool = False) -> str:
    if not always and len(text) <= _LONGEST_TEXT and text.isprintable():
        return text
    start = "".join(filter(str.isprintable, text[: _LONGEST_TEXT // 2]))
    return f"{start}... (digest {_digest(text)})"


def _by_value(value: Json) -> Json:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _digest(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:16]
