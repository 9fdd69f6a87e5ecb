"""The fast parser. It rounds integers beyond 64 bits, so it must not be given any."""

import re
from contextlib import suppress

import orjson

from conformance.formats.json.exact import parse_exactly
from conformance.values import Json

_PIECE = 2**16
_LIST = re.compile(rb"[ \t\r\n]*+(\[)\s*+([\[{]?)")
_AFTER_ITEM = {b"[": b"],", b"{": b"},", b"": b","}


def parse_quickly(data: bytes) -> Json:
    try:
        if len(data) > _PIECE and (opening := _LIST.match(data)):
            return _long_list(data, opening.end(1), _AFTER_ITEM[opening[2]])
        return orjson.loads(data)
    except orjson.JSONDecodeError:
        return parse_exactly(data)


def _long_list(data: bytes, start: int, after_item: bytes) -> Json:
    """A list parsed in pieces, without which `compare` is not four times as quick as numdiff.

    Where to cut is a guess. A piece is JSON only if it ends between two of the list's own items.
    """
    items: list[Json] = []
    with suppress(orjson.JSONDecodeError):
        while (found := data.find(after_item, start + _PIECE)) > 0:
            comma = found + len(after_item) - 1
            piece = orjson.loads(b"[%b]" % data[start:comma])
            if not piece:
                break
            items += piece
            start = comma + 1
    rest = orjson.loads(b"[" + data[start:])
    if not rest:
        # Only the whole text shows whether there is a comma too many.
        return orjson.loads(data)
    items += rest
    return items
