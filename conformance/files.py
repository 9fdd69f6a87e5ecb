"""Reading the files that users bring, and replacing files safely."""

import codecs
import os
import stat
import sys
from contextlib import nullcontext, suppress
from pathlib import Path

from conformance.errors import ConformanceError
from conformance.limits import MIB

_ENCODINGS = ["utf_16", "utf_32", "cp932"]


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


def to_utf8(data: bytes) -> bytes:
    """Text as UTF-8 without a byte order mark. Bytes in no known encoding come back as they are."""
    if data.isascii():
        return data
    with suppress(UnicodeDecodeError):
        data.decode()
        return data.removeprefix(codecs.BOM_UTF8)
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=float("inf")).best()
    return data if match is None else str(match).encode()


def with_newlines(data: bytes) -> bytes:
    """Text in which every line ends in `\\n`, whether it was saved with CRLF, CR or LF."""
    return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in data else data


def read_text(path: Path, limit: int) -> str:
    """A file saved as UTF-8, UTF-16 or Shift_JIS, with every line ending in `\\n`."""
    data = with_newlines(to_utf8(read_bytes(path, limit)))
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ConformanceError(
            f"{path}, line {line}: this is not UTF-8, UTF-16 or Shift_JIS text. Save it as UTF-8."
        ) from error


def is_stream(path: Path) -> bool:
    """Whether it must not be renamed over: a device or pipe, or a file behind /dev/stdout."""
    return path.exists() and (not path.is_file() or path.parent.as_posix() in ("/dev", "/dev/fd"))


def replace(path: Path, content: str | bytes) -> None:
    """Write a file so that it has either its old content or the new, whenever the process dies."""
    data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
    try:
        if is_stream(path):
            with path.open("ab") as stream:
                stream.write(data)
        else:
            _swap_in(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise ConformanceError(f"Can't write {path}: {error.strerror}.") from error


def _swap_in(target: Path, data: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".conformance-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        with suppress(FileNotFoundError):
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
