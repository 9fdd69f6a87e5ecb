"""Rewrites the bodies of functions. What runs on import is left as it is."""

import ast
from functools import partial
from typing import Any

from conformance.modules.places import calls, operators
from conformance.modules.places.sums import Loop
from conformance.modules.rewriting import additions, nodes
from conformance.modules.rewriting.additions import Addition
from conformance.modules.rewriting.expressions import Expressions
from conformance.modules.running import fuel

_COMPILERS = {"jit", "njit", "vectorize", "guvectorize", "cfunc"}
"""Decorators that read a function's bytecode."""


class Rewriter(Expressions):
    """Changes the tree that it is given, and keeps the line numbers."""

    def __init__(self, tree: ast.Module) -> None:
        super().__init__(tree)
        self._ledgers: dict[ast.stmt, tuple[str, Addition]] = {}
        self._tick = self.given(fuel.tick)
        self._definitions(tree, "")
        ast.fix_missing_locations(tree)

    def _definitions(self, node: ast.AST, owner: str) -> None:
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.FunctionDef | ast.Lambda):
                own = child.name if isinstance(child, ast.FunctionDef) else _label(node)
                self.function, self.dicts = owner + own, set(nodes.dicts(child))
                self.visit(child)
            elif isinstance(child, ast.ClassDef):
                self._definitions(child, f"{owner}{child.name}.")
            else:
                self._definitions(child, owner)

    def _ticking(self, beside: ast.AST) -> ast.stmt:
        return ast.copy_location(ast.Expr(nodes.call(nodes.name(self._tick.id))), beside)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        named = (each.func if isinstance(each, ast.Call) else each for each in node.decorator_list)
        if _COMPILERS.isdisjoint(nodes.dotted(each).rpartition(".")[2] for each in named):
            self.generic_visit(ast.Module(node.body, []))
            node.body.insert(ast.get_docstring(node) is not None, self._ticking(node))
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        node.body = self.visit(node.body)
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        outer = self.function, self.dicts
        self._definitions(node, f"{self.function}.{node.name}.")
        self.function, self.dicts = outer
        return node

    def visit(self, node: ast.AST) -> Any:
        """An error's text is not compared, and a pattern or a type is no expression."""
        kept = type(node).__name__ in ("Raise", "MatchValue", "TypeAlias", "AsyncFunctionDef")
        return node if kept else super().visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        node.value = node.value and self.visit(node.value)
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.iter = self.walked(node.iter)
        node.ifs.insert(0, nodes.call(nodes.name(self._tick.id)))
        return node

    def visit_For(self, node: ast.For) -> Any:
        statements = self.visit_While(node)
        node.iter = self.walked(node.iter)
        return statements

    def visit_While(self, node: ast.For | ast.While) -> Any:
        before: list[ast.stmt] = []
        after: list[ast.stmt] = []
        for group in additions.totals(node):
            if group[0].statement not in self._ledgers:
                place = Loop(self.spot(group[0].statement), any(map(_multiplies, group)))
                ledger = f"@terms{len(self.places)}"
                self._ledgers |= {each.statement: (ledger, each) for each in group}
                before.append(nodes.assign(nodes.name(ledger, store=True), self.at(place, "open")))
                closing = ast.If(nodes.name(ledger), [_closing(ledger, group[0].target)], [])
                after.append(ast.copy_location(closing, group[0].statement))
        self.generic_visit(node)
        node.body.insert(0, self._ticking(node))
        return [*(ast.copy_location(each, node) for each in before), node, *after]

    def _noted(self, ledger: str, found: Addition) -> ast.expr:
        term: Any = found.term
        parts = map(self.visit, (term.left, term.right) if _multiplies(found) else (term,))
        target, nothing = found.target, ast.Constant(None)
        box = (target.value, target.slice) if isinstance(target, ast.Subscript) else (nothing,) * 2
        sign = ast.Constant(1 if isinstance(found.sign, ast.Add) else -1)
        return nodes.method(ledger, "note", *box, found.before, sign, *parts)

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        if node not in self._ledgers:
            return self.generic_visit(node)
        assert isinstance(node.value, ast.BinOp)
        node.value.right = self._noted(*self._ledgers[node])
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> Any:
        if node in self._ledgers:
            node.value = self._noted(*self._ledgers[node])
            return node
        target, found = node.target, additions.addition(node)
        sliced = isinstance(target, ast.Subscript) and not nodes.is_one_key(target.slice)
        if sliced or (found and additions.is_count(found)) or isinstance(node.op, ast.MatMult):
            return self.generic_visit(node)
        kept = self._kept(target) if nodes.has_effects(node) else []
        whole = ast.copy_location(ast.BinOp(nodes.loaded(target), node.op, node.value), node)
        if nodes.in_formula(whole):
            value = self.formula(whole, "augmented")
        else:
            place = operators.OPERATORS[type(node.op)](self.spot(node))
            self.places.append(place)
            function = self.given(partial(operators.augmented, place))
            value = nodes.call(function, whole.left, self.visit(node.value))
        return [ast.copy_location(each, node) for each in (*kept, nodes.assign(target, value))]

    def _kept(self, target: ast.expr) -> list[ast.stmt]:
        """Puts the parts of a target into variables, so that each is evaluated once."""
        statements: list[ast.stmt] = []
        for part in ("value", "slice"):
            if hasattr(target, part):
                value = self.visit(getattr(target, part))
                statements.append(nodes.assign(nodes.name(f"@{part}", store=True), value))
                setattr(target, part, ast.copy_location(nodes.name(f"@{part}"), target))
        return statements


def _multiplies(found: Addition) -> bool:
    return calls.is_product(found.term)


def _closing(ledger: str, target: ast.expr) -> ast.stmt:
    if isinstance(target, ast.Name):
        total = nodes.method(ledger, "total", nodes.name(target.id))
        return nodes.assign(nodes.name(target.id, store=True), total)
    return ast.Expr(nodes.method(ledger, "store"))


def _label(parent: ast.AST) -> str:
    """Of a lambda outside any function."""
    return nodes.dotted(parent.targets[0]) if isinstance(parent, ast.Assign) else "lambda"
