import math
import statistics

import numpy as np
import pytest

from reference.deviations.javascript import key_rank, number_text
from reference.deviations.summation import fused
from reference.draw import Draw
from tests.reference.asking import answered, ask
from tests.reference.programs.running import c, java, node, ruby

LISTS = [fields["values"] for fields, _ in answered("mean", 300)]
LISTS += [[Draw.seeded(n * 2000 + i).double() for i in range(n)] for n in (129, 257, 891, 1000)]
ROUNDINGS = [(f["value"], f["places"]) for f, _ in answered("fixed", 300)]
SHORT = [(value, places) for value, places in ROUNDINGS if places <= 4 and abs(value) < 1e9]


def means(*habits):
    return [ask("mean", *habits, values=values)["mean"] for values in LISTS]


def texts(*habits):
    return [ask("fixed", *habits, value=value, places=places)["text"] for value, places in SHORT]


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
    ("habit", "expression"),
    [
        ("to-fixed", "x[0].toFixed(x[1])"),
        ("scaled-to-fixed", "(Math.round(x[0] * `1e${x[1]}`) / `1e${x[1]}`).toFixed(x[1])"),
    ],
)
def test_a_rounding_is_that_of_node(habit, expression):
    ours = [ask("fixed", habit, value=value, places=places)["text"] for value, places in ROUNDINGS]
    assert ours == node(expression, ROUNDINGS)


def test_numbers_and_keys_sort_as_in_node():
    numbers = [x for values in LISTS[:100] for x in values]
    assert [number_text(x) for x in numbers] == node("String(x[0])", ([x] for x in numbers))
    keys = ["b", "10", "-1", "01", "9", "a", "1.0", "0"]
    theirs = node(f"Object.keys(Object.fromEntries({keys}.map(key => [key, 0])))", [[0]])
    assert [sorted(keys, key=key_rank)] == theirs


def test_shortest_digits_half_up_is_javas_format():
    assert texts("shortest-digits-half-up") == java(("fixed", *pair) for pair in SHORT) != texts()


@pytest.mark.parametrize(
    ("habit", "published"),
    [
        ("to-fixed", ["0.13", "2.67", "1.00"]),
        ("shortest-digits-half-up", ["0.13", "2.68", "1.01"]),
        ("shortest-digits-half-even", ["0.12", "2.68", "1.00"]),
        ("scaled-half-up", ["0.13", "2.68", "1.00"]),
    ],
)
def test_each_rounding_gives_what_its_language_prints(habit, published):
    rounded = [ask("fixed", habit, value=x, places=2)["text"] for x in (0.125, 2.675, 1.005)]
    assert rounded == published
