"""Builds JSON values from the events of PyYAML's C parser.

PyYAML's own loader is five times slower, reads `1e-5` as text and keeps the last of two equal keys.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import yaml
from yaml import AliasEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent, SequenceStartEvent

from conformance.errors import ConformanceError, quoted_lines
from conformance.formats.yaml.scalars import meaning, output_meaning
from conformance.limits import MAX_DEPTH, MIB
from conformance.values import Json

DEEPEST = MAX_DEPTH + 3  # A case's values start three levels down.
LONGEST = 16 * MIB  # The characters of a text, and again those that its aliases stand for.
_LONGEST_OUTPUT = 64 * MIB


class Document(NamedTuple):
    """`lines` has the first line of the mappings near the top, by their `id()`."""

    value: Json
    lines: dict[int, int]


class _Anchor(NamedTuple):
    value: Json
    characters: int


class _Refused(Exception):
    def __init__(self, event: Any, problem: str) -> None:
        super().__init__(f"line {event.start_mark.line + 1}: {problem}")


def parse(text: str, name: str, longest: int = LONGEST) -> Document:
    """A file that a person may have written. `name` is the file's, for messages."""
    with _told_as(name, text, longest):
        return _Builder(text, meaning).document()


def parse_output(text: str, name: str) -> list[Json]:
    """The documents that a program wrote. An unquoted value that is in doubt is text."""
    with _told_as(name, text, _LONGEST_OUTPUT):
        return [value for _, value in _Builder(text, output_meaning).documents()]


@contextmanager
def _told_as(name: str, text: str, longest: int) -> Iterator[None]:
    if len(text) > longest:
        raise ConformanceError(
            f"{name} is larger than the limit of {longest // MIB} MiB. Split it."
        )
    try:
        yield
    except _Refused as refused:
        raise ConformanceError(f"{name}, {refused}") from None
    except yaml.MarkedYAMLError as error:
        raise ConformanceError(f"{name}, {_syntax(error, text)}") from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise ConformanceError(f"{name}, line {line}: not YAML: {error.reason}.") from None


def _syntax(error: Any, text: str) -> str:
    context = ""
    if error.context_mark:
        context = f" {error.context} that starts on line {error.context_mark.line + 1}"
    return (
        f"line {error.problem_mark.line + 1}: not valid YAML: {error.problem}{context}. "
        "Indent with spaces, close every bracket, and quote text that has a colon in it."
        + quoted_lines(text, error.problem_mark.line + 1)
    )


class _Builder:
    def __init__(self, text: str, meaning: Callable[[str], Json]) -> None:
        self._meaning = meaning
        self._next: Any = yaml.CSafeLoader(text).get_event
        self._meanings: dict[str, Json] = {}
        self._anchors: dict[str, _Anchor] = {}
        self._lines: dict[int, int] = {}
        self._repeated = 0
        self._last: Any = None

    def document(self) -> Document:
        value = None
        for event, found in self.documents():
            if value is not None and found is not None:
                raise _Refused(event, "a second document starts here. Give it its own file.")
            value = found if value is None else value
        return Document(value, self._lines)

    def documents(self) -> Iterator[tuple[Any, Json]]:
        """Each one's first event, and its value. One with nothing in it is left out."""
        while event := self._next():
            if isinstance(event, yaml.DocumentStartEvent):
                first = self._next()
                if type(first) is not ScalarEvent or first.value or first.style:
                    yield event, self._node(first, 0)

    def _node(self, event: Any, depth: int) -> Json:
        kind = type(event)
        if kind is AliasEvent:
            return self._alias(event, depth)
        if event.tag:
            raise _Refused(event, "tags are not read. Leave it out, and put text in quotes.")
        if depth > DEEPEST:
            raise _Refused(event, f"values are nested more than {MAX_DEPTH} deep.")
        repeated = self._repeated
        if kind is SequenceStartEvent:
            value = self._list(depth + 1)
        elif kind is MappingStartEvent:
            value = self._mapping(depth + 1, event.flow_style)
            if depth <= 2:
                self._lines[id(value)] = event.start_mark.line + 1
        else:
            value = event.value if event.style else self._plain(event)
            self._last = event
        if event.anchor:
            characters = self._last.end_mark.index - event.start_mark.index
            characters += self._repeated - repeated
            self._anchors[event.anchor] = _Anchor(value, characters)
        return value

    def _plain(self, event: Any) -> Json:
        if event.value not in self._meanings:
            try:
                self._meanings[event.value] = self._meaning(event.value)
            except ValueError as error:
                raise _Refused(event, str(error)) from None
        return self._meanings[event.value]

    def _list(self, depth: int) -> Json:
        items = []
        while type(event := self._next()) is not SequenceEndEvent:
            items.append(self._node(event, depth))
        self._last = event
        return items

    def _mapping(self, depth: int, in_braces: bool) -> Json:
        merged: dict[str, Json] = {}
        own: dict[str, Json] = {}
        while type(key := self._next()) is ScalarEvent:
            event = self._next()
            value = self._node(event, depth)
            if key.value == "<<" and not key.style:
                for other in reversed(value) if isinstance(value, list) else [value]:
                    if not isinstance(other, dict):
                        raise _Refused(key, "only mappings can be merged with <<.")
                    merged |= other
            elif key.value in own:
                raise _Refused(key, f'"{key.value[:40]}" is given twice. Keep one.')
            elif in_braces and value is None and getattr(event, "value", None) == "":
                raise _Refused(
                    key,
                    f'"{key.value[:40]}" has no value. Put a space after each colon, '
                    "and quote text that has a comma in it.",
                )
            else:
                own[key.value] = value
        if type(key) is not yaml.MappingEndEvent:
            raise _Refused(key, "a key must be text, as it is in JSON.")
        self._last = key
        return merged | own if merged else own

    def _alias(self, event: Any, depth: int) -> Json:
        anchor = self._anchors.get(event.anchor)
        if anchor is None:
            raise _Refused(event, f"*{event.anchor} needs a finished &{event.anchor} above it.")
        self._repeated += anchor.characters
        if self._repeated > LONGEST:
            raise _Refused(event, f"aliases repeat more than {LONGEST // MIB} MiB of text.")
        if depth + _height(anchor.value) > DEEPEST:
            raise _Refused(event, f"values are nested more than {MAX_DEPTH} deep.")
        return anchor.value


def _height(value: Json) -> int:
    if isinstance(value, dict):
        value = list(value.values())
    return 1 + max(map(_height, value), default=0) if isinstance(value, list) else 0
