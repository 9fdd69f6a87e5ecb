"""A formula: an expression of + - * / and small powers, which is one step with its operands."""

import ast
import copy
import operator
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import islice
from typing import Any

import numpy as np

from conformance.modules.places import forms, powers, widths
from conformance.modules.places.forms import Tree
from conformance.modules.places.place import (
    SCALARS,
    Family,
    Function,
    SourcePlace,
    Spot,
    Way,
    elementwise,
)
from conformance.suite.generic import fusing
from conformance.suite.steps import unwatched

MOST_FORMS = 20
"""Of one family, for one formula."""
SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "**"}

_AS_WRITTEN = "Keep the operations and the brackets of the line."
REGROUPED = Family("regrouped", "rounding", "Groups the operations otherwise.", _AS_WRITTEN)
DISTRIBUTED = Family("distributed", "rounding", "Moves a factor past a bracket.", _AS_WRITTEN)
INTERPOLATION = Family("interpolation", "rounding", "Interpolates in another form.", _AS_WRITTEN)
RECIPROCAL = Family("reciprocal", "rounding", "Swaps a division and a reciprocal.", _AS_WRITTEN)
FUSED = Family(
    "fused-multiply-add",
    "rounding",
    "Rounds a·b + c once instead of twice.",
    "Round the product first: -ffp-contract=off in C, float64(a*b) in Go.",
    "C and Go on Arm",
    everywhere=True,
)
INTEGER_DIVISION = Family(
    "integer-division",
    "logic",
    "Divides two integers to an integer.",
    "Convert one of them to a double first.",
    "C, Java, Ruby",
)


def _multiply_add(a: Any, b: Any, c: Any) -> Any:
    return a * b + c


def _fused(a: Any, b: Any, c: Any) -> Any:
    if isinstance(a, float) or isinstance(b, float):
        return fusing.fused(float(a), float(b), float(c))
    return a * b + c


def _whole_quotient(a: Any, b: Any) -> Any:
    return float(int(a / b)) if isinstance(a, int) and isinstance(b, int) else a / b


_OPERATORS: Mapping[str, Function] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "**": operator.pow,
    "neg": operator.neg,
    "fma": elementwise(_multiply_add, _fused),
}
_IN_PLACE: Mapping[str, Function] = {
    "+": operator.iadd,
    "-": operator.isub,
    "*": operator.imul,
    "/": operator.itruediv,
    "**": operator.ipow,
}


def evaluate(operators: Mapping[str, Function], tree: Tree, values: Sequence[Any]) -> Any:
    if type(tree) is int:
        return values[tree]
    if len(tree) == 3:
        sign, a, b = tree
        return operators[sign](
            values[a] if type(a) is int else evaluate(operators, a, values),
            values[b] if type(b) is int else evaluate(operators, b, values),
        )
    if tree[0] == "number":
        return tree[1]
    return operators[tree[0]](*[evaluate(operators, each, values) for each in tree[1:]])


def _function(tree: Tree, operators: Mapping[str, Function] = _OPERATORS) -> Function:
    if tree[1:] == (0, 1):  # Most formulas are one operator.
        return operators[tree[0]]
    return lambda *values: evaluate(operators, tree, values)


class Formula(SourcePlace):
    """`operands` are the expressions whose values `call` gets."""

    def __init__(self, spot: Spot, tree: Tree, operands: Sequence[ast.expr]) -> None:
        super().__init__(spot, "formula", _function(tree), _ways(tree, operands))
        self.tree = tree

    def augmented(self, *values: Any) -> Any:
        """For `x += ...`, which changes a list or an array in place."""
        if type(values[0]) in SCALARS:
            return self.call(*values)
        return _IN_PLACE[self.tree[0]](values[0], evaluate(_OPERATORS, self.tree[2], values))


def so_far(parts: Sequence[Tree], *values: Any) -> Sequence[Any]:
    """A formula's first operands, when the next one may raise an error or have an effect.

    Python would have computed these parts by now. So a division by 0 comes first, and they see no
    later change to a list or an array.
    """
    if SCALARS.issuperset(map(type, values)):
        _try(parts, values)
        return values
    used = {at for part in parts for at in forms.operands(part)}
    return [
        copy.copy(value) if at in used and type(value) in (list, np.ndarray) else value
        for at, value in enumerate(values)
    ]


@unwatched
def _try(parts: Sequence[Tree], values: Sequence[Any]) -> None:
    for part in parts:
        if part[0] in ("/", "**"):
            evaluate(_OPERATORS, part, values)


def _ways(tree: Tree, operands: Sequence[ast.expr]) -> Iterator[Way]:
    seen = {forms.canonical(tree)}

    def new(trees: Iterable[Tree]) -> Iterator[Tree]:
        for other in trees:
            if (key := forms.canonical(other)) not in seen:
                seen.add(key)
                yield other

    def written(family: Family, trees: Iterable[Tree]) -> Iterator[Way]:
        for other in islice(new(trees), MOST_FORMS):
            text = ast.unparse(_expression(other, operands))
            yield Way(family, _function(other), f"Computes `{text}`.")

    def at_all_or_one(rule: forms.Rule) -> list[Tree]:
        return [forms.throughout(rule, tree), *forms.once(rule, tree)]

    products = at_all_or_one(forms.multiplied)
    unbracketed = (forms.throughout(forms.unbracketed, each) for each in products)
    heads = forms.heads(tree)
    if "**" in heads:
        yield from written(powers.MULTIPLIED, (*products, *unbracketed))
        if _has_cube(tree):
            for family, way, _ in powers.library_ways(operator.pow):
                yield Way(family, _function(tree, {**_OPERATORS, "**": way}))
    yield from written(INTERPOLATION, forms.once(forms.interpolated, tree))
    yield from written(REGROUPED, forms.once(forms.regrouped, tree))
    yield from written(DISTRIBUTED, forms.once(forms.distributed, tree))
    yield from written(RECIPROCAL, at_all_or_one(forms.reciprocal))
    yield from written(FUSED, at_all_or_one(forms.fused))
    if "/" in heads:
        whole = elementwise(operator.truediv, _whole_quotient)
        yield Way(INTEGER_DIVISION, _function(tree, {**_OPERATORS, "/": whole}))
    for family, operators in _narrow_operators().items():
        if family is widths.FLOAT32 or heads & {"+", "-", "*", "**"}:
            yield Way(family, _function(tree, operators))


def _has_cube(tree: Tree) -> bool:
    """Every library takes a square as a product."""
    here = forms.head(tree) == "**" and tree[2] != forms.TWO
    return here or any(map(_has_cube, forms.branches(tree)))


@cache
def _narrow_operators() -> dict[Family, dict[str, Function]]:
    makers: dict[Family, Function] = {widths.FLOAT32: widths.in_float32}
    makers |= {each: partial(widths.in_integers, way) for each, way in widths.INTEGERS.items()}
    return {
        family: {sign: make(function) for sign, function in _OPERATORS.items()}
        for family, make in makers.items()
    }


def _expression(tree: Tree, operands: Sequence[ast.expr]) -> ast.expr:
    parts = [_expression(each, operands) for each in forms.branches(tree)]
    match forms.head(tree):
        case "":
            return operands[int(tree)]
        case "number":
            return ast.Constant(tree[1])
        case "neg":
            return ast.UnaryOp(ast.USub(), parts[0])
        case "fma":
            return ast.Call(ast.Name("fma"), parts, [])
    kind = next(kind for kind, sign in SIGNS.items() if sign == tree[0])
    return ast.BinOp(parts[0], kind(), parts[1])
