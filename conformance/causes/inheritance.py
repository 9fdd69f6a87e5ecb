"""Cases that are right, given the port's own results for the operations that they use."""

import json
from collections.abc import Callable, Collection, Sequence
from typing import Any

from conformance.causes.evidence import Evidence
from conformance.causes.replay import answer_from_given
from conformance.fixtures.case import Case
from conformance.ports.answer import Output, Refusal
from conformance.suite import Operation, Refused, Suite
from conformance.suite.answering import answer, same_answer
from conformance.suite.steps import AnyStep, Rules
from conformance.values import Input

ROUNDS = 4
"""An answer can lead to further questions, as folds do to fits, and fits to scores."""
MOST_QUESTIONS = 2000


class EarlierAnswers:
    """What a port answered, by operation and input. `wanted` are the questions still to ask."""

    def __init__(self) -> None:
        self._answers: dict[tuple[str, bytes], Output | Refusal | None] = {}
        self.wanted: list[Case] = []

    def add(self, case: Case, given: Output | Refusal) -> None:
        self._answers[_key(case.op, case.input)] = given

    def get(self, op: str, fields: Input) -> Output | Refusal | None:
        key = _key(op, fields)
        if key not in self._answers:
            self._answers[key] = None
            self.wanted.append(Case(f"{op}/step-{len(self._answers)}", op, fields))
        return self._answers[key]


def _key(op: str, fields: Input) -> tuple[str, bytes]:
    """1 and 1.0 are one input."""
    text = json.dumps(dict(fields), sort_keys=True)
    return op, text.replace(".0,", ",").replace(".0]", "]").replace(".0}", "}").encode()


class _PortsSteps(Rules):
    """Rules that take a step's result from the port, where it answered that as an operation."""

    def __init__(self, rules: Rules, earlier: Sequence[Operation], answers: EarlierAnswers) -> None:
        super().__init__(rules.replaced)
        self._rules, self._answers = rules, answers
        self._earlier = {each.as_step.step: each for each in earlier if each.as_step}
        self.blamed: set[str] = set()

    def take(self, step: AnyStep, args: tuple[Any, ...]) -> Any:
        operation = self._earlier.get(step)
        if operation and operation.as_step and (fields := operation.as_step.request(*args)):
            given = self._answers.get(operation.name, fields)
            if given and not same_answer(given, answer(operation, fields, self._rules)):
                self.blamed.add(operation.name)
                if isinstance(given, Refusal):
                    raise Refused(given.text)
                return operation.as_step.read(fields, given.value)
        return super().take(step, args)


def blame_earlier(
    suite: Suite,
    rules: Rules,
    left: Sequence[Evidence],
    suspects: Collection[str],
    answered: Sequence[Evidence],
    ask: Callable[[Sequence[Case]], Sequence[tuple[Case, Output | Refusal]]] | None,
) -> dict[str, tuple[str, ...]]:
    """For the ids of cases that the port's own steps account for, those steps' operations.

    Only the operations in `suspects` are taken from the port, from what it `answered` or is asked.
    """
    earlier = {
        each: [op for name, op in suite.operations.items() if name in used]
        for each in left
        if (used := suite.built_on(each.case.op) & {*suspects})
    }
    needed = {op.name for ops in earlier.values() for op in ops if op.as_step}
    answers = EarlierAnswers()
    for each in answered:
        if each.case.op in needed:
            answers.add(each.case, each.whole.answer)
    found = {}
    for _ in range(ROUNDS if needed else 0):
        for each in (each for each in earlier if each.case.id not in found):
            steps = _PortsSteps(rules, earlier[each], answers)
            replayed = answer_from_given(each.whole.operation, each.case.input, steps)
            if steps.blamed and isinstance(replayed, Output) and each.whole.matches(replayed):
                names = (op.name for op in earlier[each])
                found[each.case.id] = tuple(name for name in names if name in steps.blamed)
        wanted, answers.wanted = answers.wanted[:MOST_QUESTIONS], []
        if ask is None or not wanted or len(found) == len(earlier):
            break
        for case, given in ask(wanted):
            answers.add(case, given)
    return found
