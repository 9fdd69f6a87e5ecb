"""Running the reference under a whole box of rules at once."""

import hashlib
import pickle
import time
from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeAlias

from reference.refusal import Refusal
from reference.replay.space import Box, Space, bits
from reference.rules import AnyStep, Rules, Stage


class Known(NamedTuple):
    """A result, the variants that were tried for it, and those of them that gave it."""

    result: Any
    tried: Box
    gave: Box


Memory: TypeAlias = dict[Hashable, dict[int, dict[Box, Known]]]
"""By question, by the fields of the steps that the result depends on, and by preferred point."""


class OutOfTime(Exception):
    """The search has used up its time."""


class _Entangled(Exception):
    """A variant has reached an open step that the preferred variant doesn't take."""


def _attempt(function: Callable[..., Any], *args: Any) -> Any:
    try:
        return function(*args)
    except Refusal as refused:
        return refused.with_traceback(None)


class Trial(Rules):
    """Rules that try every open variant of a step when it is reached.

    Variants with equal results stay together. The run goes on with the preferred variant's result,
    `box` narrows to the variants that give it, and the rest are set aside in `forks`. So the run's
    outcome holds for all that is left in `box`, and `box` and `forks` add up to the first box.
    """

    def __init__(self, space: Space, memory: Memory, box: Box, deadline: float) -> None:
        super().__init__()
        self.space = space
        self.memory = memory
        self.box = box
        self.point = space.preferred(box)
        self.deadline = deadline
        self.forks: list[Box] = []
        self.taken = 0
        self._may_open = -1

    def take(self, step: AnyStep, args: tuple[Any, ...]) -> Any:
        if isinstance(step, Stage):
            question = step, hashlib.sha256(pickle.dumps(args)).digest()
            result = self.remembered(question, lambda: self._vary(step, args))
        else:
            result = self._vary(step, args)
        if isinstance(result, Refusal):
            raise Refusal(*result.args)
        return result

    def keep_only(self, wanted: Box) -> None:
        if self.box & ~wanted:
            for field in self.space.field.values():
                if unwanted := self.box & field & ~wanted:
                    self._set_aside(field, unwanted)

    def _set_aside(self, field: int, variants: int) -> None:
        self.forks.append(self.box & ~field | variants)
        self.box &= ~variants

    def remembered(self, question: Hashable, compute: Callable[[], Any]) -> Any:
        answers = self.memory.setdefault(question, {})
        for fields, by_point in answers.items():
            known = by_point.get(self.point & fields)
            if known is not None and not self.box & fields & ~known.tried:
                self.keep_only(known.gave | ~fields)
                self.taken |= fields
                return known.result
        if time.thread_time() > self.deadline:
            raise OutOfTime
        tried, outer, self.taken = self.box, self.taken, 0
        try:
            result = compute()
        finally:
            fields, self.taken = self.taken, self.taken | outer
        answers.setdefault(fields, {})[self.point & fields] = Known(result, tried, self.box)
        return result

    def _vary(self, step: AnyStep, args: tuple[Any, ...]) -> Any:
        field = self.space.field.get(step)
        if field is None:
            return _attempt(step.specified, self, *args)
        preferred = self.point & field
        others = self.box & field & ~preferred
        if others & ~self._may_open:
            raise _Entangled
        self.taken |= field
        result = _attempt(self.space.variant[preferred], self, *args)
        if others:
            alike: defaultdict[bytes | int, int] = defaultdict(int)
            for bit in bits(others):
                alike[self._fingerprint(bit, args)] |= bit
            alike.pop(pickle.dumps(result), None)
            for variants in alike.values():
                self._set_aside(field, variants)
        return result

    def _fingerprint(self, bit: int, args: tuple[Any, ...]) -> bytes | int:
        """Of the variant's result. An entangled variant is set aside alone, and tried there."""
        outer, self._may_open = self._may_open, self._may_open & self.taken
        try:
            return pickle.dumps(_attempt(self.space.variant[bit], self, *args))
        except _Entangled:
            return bit
        finally:
            self._may_open = outer
