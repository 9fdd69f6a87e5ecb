"""The bytes of `json.dumps`, with long lists of numbers written by orjson, which is far quicker."""

import io
import json
from collections.abc import Iterator
from contextlib import suppress

import orjson

from conformance.values import Json

_PIECE = 1000
"""The items that are written at once."""


def json_line(value: Json, *, allow_nan: bool = True) -> bytes:
    line = io.BytesIO()
    line.writelines(_parts(value, allow_nan, depth=4))
    line.write(b"\n")
    return line.getvalue()


def _parts(value: Json, allow_nan: bool, depth: int) -> Iterator[bytes]:
    """Long lists are looked for only so deep, and not in a list of scalars."""
    if type(value) is list and len(value) > _PIECE:
        for start in range(0, len(value), _PIECE):
            yield b", " if start else b"["
            yield _piece(value[start : start + _PIECE], allow_nan)[1:-1]
        yield b"]"
    elif depth and type(value) is dict and set(map(type, value)) == {str}:
        for i, (key, item) in enumerate(value.items()):
            yield f"{', ' if i else '{'}{json.dumps(key)}: ".encode()
            yield from _parts(item, allow_nan, depth - 1)
        yield b"}"
    elif depth and type(value) is list and value and type(value[0]) is dict:
        for i, item in enumerate(value):
            yield b", " if i else b"["
            yield from _parts(item, allow_nan, depth - 1)
        yield b"]"
    else:
        yield json.dumps(value, allow_nan=allow_nan).encode()


def _piece(items: list[Json], allow_nan: bool) -> bytes:
    with suppress(orjson.JSONEncodeError):
        text = orjson.dumps(items)
        # orjson spells text, exponents, NaN and numbers below 0.0001 in its own way.
        if not text.translate(None, b"0123456789.,[]-") and b"0.0000" not in text:
            return text.replace(b",", b", ")
    return json.dumps(items, allow_nan=allow_nan).encode()
