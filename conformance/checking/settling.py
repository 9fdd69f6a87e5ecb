"""Settles which deviations a port's gate names: those confirmed, and those not refuted."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from conformance.causes.explanation import Explanation
from conformance.checking import run
from conformance.checking.asking import ask_and_judge
from conformance.checking.known.entries import Bug, Known
from conformance.checking.known.holding import Holder
from conformance.fixtures.ownership import agreeing_by_chance, contradicted
from conformance.ports.answer import Transcript
from conformance.result import PortResult, Status

MOST_ROUNDS = 4


class Named(NamedTuple):
    accepted: tuple[str, ...]
    bugs: tuple[str, ...]


@dataclass(frozen=True)
class Answered:
    """A plan, and what the port said to it in so many `seconds`."""

    plan: run.Plan
    transcript: Transcript
    seconds: float

    def accepting(self, names: tuple[str, ...]) -> tuple[PortResult, Holder]:
        """The verdicts, and what holds them to known failures."""
        port, chosen = replace(self.plan.port, accept=names), self.plan.chosen
        foreign = self.plan.selection.fixtures is not None
        result, _ = ask_and_judge(
            port, chosen.cases, others=chosen.others, foreign=foreign, said=self.transcript
        )
        return result, Holder(port, {c.id: c for c in chosen.cases}, self.transcript.answers)

    def settle(self, named: Named) -> tuple[Named, Explanation | None]:
        """Looks again from each new set until it finds no other, so that a second run won't."""
        for _ in range(MOST_ROUNDS):
            found = self._explanation(named)
            if found is None or (revised := self._revised(named, found)) == named:
                break
            named = revised
        return named, found

    def _explanation(self, named: Named) -> Explanation | None:
        result, holder = self.accepting(named.accepted)
        known = Known(bugs=dict.fromkeys(named.bugs, Bug()))
        result = replace(result, cases=tuple(holder.held(case, known) for case in result.cases))
        if all(case.status is not Status.DIFFER for case in result.cases):
            return None
        plan = replace(self.plan, port=holder.port)
        return run.explanation_of(plan, result, self.transcript, self.seconds, named.bugs)

    def _revised(self, named: Named, found: Explanation) -> Named:
        confirmed = (cause.deviation for cause in found.causes if cause.confirmed)
        new = [each for each in confirmed if not each.acceptable or self._can_accept]
        deviations = self.plan.port.suite.about(names=(*named.accepted, *named.bugs)).deviations

        def stays(name: str) -> bool:
            rivalled = name in deviations and not all(map(deviations[name].goes_with, new))
            return not rivalled and name not in found.refuted

        return Named(
            (*filter(stays, named.accepted), *(each.name for each in new if each.acceptable)),
            (*filter(stays, named.bugs), *(each.name for each in new if not each.acceptable)),
        )

    @cached_property
    def _can_accept(self) -> bool:
        """Accepting replays every case, which one recorded from another program doesn't allow."""
        suite, chosen = self.plan.port.suite, self.plan.chosen
        if self.plan.selection.fixtures is None:
            return True
        return not contradicted(suite, chosen.cases) and not agreeing_by_chance(suite, chosen)
