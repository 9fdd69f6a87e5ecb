"""Grows a set of deviations case by case, so that an odd answer hides no cause in its operation.

A failing clue suggests the changes that reproduce it. The one that reproduces most other clues too
is taken. Single changes are tried first, and then several at once.
"""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from conformance.causes.evidence import Clue
from conformance.causes.replay import Replay
from conformance.causes.search import Reach, Search
from conformance.causes.space import Point, bits, is_told_by_line
from conformance.progress import tracked

LEAST_TARGETS = 3
"""So many of an operation's failing clues are always tried, and more if that is quick."""
BRIEF = 0.1
"""The unit of the seconds that an operation gets, until every one has had its turn."""
LONG = 1.0
"""The seconds for one small clue's single changes, and after which fewer clues are tried."""
MANY_VALUES = 4
WELL_TESTED = 10
"""After so many clues have reached a step, later operations leave it alone."""
HUGE = 100_000
"""On a longer input than this, trying every variant even once takes seconds."""


class Change(NamedTuple):
    """A point that is `steps` changes away, and how many more cases it reproduces.

    It is `telling` if it leaves nothing failing, or reproduces many values for each change.
    """

    gain: int
    steps: int
    point: Point
    tried: int
    telling: bool

    @property
    def worthwhile(self) -> bool:
        """Any one answer can be fitted with enough deviations."""
        return self.gain > 0 and (self.gain >= self.steps or self.telling)


class Growth:
    """`point` is the set so far, and `tried` says among how many each of its variants was found.

    `unfinished` are the operations in which a search was cut short.
    """

    def __init__(self, replay: Replay, start: Point, ops: Sequence[str]) -> None:
        self._replay, self._space, self._ops = replay, replay.space, ops
        self._start = self.point = start
        self._visited: set[Point] = set()
        self._hurry = 0.0
        self._clues: dict[str, list[Clue]] = defaultdict(list)
        self._exhausted: set[tuple[Clue, Reach, Point]] = set()
        self._seconds = 0.0
        self.unfinished: set[str] = set()
        self.tried: dict[int, float] = {}

    def take_in(self, clues: Iterable[Clue], seconds: float) -> None:
        """Adds evidence, earliest operation first. Single changes don't count against `seconds`."""
        clues = sorted(clues, key=lambda clue: clue.size)
        self._visited = {self.point}
        self._hurry = time.thread_time() + max(LONG, seconds)
        for op in tracked(self._ops, "searching for causes"):
            if own := [clue for clue in clues if clue.case.op == op]:
                self._clues[op] += own
                share = min(seconds, 2 * BRIEF)
                seconds -= share - self._grow(op, share)
        for op in self._ops:
            if op in self.unfinished and seconds > 0:
                seconds = self._grow(op, seconds)
        self._tidy()

    def _tested_before(self, op: str) -> int:
        """The variants that earlier operations test well, so that they won't newly show here.

        A plain module's functions come in no such order, and a caller may hide a last digit.
        """
        earlier = (c for c in self._up_to(op) if c.case.op != op and c.has_values)
        taken = Counter(self._replay.taken(clue, self.point) for clue in earlier)
        lines = self._space.at_lines
        fields = {field for field in self._space.field.values() if not field & lines}
        tested = (f for f in fields if sum(n for t, n in taken.items() if t & f) >= WELL_TESTED)
        return sum(tested) & ~self._space.dependent

    def _grow(self, op: str, seconds: float) -> float:
        """Returns the seconds that are left."""
        self._seconds, closed = seconds, self._tested_before(op)
        while change := self._next_change(op, closed):
            for bit in bits(change.point & ~self.point):
                self.tried[bit] = change.tried ** (1 / change.steps)
            self.point = change.point
            self._visited.add(self.point)
        return self._seconds

    def _next_change(self, op: str, closed: int) -> Change | None:
        self.unfinished.discard(op)
        failing = self._failing(op, self.point)
        valued = [clue for clue in failing if clue.has_values]
        refusals = [clue for clue in failing if not clue.has_values]
        targets = _spread(valued)
        everything, likely = self._space.everything & ~closed, self._space.likely & ~closed
        best = None
        # Many a wrong deviation refuses what the port refuses, so those cases come last.
        for reach, clues, among in (
            (Reach(everything, 1), [clue for clue in targets if clue.size < HUGE], valued),
            (Reach(likely, 3), _one_for_each_case(targets)[:LEAST_TARGETS], valued),
            (Reach(everything, 4), _one_for_each_case(targets)[:LEAST_TARGETS], valued),
            (Reach(everything, 1), refusals, refusals),
        ):
            start = time.thread_time()
            for number, target in enumerate(clues):
                now = time.thread_time()
                owed = 1 if now > self._hurry else LEAST_TARGETS
                if number >= owed and now - start > BRIEF / 2:
                    break
                for change in self._changes(target, among, reach):
                    if change.worthwhile and (not best or self._order(change) < self._order(best)):
                        best = change
                if best and (best.gain > 1 or best.telling):
                    return best
        return best

    def _order(self, change: Change) -> tuple[object, ...]:
        return change.steps - change.gain, self._space.unlikeliness(change.point)

    def _changes(self, target: Clue, failing: Sequence[Clue], reach: Reach) -> Iterator[Change]:
        replay, op = self._replay, target.case.op
        question = target, reach, self.point & replay.taken(target, self.point)
        if question in self._exhausted:
            return
        failing = [clue for clue in failing if target.large or not clue.large]
        heard = (clue for clue in self._up_to(op) if target.large or not clue.large)
        right = [clue for clue in heard if replay.reproduces(clue, self.point)]
        # A single change may lose a case that agreed by chance. Several at once may lose none.
        kept = [clue for clue in right if not clue.large] if reach.changes > 1 else []
        search = Search(replay, self.point, target, kept)
        start = time.thread_time()
        if reach.changes == 1:
            points = search.points(reach, start + (4 * BRIEF if target.large else LONG))
        else:
            points = search.points(reach, start + self._seconds)
            self._seconds -= time.thread_time() - start
        if not search.complete:
            self.unfinished.add(op)
        elif not points:
            self._exhausted.add(question)
        # Gains are counted on some clues only, so two changes could undo each other for ever.
        for point in (point for point in points if point not in self._visited):
            gained = [clue for clue in failing if self._is_changed(clue, point)]
            gain = len({clue.case.id for clue in gained})
            lost: set[str] = set()
            for clue in right:
                if len(lost) < gain and self._is_changed(clue, point):
                    lost.add(clue.case.id)
            values = sum(len(c.between(c.case.answer, c.answer)) for c in gained[:MANY_VALUES])
            finishes = len(gained) == len(failing)
            telling = not lost and (
                finishes or (search.changes > 1 and values >= MANY_VALUES * search.changes)
            )
            if target.has_values or not lost:
                yield Change(gain - len(lost), search.changes, point, search.tried, telling)

    def _is_changed(self, clue: Clue, point: Point) -> bool:
        """Whether the clue is reproduced at just one of this point and the present one."""
        replay = self._replay
        if not replay.taken(clue, self.point) & point & ~self.point:
            return False
        return replay.reproduces(clue, point) != replay.reproduces(clue, self.point)

    def _up_to(self, last: str) -> Iterator[Clue]:
        for op in self._ops[: self._ops.index(last) + 1]:
            yield from self._clues[op]

    def _failing(self, op: str, point: Point) -> list[Clue]:
        return [clue for clue in self._clues[op] if not self._replay.reproduces(clue, point)]

    def loses_nothing(self, point: Point) -> bool:
        """Whether the point reproduces all that the present one does. Huge clues aren't asked."""
        clues = [clue for each in self._clues.values() for clue in each]
        asked = [clue for clue in clues if clue.size < HUGE]
        asked.sort(key=lambda clue: (clue.agrees, clue.size))
        right = (clue for clue in asked if self._replay.reproduces(clue, self.point))
        return not any(self._is_changed(clue, point) for clue in right)

    def _tidy(self) -> None:
        """Drops what later changes made needless, and joins one kind at several places."""
        space = self._space
        if any(clue.size >= HUGE for clues in self._clues.values() for clue in clues):
            return
        for bit in bits(self.point & ~self._start & ~space.specified):
            less = space.without(self.point, bit)
            if space.named(less) is not None and self.loses_nothing(less):
                self.point = less
        for wide in space.wide:
            shown = (space.bits[wide] & self.point).bit_count()
            joined = space.adding(self.point, [wide])
            enough = shown >= (2 if len(wide.replaces) <= 3 else 3)
            enough &= not is_told_by_line(wide, shown)
            enough &= bool(space.bits[wide] & self.point & ~self._start)
            if enough and space.named(joined) is not None and self.loses_nothing(joined):
                self.point = joined


def _spread(clues: Sequence[Clue]) -> list[Clue]:
    """The fields in turn, and of each the smallest clue, then ones far apart: odd cases cluster."""
    by_field = defaultdict(list)
    for clue in clues:
        by_field[clue.paths, clue.large, bool(clue.given)].append(clue)
    lists = []
    for own in by_field.values():
        stride = max(1, len(own) // 3)
        lists.append([clue for start in range(stride) for clue in own[start::stride]])
    in_turn = [clue for turn in zip_longest(*lists) for clue in turn if clue]
    return sorted(in_turn, key=lambda clue: clue.large)


def _one_for_each_case(clues: Sequence[Clue]) -> list[Clue]:
    """Each case's first: a later field is often a summary, which many a wrong set fits."""
    firsts = {(clue.case.id, bool(clue.given)): clue for clue in reversed(clues)}
    return [clue for clue in clues if clue in firsts.values()]
