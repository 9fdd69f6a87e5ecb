"""The floats in a constant template, of `%` or of `str.format`, as places like an f-string's."""

import re
import string
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from conformance.modules.places.place import Spot
from conformance.modules.places.rounding import Text, text_place

_FIELD = re.compile(r"(%[-+ #0-9.]*[a-zA-Z%])")


def _places(spot: Spot, forms: Iterable[str]) -> dict[str, Text]:
    return {form: place for form in forms if (place := text_place(spot, form))}


class BraceTemplate(string.Formatter):
    """`places` are by format. One that is used twice is one place."""

    def __init__(self, spot: Spot, text: str) -> None:
        self._text = text
        self.places: dict[str, Text] = {}
        with suppress(ValueError):  # The call will raise it.
            fields = [
                (name, form or "") for _, name, form, _ in self.parse(text) if name is not None
            ]
            if all(re.fullmatch(r"\w*", name) and "{" not in form for name, form in fields):
                self.places = _places(spot, (form for _, form in fields))

    def call(self, /, *args: Any, **named: Any) -> str:
        return self.vformat(self._text, args, named)

    def format_field(self, value: Any, format_spec: str) -> Any:
        place = self.places.get(format_spec)
        return place.call(value) if place else format(value, format_spec)


class PercentTemplate:
    """It has no `places` if a field has a name, or takes its width from a value."""

    def __init__(self, spot: Spot, text: str) -> None:
        self._text, self._pieces = text, _FIELD.split(text)
        self._fields = [each for each in self._pieces[1::2] if each != "%%"]
        is_plain = "%" not in "".join([*self._pieces[::2], *(each[1:] for each in self._fields)])
        forms = (_form(each) for each in self._fields if is_plain)
        self.places = _places(spot, forms)

    def call(self, given: Any) -> str:
        values = list(given) if type(given) is tuple else [given]
        if len(values) != len(self._fields) or float not in map(type, values):
            return str(self._text % given)
        pieces = self._pieces.copy()
        for at in range(1, len(pieces), 2):
            pieces[at] = "%" if pieces[at] == "%%" else self._written(pieces[at], values.pop(0))
        return "".join(pieces)

    def _written(self, field: str, value: Any) -> str:
        place = self.places.get(_form(field))
        return str(place.call(value) if place and type(value) is float else field % (value,))


def _form(field: str) -> str:
    """What `format` calls the same field, if that is one with a place."""
    return "" if field in ("%s", "%r") else field[1:]
