"""A language that has a starter, and how names and text are spelt in it."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from conformance.errors import ConformanceError, suggestion

FOLDER = Path(__file__).parent
_WORD = re.compile(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+")


@dataclass(frozen=True)
class Language:
    """The keys of a starter.toml, with - for _.

    `operations` is the file that the user goes on with. `other_programs` are tried where the
    command's own is not installed. `reserved` are the words, between spaces, that a stub may not
    use as a name. `types`, in a typed language, spell JSON Schema's types, and `any`. In `array`
    and `nullable`, {} is the inner type; a key such as `nullable-number` overrides the latter.
    """

    name: str
    needs: str
    operations: str
    command: Sequence[str]
    build: Sequence[str] = ()
    other_programs: Sequence[str] = ()
    camel_case: bool = False
    reserved: str = ""
    quotes: str = '""'
    escapes: Mapping[str, str] = field(default_factory=lambda: {"\\": "\\\\", '"': '\\"'})
    types: Mapping[str, str] = field(default_factory=dict)

    def literal(self, text: str) -> str:
        return self.quotes[0] + text.translate(str.maketrans(dict(self.escapes))) + self.quotes[1]

    def identifiers(self, names: Iterable[str], noun: str, taken: Iterable[str]) -> Iterator[str]:
        """A different one for each name. `noun` is added to a name that can't stand alone."""
        used = {*self.reserved.split(), *taken}
        for name in names:
            latin = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
            words = [word.lower() for word in _WORD.findall(latin)]
            if not words or words[0].isdigit():
                words.insert(0, noun)
            elif self._joined(words) in used:
                words.append(noun)
            tries = (self._joined([*words, str(n)] if n > 1 else words) for n in count(1))
            free = next(each for each in tries if each not in used)
            used.add(free)
            yield free

    def _joined(self, words: Sequence[str]) -> str:
        if self.camel_case:
            return words[0] + "".join(word.capitalize() for word in words[1:])
        return "_".join(words)


def names() -> list[str]:
    return sorted(path.parent.name for path in FOLDER.glob("*/starter.toml"))


def load(name: str) -> Language:
    known = names()
    if name.lower() not in known:
        raise ConformanceError(
            f'There is no starter for "{name}".{suggestion(name, known)} '
            f"The languages are {', '.join(known)}."
        )
    table = tomllib.loads((FOLDER / name.lower() / "starter.toml").read_text(encoding="utf-8"))
    return Language(name.lower(), **{key.replace("-", "_"): value for key, value in table.items()})
