"""A case as the line that a port reads."""

import re

from conformance.errors import ConformanceError
from conformance.fixtures.case import Case
from conformance.formats.json.writer import json_line

_STRING_OR_NEGATIVE_ZERO = re.compile(rb'("(?:[^"\\]++|\\.)*+")|-(0\.0)(?![0-9])')
_NEGATIVE_ZERO = re.compile(rb"-0\.0(?![0-9])")


def request_line(case: Case) -> bytes:
    request = {"id": case.id, "op": case.op, "input": dict(case.input)}
    try:
        line = json_line(request, allow_nan=False)
    except ValueError as error:
        raise ConformanceError(
            f'The input of "{case.id}" holds NaN or an infinity, which JSON can\'t carry. '
            "Write it as a string."
        ) from error
    if _NEGATIVE_ZERO.search(line):
        line = _STRING_OR_NEGATIVE_ZERO.sub(rb"\1\2", line)
    return line
