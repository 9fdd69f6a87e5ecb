"""The one decoder, for every file that users bring."""

import codecs
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from conformance.errors import ConformanceError

_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_LEGACY = {"cp932": "Shift_JIS (cp932)", "cp1252": "Windows-1252 (Latin-1)"}
_NON_ASCII_WORD = re.compile(rb"(?<![@-\xff])[@-\x7f]*+[\x80-\xff][@-\xff]*+")

_ASSUMED: ContextVar[str | None] = ContextVar("encoding", default=None)
_GUESSES: ContextVar[dict[str, str] | None] = ContextVar("guesses", default=None)


class Decoded(NamedTuple):
    """Text as UTF-8 without a byte order mark, and a note if its encoding is only a guess."""

    utf8: bytes
    notes: tuple[str, ...] = ()


@contextmanager
def assume_encoding(encoding: str | None) -> Iterator[None]:
    """Within this block, text that isn't Unicode is in `encoding`. With None it is guessed."""
    try:
        "".encode("utf-8" if encoding is None else encoding)
    except (LookupError, ValueError):
        raise ConformanceError(
            f"{encoding!r} is not an encoding. Name one such as cp932, latin-1 or euc-jp."
        ) from None
    token = _ASSUMED.set(encoding)
    try:
        yield
    finally:
        _ASSUMED.reset(token)


@contextmanager
def warn_of_guesses(encoding: str | None, option: str) -> Iterator[None]:
    """`assume_encoding` for Python callers, who set it with `option`. Each guess is a warning."""
    guesses: dict[str, str] = {}
    token = _GUESSES.set(guesses)
    try:
        with assume_encoding(encoding):
            yield
    finally:
        _GUESSES.reset(token)
        for name, guess in guesses.items():
            warnings.warn(_note(name, guess, option), UnicodeWarning, stacklevel=4)


def will_warn() -> bool:
    return _GUESSES.get() is not None


def decode(data: bytes, name: str) -> Decoded:
    """The text of the file called `name`. Bytes that fit no encoding come back as they are."""
    wide = b"\0" in data
    if not wide and _is_utf8(data):
        return Decoded(data.removeprefix(codecs.BOM_UTF8))
    assumed = None if wide else _ASSUMED.get()
    encoding = assumed or _guess(data, wide)
    try:
        utf8 = data.decode(encoding).encode().removeprefix(codecs.BOM_UTF8)
    except UnicodeError:
        return Decoded(data)
    if wide or assumed:
        return Decoded(utf8)
    if (guesses := _GUESSES.get()) is not None:
        guesses[name] = encoding
    return Decoded(utf8, (_note(name, encoding, "--encoding"),))


def _note(name: str, guess: str, option: str) -> str:
    return (
        f"{name} is not Unicode, and was read as {_LEGACY[guess]}. If that is wrong, give {option}."
    )


def _is_utf8(data: bytes) -> bool:
    try:
        return data.isascii() or bool(data.decode())
    except UnicodeDecodeError:
        return False


def _guess(data: bytes, wide: bool) -> str:
    from charset_normalizer import from_bytes  # It would add a quarter to every start.

    # Among thousands of numbers, the few words that tell would count for nothing.
    sample = data if wide else b" ".join(_NON_ASCII_WORD.findall(data))
    candidates = _UNICODE if wide else list(_LEGACY)
    best = from_bytes(sample, cp_isolation=candidates, threshold=float("inf")).best()
    return "utf_8" if best is None else best.encoding
