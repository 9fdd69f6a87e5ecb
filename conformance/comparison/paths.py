"""Places inside a value, written as `scores.rmse[2]`, or `["odd key"]` where a key needs it."""

import json
import re
from typing import TypeAlias

from conformance.case import Json
from conformance.errors import ConformanceError
from conformance.result import Absent

Path: TypeAlias = tuple[str | int, ...]

_KEY = r'[^.\[\]"\s]+'
_STEP = re.compile(rf'\.({_KEY})|\[([0-9]{{1,18}}|"(?:[^"\\]|\\.)*")\]')


def parse_path(text: str) -> Path:
    dotted = text if text.startswith((".", "[")) else f".{text}"
    steps = list(_STEP.finditer(dotted))
    try:
        if "".join(step[0] for step in steps) == dotted:
            return tuple(step[1] or json.loads(step[2]) for step in steps)
    except json.JSONDecodeError:
        pass
    raise ConformanceError(
        f'{text!r} is not a path. Write one like mean, scores.rmse[2] or scores["top 5"].'
    )


def format_path(path: Path) -> str:
    return "".join(map(_format_step, path)).removeprefix(".")


def _format_step(step: str | int) -> str:
    if isinstance(step, int):
        return f"[{step}]"
    if step.isprintable() and re.fullmatch(_KEY, step):
        return f".{step}"
    return f"[{json.dumps(step, ensure_ascii=not step.isprintable())}]"


def pick(value: Json, path: Path) -> Json:
    """The part of `value` at `path`, or `Absent.ABSENT`."""
    for step in path:
        if isinstance(step, int):
            found = isinstance(value, list) and 0 <= step < len(value)
        else:
            found = isinstance(value, dict) and step in value
        if not found:
            return Absent.ABSENT
        value = value[step]
    return value
