"""Tables with tabs between their cells, read as CSV is."""

from conformance.formats import Document
from conformance.formats.csv.reader import read_table

EXTENSIONS = (".tsv",)


def read(data: bytes, name: str) -> Document:
    return read_table(data, name, "\t")
