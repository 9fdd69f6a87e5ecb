"""JSON values as YAML: written so that every parser agrees, and read as their author meant."""

from conformance.files import reading
from conformance.formats import Document, empty

EXTENSIONS = (".yaml", ".yml")


def read(data: bytes, name: str) -> Document:
    """Several documents are the list of their values, as JSON Lines are."""
    from conformance.formats.yaml.reader import parse_output

    text, notes = reading.as_utf8(data, name)
    values = parse_output(text.decode(), name)
    if all(value is None for value in values):
        raise empty(name)
    return Document(values if len(values) > 1 else values[0], notes)
