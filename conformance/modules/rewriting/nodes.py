"""Small questions about syntax trees, and pieces to build them from."""

import ast
from collections.abc import Iterator
from typing import Any

_EFFECTS = (ast.Call, ast.NamedExpr, ast.Await, ast.Yield, ast.YieldFrom)
_DICTS = {"dict", "Dict", "Mapping", "Counter", "defaultdict", "OrderedDict", "MutableMapping"}


def name(identifier: str, store: bool = False) -> ast.Name:
    return ast.Name(identifier, ast.Store() if store else ast.Load())


def call(function: ast.expr, *args: ast.expr) -> ast.Call:
    return ast.Call(function, list(args), [])


def method(owner: str, attribute: str, *args: ast.expr) -> ast.Call:
    return call(ast.Attribute(name(owner), attribute, ast.Load()), *args)


def assign(target: ast.expr, value: ast.expr) -> ast.Assign:
    return ast.Assign([target], value)


def loaded(target: Any) -> Any:
    """What an assignment's target holds now."""
    return type(target)(**{**dict(ast.iter_fields(target)), "ctx": ast.Load()})


def has_effects(node: ast.AST) -> bool:
    """Whether evaluating it twice, or later, might change something."""
    return any(isinstance(each, _EFFECTS) for each in ast.walk(node))


def in_formula(node: ast.BinOp) -> bool:
    match node:
        case ast.BinOp(op=ast.Pow(), right=ast.Constant(int(power))):
            return power in (2, 3, 4)
    return isinstance(node.op, ast.Add | ast.Sub | ast.Mult | ast.Div)


def is_primary(node: ast.expr) -> bool:
    power = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Pow)
    return power or isinstance(node, ast.Name | ast.Call | ast.Subscript | ast.Attribute)


def text(node: ast.expr) -> str | None:
    """Its value, if it is constant text."""
    match node:
        case ast.Constant(str(value)) | ast.JoinedStr([ast.Constant(str(value))]):
            return value
    return None


def is_one_key(key: ast.expr) -> bool:
    """Whether a subscript is an expression that could stand alone, unlike `1:` or `*at`."""
    return not any(isinstance(each, ast.Slice | ast.Starred) for each in ast.walk(key))


def dotted(node: ast.expr) -> str:
    """`np.linalg.norm` as text, and nothing for an expression that is no such name."""
    if isinstance(node, ast.Attribute):
        return (owner := dotted(node.value)) and f"{owner}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def imported(tree: ast.AST) -> dict[str, str]:
    """The full name behind each name that an import binds."""
    names: dict[str, str] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names |= {each.asname or each.name: each.name for each in node.names}
        elif isinstance(node, ast.ImportFrom):
            names |= {each.asname or each.name: f"{node.module}.{each.name}" for each in node.names}
    return names


def bound(tree: ast.AST) -> Iterator[str]:
    """The names that are given a value anywhere, other than by an import."""
    for node in ast.walk(tree):
        match node:
            case ast.Name(own, ast.Store()) | ast.arg(own) | ast.FunctionDef(own):
                yield own


def dicts(function: ast.AST) -> Iterator[str]:
    """The names that a hint or an assignment shows to be dicts."""

    def is_dict(node: ast.expr | None) -> bool:
        if isinstance(node, ast.Subscript | ast.Call):
            node = node.value if isinstance(node, ast.Subscript) else node.func
        named = node is not None and dotted(node).rpartition(".")[2] in _DICTS
        return named or isinstance(node, ast.Dict | ast.DictComp)

    for node in ast.walk(function):
        match node:
            case ast.arg(own, sign) | ast.AnnAssign(ast.Name(own), sign) if is_dict(sign):
                yield own
            case ast.Assign([ast.Name(own)], value) if is_dict(value):
                yield own
