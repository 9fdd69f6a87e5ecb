"""A table as a list of rows, each an object by the header's names, or a list if there is none."""

from conformance.files.table_starts import SEPARATORS
from conformance.formats import Document
from conformance.formats.csv.reader import read_table

EXTENSIONS = (".csv",)


def read(data: bytes, name: str) -> Document:
    return read_table(data, name, SEPARATORS)
