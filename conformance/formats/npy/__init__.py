"""One numpy array. Nothing is ever unpickled."""

from conformance.formats import Document

EXTENSIONS = (".npy",)


def read(data: bytes, name: str) -> Document:
    from conformance.formats.npy.array import read_array

    return Document(read_array(data, name))
