"""Writes files so that none is left damaged, and no read-only one is replaced."""

import hashlib
import os
import stat
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from conformance.errors import ConformanceError

_LOCK_SECONDS = 60
_STREAM_FOLDERS = ("/dev", "/dev/fd", "/proc/self/fd")


def same_file(one: Path, other: Path) -> bool:
    """Whether two paths lead to one place, at which there need be no file yet."""
    return os.path.realpath(one) == os.path.realpath(other)


def is_stream(path: Path) -> bool:
    """Whether it must not be renamed over: a device or pipe, or a file behind /dev/stdout."""
    return path.exists() and (not path.is_file() or path.parent.as_posix() in _STREAM_FOLDERS)


def check_writable(path: Path) -> None:
    """Refuses a folder or a read-only file. Renaming over one needs no right to write to it."""
    if path.is_dir():
        raise ConformanceError(f"Can't write {path}: it is a folder. Name a file.")
    if not path.exists() or is_stream(path):
        return
    # To the superuser, os.access calls every file writable.
    if not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
        raise ConformanceError(
            f"Can't write {path}: it is read-only. Make it writable, or name another place."
        )


def replace(path: Path, content: str | bytes) -> None:
    """Write a file so that it has either its old content or the new, whenever the process dies."""
    data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
    with _writing(path):
        if is_stream(path):
            with path.open("ab") as stream:
                stream.write(data)
        else:
            _swap_in(Path(os.path.realpath(path)), data)


def create(files: Mapping[Path, str]) -> None:
    """Write new files and their folders: all of them, or none if anything is in the way."""
    above = {up for path in files for up in path.parents if up.name != ".."}
    folders = sorted(folder for folder in above if not folder.is_dir())
    if taken := [str(path) for path in (*folders, *files) if os.path.lexists(path)]:
        raise ConformanceError(
            f"Nothing was written, because {', '.join(taken)} would be overwritten. "
            "Name another folder, or move what is in the way."
        )
    with ExitStack() as undo:
        for folder in folders:
            with _writing(folder):
                folder.mkdir()
            undo.callback(folder.rmdir)
        for path, text in files.items():
            with _writing(path), path.open("xb") as stream:
                undo.callback(path.unlink)
                stream.write(text.encode())
        undo.pop_all()


def append(path: Path, text: str) -> None:
    """Add text to a file, after an empty line if the file has any."""
    with _writing(path), path.open("ab") as stream:
        gap = "\n\n" if path.stat().st_size else ""
        stream.write(f"{gap}{text}".encode(errors="backslashreplace"))


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps this user's other runs from changing a file between its reading and its writing."""
    import filelock  # It would add a seventh to the time of every check.

    # A lock's file stays behind, so it is kept out of the user's repository.
    key = hashlib.sha256(os.fsencode(f"{os.environ.get('HOME')} {os.path.realpath(path)}"))
    lock = Path(tempfile.gettempdir(), f"conformance-{key.hexdigest()[:16]}.lock")
    try:
        with filelock.FileLock(lock, timeout=_LOCK_SECONDS):
            yield
    except filelock.Timeout:
        raise ConformanceError(
            f"Another run has been writing {path} for {_LOCK_SECONDS} s. End it, and try again."
        ) from None


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        check_writable(path)
        yield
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
