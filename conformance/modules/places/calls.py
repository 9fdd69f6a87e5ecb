"""The functions whose calls are places. A call of any other is opaque."""

import ast
import builtins
import math
import statistics
from collections.abc import Callable, Iterator
from typing import TypeAlias

import numpy as np

from conformance.modules.places import angles, operators, ordering, powers, rounding
from conformance.modules.places.pairs import Paired
from conformance.modules.places.place import CallPlace, Function, Spot, Way
from conformance.modules.places.reductions import Reduction
from conformance.modules.places.sums import Total

Maker: TypeAlias = Callable[[Spot, Function, ast.Call], CallPlace | None]

_MODULES = {module.__name__: module for module in (builtins, math, statistics, np)}


def _simple(ways: Callable[[Function], Iterator[Way]], *counts: int) -> Maker:
    """For a function of numbers, when it has so many arguments."""

    def make(spot: Spot, real: Function, call: ast.Call) -> CallPlace | None:
        return CallPlace(spot, real, ways(real)) if len(call.args) in counts else None

    return make


def _has_key(call: ast.Call) -> bool:
    return any(each.arg == "key" for each in call.keywords)


def multiplies(call: ast.Call) -> bool:
    """Whether the only argument is a comprehension of products of two factors."""
    match call:
        case ast.Call(args=[ast.GeneratorExp(term) | ast.ListComp(term)], keywords=[]):
            return is_product(term)
    return False


def is_product(term: ast.expr) -> bool:
    """A longer product is a formula, which a port may regroup."""
    if not (isinstance(term, ast.BinOp) and isinstance(term.op, ast.Mult)):
        return False
    signs = (each.op for each in (term.left, term.right) if isinstance(each, ast.BinOp))
    return not any(isinstance(sign, ast.Mult | ast.Div | ast.Pow) for sign in signs)


def _total(spot: Spot, real: Function, call: ast.Call) -> CallPlace:
    return Total(spot, real, multiplies(call), starts=len(call.args) > 1)


def _round(spot: Spot, real: Function, call: ast.Call) -> CallPlace:
    has_digits = len(call.args) + len(call.keywords) > 1
    return rounding.Round(spot, real, rounding.round_ways(real, has_digits))


def _spelling(spot: Spot, real: Function, call: ast.Call) -> CallPlace | None:
    return rounding.Spelling(spot, real) if len(call.args) == 1 else None


def _range(spot: Spot, real: Function, call: ast.Call) -> CallPlace:
    return CallPlace(spot, real, ordering.range_ways(real, has_start=len(call.args) > 1))


def _extreme(spot: Spot, real: Function, call: ast.Call) -> CallPlace | None:
    return ordering.Extreme(spot, real) if _has_key(call) else None


def _reduction(spot: Spot, real: Function, call: ast.Call) -> CallPlace:
    return Reduction(spot, real)


def _paired(spot: Spot, real: Function, call: ast.Call) -> CallPlace:
    return Paired(spot, real)


_MAKERS: dict[str, Maker] = {
    name: maker
    for names, maker in (
        ("builtins.sum math.fsum", _total),
        ("statistics.mean statistics.fmean numpy.mean numpy.sum", _reduction),
        ("statistics.variance statistics.pvariance numpy.var", _reduction),
        ("statistics.stdev statistics.pstdev numpy.std", _reduction),
        ("statistics.covariance statistics.correlation statistics.linear_regression", _paired),
        ("builtins.round numpy.round numpy.around numpy.rint", _round),
        ("builtins.int math.trunc math.floor math.ceil", _simple(rounding.whole_ways, 1)),
        ("numpy.trunc numpy.floor numpy.ceil", _simple(rounding.whole_ways, 1)),
        ("builtins.str builtins.repr", _spelling),
        ("builtins.divmod", _simple(operators.divmod_ways, 2)),
        ("builtins.pow math.pow numpy.power", _simple(powers.power_ways, 2)),
        ("math.exp numpy.exp", _simple(powers.exp_ways, 1)),
        ("math.log", _simple(powers.log_ways, 1, 2)),
        ("math.log10 numpy.log numpy.log10", _simple(powers.log_ways, 1)),
        ("math.sqrt numpy.sqrt", _simple(powers.root_ways, 1)),
        ("math.hypot numpy.hypot", _simple(powers.hypot_ways, 2, 3)),
        ("math.dist", lambda spot, real, _: powers.Distance(spot, real)),
        ("math.radians numpy.radians numpy.deg2rad", _simple(angles.angle_ways, 1)),
        ("math.degrees numpy.degrees numpy.rad2deg", _simple(angles.angle_ways, 1)),
        ("numpy.argmin numpy.argmax", _simple(ordering.position_ways, 1)),
        ("builtins.min builtins.max", _extreme),
        ("builtins.sorted", lambda spot, _, call: ordering.Sort(spot, _has_key(call))),
        ("builtins.range", _range),
    )
    for name in names.split()
}


def place_of_call(spot: Spot, name: str, call: ast.Call) -> CallPlace | None:
    """`name` is the function's full name, as the module's imports give it."""
    if name not in _MAKERS:
        return None
    module, _, function = name.partition(".")
    return _MAKERS[name](spot, getattr(_MODULES[module], function), call)


def place_of_method(spot: Spot, name: str, call: ast.Call) -> CallPlace | None:
    if name == "sort":
        return ordering.Sort(spot, _has_key(call))
    return Reduction(spot, getattr(np, name)) if name in ("sum", "mean", "var", "std") else None


def is_known(name: str) -> bool:
    return name in _MAKERS
