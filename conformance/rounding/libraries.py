"""Which calls into libraries round, and how. Any other call is taken to be exact."""

import math
from enum import Enum, auto
from functools import cache
from typing import Any

import numpy as np


class Rounds(Enum):
    ROOT = auto()
    """A square root, which rounds as `+ - * /` do."""
    RUNNING_SUM = auto()
    """Adds in order, and gives every partial sum."""
    ONCE = auto()
    """Its result is within a rounding or so of the true value."""
    OFTEN = auto()
    """Adds or multiplies many values, in some order."""
    ANYHOW = auto()
    """May go by a route on which even simple values round."""


_ONCE = """
    acos acosh add arccos arccosh arcsin arcsinh arctan arctan2 arctanh asin asinh atan atan2 atanh
    cbrt cos cosh deg2rad degrees divide erf erfc exp exp2 expm1 float_power fma gamma hypot lgamma
    log log10 log1p log2 logaddexp logaddexp2 multiply pow power rad2deg radians reciprocal sin sinh
    square subtract tan tanh
"""
_OFTEN = """
    accumulate average convolve corrcoef correlate cov cross cumprod cumsum diff dist dot ediff1d
    einsum fsum geomspace gradient inner interp kron linspace logspace matmul mean median nanmean
    nanmedian nanpercentile nanquantile nanstd nansum nanvar outer percentile polyval prod quantile
    std sum sumprod tensordot trace trapezoid var vdot
"""
_BY_NAME = {
    "sqrt": Rounds.ROOT,
    **dict.fromkeys(_ONCE.split(), Rounds.ONCE),
    **dict.fromkeys(_OFTEN.split(), Rounds.OFTEN),
    **dict.fromkeys(("polyfit", "roots"), Rounds.ANYHOW),
}
_CHOOSING = ("median_high", "median_low", "mode", "multimode")
_ANYHOW = ("numpy.linalg", "numpy.fft", "numpy.polynomial")


def how_it_rounds(function: Any) -> Rounds | None:
    owner = getattr(function, "__self__", None)
    name = getattr(function, "__name__", "")
    if isinstance(owner, np.ndarray) or owner is math:
        return _BY_NAME.get(name)
    if isinstance(owner, np.ufunc):
        if owner is np.add and name == "accumulate":
            return Rounds.RUNNING_SUM
        return Rounds.OFTEN if owner.__name__ in _BY_NAME and name != "at" else None
    if isinstance(function, np.ufunc):  # numpy's are named after it, and scipy's are not.
        return _BY_NAME.get(name) if hasattr(np, name) else Rounds.ONCE
    module = getattr(function, "__module__", None)
    return _in_module(module, name, isinstance(function, type)) if module else None


@cache
def _in_module(module: str, name: str, is_class: bool) -> Rounds | None:
    package = module.partition(".")[0]
    if is_class and package != "itertools":
        return None
    if module.startswith(_ANYHOW):
        return Rounds.ANYHOW
    if package in ("numpy", "builtins", "itertools"):
        return _BY_NAME.get(name)
    if package in ("statistics", "_statistics"):
        return None if name in _CHOOSING else Rounds.OFTEN
    return Rounds.ANYHOW if package in ("scipy", "sklearn", "statsmodels") else None
