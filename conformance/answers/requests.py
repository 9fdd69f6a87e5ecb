"""A case as the line that a port reads."""

import json
import re

from conformance.case import Case
from conformance.errors import ConformanceError

_STRING_OR_NEGATIVE_ZERO = re.compile(r'("(?:[^"\\]++|\\.)*+")|-(0\.0)(?![0-9])')
_NEGATIVE_ZERO = re.compile(r"-0\.0(?![0-9])")


def request_line(case: Case) -> bytes:
    request = {"id": case.id, "op": case.op, "input": dict(case.input)}
    try:
        line = json.dumps(request, allow_nan=False)
    except ValueError as error:
        raise ConformanceError(
            f'The input of "{case.id}" holds NaN or an infinity, which JSON can\'t carry. '
            "Write it as a string."
        ) from error
    if _NEGATIVE_ZERO.search(line):
        line = _STRING_OR_NEGATIVE_ZERO.sub(r"\1\2", line)
    return f"{line}\n".encode("ascii")
