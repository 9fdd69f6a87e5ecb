"""Inputs on both sides of the edge of a deviation's reach, where a wider or narrower fault shows.

`s > 69` for `s >= 70` gives float32's answer wherever float32 changes one. Only an input just
beyond those tells the two apart.
"""

import math
from collections.abc import Callable, Iterator
from functools import reduce
from itertools import islice
from operator import or_

from conformance.causes.chance import is_last_bits
from conformance.causes.confirmation import Suspect
from conformance.causes.evidence import Clue, Edge, Evidence
from conformance.causes.replay import Replay
from conformance.causes.space import Point
from conformance.fixtures.case import Case
from conformance.fuzzing.inputs import settled_case
from conformance.fuzzing.shrinking.parts import Part, parts, replaced
from conformance.suite import Deviation
from conformance.suite.answering import same_answer

STARTS, MOST_NUMBERS, MOST_EDGES = 3, 8, 4
LONGEST = 400
"""Of an input to walk from."""
FARTHEST = 2**44
"""The steps of one ULP that a float is moved by at most: a few parts in a thousand."""
STEP_AT_ZERO = 2.0**-100
FLOAT_DISTANCES, INTEGER_DISTANCES = (2**12, 2**28), (1,)
"""In steps, from the last input on either side of an edge."""


class Edges:
    """`found` are those of all deviations so far. Only a plain module's are sought."""

    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self._walked: set[tuple[Deviation, Point]] = set()
        self._made: dict[str, Evidence | None] = {}
        self.found: list[Edge] = []

    def testing(self, suspect: Suspect) -> Iterator[Case]:
        """Cases around the edges that moving one number of a supporting input leads to."""
        if not suspect.is_in_a_module:
            return
        small = (c for c in suspect.support if c.size <= LONGEST and c.case.op in suspect.first_ops)
        coarse = (c for c in small if not is_last_bits(suspect.moved(c)))
        starts = {(clue.case.op, repr(clue.case.input)): clue for clue in islice(coarse, STARTS)}
        # Another deviation on the way may move the edges, so they are sought again once it goes.
        taken = reduce(or_, (self._replay.taken(c, suspect.point) for c in starts.values()), 0)
        if (suspect.deviation, suspect.point & taken) in self._walked:
            return
        self._walked.add((suspect.deviation, suspect.point & taken))
        edges = (edge for start in starts.values() for edge in self._around(suspect, start))
        for edge in islice(edges, MOST_EDGES):
            self.found.append(edge)
            yield from (edge.inside, edge.outside, *edge.nearby)

    def _around(self, suspect: Suspect, start: Clue) -> Iterator[Edge]:
        inside = parts(start.operation.input_schema, start.case.input)
        numbers = [part for part in inside if type(part.value) in (int, float)]
        for part in numbers[:MOST_NUMBERS]:
            for sign in (-1, 1):
                if edge := self._walk(suspect, start, part, sign):
                    yield edge

    def _walk(self, suspect: Suspect, start: Clue, part: Part, sign: int) -> Edge | None:
        """An integer goes far only towards 0, since it may be a count."""
        x, whole = part.value, type(part.value) is int
        step = sign * (1 if whole else math.ulp(x) if x else STEP_AT_ZERO)

        def at(steps: int) -> Evidence | None:
            return self._input(start, part, x + steps * step)

        def shows(steps: int) -> bool:
            """An input that can't be asked is no edge."""
            each, points = at(steps), (suspect.point, suspect.without)
            return not each or not same_answer(
                *(self._replay.answer(each.whole, point) for point in points)
            )

        last = _last(shows, (abs(x) if x * sign < 0 else 1) if whole else FARTHEST)
        if last is None or not ((inside := at(last)) and (outside := at(last + 1))):
            return None
        distances = INTEGER_DISTANCES if whole else FLOAT_DISTANCES
        nearby = [at(last + 1 + far) for far in distances]
        nearby += [at(last - far) for far in distances if far < last]
        return Edge(inside.case, outside.case, tuple(each.case for each in nearby if each))

    def _input(self, start: Clue, part: Part, value: float) -> Evidence | None:
        operation, fields = start.operation, replaced(dict(start.case.input), {part.path: value})
        key = f"{operation.name} {fields!r}"
        if key not in self._made:
            case = settled_case(operation, f"{operation.name}/edge-{len(self._made)}", fields)
            self._made[key] = Evidence(operation, case, case.answer, ()) if case else None
        return self._made[key]


def _last(holds: Callable[[int], bool], farthest: int) -> int | None:
    """A number for which it holds, as it does for 0, while it doesn't for the next."""
    if not holds(1):
        return 0
    if holds(farthest):
        return None
    low, high = 1, farthest
    while high - low > 1:
        middle = math.isqrt(low * high) if high > 4 * low else (low + high) // 2
        low, high = (middle, high) if holds(middle) else (low, middle)
    return low
