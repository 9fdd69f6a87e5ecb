"""A rounding bound as data. `conformance.rounding` finds it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from conformance.values.numbers import is_finite
from conformance.values.types import Json, Path

ANY_ROUNDING = "any-rounding"
"""The name under which a port is allowed its bounds."""


class Unsure(StrEnum):
    """Why a case has no rounding bound."""

    CHOICE = "choice"
    """Rounding alone can turn a choice, such as a tied split or a pivot."""
    DIGITS = "digits"
    """A value has under three sure digits."""


@dataclass(frozen=True, slots=True)
class Doubt:
    """Why a case has no rounding bound, and the value that shows it. "" is the whole answer."""

    reason: Unsure
    path: str = ""


@dataclass(frozen=True, slots=True)
class Bound:
    """A case's rounding bound. `rooms` say, by path, how far each value that rounds may move.

    `digits` counts the sure digits of the least sure value. With a `doubt` no value has any room.
    """

    rooms: Mapping[Path, float] = field(default_factory=dict)
    digits: float = 16
    doubt: Doubt | None = None

    def admits(self, path: Path, expected: Json, actual: Json) -> bool:
        return self.times_too_far(path, expected, actual) <= 1

    def times_too_far(self, path: Path, expected: Json, actual: Json) -> float:
        """The gap between two differing values over its room, and infinite if it has none."""
        if path in self.rooms and is_finite(expected) and is_finite(actual):
            return abs(float(expected) - float(actual)) / self.rooms[path]
        return math.inf


NO_ROOM = Bound()
