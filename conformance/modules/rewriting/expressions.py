"""Rewrites expressions: formulas, operators, calls, f-strings and walks through a dict."""

import ast
from functools import partial
from typing import Any

from conformance.modules.places import calls, formulas, operators, ordering, rounding
from conformance.modules.places.forms import Tree
from conformance.modules.places.place import SourcePlace, Spot
from conformance.modules.places.sums import Total
from conformance.modules.places.templates import BraceTemplate, PercentTemplate
from conformance.modules.rewriting import nodes

_GIVE_INTEGERS = {"builtins.round", "builtins.int", "math.floor", "math.ceil", "math.trunc"}
_TAKE_ITERABLES = {"min", "max", "sorted", "list", "tuple", "enumerate", "iter"}


class Expressions(ast.NodeTransformer):
    """`globals` are what the new code needs, under names that no source can spell."""

    def __init__(self, tree: ast.Module) -> None:
        self.places: list[SourcePlace] = []
        self.globals: dict[str, object] = {}
        self.function = ""
        self.dicts: set[str] = set()
        self._imported = nodes.imported(tree)
        self._bound = set(nodes.bound(tree))

    def spot(self, node: ast.expr | ast.stmt) -> Spot:
        return Spot(self.function, node.lineno, node.col_offset)

    def given(self, value: object) -> ast.Name:
        identifier = f"@place{len(self.globals)}"
        self.globals[identifier] = value
        return nodes.name(identifier)

    def at(self, place: SourcePlace, method: str, *args: ast.expr) -> ast.Call:
        self.places.append(place)
        return nodes.call(self.given(getattr(place, method)), *args)

    def visit(self, node: ast.AST) -> Any:
        new = super().visit(node)
        return ast.copy_location(new, node) if isinstance(new, ast.AST) else new

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        if nodes.in_formula(node):
            return self.formula(node, "call")
        if isinstance(node.op, ast.Mod) and (text := nodes.text(node.left)):
            filled = self._template(PercentTemplate(self.spot(node), text))
            return (
                nodes.call(filled, self.visit(node.right)) if filled else self.generic_visit(node)
            )
        if make := operators.OPERATORS.get(type(node.op)):
            return self.at(make(self.spot(node)), "call", *map(self.visit, (node.left, node.right)))
        return self.generic_visit(node)

    def _template(self, template: BraceTemplate | PercentTemplate) -> ast.Name | None:
        self.places += template.places.values()
        return self.given(template.call) if template.places else None

    def formula(self, node: ast.BinOp, method: str) -> ast.expr:
        written: list[ast.expr] = []
        args: list[ast.expr] = []
        first_seen: dict[str, int] = {}
        done: list[Tree] = []

        def tree_of(part: ast.expr) -> Tree:
            if isinstance(part, ast.Constant) and type(part.value) in (int, float):
                return "number", part.value
            if isinstance(part, ast.UnaryOp) and isinstance(part.op, ast.USub):
                return "neg", tree_of(part.operand)
            if isinstance(part, ast.BinOp) and nodes.in_formula(part):
                tree = formulas.SIGNS[type(part.op)], tree_of(part.left), tree_of(part.right)
                done.append(tree)
                return tree
            text = ast.unparse(part)
            effects = nodes.has_effects(part)
            may_raise = any(each[0] in ("/", "**") for each in done)
            if done and (effects or (may_raise and not isinstance(part, ast.Name))):
                early = self.given(partial(formulas.so_far, tuple(done)))
                args[:] = [ast.Starred(nodes.call(early, *args), ast.Load())]
                done.clear()
            if effects:
                first_seen.clear()
            elif first_seen.setdefault(text, len(written)) < len(written):
                return first_seen[text]
            written.append(ast.Name(text if nodes.is_primary(part) else f"({text})"))
            args.append(self.visit(part))
            return len(written) - 1

        tree = tree_of(node)
        if not written:
            return node
        return self.at(formulas.Formula(self.spot(node), tree, written), method, *args)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        """`a < b < c` becomes `a < b and b < c`, unless b can't be evaluated twice."""
        sides = [node.left, *node.comparators]
        ordered = all(type(sign) in operators.OPERATORS for sign in node.ops)
        if not ordered or any(map(nodes.has_effects, sides[1:-1])):
            return self.generic_visit(node)
        spots, sides = list(map(self.spot, sides)), list(map(self.visit, sides))
        links: list[ast.expr] = [
            self.at(operators.OPERATORS[type(sign)](spot), "call", left, right)
            for sign, spot, left, right in zip(node.ops, spots, sides, sides[1:], strict=False)
        ]
        return links[0] if len(links) == 1 else ast.BoolOp(ast.And(), links)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        node.value, node.slice = self.visit(node.value), self._index(node.slice)
        return node

    def _index(self, node: Any) -> Any:
        """`i + 1` as an index is the same in every language."""
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub):
            node.left, node.right = self._index(node.left), self._index(node.right)
            return node
        if isinstance(node, ast.Slice):
            node.lower, node.upper = self._index(node.lower), self._index(node.upper)
            return node
        return node and self.visit(node)

    def _full_name(self, node: ast.expr) -> str:
        first, dot, rest = nodes.dotted(node).partition(".")
        if first in self._imported:
            return self._imported[first] + dot + rest
        if "*" in self._imported and calls.is_known(f"math.{first}{dot}"):
            return f"math.{first}"
        return "" if dot or not first else f"builtins.{first}"

    def visit_Call(self, node: ast.Call) -> ast.AST:
        spot, name = self.spot(node), self._full_name(node.func)
        place = calls.place_of_call(spot, name, node)
        rebound = nodes.dotted(node.func) in self._bound
        if isinstance(place, Total) and calls.multiplies(node):
            if rebound:
                return self.generic_visit(node)
            terms: Any = node.args[0]
            terms.elt = ast.Tuple([terms.elt.left, terms.elt.right], ast.Load())
            return self.at(place, "of_products", node.func, self.visit(terms))
        if name == "builtins.range":
            node.args = list(map(self._index, node.args))
        else:
            self.generic_visit(node)
            self._rewrite_first_argument(spot, name.removeprefix("builtins."), node.args)
        if place:
            new = _calling(self.at(place, "call_of", node.func), node)
            whole = name in _GIVE_INTEGERS and len(node.args) == 1 and not node.keywords
            return self.at(rounding.Whole(spot), "call", new) if whole else new
        if isinstance(node.func, ast.Attribute) and not name:
            owner, attribute = node.func.value, node.func.attr
            if attribute in ("keys", "values", "items"):
                node.func.value = self.at(ordering.Keys(spot), "call", owner)
            elif attribute == "format" and (text := nodes.text(owner)):
                node.func = self._template(BraceTemplate(spot, text)) or node.func
            elif place := calls.place_of_method(spot, attribute, node):
                return _calling(self.at(place, "method_of", owner, ast.Constant(attribute)), node)
        return node

    def _rewrite_first_argument(self, spot: Spot, function: str, args: list[ast.expr]) -> None:
        if function in _TAKE_ITERABLES and args:
            args[0] = self.walked(args[0])
        elif function == "map" and args:
            each = nodes.call(args[0], *args[1:])
            if place := calls.place_of_call(spot, self._full_name(args[0]), each):
                args[0] = self.at(place, "standing_for", args[0])

    def walked(self, node: ast.expr) -> ast.expr:
        """An expression that is iterated over."""
        if isinstance(node, ast.Name) and node.id in self.dicts:
            return self.at(ordering.Keys(self.spot(node)), "call", node)
        return node

    def visit_FormattedValue(self, node: ast.FormattedValue) -> ast.AST:
        spot = self.spot(node.value)
        self.generic_visit(node)
        form = "" if node.format_spec is None else nodes.text(node.format_spec)
        place = None if form is None else rounding.text_place(spot, form)
        if place is None or node.conversion != -1:
            return node
        return ast.FormattedValue(self.at(place, "call", node.value), -1, None)


def _calling(new: ast.Call, old: ast.Call) -> ast.Call:
    return ast.Call(new.func, [*new.args, *old.args], old.keywords)
