"""JSON text to values, with nothing lost: every digit of an integer, and no key given twice."""

from conformance.parsing.documents import Document, parse, parse_file
from conformance.parsing.problems import JsonError, NotJsonError

__all__ = ["Document", "JsonError", "NotJsonError", "parse", "parse_file"]
