"""Running the reference under a whole box of rules at once."""

import hashlib
import pickle
import time
from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from reference.refusal import Refusal
from reference.replay.space import Box, Space, bits, lowest
from reference.rules import AnyStep, Rules, Stage

Memory: TypeAlias = defaultdict[Hashable, list[tuple[list[tuple[int, int, int]], Any]]]
"""Results, each with the steps that it depends on: the variants tried, and those that gave it."""


class OutOfTime(Exception):
    """The search has used up its time."""


def _attempt(function: Callable[..., Any], *args: Any) -> Any:
    try:
        return function(*args)
    except Refusal as refused:
        return refused.with_traceback(None)


@dataclass(frozen=True)
class Trial(Rules):
    """Rules that try every open variant of a step when it is reached.

    Variants with equal results stay together. The run goes on with the preferred variant's result,
    `box` narrows to the variants that give it, and the rest are set aside in `forks`. So the run's
    outcome holds for all that is left in `box`, and `box` and `forks` add up to the first box.
    """

    space: Space = field(kw_only=True)
    memory: Memory = field(kw_only=True)
    box: Box = field(kw_only=True)
    deadline: float = field(kw_only=True)
    forks: list[Box] = field(default_factory=list)
    taken: list[set[int]] = field(default_factory=lambda: [set()])
    """The steps that each unfinished `remembered` call has depended on so far."""

    def take(self, step: AnyStep, args: tuple[Any, ...]) -> Any:
        if isinstance(step, Stage):
            key = step, hashlib.sha256(pickle.dumps(args)).digest()
            result = self.remembered(key, lambda: self._vary(step, args))
        else:
            result = self._vary(step, args)
        if isinstance(result, Refusal):
            raise Refusal(*result.args)
        return result

    def narrow(self, i: int, mask: int) -> None:
        if rest := self.box[i] & ~mask:
            self.forks.append([*self.box[:i], rest, *self.box[i + 1 :]])
            self.box[i] &= mask

    def remembered(self, key: Hashable, compute: Callable[[], Any]) -> Any:
        box = self.box
        for steps, result in self.memory[key]:
            if all(box[i] & -box[i] & gave and not box[i] & ~tried for i, tried, gave in steps):
                for i, _, gave in steps:
                    self.narrow(i, gave)
                    self.taken[-1].add(i)
                return result
        if time.thread_time() > self.deadline:
            raise OutOfTime
        before = box.copy()
        self.taken.append(set())
        try:
            result = compute()
        finally:
            taken = self.taken.pop()
            self.taken[-1].update(taken)
        self.memory[key].append(([(i, before[i], box[i]) for i in sorted(taken)], result))
        return result

    def _vary(self, step: AnyStep, args: tuple[Any, ...]) -> Any:
        i = self.space.number.get(step)
        if i is None:
            return _attempt(step.specified, self, *args)
        self.taken[-1].add(i)
        variants, mask = self.space.variants[i], self.box[i]
        result = _attempt(variants[lowest(mask)], self, *args)
        if mask != lowest(mask):
            alike = defaultdict(int, {pickle.dumps(result): lowest(mask)})
            for bit in bits(mask - lowest(mask)):
                alike[pickle.dumps(_attempt(variants[bit], self, *args))] |= bit
            for other in list(alike.values())[1:]:
                self.narrow(i, ~other)
        return result
