"""Lines up the numbers in a port's log with a trace, which takes no protocol.

The numbers that follow one word in the log come from one print, and so from one variable. Each such
series is held to the variable that is near most of it, and not to the whole trace: there a wrong
value often equals some other right one, as a Gini index of 4/9 does a squared share.
"""

import math
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from conformance.tracing.entry import Entry, Kind, Source

NEAR = 1e-5
"""As a share of the value. It is less in a long trace, where chance would find a neighbour."""

_CHANCE = 0.02
_NOISE = 1e-14
"""How far from 0 a value may be that is near 0."""
_ALL_DIGITS = 15
_TOKEN = re.compile(
    r"(?P<number>(?<![\w.])-?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?(?![\w]|\.\d))|(?P<word>[^\W\d]\w*)"
)


class Printed(NamedTuple):
    """A number in the log. `line` counts from 1, and `label` is the last word before it."""

    text: str
    value: float
    line: int
    label: str

    @property
    def digits(self) -> int:
        return len(re.sub(r"[eE].*|\D", "", self.text).lstrip("0"))


class Place(NamedTuple):
    """One value of a trace: its entry's position, and its own position there."""

    entry: int
    item: int


class Pair(NamedTuple):
    """`rivals` are the places in other variables that fit the series just as well."""

    place: Place
    printed: Printed
    rivals: tuple[Place, ...] = ()


@dataclass(frozen=True, slots=True)
class Lineup:
    """Each list is in the trace's order, but `strays`, which nothing is near, are in the log's.

    `short` numbers equal their value as far as they are printed.
    """

    equal: Sequence[Pair] = ()
    short: Sequence[Pair] = ()
    near: Sequence[Pair] = ()
    strays: Sequence[Printed] = ()


def line_up(entries: Sequence[Entry], log: str) -> Lineup:
    """Whole numbers are passed over, since most are counts and indices."""
    series = defaultdict(list)
    for printed in _printed(log):
        series[printed.label].append(printed)
    variables = _variables(entries)
    equal: list[Pair] = []
    short: list[Pair] = []
    near: list[Pair] = []
    strays: list[Printed] = []
    for left in series.values():
        # Among numbers with all their digits, a short one is just as exact.
        is_cut = max(printed.digits for printed in left) <= _ALL_DIGITS
        while left and (pairs := _best_pairs(variables, left)):
            for pair in pairs:
                value = entries[pair.place.entry].values[pair.place.item]
                if value == pair.printed.value:
                    equal.append(pair)
                else:
                    (short if is_cut and _prints_as(value, pair.printed) else near).append(pair)
            paired = {pair.printed for pair in pairs}
            left = [printed for printed in left if printed not in paired]
        strays += left
    strays.sort(key=lambda printed: printed.line)
    return Lineup(sorted(equal), sorted(short), sorted(near), strays)


def origin(entries: Sequence[Entry], place: Place) -> Source:
    """The line that computed a value: the last operation that gave it, if any did."""
    value = entries[place.entry].values[place.item]
    earlier = reversed(entries[: place.entry + 1])
    giving = (each for each in earlier if each.kind is Kind.OPERATION and value in each.values)
    return next(giving, entries[place.entry]).source


def _printed(log: str) -> Iterator[Printed]:
    label = ""
    for line, text in enumerate(log.splitlines(), 1):
        for token in _TOKEN.finditer(text):
            if token["word"]:
                label = token["word"]
            elif math.isfinite(value := float(token[0])) and not _is_count(value):
                yield Printed(token[0], value, line, label)


def _is_count(value: float) -> bool:
    return value == int(value) and abs(value) < 2**32


def _prints_as(value: float, printed: Printed) -> bool:
    digits = printed.digits
    return 0 < digits <= _ALL_DIGITS and float(f"{value:.{digits}g}") == printed.value


class _Variable:
    """The values that one variable takes, each with the first place where it does."""

    def __init__(self, entry: Entry) -> None:
        self.is_named = entry.kind is not Kind.OPERATION
        self.words = {w for name in (*entry.variable, entry.alias) for w in _words(name)}
        self.places: dict[float, Place] = {}
        self.rising: list[float] = []
        self.nearness = NEAR

    def nearest(self, printed: Printed) -> float | None:
        x = printed.value
        at = bisect_left(self.rising, x)
        value = min(self.rising[max(at - 1, 0) : at + 1], key=lambda each: abs(each - x))
        is_near = abs(value - x) <= max(self.nearness * abs(value), _NOISE * (value == 0))
        return value if is_near or (printed.digits > 3 and _prints_as(value, printed)) else None


def _variables(entries: Sequence[Entry]) -> list[_Variable]:
    found: dict[tuple[str, str], _Variable] = {}
    for position, entry in enumerate(entries):
        for item, value in enumerate(entry.values):
            if type(value) is float and math.isfinite(value):
                if entry.variable not in found:
                    found[entry.variable] = _Variable(entry)
                found[entry.variable].places.setdefault(value, Place(position, item))
    distinct = len({value for variable in found.values() for value in variable.places})
    for variable in found.values():
        variable.rising = sorted(variable.places)
        variable.nearness = min(NEAR, _CHANCE / distinct)
    return list(found.values())


def _best_pairs(variables: Sequence[_Variable], series: Sequence[Printed]) -> list[Pair]:
    """Of variables that are near as many: one of that name, then the one that equals the most."""
    label = _words(series[0].label)
    distinct = list({printed.text: printed for printed in series}.values())

    def merit(variable: _Variable) -> tuple[int, bool, int, bool]:
        values = [(variable.nearest(printed), printed.value) for printed in distinct]
        near, equal = sum(v is not None for v, _ in values), sum(v == x for v, x in values)
        return near, bool(label & variable.words), equal, variable.is_named

    merits = list(map(merit, variables))
    most = max(merits, default=None)
    best = [variable for variable, own in zip(variables, merits, strict=True) if own == most]
    pairs = []
    for printed in series if best and most and most[0] else ():
        if (value := best[0].nearest(printed)) is not None:
            rivals = tuple(other.places[value] for other in best[1:] if value in other.places)
            pairs.append(Pair(best[0].places[value], printed, rivals))
    return pairs


def _words(name: str) -> set[str]:
    """`giniLeft`, `gini_l` and `ginis` all have "gini"."""
    return {word.lower().removesuffix("s") for word in re.findall("[A-Za-z][a-z]*", name)}
