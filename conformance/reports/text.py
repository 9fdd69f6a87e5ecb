"""Text from a port or a user, made harmless and kept short."""

import re
import unicodedata

_UNUSUAL = re.compile(r"[^ -~\n\u3000]")
# CI servers obey `::` at the start of a line, and the other marks anywhere in one.
_CI_COMMAND = re.compile(
    r"^[^\S\n]*:(?=:)|#(?=#(?:vso|teamcity)?\[)|\[(?=\[ATTACHMENT\|)", re.MULTILINE
)


def plain(text: str) -> str:
    """The text with its lines kept, and whatever a terminal or CI log would obey spelt out."""
    lines = text.replace("\r\n", "\n").replace("\t", "    ")
    return _CI_COMMAND.sub(_disarm, visible(lines))


def visible(text: str) -> str:
    """The text with an escape for each character that draws nothing, except the newline."""
    return _UNUSUAL.sub(_spell, text)


def inline(text: str, limit: int = 200) -> str:
    """As `plain`, on one line, and cut at about `limit` characters."""
    return plain(clip(text, limit).replace("\n", "\\n"))


def passage(text: str) -> str:
    """As `plain`, for a message. A very long one keeps both its ends."""
    half = 1500
    if len(text) > 2 * half:
        text = f"{text[:half]} ... {text[-half:]}"
    return plain(text).rstrip()


def log_end(log: str, lines: int) -> list[str]:
    """The last lines of a log that say something."""
    said = [line.rstrip() for line in log.split("\n") if line.strip()]
    return ["..."] * (len(said) > lines) + [inline(line, 300) for line in said[-lines:]]


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 3]}..."


def columns(text: str) -> int:
    """How wide a terminal draws the text."""
    return len(text) if text.isascii() else sum(map(_columns, text))


def _columns(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def _spell(match: re.Match[str]) -> str:
    character = match[0]
    return character if character.isprintable() else character.encode("unicode_escape").decode()


def _disarm(match: re.Match[str]) -> str:
    return f"{match[0][:-1]}\\x{ord(match[0][-1]):02x}"
