"""Running a suite under a whole box of rules at once."""

import hashlib
import pickle
import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

from conformance.causes.space import Box, Point, Space, bits
from conformance.suite import Refused, Stage
from conformance.suite.steps import AnyStep, Rules

T = TypeVar("T")


class Known(NamedTuple):
    """A result, the variants that were tried for it, and those of them that gave it."""

    result: Any
    tried: Box
    gave: Box


Memory: TypeAlias = dict[Hashable, dict[int, dict[Point, Known]]]
"""By question, by the fields of the steps that the result depends on, and by point."""


class OutOfTime(Exception):
    """The search has used up its time."""


class _Entangled(Exception):
    """A variant has reached an open step that the point's own variant doesn't take."""


def _attempt(function: Callable[..., Any], *args: Any) -> Any:
    try:
        return function(*args)
    except Refused as refused:
        return refused.with_traceback(None)


class BoxRules(Rules):
    """Rules that try every open variant of a step when it is reached.

    Variants with equal results stay together. The run goes on with the result of `point`'s variant,
    `box` narrows to the variants that give it, and the rest are set aside in `forks`. So the run's
    outcome holds for all that is left in `box`, and `box` and `forks` add up to the first box.

    `taken` gathers the fields of the steps that were reached. Steps in `given` have that result.
    `watch` is shown the result of each step that is taken outside any other.
    """

    def __init__(
        self, space: Space, memory: Memory, box: Box, point: Point, deadline: float
    ) -> None:
        super().__init__()
        self.space = space
        self.memory = memory
        self.box = box
        self.point = point
        self.deadline = deadline
        self.forks: list[Box] = []
        self.taken = 0
        self.given: Mapping[AnyStep, Any] = {}
        self.watch: Callable[[AnyStep, Any], None] | None = None
        self._may_open = -1

    def take(self, step: AnyStep, args: tuple[Any, ...]) -> Any:
        if step in self.given:
            return self.given[step]
        watch, self.watch = self.watch, None
        try:
            if isinstance(step, Stage):
                digest = hashlib.sha1(pickle.dumps(args), usedforsecurity=False).digest()
                question = step, digest, id(self.given) if self.given else 0
                result = self.remembered(question, lambda: self._vary(step, args))
            else:
                result = self._vary(step, args)
            if isinstance(result, Refused):
                raise Refused(*result.args)
            if watch:
                watch(step, result)
        finally:
            self.watch = watch
        return result

    def keep_only(self, wanted: Box) -> None:
        while unwanted := self.box & ~wanted:
            field = self.space.field_of[unwanted & -unwanted]
            self._set_aside(field, unwanted & field)

    def _set_aside(self, field: int, variants: int) -> None:
        self.forks.append(self.box & ~field | variants)
        self.box &= ~variants

    def remembered(self, question: Hashable, compute: Callable[[], T]) -> T:
        answers = self.memory.setdefault(question, {})
        for fields, by_point in answers.items():
            known = by_point.get(self.point & fields)
            if known is not None and not self.box & fields & ~known.tried:
                self.keep_only(known.gave | ~fields)
                self.taken |= fields
                return cast(T, known.result)
        self._check_time()
        tried, outer, self.taken = self.box, self.taken, 0
        try:
            result = compute()
        finally:
            fields, self.taken = self.taken, self.taken | outer
        answers.setdefault(fields, {})[self.point & fields] = Known(result, tried, self.box)
        return result

    def _check_time(self) -> None:
        if time.thread_time() > self.deadline:
            raise OutOfTime

    def _vary(self, step: AnyStep, args: tuple[Any, ...]) -> Any:
        field = self.space.field.get(step)
        if field is None:
            return _attempt(step.specified, *args)
        own = self.point & field
        others = self.box & field & ~own
        if others & ~self._may_open:
            raise _Entangled
        self.taken |= field
        result = _attempt(self.space.variant[own], *args)
        if others:
            self._check_time()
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
            return pickle.dumps(_attempt(self.space.variant[bit], *args))
        except _Entangled:
            return bit
        finally:
            self._may_open = outer
