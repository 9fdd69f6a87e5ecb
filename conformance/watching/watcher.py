"""A watcher: rules that also see each operation, call and assignment of a suite's own code."""

import functools
import itertools
import operator
import sysconfig
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from types import BuiltinMethodType, FunctionType, MethodType, ModuleType
from typing import Any, TypeAlias

import numpy as np

from conformance.ports.answer import Output, Refusal
from conformance.suite import Operation, Step
from conformance.suite.answering import answer
from conformance.suite.steps import AnyStep, Rules
from conformance.values import Input
from conformance.watching.twins import in_force, twin_of

Function: TypeAlias = Callable[..., Any]

_INSTALLED = tuple({sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")})
_MOST_KEPT = 2000
_CONTAINERS = (list, dict, set, tuple)
"""Their methods do no arithmetic."""
_NAMES = ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "matmul")
OPERATORS: dict[str, Function] = {
    prefix + name: getattr(operator, prefix + name) for name in _NAMES for prefix in ("", "i")
}
_OPERATOR_NAMES = {id(function): name for name, function in OPERATORS.items()}
_NUMPY_OPERATORS = {id(np.add), id(np.subtract), id(np.multiply), id(np.divide)}
_CALLING_BACK = (
    *(map, filter, sorted, min, max, functools.reduce, itertools.starmap),
    *(np.vectorize, np.apply_along_axis),
)
_CALLS_BACK = set(map(id, _CALLING_BACK))
_NEEDS_ITS_CALLER = set(map(id, (super, locals, vars, globals, dir, eval, exec)))


class Watcher(Rules):
    """This one changes nothing. A subclass overrides what it wants to see."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules.replaced)
        self._packages = {"conformance"}
        self._callees: dict[int, tuple[object, Function]] = {}

    def answer(self, operation: Operation, fields: Input) -> Output | Refusal:
        function = operation.function
        self._packages.add(_package(getattr(function, "func", function)))
        outer = in_force.set(self)
        try:
            return answer(replace(operation, function=self.callee(function)), fields, self)
        finally:
            in_force.reset(outer)

    def take(self, step: AnyStep, args: tuple[Any, ...]) -> Any:
        return self.callee(self.replaced.get(step, step.specified))(*args)

    def operate(self, name: str, a: Any, b: Any) -> Any:
        """A binary operator, by its name in the `operator` module."""
        return OPERATORS[name](a, b)

    def foreign(self, function: Function) -> Function:
        """What to call in place of a function that is compiled, or a library's."""
        return function

    def unwatched(self, function: Function) -> Function:
        """What to call in place of a function that the suite has marked so."""
        return function

    def assigned(self, name: str, counters: tuple[str, ...], value: Any) -> None:
        """`counters` name the variables of the loops around the assignment."""

    def stored(self, name: str, counters: tuple[str, ...], whole: Any, index: Any) -> None:
        """After `whole[index] = ...`."""

    def returned(self, value: Any) -> Any:
        return value

    def callee(self, function: Any) -> Function:
        """What to call in place of any function, so that its work is seen."""
        if type(function) is BuiltinMethodType and type(function.__self__) is not ModuleType:
            # A method is a new object each time, not worth keeping.
            return function if type(function.__self__) in _CONTAINERS else self.foreign(function)
        if known := self._callees.get(id(function)):
            return known[1]
        found = self._stand_in(function)
        if len(self._callees) < _MOST_KEPT:
            self._callees[id(function)] = function, found
        return found

    def _stand_in(self, function: Any) -> Function:
        kind = type(function)
        if kind is FunctionType:
            if "unwatched" in function.__dict__:
                return self.unwatched(function)
            return twin_of(function) if self._is_own(function) else self.foreign(function)
        if kind is MethodType and self._is_own(function.__func__):
            return MethodType(self.callee(function.__func__), function.__self__)
        if kind is partial:
            return partial(self.callee(function.func), *function.args, **function.keywords)
        if isinstance(function, Step) or id(function) in _NEEDS_ITS_CALLER:
            return function  # type: ignore[no-any-return]
        if id(function) in _OPERATOR_NAMES:
            return partial(self.operate, _OPERATOR_NAMES[id(function)])
        if id(function) in _NUMPY_OPERATORS:
            return partial(self._numpy_operator, function)
        if id(function) in _CALLS_BACK:
            return partial(self._calling_back, function)
        if kind is type and self._is_own(function.__init__):
            return partial(self._construct, function)
        if callable(function) and self._is_own(kind.__call__):
            return MethodType(self.callee(kind.__call__), function)
        return self.foreign(function)

    def _is_own(self, function: object) -> bool:
        return type(function) is FunctionType and (
            not function.__code__.co_filename.startswith((*_INSTALLED, "<"))
            or _package(function) in self._packages
            or "__tree__" in function.__globals__
        )

    def _numpy_operator(self, ufunc: np.ufunc, a: Any, b: Any, *more: Any, **options: Any) -> Any:
        if more or options:
            return self.foreign(ufunc)(a, b, *more, **options)
        name = "truediv" if ufunc is np.divide else ufunc.__name__[:3]
        return self.operate(name, np.asarray(a), np.asarray(b))

    def _calling_back(self, function: Function, /, *args: Any, **options: Any) -> Any:
        if args and callable(args[0]):
            args = (self.callee(args[0]), *args[1:])
        if options.get("key"):
            options["key"] = self.callee(options["key"])
        return function(*args, **options)

    def _construct(self, kind: Any, /, *args: Any, **options: Any) -> Any:
        made = kind.__new__(kind, *args, **options)
        self.callee(kind.__init__)(made, *args, **options)
        return made


def _package(function: object) -> str:
    return (getattr(function, "__module__", None) or "").partition(".")[0]
