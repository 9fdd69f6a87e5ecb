"""Moves one number of an input until a value that the function rounds is a tie.

A value that it writes in full is moved to where an exponent begins, since languages differ there.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeAlias

from conformance.fuzzing.shrinking.parts import parts, replaced
from conformance.modules.cases.supply import Supply
from conformance.modules.cases.vetting import Vetted
from conformance.modules.places.rounding import Round, Spelling, Text
from conformance.modules.source import Source
from conformance.ports.answer import Output
from conformance.suite import Draw, Input
from conformance.suite.answering import answer
from conformance.suite.steps import AnyStep, Rules

TRIES = 16
"""For one place."""
SECANT_STEPS = 5
MOST_DECIMALS = 12
LONG_NUMBER = 12
EXACT_TIES = 40
"""The percentage of ties that a double holds exactly, as it does 0.25 and not 0.15."""
EXPONENTS = (16, -5)

Rounded: TypeAlias = dict[AnyStep, tuple[float, int | None]]
"""By place, a float and its number of decimals, or None if it is written in full."""


class _Roundings(Rules):
    """Notes the first float that each place rounds, and to how many decimals."""

    def __init__(self, places: Mapping[AnyStep, Round | Text | Spelling]) -> None:
        super().__init__()
        self._places = places
        self.first: Rounded = {}

    def take(self, step: AnyStep, args: tuple[Any, ...]) -> Any:
        if step in self._places and isinstance(args[0], float):
            decimals = self._places[step].decimals(*args)
            if decimals is None or (abs(decimals) <= MOST_DECIMALS and abs(args[0]) < 2**52):
                self.first.setdefault(step, (float(args[0]), decimals))
        return step.specified(*args)


class Ties:
    """Random inputs seldom make a computed value a tie, and ways to round differ nowhere else."""

    def __init__(self, supply: Supply, sources: Sequence[Source]) -> None:
        self._supply = supply
        places = (place for source in sources for place in source.places)
        self._places = {p.step: p for p in places if isinstance(p, Round | Text | Spelling)}

    def sought(self, noted: Sequence[tuple[Input, set[AnyStep]]]) -> Iterator[Vetted]:
        """Some for each place, from the smallest inputs among whose steps it is."""
        for step in self._places:
            starts = [fields for fields, steps in noted if step in steps]
            starts.sort(key=lambda fields: len(repr(fields)))
            for number in range(TRIES * bool(starts)):
                fields = self._moved(Draw.seeded(number), starts[number % len(starts)], step)
                if fields is not None:
                    yield self._supply.vet(fields, reported=False)

    def near(self, draw: Draw, fields: Input) -> Input:
        """The input itself, if it leads to no tie."""
        steps = list(self._rounded(fields))
        return (self._moved(draw, fields, draw.choice(steps)) if steps else None) or fields

    def _rounded(self, fields: Input) -> Rounded:
        rules = _Roundings(self._places)
        if self._places and isinstance(self._supply.vet(fields, reported=False).answer, Output):
            answer(self._supply.operation, fields, rules)
        return rules.first

    def _moved(self, draw: Draw, fields: Input, step: AnyStep) -> Input | None:
        floats = [p for p in parts(self._supply.inputs.schema, fields) if type(p.value) is float]
        if not floats or not (start := self._rounded(fields).get(step)):
            return None
        value, target = start[0], _target(draw, *start)
        for path, x, _ in draw.shuffled(floats)[:3]:
            last, x = (x, value), x * 1.001 or 0.001
            for _ in range(SECANT_STEPS):
                moved: Input = replaced(dict(fields), {path: x})
                y, _ = self._rounded(moved).get(step, (last[1], 0))
                if math.isclose(y, target, rel_tol=1e-15):
                    return moved
                if y == last[1]:
                    break
                last, x = (x, y), _tidied(x + (target - y) * (x - last[0]) / (y - last[1]), x)
                if not math.isfinite(x):
                    break
        return None


def _target(draw: Draw, value: float, decimals: int | None) -> float:
    if decimals is None:
        return draw.decimal(1, 9, draw.choice(EXPONENTS))
    whole = math.floor(value * 10.0**decimals) + draw.choice((0, -1, 1, draw.integer(2, 30)))
    tie = float(f"{10 * whole + 5}e{-decimals - 1}")
    if decimals > 0 and draw.chance(EXACT_TIES):
        tie = (2 * math.floor(tie * 2**decimals) + 1) / 2 ** (decimals + 1)
    return tie * draw.choice((1, 1, 1, -1))


def _tidied(x: float, before: float) -> float:
    """A short decimal is tried first, since it makes a case that is easier to read."""
    short = float(f"{x:.10g}")
    return (short if short != before and len(repr(short)) < LONG_NUMBER else x) + 0.0
