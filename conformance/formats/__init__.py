"""File formats. Each module or folder here is one, and is found by its name.

It has `EXTENSIONS`, and `read(data: bytes, name: str) -> Document`, where `name` is the file's, for
messages. It loads slow libraries only inside `read`, since all formats may be asked for extensions.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple, TypeAlias

from conformance.errors import ConformanceError
from conformance.values import Json
from conformance.values import Path as ValuePath

DEFAULT = "json"


class Document(NamedTuple):
    """A file's value, with `notes` on how it was read. `position` is a part's line and column.

    A `title` is what stands above a table, and is no part of its value. `beside` gives the
    document as it is best compared with another value. `is_leading_group` says whether a number
    may be only the thousands of one that goes on.
    """

    value: Json
    notes: tuple[str, ...] = ()
    position: Callable[[ValuePath], tuple[int, int] | None] | None = None
    title: str = ""
    beside: "Callable[[Json], Document] | None" = None
    is_leading_group: Callable[[ValuePath], bool] | None = None


Reader: TypeAlias = Callable[[bytes, str], Document]


@cache
def names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in Path(__file__).parent.glob("[a-z]*")))


def reader(name: str) -> Reader:
    if name not in names():
        raise ConformanceError(f'There is no format "{name}". Choose from {", ".join(names())}.')
    read: Reader = import_module(f"{__name__}.{name}").read
    return read


def format_of(path: Path | None) -> str | None:
    """The format that a file's extension names, if it names one."""
    extension = path.suffix.lower() if path else ""
    for name in sorted(names(), key=lambda name: f".{name}" != extension) if extension else ():
        if extension in import_module(f"{__name__}.{name}").EXTENSIONS:
            return name
    return None


def empty(name: str) -> ConformanceError:
    return ConformanceError(f"{name} is empty. Did the program that writes it fail?")
