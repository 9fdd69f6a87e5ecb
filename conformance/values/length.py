"""How large a value is, found in much less time than it takes to spell it."""

from collections.abc import Mapping

from conformance.values.types import Json

_MANY = 4000
"""In a longer list, the first item stands for all."""


def length_of(value: Json) -> int:
    """About the length of its text."""
    if isinstance(value, Mapping):
        return sum(map(length_of, value.values()))
    if type(value) is list and value and (len(value) > _MANY or type(value[0]) is dict):
        return len(value) * length_of(value[0])
    return len(value) if type(value) is str else len(repr(value))
