"""Rewrites a function's syntax tree so that the watcher in force sees what it does.

With `w` for that watcher:

    x[i] = f(a) * b    becomes    x[i] = w.operate("mul", w.callee(f)(a), b)
                                  w.stored("x", x, i)
"""

import ast
from collections.abc import Iterator
from itertools import count

IN_FORCE = "<the watcher in force>"
"""A constant that stands for the context variable, since only literals can be compiled."""

_OPERATORS = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.Div: "truediv",
    ast.FloorDiv: "floordiv",
    ast.Mod: "mod",
    ast.Pow: "pow",
    ast.MatMult: "matmul",
}


def rewritten(statement: ast.stmt) -> ast.Module:
    """A module of one top-level statement, which is changed in place."""
    module = _Rewriter().visit(ast.Module([statement], []))
    assert isinstance(module, ast.Module)
    return ast.fix_missing_locations(module)


def _hook(name: str, at: ast.AST, *args: ast.expr | str | tuple[str, ...]) -> ast.expr:
    watcher = ast.Call(ast.Attribute(ast.Constant(IN_FORCE), "get", ast.Load()), [], [])
    given = [arg if isinstance(arg, ast.expr) else ast.Constant(arg) for arg in args]  # type: ignore[arg-type]
    call = ast.Call(ast.Attribute(watcher, name, ast.Load()), given, [])
    return ast.copy_location(call, at)


def _read(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def _leaves(target: ast.expr) -> Iterator[ast.expr]:
    if isinstance(target, ast.Tuple | ast.List):
        for each in target.elts:
            yield from _leaves(each)
    else:
        yield target


class _Rewriter(ast.NodeTransformer):
    def __init__(self) -> None:
        self._temporaries = (f"@{n}" for n in count())
        self._counters: tuple[str, ...] = ()

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        """Only its methods: an assignment in its body may declare a field."""
        inner = (ast.FunctionDef, ast.ClassDef)
        node.body = [self.visit(each) if isinstance(each, inner) else each for each in node.body]
        return node

    def visit_MatchValue(self, node: ast.MatchValue) -> ast.AST:
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        name = _OPERATORS.get(type(node.op))
        return _hook("operate", node, name, node.left, node.right) if name else node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        node.func = _hook("callee", node.func, node.func)
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        node.value = node.value and _hook("returned", node, node.value)
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        outer = self._counters
        self._counters += tuple(t.id for t in _leaves(node.target) if isinstance(t, ast.Name))
        self.generic_visit(node)
        self._counters = outer
        return node

    def visit_Assign(self, node: ast.Assign) -> list[ast.stmt]:
        node.value = self.visit(node.value)
        leaves = [leaf for target in node.targets for leaf in _leaves(target)]
        return [node, *filter(None, map(self._report, leaves))]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | list[ast.stmt]:
        if node.value is None:
            return node
        return self.visit_Assign(ast.copy_location(ast.Assign([node.target], node.value), node))

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST | list[ast.stmt]:
        name = _OPERATORS.get(type(node.op))
        if name is None:
            return self.generic_visit(node)
        report = self._report(node.target)
        assert report is not None
        # The target is read first, so the reading is what evaluates and keeps its parts.
        old, new = node.target, _kept(node.target, ast.Store())
        old.ctx = ast.Load()
        value = _hook("operate", node, f"i{name}", old, self.visit(node.value))
        return [ast.copy_location(ast.Assign([new], value), node), report]

    def _report(self, target: ast.expr) -> ast.stmt | None:
        """The statement that shows what a target was given. Its parts are evaluated only once."""
        if isinstance(target, ast.Name):
            hook = _hook("assigned", target, target.id, self._counters, _read(target.id))
        elif isinstance(target, ast.Attribute):
            name = ast.unparse(target)
            target.value = self._keep(target.value)
            hook = _hook("assigned", target, name, self._counters, _kept(target, ast.Load()))
        elif isinstance(target, ast.Subscript):
            name = ast.unparse(target.value)
            target.value, target.slice = whole, index = (
                self._keep(target.value),
                self._keep(target.slice),
            )
            parts = _read(whole.target.id), _read(index.target.id)
            hook = _hook("stored", target, name, self._counters, *parts)
        else:
            return None
        return ast.copy_location(ast.Expr(hook), target)

    def _keep(self, value: ast.expr) -> ast.NamedExpr:
        return ast.NamedExpr(ast.Name(next(self._temporaries), ast.Store()), self.visit(value))


def _kept(target: ast.expr, context: ast.expr_context) -> ast.expr:
    """The same target, by the temporaries that hold its parts."""
    match target:
        case ast.Subscript(ast.NamedExpr(whole), ast.NamedExpr(index)):
            return ast.Subscript(_read(whole.id), _read(index.id), context)
        case ast.Attribute(ast.NamedExpr(whole), name):
            return ast.Attribute(_read(whole.id), name, context)
    assert isinstance(target, ast.Name)
    return ast.Name(target.id, context)
