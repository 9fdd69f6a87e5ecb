"""The rounding bound: how far rounding alone can move each value of one case's answer."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import pairwise
from typing import Any

from conformance.comparison import differences
from conformance.fixtures.case import Case
from conformance.ports.answer import Output
from conformance.rounding.exact import exact_output
from conformance.rounding.nudging import ROUNDINGS_IN_A_NUDGE, Nudger
from conformance.suite import Deviation, Suite, sums
from conformance.suite.answering import answer
from conformance.suite.deviation import rules_of
from conformance.values import Absent, Input, Json, Path, format_path, pick
from conformance.values.bound import Bound, Doubt, Unsure
from conformance.values.numbers import is_finite

RERUNS = 8
MARGIN = 100
"""The bound, in likely errors. docs/rounding.md has the false alarms that this gives."""
FEWEST_DIGITS = 3

_STRONG_RERUNS, _STRENGTH, _LEAST_GROWTH = 3, 4096, 16
_PLAINLY_SMOOTH = 12
"""A value with this many sure digits has made no jump that matters."""


def bound_of(suite: Suite, case: Case, deviations: Sequence[str] = ()) -> Bound:
    """The bound of a case that the suite describes, around its replay under the deviations."""
    try:
        return _Reruns(suite, case, deviations).bound()
    except _Turned as turned:
        return Bound(doubt=Doubt(Unsure.CHOICE, format_path(turned.args[0])))


def likely_errors(
    suite: Suite, op: str, fields: Input, reruns: int = RERUNS
) -> list[tuple[float, float]] | None:
    """Each value that rounds, with its likely error. None if a choice turns.

    One rerun gives the errors' rough size.
    """
    runs = _Reruns(suite, Case(op, op, fields), ())
    try:
        errors = _errors(list(map(runs.moves, range(reruns))))
    except _Turned:
        return None
    return [(runs.value(path), error) for path, error in errors.items()]


def exact_answer(suite: Suite, case: Case, deviations: Sequence[str] = ()) -> Json:
    """The output in fractions, or `Absent.ABSENT`. Rounding and printing make no difference."""
    chosen = map(suite.about([case.op], deviations).deviation, deviations)
    rules = rules_of(each for each in chosen if each.kind in ("convention", "logic"))
    return exact_output(suite.operations[case.op], case.input, rules)


class _Turned(Exception):
    """Rounding turns a choice, which shows at the path in its argument."""


class _RefusalTurned(_Turned):
    """The other reruns may still show why: a system that is all but singular has no sure digits."""


def _changes_errors(deviation: Deviation) -> bool:
    """Any way to add up a list errs much as the plain one does, which is quicker to nudge."""
    of_sums = all(step.specified.__module__ == sums.__name__ for step in deviation.replaces)
    return deviation.kind != "printing" and not (deviation.kind == "rounding" and of_sums)


class _Reruns:
    def __init__(self, suite: Suite, case: Case, deviations: Sequence[str]) -> None:
        self._suite, self._case, self._deviations = suite, case, deviations
        self._operation = suite.operations[case.op]
        chosen = map(suite.about([case.op], deviations).deviation, deviations)
        self._rules = rules_of(filter(_changes_errors, chosen))
        self._plain = answer(self._operation, case.input, self._rules)
        self._nudger = Nudger(self._rules, suite.left_to_libraries)

    def bound(self) -> Bound:
        reruns = []
        for seed in range(RERUNS):
            with suppress(_RefusalTurned):
                reruns.append(self.moves(seed))
        errors = _errors(reruns)
        if not errors and len(reruns) == RERUNS:
            return Bound()
        sizes = {path: self._size(path, errors) for path in errors}
        digits = {p: math.log10(sizes[p] / e) if sizes[p] > e else 0.0 for p, e in errors.items()}
        jumps = self._jumps({p: errors[p] for p in errors if digits[p] < _PLAINLY_SMOOTH})
        # A value without sure digits can't grow with the nudges either, but it never repeats.
        unsure = [
            path
            for path in errors
            if digits[path] < FEWEST_DIGITS and not (path in jumps and _repeats(reruns, path))
        ]
        if not unsure and (jumps or len(reruns) < RERUNS):
            raise _Turned(jumps[0] if len(reruns) == RERUNS else ())
        worst = min(unsure or digits, key=digits.__getitem__)
        if unsure:
            return Bound({}, digits[worst], Doubt(Unsure.DIGITS, format_path(worst)))
        chosen = self._suite.choices
        for path in errors:
            if sizes[path] != abs(self.value(path)):  # A zero may err as its neighbours do.
                errors[path] = max(errors[path], self._size_beside(path, errors) * 2**-53)
        rooms = {p: MARGIN * error for p, error in errors.items() if not (p and p[-1] in chosen)}
        return Bound(rooms, digits[worst])

    def moves(self, seed: int, strength: int = 1) -> dict[Path, float]:
        """How far each value moves in one rerun."""
        self._nudger.reseed(seed, strength)
        try:
            nudged = self._nudger.answer(self._operation, self._case.input)
        except (ArithmeticError, ValueError, LookupError):  # Such as the root of a nudged 0.
            raise _Turned(()) from None
        if not (isinstance(nudged, Output) and isinstance(self._plain, Output)):
            if type(nudged) is not type(self._plain):
                raise _RefusalTurned(())
            return {}
        moves = {}
        for path, old, new in differences(self._plain.value, nudged.value):
            if not (type(old) is type(new) is float and math.isfinite(new - old)):
                raise _Turned(path)
            moves[path] = abs(new - old)
        return moves

    def _jumps(self, errors: Mapping[Path, float]) -> list[Path]:
        """Rounding errors grow with the nudges. The jump from one choice to another does not."""
        waiting = list(errors)
        for seed in range(RERUNS, RERUNS + _STRONG_RERUNS):
            with suppress(_Turned):
                grown = _errors([self.moves(seed, _STRENGTH)]) if waiting else {}
                waiting = [p for p in waiting if grown.get(p, 0) < _LEAST_GROWTH * errors[p]]
        return waiting

    def _size(self, path: Path, errors: Mapping[Path, float]) -> float:
        """What a value's error is measured against."""
        size: float = abs(self.value(path))
        if size < errors[path] * 10**FEWEST_DIGITS and self._is_zero(path):
            given = (x for _, x in _sizes(dict(self._case.input), ()))
            return self._size_beside(path, errors) or max(given, default=0.0)
        return size

    def _is_zero(self, path: Path) -> bool:
        """In exact arithmetic, or else, where that is not known, as computed."""
        is_known = self._exact is not Absent.ABSENT
        return bool((pick(self._exact, path) if is_known else self.value(path)) == 0)

    def _size_beside(self, path: Path, errors: Mapping[Path, float]) -> float:
        """The largest sure float of the smallest part around the path that has one."""
        for length in reversed(range(len(path))):
            near = _sizes(self.value(path[:length]), path[:length])
            least = 10**FEWEST_DIGITS
            if sure := [x for p, x in near if type(x) is float and x > errors.get(p, 0) * least]:
                return max(sure)
        return 0.0

    def value(self, path: Path) -> Any:
        return pick(self._plain.value, path) if isinstance(self._plain, Output) else Absent.ABSENT

    @cached_property
    def _exact(self) -> Json:
        return exact_answer(self._suite, self._case, self._deviations)


def _errors(reruns: Sequence[Mapping[Path, float]]) -> dict[Path, float]:
    errors: dict[Path, float] = {}
    for moves in reruns:
        for path, move in moves.items():
            errors[path] = max(errors.get(path, math.ulp(0)), move / ROUNDINGS_IN_A_NUDGE)
    return errors


def _repeats(reruns: Sequence[Mapping[Path, float]], path: Path) -> bool:
    moves = sorted([0.0, *(each.get(path, 0.0) for each in reruns)])
    return sum(b - a < 1e-9 * moves[-1] for a, b in pairwise(moves)) >= RERUNS // 2


def _sizes(value: Json, path: Path) -> Iterator[tuple[Path, float]]:
    """The size of each finite number in a value."""
    if isinstance(value, dict | list):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _sizes(item, (*path, step))
    elif is_finite(value):
        yield path, abs(value)
