"""Any printed text, as a list of lines, each a list of its words and numbers."""

from conformance.files import reading
from conformance.formats import Document, empty
from conformance.formats.text.lines import ended
from conformance.formats.text.printout import Printout

EXTENSIONS = (".txt", ".log")


def read(data: bytes, name: str) -> Document:
    text, notes = reading.as_utf8(data, name)
    if not text or text.isspace():
        raise empty(name)
    printout = Printout(ended(text, b" \t\n"))
    return Document(printout, notes, printout.position, is_leading_group=printout.is_leading_group)
