"""What the source says of a function: the code that it may reach, its constants, its lines."""

import ast
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from conformance.modules.source import Source

Definition: TypeAlias = tuple[Source, ast.stmt]

LONGEST_WORD = 20
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


class Reading:
    """A name stands for every top-level definition of that name, in any of the sources."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self._defined: dict[str, list[Definition]] = defaultdict(list)
        for source in sources:
            for statement in source.tree.body:
                for name in _defined_by(statement):
                    self._defined[name].append((source, statement))

    def reachable(self, names: Iterable[str]) -> list[Definition]:
        found: dict[Definition, None] = {}
        left = list(names)
        while left:
            for each in self._defined.get(left.pop(), ()):
                if each not in found:
                    found[each] = None
                    left += _mentioned_in(each[1])
        return list(found)

    def constants(self, name: str) -> list[float | str]:
        """In an order that no edit elsewhere changes."""
        found = {each for _, node in self.reachable([name]) for each in _constants(node)}
        return sorted(found, key=lambda each: (isinstance(each, str), each))

    def statements(self, names: Iterable[str]) -> Iterator[tuple[Source, ast.stmt]]:
        """The simple statements of the functions that these may call."""
        for source, definition in self.reachable(names):
            functions = (each for each in ast.walk(definition) if isinstance(each, _FUNCTIONS))
            inside = {node for function in functions for node in ast.walk(function)}
            yield from ((source, n) for n in inside if isinstance(n, ast.stmt) and _does_work(n))


def _defined_by(statement: ast.stmt) -> Iterator[str]:
    if isinstance(statement, (*_FUNCTIONS, ast.ClassDef)):
        yield statement.name
    elif isinstance(statement, ast.Assign | ast.AnnAssign):
        names = (each for each in ast.walk(statement) if isinstance(each, ast.Name))
        yield from (each.id for each in names if isinstance(each.ctx, ast.Store))
    elif isinstance(statement, ast.ImportFrom):
        yield from (each.asname for each in statement.names if each.asname)


def _mentioned_in(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        match node:
            case ast.Name(name) | ast.Attribute(attr=name) | ast.alias(name):
                yield name


def _constants(node: ast.AST) -> Iterator[float | str]:
    match node:
        case ast.Raise() | ast.Expr(ast.Constant()) | ast.JoinedStr():
            return
        case ast.BinOp(ast.Constant(2 | 10 as base), ast.Pow(), ast.Constant(int(n))) if (
            0 <= n < 64
        ):
            yield float(f"1e{n}") if base == 10 else 2.0**n
            return
        case ast.UnaryOp(ast.USub(), ast.Constant(int(value) | float(value))):
            yield -float(value)
        case ast.Constant(int(value) | float(value)) if abs(value) < 1e300 and math.isfinite(value):
            yield float(value)
        case ast.Constant(str(word)) if len(word) <= LONGEST_WORD:
            yield word
    for child in ast.iter_child_nodes(node):
        yield from _constants(child)


def _does_work(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Constant()) | ast.AnnAssign(value=None):
            return False
        case ast.Global() | ast.Nonlocal() | ast.Pass() | ast.Match():
            return False
    return not hasattr(statement, "body")
