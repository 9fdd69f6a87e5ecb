"""Places inside a value, written as `scores.rmse[2]`, or `["odd key"]` where a key needs it."""

import json
import re
from fnmatch import fnmatchcase

from conformance.errors import ConformanceError
from conformance.values.lazy import is_list
from conformance.values.types import Absent, Json, Path

_KEY = r'[^.\[\]"\s]+'
_STEP = re.compile(rf'\.({_KEY})|\[([0-9]{{1,18}}|\*|"(?:[^"\\]|\\.)*")\]')


class Wildcard(str):
    """A step that stands for many: `[*]` for any index, or a key in which `*` is any text."""

    def matches(self, step: str | int) -> bool:
        if self is ANY_INDEX or step is ANY_INDEX:
            return self is ANY_INDEX and (type(step) is int or step is ANY_INDEX)
        return isinstance(step, str) and fnmatchcase(step, self.replace("?", "[?]"))


ANY_INDEX = Wildcard("[*]")
ANY_KEY = Wildcard("*")


def parse_path(text: str) -> Path:
    dotted = text if text.startswith((".", "[")) else f".{text}"
    steps = list(_STEP.finditer(dotted))
    try:
        if "".join(step[0] for step in steps) == dotted:
            return tuple(_parse_step(*step.groups()) for step in steps)
    except json.JSONDecodeError:
        pass
    raise ConformanceError(
        f'{text!r} is not a path. Write one like mean, scores.rmse[2] or scores["top 5"], '
        "with [*] for any index and * for any key."
    )


def _parse_step(key: str | None, bracketed: str) -> str | int:
    if key:
        return Wildcard(key) if "*" in key else key
    return ANY_INDEX if bracketed == "*" else json.loads(bracketed)


def format_path(path: Path) -> str:
    return "".join(map(_format_step, path)).removeprefix(".")


def _format_step(step: str | int) -> str:
    if isinstance(step, int):
        return f"[{step}]"
    if step is ANY_INDEX:
        return step
    if step.isprintable() and re.fullmatch(_KEY, step):
        return f".{step}"
    return f"[{json.dumps(step, ensure_ascii=not step.isprintable())}]"


def pick(value: Json, path: Path) -> Json:
    """The part of `value` at `path`, or `Absent.ABSENT`."""
    for step in path:
        if isinstance(step, int):
            found = is_list(value) and 0 <= step < len(value)
        else:
            found = isinstance(value, dict) and step in value
        if not found:
            return Absent.ABSENT
        value = value[step]
    return value
