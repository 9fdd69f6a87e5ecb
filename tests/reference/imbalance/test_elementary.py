import math
import random

import mpmath
import pytest

from reference import SUITE
from tests.reference.asking import ask
from tests.reference.programs.running import node

uniform = random.Random(0).uniform
RANGES = {
    "exp": [
        *(uniform(-1, 1) for _ in range(2000)),
        *(uniform(-708, 709.78) for _ in range(2000)),
        *(uniform(-746, -707) for _ in range(2000)),
        *((k + 0.5) * math.log(2) for k in range(-1076, 1023)),
        *(sign * 2.0**-k for k in range(70) for sign in (1, -1)),
    ],
    "log": [
        *(uniform(0.5, 2) for _ in range(2000)),
        *(uniform(0.69, 0.72) for _ in range(2000)),
        *(math.ldexp(uniform(1, 2), k) for k in range(-1074, 1024)),
        *(1 + sign * 2.0**-k for k in range(1, 53) for sign in (1, -1)),
    ],
}


def cases(op):
    return {
        each.slug: each.input["values"]
        for each in SUITE.operations[op].examples()
        if not each.refused
    }


def errors_in_ulps(op, values):
    results = ask(op, values=values)["values"]
    with mpmath.workprec(120):
        exact = map(getattr(mpmath, op), values)
        return [abs(x - y) / math.ulp(float(x)) for x, y in zip(exact, results, strict=True)]


@pytest.mark.parametrize("op", RANGES)
def test_it_is_within_one_ulp_over_its_whole_range(op):
    values = RANGES[op] + [value for each in cases(op).values() for value in each]
    assert max(errors_in_ulps(op, values)) < 0.9


@pytest.mark.parametrize("op", RANGES)
def test_a_case_is_well_clear_of_the_nearest_double(op):
    assert min(errors_in_ulps(op, cases(op)["not-the-platforms"])) > 0.57


@pytest.mark.parametrize("op", RANGES)
def test_that_case_tells_pythons_own_function(op):
    values = cases(op)["not-the-platforms"]
    theirs = list(map(getattr(math, op), values))
    assert ask(op, values=values)["values"] != theirs
    assert ask(op, f"platform-{op}", values=values)["values"] == theirs


@pytest.mark.parametrize("op", RANGES)
def test_the_cases_tell_javascripts_own_function(op):
    values = cases(op)["not-the-platforms"] + cases(op)["many"]
    theirs = node(f"Math.{op}(x[0])", [[value] for value in values])
    ours = ask(op, values=values)["values"]
    assert ours != theirs
    assert ours == pytest.approx(theirs, rel=1e-15)
