"""What `fuzz` and `shrink` hold a port to: where inputs come from, and what they must give."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from conformance.fixtures.case import Case
from conformance.fuzzing import shrinking
from conformance.fuzzing.inputs import random_case, settled_case
from conformance.fuzzing.large import large_case
from conformance.suite import Operation, Suite
from conformance.suite.schemas import Schema
from conformance.values import Input


class Inputs(Protocol):
    """Those of one operation, as cases. None stands for an input that must not be asked."""

    @property
    def schema(self) -> Schema: ...

    def case(self, id: str, fields: Input) -> Case | None: ...

    def random(self, seed: int, number: int) -> Case | None: ...

    def large(self, seed: int, number: int, values: int) -> Case | None: ...

    def smaller(self, fields: Input) -> Iterator[Input]: ...


@dataclass(frozen=True)
class DeclaredInputs:
    """The inputs of a suite's operation. Its cases expect what the suite gives."""

    operation: Operation

    @property
    def schema(self) -> Schema:
        return self.operation.input_schema

    def case(self, id: str, fields: Input) -> Case | None:
        return settled_case(self.operation, id, fields)

    def random(self, seed: int, number: int) -> Case | None:
        return random_case(self.operation, seed, number)

    def large(self, seed: int, number: int, values: int) -> Case | None:
        return large_case(self.operation, seed, number, values)

    def smaller(self, fields: Input) -> Iterator[Input]:
        return shrinking.smaller(self.schema, fields)


class Settled(NamedTuple):
    """A case that expects the reference's answer. It is `replayable` if that is the suite's too."""

    case: Case
    replayable: bool = True


class Reference:
    """The suite as the reference. `inputs` are by operation, each after those that it uses.

    `unsteady` are the operations in which the reference has given two answers to one input.
    """

    answers_at_once = True
    """Whether a case that `inputs` makes has its answer already."""

    def __init__(self, suite: Suite, inputs: Mapping[str, Inputs]) -> None:
        self.suite, self.inputs = suite, inputs
        self.unsteady: set[str] = set()

    def suite_of(self, *ops: str) -> Suite:
        """An empty one for a user's own operations, whatever they are called."""
        is_declared = all(isinstance(self.inputs[op], DeclaredInputs) for op in ops)
        return self.suite if is_declared else Suite(())

    def settle(self, cases: Sequence[Case]) -> list[Settled]:
        """Those of the cases to which it has an answer that a port can be held to."""
        return [Settled(case) for case in cases]

    def steady(self, cases: Sequence[Case]) -> Sequence[Case]:
        """Those of the settled cases to which it gives the same answer, again and again."""
        return cases

    def follows_suite(self, op: str) -> bool:
        """Whether the suite's deviations can say why a port differs from it."""
        return True

    def lacks(self, op: str) -> bool:
        """Whether it has settled no input of the operation, after enough of them to give up."""
        return False

    def notes(self) -> Iterator[str]:
        return iter(())
