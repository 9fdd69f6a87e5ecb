"""Each derived deviation does what the language that it is named for does."""

import math

import numpy as np
import pytest

from conformance.suite import Draw
from tests.conformance.modules.rewritten import Rewritten
from tests.reference.programs.running import c, node, ruby

DRAW = Draw.seeded(16)
DECIMALS = [(DRAW.decimal(-9999, 9999, -3), DRAW.integer(1, 99) / 8) for _ in range(300)]
TIES = [(DRAW.integer(-99, 99) / 8, DRAW.decimal(1, 9, -1)) for _ in range(200)] + DECIMALS
INTEGERS = [(DRAW.integer(-(2**31), 2**31 - 1), DRAW.integer(-(2**30), 2**30)) for _ in range(99)]
TRIPLES = [(DRAW.double(), DRAW.double(), DRAW.double()) for _ in range(100)]
LISTS = [[DRAW.decimal(-999, 9999, -2) for _ in range(12)] for _ in range(50)]


def holds(expression, name, inputs, theirs):
    """One of the family's deviations gives their answers, which the specification doesn't."""
    lib = Rewritten(f"import math, statistics\ndef f(*x):\n    return {expression}")
    names = [each for each in lib.deviations if each.startswith(f"{name}@")]
    assert [lib.f(*x) for x in inputs] != theirs
    assert any([lib.f(*x, under=each) for x in inputs] == theirs for each in names)


@pytest.mark.parametrize(
    ("python", "name", "javascript", "inputs"),
    [
        ("round(x[0])", "round-half-up", "Math.round(x[0])", TIES),
        ("round(x[0], 2)", "round-half-up", "Math.round(x[0] * 100) / 100", TIES),
        ("round(x[0], 2)", "round-to-fixed", "+x[0].toFixed(2)", TIES),
        (
            "round(x[0], 2)",
            "round-with-epsilon",
            "Math.round((x[0] + Number.EPSILON) * 100) / 100",
            TIES,
        ),
        ("f'{x[0]:.2f}'", "round-to-fixed", "x[0].toFixed(2)", TIES),
        ("f'{x[0] * 4:.1%}'", "round-to-fixed", "(x[0] * 4 * 100).toFixed(1) + '%'", [(1 / 64,)]),
        ("'%.2f%% of %d' % (x[0], 3)", "round-to-fixed", "x[0].toFixed(2) + '% of 3'", TIES),
        ("'{1:.2f} {{'.format(0, x[0])", "round-to-fixed", "x[0].toFixed(2) + ' {'", TIES),
        ("'%s' % x[0]", "javascript-number-text", "String(x[0])", TIES),
        ("'{a} m'.format(a=x[0])", "javascript-number-text", "x[0] + ' m'", TIES),
        ("math.radians(x[0])", "regrouped", "x[0] * Math.PI / 180", DECIMALS),
        ("math.degrees(x[0])", "regrouped", "x[0] / Math.PI * 180", DECIMALS),
        ("math.hypot(x[0], x[1], x[2])", "v8-hypot", "Math.hypot(...x)", TRIPLES),
        ("math.dist(x[:2], x[1:])", "v8-hypot", "Math.hypot(x[0] - x[1], x[1] - x[2])", TRIPLES),
        ("str(x[0])", "javascript-number-text", "String(x[0])", TIES),
        ("int(x[0])", "floor-to-integer", "Math.floor(x[0])", TIES),
        ("x[0] % x[1]", "truncated-remainder", "x[0] % x[1]", DECIMALS + INTEGERS),
        ("x[0] % x[1]", "remainder-twice", "((x[0] % x[1]) + x[1]) % x[1]", TIES),
        ("x[0] // x[1]", "floored-quotient", "Math.floor(x[0] / x[1])", TIES),
        ("x[0] // x[1]", "truncated-division", "Math.trunc(x[0] / x[1])", INTEGERS),
        ("x[0] * x[1]", "int32", "Math.imul(x[0], x[1])", INTEGERS),
        ("(x[0] * x[1] + 1) % 1000", "int53", "(x[0] * x[1] + 1) % 1000", [(2**27 + 1, 2**27 + 5)]),
        ("x[0] << 5", "int32", "x[0] << 5", INTEGERS),
        ("x[0] >> 5", "uint32", "x[0] >>> 5", INTEGERS),
        ("x[0] * x[1]", "float32", "Math.fround(Math.fround(x[0]) * Math.fround(x[1]))", TRIPLES),
        ("x[0] * x[1] / x[2]", "regrouped", "x[0] * (x[1] / x[2])", TRIPLES),
        ("x[0] - x[1] - x[2] / 3", "regrouped", "x[0] - (x[1] + x[2] / 3)", TRIPLES),
        ("x[0] * (1 + x[1] / 3)", "distributed", "x[0] + x[0] * (x[1] / 3)", TRIPLES),
        ("x[0] / x[1]", "reciprocal", "x[0] * (1 / x[1])", TRIPLES),
        ("x[0] * x[1] ** 2", "multiplied-power", "x[0] * x[1] * x[1]", TRIPLES),
        ("x[0] + (x[1] - x[0]) * x[2]", "interpolation", "(1-x[2]) * x[0] + x[2] * x[1]", TRIPLES),
        ("x[0] * (1 - x[2]) + x[1] * x[2]", "interpolation", "x[0] + x[2] * (x[1]-x[0])", TRIPLES),
        ("x[1] ** x[0]", "v8-pow", "x[1] ** x[0]", DECIMALS),
        ("x[0] ** 3", "v8-pow", "x[0] ** 3", DECIMALS),
        ("math.exp(x[0])", "v8-exp", "Math.exp(x[0])", DECIMALS),
        ("math.log(abs(x[0]), 3)", "fdlibm-log", "Math.log(Math.abs(x[0]))/Math.log(3)", DECIMALS),
        ("sorted(x)", "sorted-as-text", "x.sort()", LISTS),
        ("math.fsum(x)", "plain-sum", "x.reduce((a, b) => a + b)", LISTS),
        ("statistics.mean(x)", "plain-sum", "x.reduce((a, b) => a + b) / x.length", LISTS),
        (
            "statistics.variance(x)",
            "two-pass-variance",
            "(m => x.reduce((s, v) => s + (v - m) ** 2, 0) / 11)(x.reduce((a, b) => a + b) / 12)",
            LISTS,
        ),
        (
            "max(range(12), key=lambda i: x[i] > 9)",
            "last-of-equals",
            "x.findLastIndex(v => v > 9)",
            LISTS,
        ),
        (
            "list({k: 0 for k in ('b', '10', '9', '-1')}.keys())",
            "integer-keys-first",
            "Object.keys({b: 0, 10: 0, 9: 0, '-1': 0})",
            [(0,)],
        ),
    ],
)
def test_a_deviation_gives_nodes_answers(python, name, javascript, inputs):
    holds(python, name, inputs, node(javascript, inputs))


def test_deviations_give_rubys_answers():
    holds("round(x[0])", "round-half-away", TIES, ruby("x[0].round", TIES))
    holds("x[0] / x[1]", "integer-division", [(7, 2)], ruby("x[0].to_i / x[1].to_i", [(7, 2)]))


@pytest.mark.parametrize(
    ("python", "name", "theirs"),
    [
        ("round(x[0], 2)", "round-near-ties-away", "x[0].round(2)"),
        ("f'{x[0]:.2f}'", "round-near-ties-even", "format('%.2f', x[0])"),
        ("f'{x[0] * 10:+.1f}'", "round-near-ties-even", "format('%+.1f', x[0] * 10)"),
    ],
)
def test_near_ties_are_rounded_as_in_ruby(python, name, theirs):
    ties = [float(f"{DRAW.integer(-(10**n), 10**n)}5e-3") for n in range(13) for _ in range(20)]
    inputs = [(tie + n * math.ulp(tie),) for tie in ties for n in range(-9, 10)]
    holds(python, name, inputs, ruby(theirs, inputs))


def test_large_floats_are_rounded_as_in_ruby_and_node():
    large = [(DRAW.double() * 10.0**n,) for n in range(8, 20) for _ in range(60)]
    holds("round(x[0], 3)", "round-near-ties-away", large, ruby("x[0].round(3)", large))
    scaled = [float(each) for each in node("Math.round(x[0] * 1000) / 1000", large)]
    holds("round(x[0], 3)", "round-half-up", large, scaled)


@pytest.mark.parametrize("python", ["str(x[0])", "f'{x[0]}'"])
def test_numbers_are_written_as_in_ruby(python):
    inputs = [
        (float(f"{digits}e{n}"),)
        for digits in (1, -3, 2.5, 1.2345678901234565, 9.234567890123456)
        for n in range(-12, 24)
    ]
    holds(python, "ruby-number-text", inputs, ruby("x[0].to_f.to_s", inputs))


@pytest.mark.parametrize(
    ("python", "theirs"),
    [
        ("statistics.stdev(x[:6])", "Math.sqrt(s[a, a] / 5)"),
        ("statistics.covariance(x[:6], x[6:])", "s[a, b] / 5"),
        ("statistics.correlation(x[:6], x[6:])", "s[a, b] / Math.sqrt(s[a, a] * s[b, b])"),
        (
            "list(statistics.linear_regression(x[:6], x[6:]))",
            "[k = s[a, b] / s[a, a], m[b] - k * m[a]]",
        ),
    ],
)
@pytest.mark.parametrize(("name", "add"), [("plain-sum", "inject(:+)"), ("neumaier-sum", "sum")])
def test_a_statistic_can_be_written_out_with_a_languages_own_sum(python, theirs, name, add):
    program = (
        f"(a, b = x[0, 6], x[6, 6]; m = ->(v) {{ v.{add} / 6 }}; "
        f"s = ->(u, v) {{ u.zip(v).map {{ |p, q| (p - m[u]) * (q - m[v]) }}.{add} }}; {theirs})"
    )
    lib = Rewritten(f"import statistics\ndef f(*x):\n    return {python}")
    name = "two-pass-variance" if "stdev" in python and name == "plain-sum" else name
    assert [lib.f(*x, under=f"{name}@f") for x in LISTS] == ruby(program, LISTS)


def test_a_fused_multiply_add_is_that_of_c(tmp_path):
    theirs = c("fma(-x[1], x[2], x[0])", TRIPLES, tmp_path)
    holds("x[0] - x[1] * x[2]", "fused-multiply-add", TRIPLES, theirs)


@pytest.mark.parametrize(
    "loop",
    [
        "t = 0\n    for x in xs:\n        t += x\n    return t",
        "t = 0.0\n    for i in 0, 6:\n        for x in xs[i : i + 6]: t = t - -x\n    return t",
        "t = [0.0]\n    for x in xs:\n        t[0] += x * 1\n    return t[0]",
        "t = {}\n    for x in xs:\n        t[0] = t.get(0, 0) + x\n    return t[0]",
    ],
)
def test_a_loop_that_adds_up_is_a_sum(loop):
    lib = Rewritten(f"def f(xs):\n    {loop}")
    assert [lib.f(xs, under="neumaier-sum@f") for xs in LISTS] == ruby("x.sum", LISTS)
    assert [lib.f(xs, under="pairwise-sum") for xs in LISTS] == [np.sum(xs) for xs in LISTS]
    assert [lib.f(xs) for xs in LISTS] == [np.cumsum(xs)[-1] for xs in LISTS]


def test_a_total_that_the_loop_reads_is_no_sum():
    lib = Rewritten("def f(xs):\n    t = 0\n    for x in xs:\n        t += x\n        yield t")
    assert "kahan-sum@f" not in lib.deviations


def test_numpys_sums_deviate_along_their_axis():
    lib, table = Rewritten("def f(a):\n    return a.sum(axis=1)"), np.array(LISTS)
    assert lib.f(table, under="exact-sum@f").tolist() == list(map(math.fsum, LISTS))


@pytest.mark.parametrize(
    ("name", "numbers"),
    [
        ("range-one-more", [5, 4, 3, 2]),
        ("range-one-fewer", [5, 4]),
        ("range-starts-late", [4, 3]),
        ("range-starts-early", [6, 5, 4, 3]),
    ],
)
def test_a_range_is_one_off_in_its_own_direction(name, numbers):
    assert Rewritten("def f(): return [*range(5, 2, -1)]").f(under=f"{name}@f") == numbers


def test_ties_can_be_reversed_in_a_falling_sort():
    lib = Rewritten("def f(xs):\n    xs.sort(key=len, reverse=True)\n    return xs")
    assert lib.f(["a", "b", "cc"], under="ties-reversed@f") == ["cc", "b", "a"]


def test_the_module_can_catch_an_error_that_a_deviation_causes():
    lib = Rewritten("""
        def f(x):
            try:
                return 1 / (x - 1)
            except ZeroDivisionError:
                return "caught"
        """)
    assert lib.f(1 + 2.0**-40, under="float32") == "caught"
