"""Whether a deviation that fits is the port's own: what speaks for it, and what against it."""

import math
import time
from collections.abc import Iterator, Sequence
from functools import cached_property, partial, reduce
from operator import or_

from conformance.causes.chance import Weight, are_close, blurred, is_last_bits
from conformance.causes.evidence import Clue, Edge, Evidence, clues_of
from conformance.causes.growth import HUGE, Growth
from conformance.causes.replay import Replay
from conformance.causes.search import Reach, Search
from conformance.causes.space import Point, bits
from conformance.checking.form import is_respelt
from conformance.comparison.walk import Difference
from conformance.suite import Deviation, Suite
from conformance.suite.answering import COMMON_STEPS

FEW_CASES = 3
LEAST_VALUES = 7
"""In fewer than `FEW_CASES`, one choice may decide all values, so many long numbers are needed."""
WHOLE_OPERATION = 8
"""Among so many cases that all fit, a difference that is not of rounding needs one case less."""
USUALLY_TRIED = 16
RIVAL_SECONDS = 0.5


class Suspect:
    """One deviation of the set that was found, weighed against the evidence."""

    def __init__(
        self,
        suite: Suite,
        replay: Replay,
        growth: Growth,
        deviation: Deviation,
        evidence: Sequence[Evidence],
        edges: Sequence[Edge],
        point: Point,
    ) -> None:
        self._edges = edges
        self.deviation = deviation
        self._suite, self._replay, self._growth, self._evidence = suite, replay, growth, evidence
        self._bits = replay.space.bits[deviation]
        self.point = point
        self.without = replay.space.without(self.point, self._bits)

    def leans_on(self, doubtful: Sequence[Deviation]) -> bool:
        """Whether it falls without these, which may only patch its misses by chance."""
        space = self._replay.space
        others = sum(space.bits[d] for d in doubtful if d.shows_with != self.deviation.name)
        if not others:
            return False
        known = self._suite, self._replay, self._growth, self.deviation, self._evidence
        alone = Suspect(*known, self._edges, space.without(self.point, others))
        return alone.refuted or (self.is_in_a_module and not alone.beats_chance)

    def is_needed_for(self, clue: Clue) -> bool:
        replay = self._replay
        if not (self._reaches(clue) and replay.reproduces(clue, self.point)):
            return False
        if self.without == replay.space.specified and not clue.given:
            return not clue.agrees
        return not replay.reproduces(clue, self.without)

    def moved(self, clue: Clue) -> list[Difference]:
        """The values of the clue that the deviation changes."""
        stored = self.without == self._replay.space.specified and not clue.given
        before = clue.case.answer if stored else self._replay.answer(clue, self.without)
        return clue.between(before, self._replay.answer(clue, self.point))

    def _reaches(self, clue: Clue) -> bool:
        return bool(self._replay.taken(clue, self.point) & self._bits)

    @cached_property
    def support(self) -> list[Clue]:
        """The clues that aren't reproduced without it, smallest first."""
        needing = filter(self.is_needed_for, clues_of(self._evidence))
        return sorted(needing, key=lambda clue: clue.size)

    @cached_property
    def lines(self) -> tuple[str, ...]:
        """Of a deviation at many places of a plain module, those that some answer needs."""
        replay, space = self._replay, self._replay.space
        found: list[str] = []
        for bit in bits(self._bits):
            without = space.without(self.point, bit)
            reached = (clue for clue in self.support if replay.taken(clue, self.point) & bit)
            lines = [each.where for each in space.named(bit) or () if each.where]
            if lines and not all(replay.reproduces(clue, without) for clue in reached):
                found += lines
        return tuple(dict.fromkeys(found))

    @cached_property
    def is_in_a_module(self) -> bool:
        """Whether it shows in a plain module's function, at a line or in reading the input."""
        replay, lines = self._replay, self._replay.space.at_lines
        return any(replay.taken(clue, self.point) & lines for clue in self.support)

    @cached_property
    def _own_edges(self) -> dict[str, list[Clue]]:
        """The answers around each edge of its reach at which it is right on the inside."""
        needing = {clue.case.id for clue in self.support}
        answered = {each.case.id: each.whole for each in self._evidence}
        return {
            outside.id: [answered[c.id] for c in (inside, outside, *nearby) if c.id in answered]
            for inside, outside, nearby in self._edges
            if inside.id in needing and outside.id in answered
            if self._replay.reproduces(answered[inside.id], self.point)
            if not self.moved(answered[outside.id])
        }

    @cached_property
    def first_ops(self) -> list[str]:
        """The operations in which it shows, other than through one that they use."""
        ops = dict.fromkeys(clue.case.op for clue in self.support)
        return [op for op in ops if self._suite.built_on(op).isdisjoint(ops)]

    @cached_property
    def refuted(self) -> bool:
        """Whether the port does something else where the deviation should show.

        One such answer is enough, since that is just how an unknown near twin would look. Only a
        rounding that brings a step of its own, such as an inner sum, is forgiven some: the port may
        take that step in an unknown way.
        """
        against = {clue.case.id for clue in self._against}
        cases = len({clue.case.id for clue in self.support if clue.case.op in self.first_ops})
        opens = any(d.shows_with == self.deviation.name for d in self._suite.deviations.values())
        return len(against) > (cases // 2 if opens and self.deviation.kind == "rounding" else 0)

    @cached_property
    def _against(self) -> list[Clue]:
        fields = {(clue.case.op, clue.paths) for clue in self.support}
        around = (clue for clues in self._own_edges.values() for clue in clues)
        return [clue for clue in around if not is_last_bits(self._missed(clue))] + [
            clue
            for each in self._evidence
            if each.case.op in self.first_ops and each.whole.has_values
            if not self._replay.reproduces(each.whole, self.point)
            for clue in {clue.paths: clue for clue in each.clues if self._reaches(clue)}.values()
            if self._speaks_against(clue, (clue.case.op, clue.paths) in fields)
        ]

    def retreat(self) -> Point:
        """The point with what is left of a refuted deviation: its places that no answer disputes.

        Nothing is left if it fails in its earliest operation, which tests it most sharply, or where
        no other step can be to blame. The port then has a near twin, which fits elsewhere by luck.
        """
        space, taken = self._replay.space, partial(self._replay.taken, point=self.point)
        disputed = reduce(or_, map(taken, self._against), 0)
        shown = reduce(or_, map(taken, self.support), 0)
        narrowed = space.without(self.point, self._bits & (disputed | ~shown))
        earliest = min(self.first_ops, key=list(self._suite.operations).index)
        is_twin = any(c.case.op == earliest or self._is_alone_in(c) for c in self._against)
        return self.without if is_twin or space.named(narrowed) is None else narrowed

    def _missed(self, clue: Clue) -> list[Difference]:
        if self._replay.reproduces(clue, self.point):
            return []
        return clue.between(self._replay.answer(clue, self.point), clue.answer)

    def _speaks_against(self, clue: Clue, shows_here: bool) -> bool:
        missed = self._missed(clue)
        if all(is_respelt(wanted, given) for _, wanted, given in missed):
            return False
        if are_close(missed, 1e-6) and shows_here and self.deviation.kind == "rounding":
            return True
        if self._is_alone_in(clue):
            return True
        moved = {path for path, _, _ in self.moved(clue)}
        return any(a[: len(b)] == b or b[: len(a)] == a for a in moved for b, _, _ in missed)

    def _is_alone_in(self, clue: Clue) -> bool:
        """Whether the case takes no other step that could be to blame, bar the common ones."""
        space = self._replay.space
        own = space.fields(self._bits)
        taken = self._replay.taken(clue, self.without) & ~own
        return not taken & ~sum(space.field.get(step, 0) for step in COMMON_STEPS)

    @cached_property
    def beats_chance(self) -> bool:
        """Whether too much rests on it for a fit by luck, among as many sets as were tried.

        An edge at which the port turns just where the deviation does counts as a case.
        """
        tried = max(self._growth.tried.get(bit, USUALLY_TRIED) for bit in bits(self._bits))
        rounding = self.deviation.kind == "rounding"
        few = FEW_CASES - (not rounding and self._fits_a_whole_operation())
        weight = Weight(rounding)
        for id, (inside, *_) in self._own_edges.items():
            weight.add(id, self.moved(inside))
        for clue in self.support:
            weight.add(self._likeness(clue), self.moved(clue))
            has_many_values = len(weight.values) >= LEAST_VALUES
            varied = len(weight.cases) >= few or (has_many_values and self._stands_out)
            if varied and weight.beats(tried):
                return True
        return False

    def _likeness(self, clue: Clue) -> str:
        """A module's generated inputs often repeat. A suite's declared cases each have a point."""
        case = clue.case
        return f"{case.op} {blurred(case.input)}" if self.is_in_a_module else case.id

    def _fits_a_whole_operation(self) -> bool:
        own = [e for e in self._evidence if e.case.op in self.first_ops and e.whole.has_values]
        clues = (clue for clue in clues_of(own) if self._reaches(clue))
        return len(own) >= WHOLE_OPERATION and all(
            self._replay.reproduces(c, self.point) for c in clues
        )

    @cached_property
    def _stands_out(self) -> bool:
        """Whether a case or two can single it out. Known twins suggest unknown ones.

        They are put up with only for a rounding that real ports have, and that isn't just accurate.
        """
        own = self.deviation
        twins = [
            d
            for rival in self.rivals
            for d in self._replay.space.named(rival & ~self.without) or ()
        ]
        if any(each.exact for each in (own, *twins)):
            return False
        return not twins or (own.kind == "rounding" and bool(own.seen_in))

    @cached_property
    def rivals(self) -> list[Point]:
        """The sets with another deviation in its place that reproduce as much."""
        return sorted(self._rivals(), key=self._replay.space.unlikeliness)

    def _rivals(self) -> Iterator[Point]:
        space = self._replay.space
        for target in self.support[:1]:
            reach = Reach(space.everything if target.size < HUGE else space.likely, 1)
            search = Search(self._replay, self.without, target, ())
            deadline = time.thread_time() + (math.inf if target.large else RIVAL_SECONDS)
            for point in search.points(reach, deadline):
                other = point & ~self.without
                holds = all(self._replay.reproduces(clue, point) for clue in self.support)
                if not other & self._bits and holds and self._growth.loses_nothing(point):
                    yield point
