"""The types of a value, and of a place inside one."""

from collections.abc import Mapping
from enum import Enum
from typing import Any, TypeAlias

Json: TypeAlias = Any
"""None, bool, int, float, str, or lists and string-keyed dicts of them. Never changed in place."""

Input: TypeAlias = Mapping[str, Json]
"""The fields of a request."""

Path: TypeAlias = tuple[str | int, ...]
"""The keys and indices that lead to a part of a value."""


class Absent(Enum):
    """Stands for the part of a value that has no such key or item."""

    ABSENT = "absent"
