import math
import statistics

import numpy as np
import pytest

from conformance.suite.draw import Draw
from conformance.suite.generic.fusing import fused
from conformance.suite.generic.javascript import key_rank, number_text
from tests.reference.asking import answered, ask
from tests.reference.programs.running import c, java, node, ruby

LISTS = [fields["values"] for fields, _ in answered("mean", 300)]
LISTS += [[Draw.seeded(n * 2000 + i).double() for i in range(n)] for n in (129, 257, 891, 1000)]
ROUNDINGS = [(f["value"], f["places"]) for f, _ in answered("fixed", 300)]
SHORT = [(value, places) for value, places in ROUNDINGS if places <= 4 and abs(value) < 1e9]


def means(*deviations):
    return [ask("mean", *deviations, values=values)["mean"] for values in LISTS]


def texts(*deviations):
    return [
        ask("fixed", *deviations, value=value, places=places)["text"] for value, places in SHORT
    ]


def test_pairwise_sum_is_numpys():
    assert means("pairwise-sum") == [np.sum(values) / len(values) for values in LISTS] != means()


def test_kahan_sum_is_javas_double_stream():
    assert means("kahan-sum") == java(("average", *values) for values in LISTS) != means()


def test_neumaier_sum_is_rubys():
    assert means("neumaier-sum") == ruby("x.sum / x.size", LISTS) != means()


def test_exact_sum_is_fsum_and_exact_mean_is_statistics_mean():
    assert means("exact-sum") == [math.fsum(values) / len(values) for values in LISTS]
    assert means("exact-mean") == [statistics.mean(values) for values in LISTS]


def test_the_fused_multiply_add_is_that_of_c(tmp_path):
    triples = [Draw.seeded(seed).numbers(3) for seed in range(1000)] + [[0.1, 10.0, -1.0]]
    unfused = [a * b + c for a, b, c in triples]
    theirs = c("fma(x[0], x[1], x[2])", triples, tmp_path)
    assert [fused(*triple) for triple in triples] == theirs != unfused


@pytest.mark.parametrize(
    ("deviation", "expression"),
    [
        ("to-fixed", "x[0].toFixed(x[1])"),
        ("scaled-to-fixed", "(Math.round(x[0] * `1e${x[1]}`) / `1e${x[1]}`).toFixed(x[1])"),
    ],
)
def test_a_rounding_is_that_of_node(deviation, expression):
    ours = [
        ask("fixed", deviation, value=value, places=places)["text"] for value, places in ROUNDINGS
    ]
    assert ours == node(expression, ROUNDINGS)


def test_numbers_and_keys_sort_as_in_node():
    numbers = [x for values in LISTS[:100] for x in values]
    assert [number_text(x) for x in numbers] == node("String(x[0])", ([x] for x in numbers))
    keys = ["b", "10", "-1", "01", "9", "a", "1.0", "0"]
    theirs = node(f"Object.keys(Object.fromEntries({keys}.map(key => [key, 0])))", [[0]])
    assert [sorted(keys, key=key_rank)] == theirs


def test_shortest_digits_half_up_is_javas_format():
    assert texts("shortest-digits-half-up") == java(("fixed", *pair) for pair in SHORT) != texts()


def test_big_decimal_rounds_the_shortest_digits_and_has_no_minus_zero():
    theirs = java(("decimal", *pair) for pair in SHORT)
    assert texts("shortest-digits-half-even", "no-minus-zero") == theirs
    assert texts("shortest-digits-half-even") != theirs


def test_javas_format_writes_a_decimal_comma_in_a_german_locale():
    theirs = java(("german", *pair) for pair in SHORT)
    assert texts("shortest-digits-half-up", "formatter-decimal-comma") == theirs


@pytest.mark.parametrize(
    ("deviation", "published"),
    [
        ("to-fixed", ["0.13", "2.67", "1.00"]),
        ("shortest-digits-half-up", ["0.13", "2.68", "1.01"]),
        ("shortest-digits-half-even", ["0.12", "2.68", "1.00"]),
        ("scaled-half-up", ["0.13", "2.68", "1.00"]),
    ],
)
def test_each_rounding_gives_what_its_language_prints(deviation, published):
    rounded = [ask("fixed", deviation, value=x, places=2)["text"] for x in (0.125, 2.675, 1.005)]
    assert rounded == published


def near_ties():
    draw = Draw.seeded(1)
    for _ in range(2000):
        places = draw.integer(0, draw.choice((4, 22)))
        tie = float(f"{draw.integer(0, 10 ** draw.integer(0, 15))}5e-{places + 1}")
        off = draw.integer(-14, 14) if tie > 1 and draw.chance(50) else 0
        yield tie + math.ulp(tie) * off, places


def test_near_tie_half_even_is_rubys_format():
    pairs = [*near_ties(), *ROUNDINGS]
    theirs = ruby('format("%.#{x[1].to_i}f", x[0])', pairs)

    def ours(name):
        return [ask("fixed", name, value=value, places=places)["text"] for value, places in pairs]

    assert ours("near-tie-half-even") == theirs != ours("shortest-digits-half-even")
