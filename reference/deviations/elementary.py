"""Other ways to take exp, log and the sigmoid."""

import math
from collections.abc import Callable

import numpy as np

from conformance.suite import deviation
from conformance.suite.generic import fdlibm

from ..arithmetic import elementary, log_loss
from ..arithmetic.arrays import Floats, floats
from ..arithmetic.elementary import LARGEST_EXPONENT

BOTH_FROM_E = "Take e = exp(-|z|), and the two probabilities as 1/(1+e) and e/(1+e)."


def _of_each(exp: Callable[[float], float], x: Floats) -> Floats:
    return floats([math.inf if each > LARGEST_EXPONENT else exp(each) for each in x.tolist()])


@deviation(
    "rounding",
    elementary.exp,
    "Calls the platform's exp, where that is this machine's C library's.",
    "Write out the specification's exp.",
)
def platform_exp(x: Floats) -> Floats:
    return _of_each(math.exp, x)


@deviation(
    "rounding",
    elementary.log,
    "Calls the platform's log, where that is this machine's C library's.",
    "Write out the specification's log.",
)
def platform_log(x: Floats) -> Floats:
    return floats(list(map(math.log, x.tolist())))


@deviation(
    "rounding",
    elementary.exp,
    "Takes exp as fdlibm does.",
    "Write out the specification's exp.",
    "Java's StrictMath",
)
def fdlibm_exp(x: Floats) -> Floats:
    return _of_each(fdlibm.exp, x)


@deviation(
    "rounding",
    elementary.exp,
    "Takes exp as V8 does: fdlibm's, but for exp(1).",
    "Write out the specification's exp.",
    "Node.js",
)
def v8_exp(x: Floats) -> Floats:
    return _of_each(fdlibm.v8_exp, x)


@deviation(
    "rounding",
    elementary.log,
    "Takes log as fdlibm does.",
    "Write out the specification's log.",
    "Node.js, Java's StrictMath",
)
def fdlibm_log(x: Floats) -> Floats:
    return floats(list(map(fdlibm.log, x.tolist())))


@deviation(
    "rounding", log_loss.sigmoid, "Takes p = 1/(1+exp(-z)) for any z, and q = 1 - p.", BOTH_FROM_E
)
def textbook_sigmoid(z: Floats) -> tuple[Floats, Floats]:
    finite = 1 / (1 + elementary.exp(np.minimum(-z, LARGEST_EXPONENT)))
    p = np.where(-z > LARGEST_EXPONENT, 0, finite)
    return p, 1 - p


@deviation(
    "rounding", log_loss.sigmoid, "Takes the negative class's probability as 1 - p.", BOTH_FROM_E
)
def one_minus_p(z: Floats) -> tuple[Floats, Floats]:
    p, _ = log_loss.sigmoid.specified(z)
    return p, 1 - p
