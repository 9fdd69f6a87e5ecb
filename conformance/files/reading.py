"""Reading the files that users bring."""

import sys
from contextlib import nullcontext
from functools import cache
from pathlib import Path

from conformance.errors import ConformanceError
from conformance.files.encoding import Decoded, decode, will_warn
from conformance.limits import MIB


def name_of(path: Path | None) -> str:
    return "standard input" if path is None else str(path)


def read_bytes(path: Path | None, limit: int) -> bytes:
    """The content of a file, or of standard input for None, refused above `limit` bytes."""
    if path is None and sys.stdin is None:
        raise ConformanceError("Standard input is closed. Pipe the data in, or name a file.")
    try:
        with nullcontext(sys.stdin.buffer) if path is None else path.open("rb") as stream:
            size = 0 if path is None else path.stat().st_size
            chunks, total = [], 0
            while size <= limit and total <= limit and (chunk := stream.read(size or MIB)):
                chunks.append(chunk)
                total += len(chunk)
    except OSError as error:
        raise ConformanceError(f"Can't read {name_of(path)}: {error.strerror}.") from error
    if max(size, total) > limit:
        raise ConformanceError(
            f"{name_of(path)} is larger than the limit of {limit / MIB:g} MiB. "
            "Check that it is the right input, or split it."
        )
    return b"".join(chunks)


def with_newlines(data: bytes) -> bytes:
    """Text in which every line ends in `\\n`, whether it was saved with CRLF, CR or LF."""
    return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in data else data


def as_utf8(data: bytes, name: str) -> Decoded:
    """A file's text, with every line ending in `\\n`. Bytes that are no text are refused."""
    data, notes = decode(data, name)
    data = with_newlines(data)
    try:
        _ = data.isascii() or data.decode()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ConformanceError(
            f"{name}, line {line}: this can't be read as text. "
            "Save it as UTF-8, or give its encoding with --encoding."
        ) from error
    return Decoded(data, notes)


def read_text(path: Path, limit: int) -> str:
    """A text file, with every line ending in `\\n`. A guessed encoding is noted on stderr."""
    data, notes = as_utf8(read_bytes(path, limit), str(path))
    for note in () if will_warn() else notes:
        _tell_once(note)
    return data.decode()


@cache
def _tell_once(note: str) -> None:
    print(note if note.isprintable() else ascii(note), file=sys.stderr)
