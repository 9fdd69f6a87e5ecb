"""JSON text to values, with nothing lost: every digit of an integer, and no key given twice."""

from conformance.files.encoding import decode
from conformance.files.reading import with_newlines
from conformance.formats import Document
from conformance.formats.json.errors import JsonError, NotJsonError
from conformance.formats.json.reader import parse, parse_file

__all__ = ["JsonError", "NotJsonError", "parse", "parse_file"]

EXTENSIONS = (".json", ".jsonl", ".ndjson")


def read(data: bytes, name: str) -> Document:
    text, notes = decode(data, name)
    try:
        return Document(parse_file(with_newlines(text)), notes)
    except JsonError as error:
        raise error.in_file(name) from None
