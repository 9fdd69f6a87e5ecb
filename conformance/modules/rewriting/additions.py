"""Finds the statements of a loop that only add up a total."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from conformance.modules.rewriting import nodes

_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class Addition(NamedTuple):
    """`target = before + term` in one of its spellings, or with a minus."""

    statement: ast.stmt
    target: ast.Name | ast.Subscript
    before: ast.expr
    sign: ast.operator
    term: ast.expr


def addition(statement: ast.AST) -> Addition | None:
    match statement:
        case ast.AugAssign(ast.Name() | ast.Subscript() as target, sign, term):
            before = nodes.loaded(target)
        case ast.Assign([ast.Name() | ast.Subscript() as target], ast.BinOp(before, sign, term)):
            if not _holds(before, target):
                return None
        case _:
            return None
    plain = isinstance(target, ast.Name) or nodes.is_one_key(target.slice)
    if plain and not nodes.has_effects(target) and isinstance(sign, ast.Add | ast.Sub):
        return Addition(statement, target, before, sign, term)
    return None


def _holds(value: ast.expr, target: ast.expr) -> bool:
    """Whether the value is the target's own, as `sums[k]` and `sums.get(k, 0)` are."""
    match value:
        case ast.Call(ast.Attribute(owner, "get"), [key, ast.Constant()], []):
            value = ast.Subscript(owner, key, ast.Load())
    return ast.unparse(value) == ast.unparse(target)


def is_count(found: Addition) -> bool:
    return isinstance(found.term, ast.Constant) and found.term.value == 1


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, (*_SCOPES, ast.expr)):
            yield child
            yield from _statements(child)


def _root(target: ast.expr) -> ast.expr:
    return _root(target.value) if isinstance(target, ast.Subscript) else target


def totals(loop: ast.For | ast.While) -> Iterator[list[Addition]]:
    """For each variable that the loop adds to, and otherwise leaves alone, those additions."""
    by_name = defaultdict(list)
    for found in filter(None, map(addition, _statements(loop))):
        if isinstance(root := _root(found.target), ast.Name):
            by_name[root.id].append(found)
    for name, additions in by_name.items():
        own = {id(node) for each in additions for node in ast.walk(each.statement)}
        own -= {id(node) for each in additions for node in ast.walk(each.term)}
        for node in ast.walk(loop):
            match node:
                case ast.Call(ast.Name("len"), [measured]):
                    own.add(id(_root(measured)))
                case ast.Name(mentioned) if mentioned == name and id(node) not in own:
                    break
        else:
            alike = len({type(each.target) for each in additions}) == 1
            if alike and not all(map(is_count, additions)):
                yield additions
