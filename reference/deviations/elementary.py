"""Other ways to take exp, log and the sigmoid."""

import math

import numpy as np

from reference.arithmetic import elementary, log_loss
from reference.arithmetic.arrays import Floats, floats
from reference.arithmetic.elementary import LARGEST_EXPONENT
from reference.deviations.deviation import deviation
from reference.rules import Rules

BOTH_FROM_E = "Take e = exp(-|z|), and the two probabilities as 1/(1+e) and e/(1+e)."


@deviation(
    "rounding",
    elementary.exp,
    "Calls the platform's exp, where that is this machine's C library's.",
    "Write out the specification's exp.",
)
def platform_exp(rules: Rules, x: Floats) -> Floats:
    return floats([math.inf if each > LARGEST_EXPONENT else math.exp(each) for each in x.tolist()])


@deviation(
    "rounding",
    elementary.log,
    "Calls the platform's log, where that is this machine's C library's.",
    "Write out the specification's log.",
)
def platform_log(rules: Rules, x: Floats) -> Floats:
    return floats(list(map(math.log, x.tolist())))


@deviation(
    "rounding", log_loss.sigmoid, "Takes p = 1/(1+exp(-z)) for any z, and q = 1 - p.", BOTH_FROM_E
)
def textbook_sigmoid(rules: Rules, z: Floats) -> tuple[Floats, Floats]:
    finite = 1 / (1 + elementary.exp(rules, np.minimum(-z, LARGEST_EXPONENT)))
    p = np.where(-z > LARGEST_EXPONENT, 0, finite)
    return p, 1 - p


@deviation(
    "rounding", log_loss.sigmoid, "Takes the negative class's probability as 1 - p.", BOTH_FROM_E
)
def one_minus_p(rules: Rules, z: Floats) -> tuple[Floats, Floats]:
    p, _ = log_loss.sigmoid.specified(rules, z)
    return p, 1 - p
