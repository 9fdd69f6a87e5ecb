"""The words and numbers of each printed line. How much space parts them doesn't count."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import compress, count
from operator import ne

from conformance.formats.text.grouping import leading_groups
from conformance.formats.text.lines import Lines
from conformance.formats.text.spelling import number, numbers
from conformance.values import Json, Path, pick
from conformance.values.lazy import Pair

_MAYBE_NUMBER = r"""(?<![A-Za-z0-9_.]) (?:
    [-+]? (?: [0-9]++\.[0-9]*+ | \.[0-9]++ ) (?: [eEdD][-+]?[0-9]++ )?+
        (?! _ | \.[0-9] | (?<=\.)[A-Za-z] )                # A unit may follow: 0.5s.
  | (?<![0-9][-:/]) [-+]? [0-9]++ (?: [eE][-+]?[0-9]++ )?+
        (?! [A-Za-z_] | [-:/.][0-9] )                      # Not of a date, a time or a hash.
  | [-+]? (?ai: nan | inf(?:inity)? ) (?![A-Za-z0-9_])
)"""
_TOKEN = re.compile(rf"{_MAYBE_NUMBER} | (?: (?!{_MAYBE_NUMBER}) (?:[A-Za-z]++|\S) )++", re.VERBOSE)


class Printout(Lines):
    def take(self, indices: Sequence[int]) -> list[Json]:
        return list(map(_parts, self.lines(indices)))

    def cells(self, indices: Sequence[int], column: str | int) -> list[Json]:
        lines = self.lines(indices)
        known = {line: pick(_parts(line), (column,)) for line in set(lines)}
        return list(map(known.__getitem__, lines))

    def suspects(self, other: Json) -> Iterator[Pair] | None:
        return self._suspects(other) if isinstance(other, Printout) else None

    def position(self, path: Path) -> tuple[int, int] | None:
        """The line and column, from 1, at which a line or one of its parts starts."""
        if not path or not all(type(step) is int for step in path) or int(path[0]) >= len(self):
            return None
        index, place = map(int, (*path, 0)[:2])
        starts = _starts(self.line(index))
        return index + 1, starts[place] + 1 if place < len(starts) else 1

    def is_leading_group(self, path: Path) -> bool:
        """Whether a number may be only the thousands of another, as 1 is in `1,234.5`."""
        return len(path) == 2 and path[1] in _leading(self.line(int(path[0])))

    def _suspects(self, other: "Printout") -> Iterator[Pair]:
        for batch in self.unlike(other):
            unlike = cache(_unlike)  # In a list of labels, the same few lines come again and again.
            for index, line, other_line in zip(*batch, strict=True):
                for steps, one, another in unlike(line, other_line):
                    yield (index, *steps), one, another


def _unlike(line: bytes, other: bytes) -> list[Pair]:
    """The parts of two lines that may differ."""
    mine, theirs = _tokens(line), _tokens(other)
    if len(mine) != len(theirs) or b"nan" in line.lower():
        return [((), _parts(line), _parts(other))]
    places = list(compress(count(), map(ne, mine, theirs)))
    ones = _meanings([mine[place] for place in places])
    others = _meanings([theirs[place] for place in places])
    differing = compress(count(), map(ne, ones, others))
    return [((places[at],), ones[at], others[at]) for at in differing]


@lru_cache(maxsize=1)
def _starts(line: bytes) -> list[int]:
    return [token.start() for token in _TOKEN.finditer(line.decode())]


@lru_cache(maxsize=2)
def _leading(line: bytes) -> set[int]:
    columns = leading_groups(text := line.decode())
    tokens = _TOKEN.finditer(text) if columns else ()
    return {place for place, token in enumerate(tokens) if token.end() - 1 in columns}


def _parts(line: bytes) -> list[Json]:
    return _meanings(_tokens(line))


def _tokens(line: bytes) -> list[str]:
    return _TOKEN.findall(line.decode())


def _meaning(token: str) -> Json:
    return token if (value := number(token)) is None else value


def _meanings(tokens: list[str]) -> list[Json]:
    found = numbers(",".join(tokens).encode()) if len(tokens) > 2 else None
    return found if found and len(found) == len(tokens) else list(map(_meaning, tokens))
