"""A suite's answers under any point or box of rules, and how well they fit a clue."""

import math
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

import numpy as np

from conformance.causes.box_rules import BoxRules, Memory
from conformance.causes.evidence import LARGE, Clue, Evidence
from conformance.causes.space import Box, Point, Space
from conformance.comparison import same
from conformance.ports.answer import Output, Refusal
from conformance.suite import Deviation, Operation, Suite
from conformance.suite.answering import answer
from conformance.suite.generic.printing import print_numbers, printed
from conformance.suite.steps import AnyStep, Rules
from conformance.values import Input, Json, Path, pick
from conformance.values.length import length_of


class Fit(Enum):
    """`NEAR` and `FAR` are of a previewed value. They only steer the order of the search."""

    EXACT = auto()
    NEAR = auto()
    FAR = auto()
    WRONG = auto()


class _Dropped(BaseException):
    """A previewed value is not the port's, so the rest of the replay is not worth making."""

    def __init__(self, fit: Fit) -> None:
        self.fit = fit


class Replay:
    """Replays one port's evidence, and remembers what it has computed."""

    def __init__(self, suite: Suite, evidence: Sequence[Evidence], kept: Sequence[str]) -> None:
        """`kept` are the deviations that the port is said to have."""
        answers = (each.whole.answer for each in evidence)
        whole = [each.value for each in answers if isinstance(each, Output)]
        parts = (
            part for each in whole for part in (each.values() if type(each) is dict else [each])
        )
        outputs = [part for part in parts if length_of(part) <= LARGE]
        possible = [
            d for d in suite.deviations.values() if d.name in kept or _may_print(d, outputs)
        ]
        possible.sort(key=lambda each: (each.name not in kept, not each.seen_in))
        self.space = Space(possible)
        self._memory: Memory = {}
        self._fits: dict[tuple[Clue, Point], tuple[Fit, int]] = {}

    def rules(self, box: Box, point: Point, deadline: float = math.inf) -> BoxRules:
        return BoxRules(self.space, self._memory, box, point, deadline)

    def answer(self, clue: Clue, point: Point) -> Output | Refusal:
        return _answer(clue, self.rules(point, point))

    def fit(self, clue: Clue, point: Point, deadline: float = math.inf) -> Fit:
        return self._fit(clue, point, deadline)[0]

    def reproduces(self, clue: Clue, point: Point) -> bool:
        return self.fit(clue, point) is Fit.EXACT

    def taken(self, clue: Clue, point: Point) -> int:
        """The fields of the steps on which the fit depends."""
        return self._fit(clue, point, math.inf)[1]

    def taken_by_answer(self, clue: Clue, point: Point) -> int:
        """The fields of the steps that the whole replay takes, even past a preview that fails."""
        rules = self.rules(point, point)
        _answer(clue, rules)
        return rules.taken

    def _fit(self, clue: Clue, point: Point, deadline: float) -> tuple[Fit, int]:
        if (clue, point) not in self._fits:
            rules = self.rules(point, point, deadline)
            self._fits[clue, point] = fit_under(clue, rules), rules.taken
        return self._fits[clue, point]


def answer_from_given(operation: Operation, fields: Input, rules: Rules) -> Output | Refusal:
    """The answer under rules that take some results from a port, which may break what follows."""
    try:
        return answer(operation, fields, rules)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        return Refusal(str(error))


def fit_under(clue: Clue, rules: BoxRules) -> Fit:
    return rules.remembered(clue, lambda: _previewed_fit(clue, rules))


def _answer(clue: Clue, rules: BoxRules) -> Output | Refusal:
    rules.given = clue.given
    question = id(clue.case), bool(clue.given)
    replay = answer_from_given if clue.given else answer
    return rules.remembered(question, lambda: replay(clue.operation, clue.case.input, rules))


def _previewed_fit(clue: Clue, rules: BoxRules) -> Fit:
    calls: Counter[AnyStep] = Counter()

    def watch(step: AnyStep, result: Json) -> None:
        if preview := clue.operation.previews.get(step):
            for path, value in preview(clue.case.input, calls[step], result).items():
                if not clue.allows(path, printed(value)):
                    raise _Dropped(Fit.NEAR if _near(clue, path, value) else Fit.FAR)
            calls[step] += 1

    rules.watch = watch if clue.operation.previews and isinstance(clue.answer, Output) else None
    try:
        return Fit.EXACT if clue.matches(_answer(clue, rules)) else Fit.WRONG
    except _Dropped as dropped:
        return dropped.fit


def _near(clue: Clue, path: Path, value: Json) -> bool:
    assert isinstance(clue.answer, Output)
    try:
        return math.isclose(pick(clue.answer.value, path), value, rel_tol=1e-5)
    except (TypeError, OverflowError):
        return False


def _may_print(deviation: Deviation, outputs: Sequence[Json]) -> bool:
    """Printing twice changes no more than printing once, which rules most ways of it out."""
    reprint = deviation.replaces.get(print_numbers)
    with np.errstate(all="ignore"):
        return reprint is None or all(same(reprint(output), output) for output in outputs)
