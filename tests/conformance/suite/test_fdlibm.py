"""fdlibm's functions, against the two runtimes that have them."""

import math

from conformance.suite import Draw
from conformance.suite.generic import fdlibm
from reference import SUITE
from reference.arithmetic import elementary
from reference.arithmetic.arrays import floats
from tests.reference.programs.running import java, node

DRAW = Draw.seeded(5)
PAIRS = [
    *((abs(DRAW.double()) * 3, DRAW.double() * 40) for _ in range(1000)),
    *(
        (1 + DRAW.double() * 10.0**-n, DRAW.double() * 10.0**-n)
        for n in range(1, 16)
        for _ in "123"
    ),
    *((1 + DRAW.decimal(1, 999, -5), DRAW.integer(-360, 360)) for _ in range(500)),
    *((math.ldexp(1.3, DRAW.integer(-1070, 1020)), DRAW.double() / 2) for _ in range(200)),
    *((1.01, y) for y in (0, 1, 2, -1, 0.5, 709.7, -708.9, -740.0, 0.3465735902799727, 1.0397)),
]


def ours(exp, v8):
    return [[exp(y), fdlibm.log(x), fdlibm.log10(x), fdlibm.power(x, y, v8=v8)] for x, y in PAIRS]


def test_they_are_those_of_javas_strict_math():
    assert ours(fdlibm.exp, v8=False) == java(("strict", *pair) for pair in PAIRS)


def test_they_are_those_of_node():
    theirs = node("[Math.exp(x[1]), Math.log(x[0]), Math.log10(x[0]), x[0] ** x[1]]", PAIRS)
    assert ours(fdlibm.v8_exp, v8=True) == [list(map(float, each)) for each in theirs]


def test_the_built_in_suites_steps_can_take_them():
    xs, ys = map(floats, zip(*PAIRS, strict=True))
    rules = SUITE.rules(["v8-exp", "fdlibm-log"])
    found = zip(rules.run(elementary.exp, ys), rules.run(elementary.log, xs), strict=True)
    theirs = node("[Math.exp(x[1]), Math.log(x[0])]", PAIRS)
    assert list(map(list, found)) == [list(map(float, each)) for each in theirs]
