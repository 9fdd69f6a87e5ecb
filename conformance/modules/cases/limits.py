"""The comparisons that an input meets, and inputs at and beside their limits."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any

from conformance.fuzzing.shrinking.parts import parts, replaced
from conformance.modules.cases.inputs import Inputs
from conformance.modules.cases.numbers import LARGEST
from conformance.suite.steps import AnyStep, Rules
from conformance.values import Input

DISTANCES = {"just": 1e-9, "slightly": 2.5e-8, "a little": 2.5e-7}
"""How far from a limit a float lies at most, as a share of it.

The second is farther than most epsilons but is lost in float32, and the third is not.
"""
MOST_LIMITS = 4
"""Of one comparison, which may go through a table of them."""


class Noting(Rules):
    """Notes the steps that are taken, and the pairs of numbers that each comparison or % gets."""

    def __init__(self, comparisons: Collection[AnyStep]) -> None:
        super().__init__()
        self._comparisons = comparisons
        self.steps: set[AnyStep] = set()
        self.compared: dict[tuple[AnyStep, Any, Any], None] = {}

    def take(self, step: AnyStep, args: tuple[Any, ...]) -> Any:
        self.steps.add(step)
        if step in self._comparisons and all(map(_is_ordinary, args)):
            self.compared[step, args[0], args[1]] = None
        return step.specified(*args)

    def ties(self) -> set[AnyStep]:
        return {step for step, a, b in self.compared if a == b}

    def edges(self) -> Iterator[tuple[AnyStep, str]]:
        for step, a, b in self.compared:
            whole = type(a) is type(b) is int
            for word, share in DISTANCES.items():
                if abs(a - b) <= (1 if whole else share * abs(b)):
                    yield step, "at" if a == b else f"{word} {'above' if a > b else 'below'}"
                    break


def _is_ordinary(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) < LARGEST


class Limits:
    """Where a number of an input meets a constant, gives that input with the number moved there."""

    def __init__(self, inputs: Inputs) -> None:
        self._inputs = inputs
        self._seen: dict[AnyStep, set[float]] = defaultdict(set)

    def around(self, fields: Input, rules: Noting) -> Iterator[Input]:
        schema, constants = self._inputs.schema, self._inputs.constants
        for step, *pair in rules.compared:
            seen = self._seen[step]
            for value, limit in (pair, pair[::-1]):
                if limit in seen or len(seen) == MOST_LIMITS or limit not in constants:
                    continue
                own = [part for part in parts(schema, fields) if part.value == value]
                if len(own) == 1:
                    seen.add(limit)
                    for moved in _around(limit, type(own[0].value) is int):
                        yield replaced(dict(fields), {own[0].path: moved})


def _around(limit: float, whole: bool) -> tuple[float, ...]:
    """The doubles next to 0 are left out: they test subnormal numbers, not the comparison."""
    if whole:
        return int(limit) - 1, int(limit), int(limit) + 1
    if limit == 0:
        return (0.0,)
    below, above = (math.nextafter(limit, end) for end in (-math.inf, math.inf))
    shares = (*(0.8 * each for each in list(DISTANCES.values())[1:]), 0.25)
    farther = (float(f"{limit * (1 + sign * share):.12g}") for share in shares for sign in (-1, 1))
    return below, float(limit), above, *farther
