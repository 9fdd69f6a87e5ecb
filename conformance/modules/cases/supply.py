"""One function's supply of inputs that are known to be safe, and what was learnt on the way."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice
from typing import Any

from conformance.modules.cases.inputs import Inputs
from conformance.modules.cases.vetting import Vetted, Vetter
from conformance.ports.answer import Output, Refusal
from conformance.suite.answering import answer, same_answer
from conformance.suite.draw import Draw
from conformance.suite.operation import Operation
from conformance.suite.validation import problem
from conformance.values import Input

LINES = (20_000, 1_000_000)
"""How long a generated input may run. The second is for a function that never does with less."""
FIRST_TRIES, MOST_TRIES = 16, 300
ENOUGH_SEEDS = 4
MOST_FATAL = 2
BATCH = 8
LONGEST = 20_000
"""Of an input and its answer, as JSON."""
UNSTEADY = (
    "it gave two answers to one input. It may draw random numbers without a seed, read the clock, "
    "go through a set, or keep something between calls"
)


class Supply:
    """`unserved` is the reason, if the function turns out to be no operation.

    `troubles` has the smallest input for each way in which the function failed.
    """

    def __init__(self, operation: Operation, inputs: Inputs, vetter: Vetter) -> None:
        self.operation, self.inputs, self._vetter = operation, inputs, vetter
        self.unserved = ""
        self.troubles: dict[str, Input] = {}
        self.seeds: list[Vetted] = []
        self._lines, self._fatal = LINES[0], 0
        self._known: dict[str, Vetted] = {}

    @property
    def given_up(self) -> bool:
        """Whether no more inputs are tried. Each that hangs or crashes the worker costs seconds."""
        return bool(self.unserved) or self._fatal >= MOST_FATAL

    @property
    def has_been_fatal(self) -> bool:
        return self._fatal > 0

    def probe(self, own: Sequence[Input]) -> None:
        """Finds some inputs that the function answers. `own` are the user's."""
        first = [self.vet(fields, LINES[-1]) for fields in own]
        for number in count():
            self.seeds = [each for each in first if isinstance(each.answer, Output)]
            enough = number >= FIRST_TRIES and len(self.seeds) >= ENOUGH_SEEDS
            if enough or number == MOST_TRIES or self.given_up:
                break
            if (
                number == FIRST_TRIES
                and not self.seeds
                and any(e.cost > self._lines for e in first)
            ):
                self._lines, self._known, self.troubles = LINES[-1], {}, {}
            if number > 2 * FIRST_TRIES and self._lines == LINES[-1]:
                break
            first.append(self.vet(self.candidate(Draw.seeded(number, 4))))
        for seed in self.seeds[:ENOUGH_SEEDS]:
            self.verify(seed)
        if not self.seeds:
            self.unserved = self.unserved or self._no_answer(first)
        elif all(seed.answer == Output(None) for seed in self.seeds):
            self.unserved = self.unserved or "it returned nothing for every input that was tried"
        elif not self.unserved:
            wide = [name for name in self.inputs.schema["properties"] if self._takes_large(name)]
            self.inputs = replace(self.inputs, wide=wide)

    def _no_answer(self, tried: Sequence[Vetted]) -> str:
        refusals = (each.answer.text for each in tried if isinstance(each.answer, Refusal))
        why = next(iter(self.troubles), None) or f'refuses: "{next(refusals, "")}"'
        return f"it answered no generated input (it {why}). Give it a case of your own"

    def _takes_large(self, name: str) -> bool:
        """A count of a billion would hang or fill the memory, so size is tried in two stages."""
        if '"integer"' not in json.dumps(self.inputs.schema["properties"][name]):
            return False
        seed = max(self.seeds[:ENOUGH_SEEDS], key=lambda each: each.cost).input

        def given(size: int) -> Output | Refusal | None:
            fields = self.inputs.with_integers(Draw.seeded(size), seed, name, size)
            return self.vet(fields, reported=False).answer

        return isinstance(given(70_000), Output) and given(2**40) is not None

    def verify(self, vetted: Vetted) -> None:
        """The rewritten function, here, must give the answer that the original gave there."""
        if vetted.answer and not self.unserved:
            here = answer(self.operation, vetted.input)
            self.unserved = "" if same_answer(vetted.answer, here) else UNSTEADY

    def candidate(self, draw: Draw, **style: Any) -> Input:
        inputs = replace(self.inputs, **style)
        if self.seeds and draw.chance(40):
            return inputs.varied(draw, draw.choice(self.seeds).input)
        return inputs.draw(draw)

    def vet(self, fields: Input, lines: int = 0, *, reported: bool = True) -> Vetted:
        key = json.dumps(fields)
        if key not in self._known:
            self._ask([fields], lines)
        vetted = self._known.get(key) or Vetted(fields)
        if vetted.trouble and reported and not vetted.stopped:
            known = self.troubles.setdefault(vetted.trouble, fields)
            self.troubles[vetted.trouble] = min(known, fields, key=lambda each: len(repr(each)))
        return vetted

    def vet_each(self, inputs: Iterator[Input], *, reported: bool = True) -> Iterator[Vetted]:
        """A few at a time, since each exchange with the worker takes longer than most calls."""
        while batch := list(islice(inputs, BATCH)):
            self._ask(batch, 0)
            yield from (self.vet(fields, reported=reported) for fields in batch)

    def _ask(self, batch: Sequence[Input], lines: int) -> None:
        if len(self._known) > 10 * MOST_TRIES:
            self._known.clear()
        new = {key: each for each in batch if (key := json.dumps(each)) not in self._known}
        new = {key: each for key, each in new.items() if not problem(self.inputs.schema, each)}
        if not new or self.given_up:
            return
        found = self._vetter.vet(self.operation.name, list(new.values()), lines or self._lines)
        for key, vetted in zip(new, found, strict=False):
            self._fatal += vetted.fatal
            too_long = not lines and len(key) + len(repr(vetted.answer)) > LONGEST
            self._known[key] = Vetted(vetted.input) if too_long else vetted
            if vetted.stopped:
                self.unserved = f"it {vetted.trouble}, and was stopped before it did"

    def admits(self, fields: Input) -> bool:
        """None, once it has given up: the few that it knows would pass for many new ones."""
        return not self.given_up and self.vet(fields, reported=False).answer is not None

    def generate(self, draw: Draw, cases: Sequence[Input]) -> Input:
        """One that has an answer, or now and then is refused. Some are a step from the `cases`."""
        for _ in range(FIRST_TRIES):
            near = cases and draw.chance(50)
            fields = self.inputs.varied(draw, draw.choice(cases)) if near else self.candidate(draw)
            vetted = self.vet(fields, reported=False)
            if isinstance(vetted.answer, Output) or (vetted.answer and draw.chance(15)):
                return vetted.input
        return draw.choice(self.seeds).input
