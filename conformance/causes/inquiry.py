"""One port's evidence, the set of deviations that it leads to, and the tests of that set."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TypeAlias

from conformance.causes.confirmation import Suspect
from conformance.causes.edges import Edges
from conformance.causes.evidence import Clue, Evidence, clues_of
from conformance.causes.fresh import MOST_RIVALS, FreshInputs, pointed_cases
from conformance.causes.growth import HUGE, WELL_TESTED, Growth
from conformance.causes.replay import Replay
from conformance.fixtures.case import Case
from conformance.ports.answer import Output, Refusal
from conformance.suite import Deviation, Suite
from conformance.suite.answering import same_answer
from conformance.suite.deviation import rules_of
from conformance.suite.steps import Rules
from conformance.values import Path

Answered: TypeAlias = list[tuple[Case, Output | Refusal]]

ROUNDS = 3
"""Fresh answers may lead to another set, which then needs its own test."""
SECONDS_PER_MEGABYTE = 4.0
MOST_SECONDS = 15.0
"""What a search among huge cases gets besides, by the length of the longest that fails."""


class Inquiry:
    """`checked` are the selected cases, smallest first. `evidence` adds what was asked besides."""

    def __init__(
        self, suite: Suite, answered: Answered, fields: Sequence[Path], accepted: Sequence[str]
    ) -> None:
        self._suite, self._fields = suite, fields
        self.checked = sorted(self._as_evidence(answered), key=lambda each: each.whole.size)
        self.evidence = self.checked
        self._replay = Replay(suite, self.checked, accepted)
        self._space = self._replay.space
        self._accepted = list(map(suite.deviation, accepted))
        self._start = self._space.adding(self._space.specified, self._accepted)
        self._growth = Growth(self._replay, self._start, list(suite.operations))
        self._fresh = FreshInputs(suite, self._replay)
        self._edges = Edges(self._replay)
        self.suspects: list[Suspect] = []

    def keep_the_suites_own(self) -> None:
        """Drops the cases whose stored answer the suite doesn't give."""
        plain = self._space.specified
        self.checked = self.evidence = [
            each
            for each in self.checked
            if same_answer(each.case.answer, self._replay.answer(each.whole, plain))
        ]

    def _as_evidence(self, answered: Answered) -> list[Evidence]:
        operations = self._suite.operations
        return [Evidence(operations[c.op], c, given, self._fields) for c, given in answered]

    def search(
        self,
        failing: Collection[str],
        ask: Callable[[Sequence[Case]], Answered] | None,
        seconds: float,
    ) -> None:
        """A live port is also asked the pointed cases that weren't selected, and fresh inputs."""
        ops = {each.case.op for each in self.checked if each.case.id in failing}
        if ask:
            used = [*ops.union(*map(self._suite.built_on, ops))]
            self._ask(ask, pointed_cases(self._suite, used))
        clues = list(clues_of(self.evidence))
        self._growth.take_in((clue for clue in clues if clue.size < HUGE), seconds)
        self._take_in_huge([clue for clue in clues if clue.size >= HUGE], seconds)
        self._find_suspects()
        for _ in range(ROUNDS if ask else 0):
            assert ask is not None
            tested, answered = self._growth.point, [each.case.op for each in self.evidence]
            tests = [case for s in self.suspects for case in self._fresh.testing(s, answered)]
            tests += [case for s in self.suspects for case in self._edges.testing(s)]
            self._growth.take_in(clues_of(self._ask(ask, tests)), seconds / 2)
            self._find_suspects()
            if self._growth.point == tested:
                break
        tested = self._growth.point
        self._drop_refuted()
        if ask and self._growth.point != tested:
            self._ask(ask, [case for s in self.suspects for case in self._edges.testing(s)])
            self._find_suspects()
            self._drop_refuted()
        self._restore_accepted()
        self._prefer_likelier()

    def _ask(
        self, ask: Callable[[Sequence[Case]], Answered], cases: Iterable[Case]
    ) -> list[Evidence]:
        asked = {each.case.id for each in self.evidence}
        new = {case.id: case for case in cases if case.id not in asked}
        more = self._as_evidence(ask(list(new.values())))
        self.evidence = [*self.evidence, *more]
        return more

    def _take_in_huge(self, clues: Sequence[Clue], seconds: float) -> None:
        if failing := [clue.size for clue in clues if not self.fits(clue)]:
            more = min(SECONDS_PER_MEGABYTE * max(failing) / 10**6, MOST_SECONDS)
            self._growth.take_in(clues, seconds + more)

    def _find_suspects(self) -> None:
        point, known = self._growth.point, (self._suite, self._replay, self._growth)
        self.suspects = [
            Suspect(*known, deviation, self.evidence, self._edges.found, point)
            for deviation in self._space.named(point) or ()
            if self._space.bits[deviation] & ~self._start
        ]

    def _drop_refuted(self) -> None:
        """A near fit is never offered. The weakest goes first: it may be what spoils the others."""
        while wrong := [each for each in self.suspects if each.refuted]:
            self._growth.point = min(wrong, key=lambda each: len(each.support)).retreat()
            self._find_suspects()

    def _restore_accepted(self) -> None:
        """One that went with a refuted deviation is back, unless an answer speaks against it."""
        for each in (each for each in self._accepted if each.name in self.dropped()):
            point = self._space.adding(self._growth.point, [each])
            right = (clue for clue in clues_of(self.evidence) if self.fits(clue))
            is_whole = self._space.named(point) is not None
            if is_whole and all(self._replay.reproduces(clue, point) for clue in right):
                self._growth.point = point
                self._find_suspects()

    def _prefer_likelier(self) -> None:
        """Of two that fit alike, the one found first may not be the one that goes with the rest."""
        unlikeliness = self._space.unlikeliness
        while rivals := [rival for each in self.suspects for rival in each.rivals[:1]]:
            best = min(rivals, key=unlikeliness)
            if unlikeliness(best)[:2] >= unlikeliness(self._growth.point)[:2]:
                break
            before = self._growth.point, self.suspects
            self._growth.point = best
            self._find_suspects()
            if any(each.refuted for each in self.suspects):
                self._growth.point, self.suspects = before
                break

    def confirms(self, suspect: Suspect) -> bool:
        rivals = suspect.rivals[:MOST_RIVALS]
        doubtful = [each.deviation for each in self.suspects if not each.beats_chance]
        if not suspect.beats_chance or suspect.leans_on(doubtful):
            return False
        return all(self._fresh.is_alike(suspect, r) for r in rivals)

    def alternatives(self, causes: Sequence[Deviation]) -> tuple[tuple[str, ...], ...]:
        """The causes, with a rival in the place of one of them."""
        found = []
        for suspect in (each for each in self.suspects if each.deviation in causes):
            others = [each.name for each in causes if each is not suspect.deviation]
            for rival in suspect.rivals:
                new = self._space.named(rival & ~suspect.without) or ()
                found.append(tuple(sorted([*others, *(each.name for each in new)])))
        return tuple(found)

    def dropped(self) -> tuple[str, ...]:
        """The accepted deviations that the port doesn't have."""
        point = self._growth.point
        return tuple(each.name for each in self._accepted if self._space.bits[each] & ~point)

    def cut_short(self, op: str) -> bool:
        """Whether a longer search might do better, with so few cases of the operation checked."""
        few = sum(each.case.op == op for each in self.evidence) < WELL_TESTED
        return few and op in self._growth.unfinished

    def names(self) -> list[str]:
        return [each.name for each in self._space.named(self._growth.point) or ()]

    def met_by(self, evidence: Evidence) -> tuple[str, ...]:
        """The names of the deviations whose steps the case takes."""
        taken = self._replay.taken_by_answer(evidence.whole, self._growth.point)
        found = self._space.named(self._growth.point) or ()
        return tuple(sorted(each.name for each in found if self._space.bits[each] & taken))

    def rules(self) -> Rules:
        return rules_of(self._space.named(self._growth.point) or ())

    def fits(self, clue: Clue) -> bool:
        return self._replay.reproduces(clue, self._growth.point)

    def reproduces(self, evidence: Evidence) -> bool:
        return self.fits(evidence.whole)

    def answer(self, evidence: Evidence) -> Output | Refusal:
        return self._replay.answer(evidence.whole, self._growth.point)
