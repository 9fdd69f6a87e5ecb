"""An archive of numpy arrays, as an object of them by name."""

import io

from conformance.errors import ConformanceError
from conformance.formats import Document
from conformance.limits import MAX_JSON_BYTES, MIB

EXTENSIONS = (".npz",)


def read(data: bytes, name: str) -> Document:
    import zipfile
    import zlib

    from conformance.formats.npy.array import read_array

    arrays = {}
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_JSON_BYTES:
                raise ConformanceError(
                    f"{name} unpacks to more than the limit of {MAX_JSON_BYTES // MIB} MiB. "
                    "Split it."
                )
            for member in archive.infolist():
                key = member.filename.removesuffix(".npy")
                if key in arrays:
                    raise ConformanceError(f'{name} has the array "{key[:80]}" twice. Keep one.')
                arrays[key] = read_array(archive.read(member), f'"{key[:80]}" in {name}')
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError) as error:
        raise ConformanceError(
            f"{name} is not an archive of numpy arrays ({error}). Write it with np.savez, or give "
            "its --format."
        ) from None
    if not arrays:
        raise ConformanceError(f"{name} holds no array. Did the program that writes it fail?")
    return Document(arrays)
