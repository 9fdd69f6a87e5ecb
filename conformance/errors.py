"""The one error that users see."""

from collections.abc import Iterable
from difflib import get_close_matches


class ConformanceError(Exception):
    """The check could not be made. The message says what happened, where, and what to do next."""


class OutOfTimeError(Exception):
    """Work was given up at the deadline that its caller set."""


class ShortageError(ConformanceError):
    """The system has no more threads, processes, file descriptors or memory to give."""

    def __init__(self, cause: BaseException) -> None:
        reason = getattr(cause, "strerror", None) or str(cause) or "out of memory"
        super().__init__(
            f"The system ran short of resources ({reason}). Lower --jobs, check fewer ports at "
            "once with --port, or raise the limits on memory, processes and open files (ulimit -a)."
        )


def nearest(word: str, choices: Iterable[str], likeness: float = 0.6) -> list[str]:
    """Up to three choices that a misspelt word may stand for, the likeliest first."""
    folded = {choice[:200].casefold(): choice for choice in choices}
    near = get_close_matches(word[:200].casefold(), folded, cutoff=likeness)
    return [folded[name] for name in near]


def suggestion(word: str, choices: Iterable[str]) -> str:
    """A sentence, after a space, that offers the choices nearest to a misspelt word, if any."""
    names = " or ".join(f'"{name}"' for name in nearest(word, choices))
    return f" Did you mean {names}?" if names else ""


def quoted_lines(text: str, last: int) -> str:
    """The line of a syntax error and the one before, with tabs and odd spaces spelt out."""
    first = max(last - 1, 1)
    lines = text.split("\n", last)[first - 1 : last]
    return "".join(
        f"\n{number:>4} | {repr(line[:100])[1:-1]}" for number, line in enumerate(lines, first)
    )
