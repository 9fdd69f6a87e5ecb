"""The one error that users see."""

from collections.abc import Iterable


class ConformanceError(Exception):
    """The check could not be made. The message says what happened, where, and what to do next."""


def suggestion(word: str, choices: Iterable[str]) -> str:
    """A sentence, after a space, that offers the choices nearest to a misspelt word, if any."""
    import difflib

    folded = {choice.casefold(): choice for choice in choices}
    near = difflib.get_close_matches(word[:200].casefold(), folded)
    names = " or ".join(f'"{folded[name]}"' for name in near)
    return f" Did you mean {names}?" if near else ""


def quoted_lines(text: str, last: int) -> str:
    """The line of a syntax error and the one before, with tabs and odd spaces spelt out."""
    first = max(last - 1, 1)
    lines = text.split("\n", last)[first - 1 : last]
    return "".join(
        f"\n{number:>4} | {repr(line[:100])[1:-1]}" for number, line in enumerate(lines, first)
    )
