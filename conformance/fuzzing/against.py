"""`--against`: another port as the reference."""

import os
import shutil
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from conformance.checking.judging import judge_case
from conformance.comparison import Tolerance
from conformance.errors import ConformanceError
from conformance.fixtures.case import Case
from conformance.fuzzing.reference import Inputs, Reference, Settled
from conformance.ports.answer import Answer, Lost, Malformed, Output, Refusal, Unsupported
from conformance.ports.port import Port
from conformance.suite.answering import replayed, same_answer

GIVE_UP_AFTER = 12
"""An operation is dropped when this many inputs, its first, all go without an answer."""
LAUNCHES, COPIES = 8, 3
"""An answer in doubt must come back in so many more launches, so many times in each."""
_UNSTEADY = "gave different answers to"

# Ports are fuzzed side by side, and the reference port need not bear two launches at once.
_one_at_a_time = threading.Lock()


def reference_of(port: Port, original: Port | None, inputs: Mapping[str, Inputs]) -> Reference:
    return PortReference(original, port, inputs) if original else Reference(port.suite, inputs)


def _folder(port: Port) -> Path:
    return (port.cwd or Path.cwd()).resolve()


def _words(port: Port) -> list[str]:
    """Its command, with each file spelt in one way. A link to a program may choose its packages."""
    program = [shutil.which(word) or word for word in port.command[:1] if os.sep not in word]
    words = [*program, *port.command[len(program) :]]
    paths = (os.path.normpath(_folder(port) / word) for word in words)
    # Unlike Path.exists, this takes a word that is too long to name a file.
    return [p if os.access(p, os.F_OK) else word for p, word in zip(paths, words, strict=True)]


class PortReference(Reference):
    """An `original` that has been built. An answer counts if a second launch gives it too."""

    answers_at_once = False

    def __init__(self, original: Port, port: Port, inputs: Mapping[str, Inputs]) -> None:
        super().__init__(port.suite, inputs)
        self._port = original
        self._tolerance = Tolerance.of(None, None, None, port.tolerance.ignore)
        self._is_alike = _words(port) == _words(original)
        if self._is_alike and (_folder(port), port.env) == (_folder(original), original.env):
            raise ConformanceError(
                f"{port.name} runs the same command as {original.name}, so it could not differ. "
                "Give --against another port."
            )
        self._slowest: float | None = None
        self._settled: set[str] = set()
        self._departing = {op for op in inputs if self.suite_of(op) is not self.suite}
        self._left_out: dict[str, Counter[str]] = defaultdict(Counter)
        self._first: dict[str, str] = {}

    def settle(self, cases: Sequence[Case]) -> list[Settled]:
        answers = self._ask(cases)
        answered = []
        for case in cases:
            if isinstance(answer := answers.get(case.id), Output | Refusal):
                answered.append(replace(case.expecting(answer), exact_integers=False))
            else:
                self._leave_out(case, _failure(answer), answer)
        answered = self._repeated(answered, 1)
        sure = [case for case in answered if case.op not in self.unsteady]
        sure += self.steady([case for case in answered if case.op in self.unsteady])
        self._settled |= {case.op for case in sure}
        ids = {case.id for case in sure}
        return [self._beside_suite(case) for case in answered if case.id in ids]

    def steady(self, cases: Sequence[Case]) -> Sequence[Case]:
        for _ in range(LAUNCHES):
            cases = self._repeated(cases, COPIES)
        return cases

    def follows_suite(self, op: str) -> bool:
        return op not in self._departing

    def lacks(self, op: str) -> bool:
        left_out = sum(counts[op] for counts in self._left_out.values())
        return op not in self._settled and left_out >= GIVE_UP_AFTER

    def notes(self) -> Iterator[str]:
        name = self._port.name
        alike = ", which runs the same command but for its cwd or env" * self._is_alike
        yield f"The reference is {name}{alike}."
        if ops := ", ".join(op for op in self.inputs if op in self._departing & self._settled):
            yield f"No cause is sought, as {name} is not known to follow the suite, in {ops}."
        for what, counts in self._left_out.items():
            ops = ", ".join(f"{op} ({count:,})" for op, count in counts.items())
            yield f"Left out: inputs that {name} {what}, of {ops}.{self._first[what]}"

    def _ask(self, cases: Sequence[Case]) -> Mapping[str, Answer]:
        """A hang costs only its input, so it gets no long wait once the port's pace is known."""
        if not cases:
            return {}
        port = self._port if self._slowest is None else self._port.hurried(self._slowest)
        with _one_at_a_time:
            start = time.monotonic()
            try:
                answers = port.ask(cases).answers
            except ConformanceError as error:
                raise ConformanceError(f"The reference, {port.name}: {error}") from None
        if not any(isinstance(each, Lost) and each.timed_out for each in answers.values()):
            self._slowest = max(self._slowest or 0, time.monotonic() - start)
        return answers

    def _repeated(self, cases: Sequence[Case], copies: int) -> list[Case]:
        """The cases whose answers come back. Another order shows what depends on earlier ones."""
        again = [replace(c, id=f"{c.id}#{n}") for n in range(copies) for c in reversed(cases)]
        answers = self._ask(again)
        kept = []
        for case in cases:
            own = [answers.get(f"{case.id}#{n}") for n in range(copies)]
            if all(each and judge_case(case, each, self._tolerance) for each in own):
                kept.append(case)
            else:
                self.unsteady.add(case.op)
                self._leave_out(case, _UNSTEADY, None)
        return kept

    def _beside_suite(self, case: Case) -> Settled:
        """Where the suite has the same answer, it also knows the counts and a refusal's reason."""
        if self.suite_of(case.op) is not self.suite:
            return Settled(case, replayable=False)
        own = replayed(self.suite, case)
        if same_answer(own, case.answer):
            return Settled(replace(case.expecting(own), exact_integers=True))
        if type(own) is type(case.answer):
            self._departing.add(case.op)
        return Settled(case, replayable=False)

    def _leave_out(self, case: Case, what: str, answer: Answer | None) -> None:
        self._left_out[what][case.op] += 1
        said = answer.log.strip().rpartition("\n")[2] if isinstance(answer, Lost) else ""
        said = answer.problem if isinstance(answer, Malformed) else said
        self._first.setdefault(what, f" The first: {said:.200}" * bool(said))


def _failure(answer: Answer | None) -> str:
    match answer:
        case Lost():
            return "hung on" if answer.timed_out else "crashed on"
        case Unsupported():
            return "calls unsupported"
    return "gave no proper answer to"
