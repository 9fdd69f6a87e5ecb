"""What a template needs to write an operation that answers `unsupported`."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from conformance.errors import ConformanceError
from conformance.reports.text import visible
from conformance.starters.language import Language
from conformance.starters.shapes import sketch, type_of
from conformance.suite import Operation

_COMMENT_WIDTH = 92


@dataclass(frozen=True)
class Field:
    """One field of an input. `literal` is its name as text in the language."""

    name: str
    literal: str
    identifier: str
    type: str
    optional: bool


@dataclass(frozen=True)
class Stub:
    """An operation still to be written. The lines of `comment` have no comment mark."""

    name: str
    literal: str
    identifier: str
    comment: tuple[str, ...]
    fields: tuple[Field, ...]


def stubs(
    operations: Sequence[Operation], language: Language, written: Sequence[str]
) -> Iterator[Stub]:
    names = language.identifiers((each.name for each in operations), "op", written)
    for operation, identifier in zip(operations, names, strict=True):
        yield Stub(
            operation.name,
            _literal(operation.name, language),
            identifier,
            tuple(_comment(operation)),
            tuple(_fields(operation, language)),
        )


def _fields(operation: Operation, language: Language) -> Iterator[Field]:
    schemas = operation.input_schema.get("properties", {})
    for name, identifier in zip(schemas, language.identifiers(schemas, "value", ()), strict=True):
        optional = name not in operation.input_schema.get("required", ())
        spelt = type_of(schemas[name], language.types, optional)
        yield Field(name, _literal(name, language), identifier, spelt, optional)


def _literal(name: str, language: Language) -> str:
    if not name.isprintable():
        raise ConformanceError(
            f"The suite's name {name!r} has a character that can't be seen. Rename it."
        )
    return language.literal(name)


def _comment(operation: Operation) -> Iterator[str]:
    for text in (
        operation.summary,
        f"Input: {sketch(operation.input_schema)}",
        f"Output: {sketch(operation.output_schema)}",
    ):
        one_line = visible(" ".join(text.split()))
        yield from textwrap.wrap(one_line, _COMMENT_WIDTH)
