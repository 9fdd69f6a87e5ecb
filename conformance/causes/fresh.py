"""Inputs that no case holds, on which a deviation and its rivals give different answers."""

from collections.abc import Iterator, Sequence
from itertools import islice

from conformance.causes.confirmation import Suspect
from conformance.causes.evidence import LARGE, Evidence
from conformance.causes.replay import Replay
from conformance.causes.space import Point
from conformance.fixtures import files_of
from conformance.fixtures.case import Case
from conformance.fuzzing.inputs import settled_case
from conformance.suite import Draw, Operation, Suite
from conformance.suite.answering import same_answer

TRIES = 150
WANTED = 24
MORE_TRIES, LEAST_WANTED = 600, 4
"""For a line of a plain module, which generated inputs may seldom reach."""
MOST_RIVALS = 4
ALIKE = 0.7
"""A rival that gives the same answer on this share of the inputs is hardly another deviation."""
_LENGTHS = (6, 20, 12, 40)


def pointed_cases(suite: Suite, ops: Sequence[str]) -> Iterator[Case]:
    """The suite's own small, valid cases of these operations. They are made to part deviations."""
    for case in (case for file in files_of(suite) for case in file.cases if case.op in ops):
        own = case.profile == suite.operations[case.op].profile
        if own and case.refuses is None and len(repr(case.input)) <= LARGE:
            yield case


class FreshInputs:
    """A seeded supply of valid inputs, apart from those that the fixtures were found among."""

    def __init__(self, suite: Suite, replay: Replay) -> None:
        self._suite, self._replay = suite, replay
        self._made: dict[tuple[str, int], Evidence | None] = {}

    def testing(self, suspect: Suspect, answered: Sequence[str]) -> Iterator[Case]:
        """Cases on which the suspect could fail, of the operations in which it first shows."""
        for op in (op for op in suspect.first_ops[:2] if op in answered):
            operation = self._suite.operations[op]
            for other in (suspect.without, *suspect.rivals[:MOST_RIVALS]):
                wanted = WANTED if other == suspect.without else WANTED // 6
                parting = self._parting(operation, suspect.point, other)
                yield from (each.case for each in islice(parting, wanted))
            if suspect.deviation.where:
                parting = self._parting(operation, suspect.point, suspect.without, MORE_TRIES)
                yield from (each.case for each in islice(parting, LEAST_WANTED))

    def is_alike(self, suspect: Suspect, rival: Point) -> bool:
        """Whether the rival mostly gives the suspect's answer, where that isn't the plain one."""
        operation = self._suite.operations[suspect.first_ops[0]]
        parting = self._parting(operation, suspect.point, suspect.without, TRIES // 4)
        showing = list(islice(parting, WANTED // 2))
        alike = sum(not self._differ(each, suspect.point, rival) for each in showing)
        return alike >= ALIKE * len(showing)

    def _parting(
        self, operation: Operation, one: Point, other: Point, tries: int = TRIES
    ) -> Iterator[Evidence]:
        made = (self._input(operation, number) for number in range(tries))
        return (each for each in made if each and self._differ(each, one, other))

    def _differ(self, each: Evidence, one: Point, other: Point) -> bool:
        return not same_answer(*(self._replay.answer(each.whole, point) for point in (one, other)))

    def _input(self, operation: Operation, number: int) -> Evidence | None:
        if (operation.name, number) not in self._made:
            draw = Draw.seeded(10**12 + number, _LENGTHS[number % len(_LENGTHS)])
            id = f"{operation.name}/fresh-{number}"
            case = settled_case(operation, id, operation.generate(draw))
            valid = case is not None and case.refuses is None
            made = Evidence(operation, case, case.answer, ()) if case and valid else None
            self._made[operation.name, number] = made
        return self._made[operation.name, number]
