"""The twin of a function: the same function, compiled from its rewritten syntax tree.

A twin shares the original's globals and closure, so no module is imported a second time. It is
compiled when the function is first called under a watcher.
"""

import __future__

import ast
import linecache
import pickle
from collections.abc import Iterator
from contextvars import ContextVar
from functools import cache
from types import CodeType, FunctionType
from typing import Any

from conformance.watching.rewriting import IN_FORCE, rewritten

in_force: ContextVar[Any] = ContextVar("watcher")

_twins: dict[int, tuple[CodeType, CodeType]] = {}
"""By the original's identity, which is much quicker than its hash. Holding it keeps that unique."""


def twin_of(function: FunctionType) -> FunctionType:
    """It is the function itself if that is a twin, or if its source is lost or has changed."""
    code = function.__code__
    if id(code) not in _twins:
        _twins[id(code)] = code, _twin_code(code, function.__globals__.get("__tree__"))
    twin_code = _twins[id(code)][1]
    if twin_code is code:
        return function
    twin = FunctionType(
        twin_code, function.__globals__, None, function.__defaults__, function.__closure__
    )
    twin.__kwdefaults__ = function.__kwdefaults__
    return twin


def _twin_code(code: CodeType, tree: ast.Module | None) -> CodeType:
    """`tree` is what the module was compiled from, where that is not its file."""
    tree, whole = _compiled(code.co_filename, tree)
    originals = _namesakes(whole, code)
    if code not in originals:
        return code
    flags = code.co_flags & __future__.annotations.compiler_flag
    twins: list[CodeType] = []
    for statement in tree.body:
        first = min(each.lineno for each in (statement, *getattr(statement, "decorator_list", ())))
        if first <= code.co_firstlineno <= (statement.end_lineno or first):
            twins += _namesakes(_rewritten(statement, code.co_filename, flags), code)
    if len(twins) != len(originals):
        return code
    twin: CodeType = _bound(twins[originals.index(code)])
    return twin


@cache
def _compiled(file: str, tree: ast.Module | None) -> tuple[ast.Module, CodeType]:
    try:
        tree = tree or ast.parse("".join(linecache.getlines(file)))
    except SyntaxError:
        tree = ast.Module([], [])
    return tree, compile(tree, file, "exec", dont_inherit=True)


@cache
def _rewritten(statement: ast.stmt, file: str, flags: int) -> CodeType:
    copy = pickle.loads(pickle.dumps(statement))  # Several times as quick as `deepcopy`.
    code: CodeType = compile(rewritten(copy), file, "exec", flags, dont_inherit=True)
    return code


def _namesakes(within: CodeType, code: CodeType) -> list[CodeType]:
    """Only lambdas on one line can be more than one."""
    place = code.co_qualname, code.co_firstlineno
    return [each for each in _inner(within) if (each.co_qualname, each.co_firstlineno) == place]


def _inner(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _inner(constant)


def _bound(constant: Any) -> Any:
    """Code, with the context variable in place of the constant that stands for it."""
    if not isinstance(constant, CodeType):
        return in_force if type(constant) is str and constant == IN_FORCE else constant
    code = constant.replace(co_consts=tuple(map(_bound, constant.co_consts)))
    _twins[id(code)] = code, code
    return code
