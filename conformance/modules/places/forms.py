"""A formula as a tree, and the other trees that are the same mathematics."""

from collections.abc import Callable, Iterator
from functools import reduce
from typing import Any, TypeAlias

Tree: TypeAlias = Any
"""An operand's number, ("number", value), or an operator followed by its subtrees."""
Rule: TypeAlias = Callable[[Tree], Iterator[Tree]]

ONE, TWO = ("number", 1), ("number", 2)
_INVERSE = {"+": "-", "*": "/"}
_LEVEL = {"+": "+", "-": "+", "*": "*", "/": "*"}


def head(tree: Tree) -> str:
    return "" if type(tree) is int else str(tree[0])


def branches(tree: Tree) -> tuple[Tree, ...]:
    return () if head(tree) in ("", "number") else tuple(tree[1:])


def heads(tree: Tree) -> set[str]:
    return {head(tree)}.union(*map(heads, branches(tree)))


def operands(tree: Tree) -> set[int]:
    return {tree} if type(tree) is int else set().union(*map(operands, branches(tree)))


def canonical(tree: Tree) -> str:
    """Equal for trees that differ only in the order of what is added or multiplied."""
    parts = list(map(canonical, branches(tree)))
    if head(tree) in _INVERSE:
        parts.sort()
    return f"({head(tree)} {' '.join(parts)})" if parts else repr(tree)


def once(rule: Rule, tree: Tree) -> Iterator[Tree]:
    """The tree with the rule applied at one node."""
    yield from rule(tree)
    for at, branch in enumerate(branches(tree), 1):
        for other in once(rule, branch):
            yield (*tree[:at], other, *tree[at + 1 :])


def throughout(rule: Rule, tree: Tree) -> Tree:
    """The tree with the rule's first form at every node that has one."""
    if branches(tree):
        tree = (tree[0], *(throughout(rule, branch) for branch in branches(tree)))
    return next(rule(tree), tree)


def _chain(level: str, tree: Tree, direct: bool = True) -> list[tuple[bool, Tree]]:
    """A chain's operands, each with whether it is added or multiplied, and not the inverse."""
    if _LEVEL.get(head(tree)) != level:
        return [(direct, tree)]
    right = direct == (tree[0] == level)
    return [*_chain(level, tree[1], direct), *_chain(level, tree[2], right)]


def _joined(level: str, a: tuple[bool, Tree], b: tuple[bool, Tree]) -> tuple[bool, Tree]:
    if a[0] == b[0]:
        return a[0], (level, a[1], b[1])
    return True, (_INVERSE[level], *((a[1], b[1]) if a[0] else (b[1], a[1])))


def _groupings(level: str, chain: list[tuple[bool, Tree]]) -> Iterator[Tree]:
    if len(chain) == 1:
        yield chain[0][1]
    for j in range(len(chain)):
        for i in reversed(range(j)):
            pair = _joined(level, chain[i], chain[j])
            rest = [*chain[:i], pair, *chain[i + 1 : j], *chain[j + 1 :]]
            yield from _groupings(level, rest)


def regrouped(tree: Tree) -> Iterator[Tree]:
    """Every grouping of up to four operands. A longer chain goes from either end."""
    if level := _LEVEL.get(head(tree)):
        chain = _chain(level, tree)
        if len(chain) <= 4:
            yield from _groupings(level, chain)
            return
        yield reduce(lambda a, b: _joined(level, a, b), chain)[1]
        yield reduce(lambda b, a: _joined(level, a, b), chain[::-1])[1]
        *first, a, b = chain
        yield reduce(lambda a, b: _joined(level, a, b), [*first, _joined(level, a, b)])[1]


def distributed(tree: Tree) -> Iterator[Tree]:
    """Brackets multiplied out, or a common factor taken out."""

    def times(a: Tree, b: Tree) -> Tree:
        return b if a == ONE else a if b == ONE else ("*", a, b)

    match tree:
        case ("*", ("+" | "-" as sign, a, b), c):
            yield (sign, times(a, c), times(b, c))
        case ("/", ("+" | "-" as sign, a, b), c):
            yield (sign, *(ONE if each == c else ("/", each, c) for each in (a, b)))
        case ("+" | "-" as sign, ("/", a, c), ("/", b, d)) if c == d:
            yield ("/", (sign, a, b), c)
        case ("+" | "-" as sign, ("/", a, c), ("number", 1)):
            yield ("/", (sign, a, c), c)
        case ("+" | "-" as sign, ("number", 1), ("/", a, c)):
            yield ("/", (sign, c, a), c)
        case ("+" | "-" as sign, left, right):
            for common, a in _factors(left):
                for other, b in _factors(right):
                    if common == other != ONE:
                        yield ("*", common, (sign, a, b))
    match tree:
        case ("*", c, ("+" | "-" as sign, a, b)):
            yield (sign, times(c, a), times(c, b))


def _factors(tree: Tree) -> list[tuple[Tree, Tree]]:
    return [(tree[1], tree[2]), (tree[2], tree[1])] if head(tree) == "*" else [(tree, ONE)]


def interpolated(tree: Tree) -> Iterator[Tree]:
    """The usual forms of a point between a and b, and of their midpoint."""
    for a, b, t in _interpolations(tree):
        step, rest = ("-", b, a), ("-", ONE, t)
        yield ("+", a, ("*", step, t))
        yield ("+", ("*", a, rest), ("*", b, t))
        yield ("-", b, ("*", step, rest))
    match tree:
        case ("/", ("+", a, b), ("number", 2)) | ("*", ("number", 0.5), ("+", a, b)):
            yield ("+", a, ("/", ("-", b, a), TWO))
        case ("+", a, ("/", ("-", b, c), ("number", 2))) if a == c:
            yield ("/", ("+", a, b), TWO)


def _interpolations(tree: Tree) -> Iterator[tuple[Tree, Tree, Tree]]:
    if head(tree) != "+":
        return
    for one, other in (tree[1:], tree[:0:-1]):
        for x, t in _factors(other):
            if head(x) == "-" and x[2] == one and t != ONE:
                yield one, x[1], t
            yield from ((a, x, t) for a, rest in _factors(one) if rest == ("-", ONE, t))


def reciprocal(tree: Tree) -> Iterator[Tree]:
    match tree:
        case ("/", a, b) if a != ONE:
            yield ("*", a, ("/", ONE, b))
        case ("*", a, ("/", ("number", 1), b)) | ("*", ("/", ("number", 1), b), a):
            yield ("/", a, b)
        case ("*", a, ("number", c)) | ("*", ("number", c), a) if c in (0.1, 0.01, 0.001):
            yield ("/", a, ("number", round(1 / c)))


def fused(tree: Tree) -> Iterator[Tree]:
    if head(tree) in ("+", "-"):
        sign, left, right = tree
        if head(left) == "*":
            yield ("fma", left[1], left[2], right if sign == "+" else ("neg", right))
        if head(right) == "*":
            yield ("fma", right[1] if sign == "+" else ("neg", right[1]), right[2], left)


def multiplied(tree: Tree) -> Iterator[Tree]:
    """A small power as a product."""
    match tree:
        case ("**", x, ("number", n)):
            yield reduce(lambda product, _: ("*", product, x), range(n - 1), x)


def unbracketed(tree: Tree) -> Iterator[Tree]:
    """A product from left to right, as `w * d * d` is for `w * (d * d)`."""
    if head(tree) == "*" and head(tree[2]) == "*":
        yield reduce(lambda a, b: _joined("*", a, b), _chain("*", tree))[1]
