"""Each member of the family draws as the real library does.

The programs in tests/reference/programs/generators print lines of `NAMES SEED KIND VALUES`. Those
whose toolchain CI lacks have their output in `printed/`, under the library's version.
"""

import random
import subprocess

import numpy as np
import pytest

from conformance.suite.refusing import Refused
from reference import SUITE
from reference.arithmetic.generator import start
from reference.deviations.generators.family import FAMILY
from tests.checkout import ROOT
from tests.reference.asking import ask
from tests.toolchains import require

PROGRAMS = ROOT / "tests" / "reference" / "programs" / "generators"
BOUNDS = [1, 2, 3, 10, 16, 1000, 2**30 + 1, 2**30, 2**31 - 1] * 80  # Past every table's end.
SEEDS = [0, 42, -7, 2**31 - 1, -(2**31), 2**40 + 1]


def ints(name, seed):
    return SUITE.rules([name]).run(lambda: start(seed).ints(np.array(BOUNDS))[0].tolist())


def drawn(names, seed, kind):
    if kind == "ints":
        return ints(*names, seed)[-9:]
    if kind == "doubles":
        return ask("random_doubles", *names, seed=seed, count=3)["values"]
    return ask("shuffle", *names, seed=seed, count=12)["order"]


def wrong_lines(printed):
    lines = [line.split() for line in printed.splitlines() if not line.startswith("#")]
    assert {int(line[1]) for line in lines} == set(SEEDS)
    return [
        (names, seed, kind)
        for names, seed, kind, *values in lines
        if drawn([] if names == "specification" else names.split("+"), int(seed), kind)
        != list(map(float, values))
    ]


@pytest.mark.parametrize("path", sorted(PROGRAMS.glob("printed/*.txt")), ids=lambda path: path.stem)
def test_it_draws_what_the_library_printed(path):
    assert wrong_lines(path.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    ("language", "program"), [("ruby", "draws.rb"), ("node", "draws.js"), ("java", "Draws.java")]
)
def test_it_draws_what_the_library_prints_now(language, program):
    command = [require(language, f"install {language}"), PROGRAMS / program]
    assert wrong_lines(subprocess.check_output(command, text=True)) == []


@pytest.mark.parametrize(
    ("name", "library", "below", "seeds"),
    [
        ("python-shuffle", random.Random, lambda r, n: r.randrange(n), SEEDS),
        ("python-scaled", random.Random, lambda r, n: int(r.random() * n), SEEDS),
        ("python-remainder", random.Random, lambda r, n: r.getrandbits(32) % n, SEEDS),
        ("ruby-shuffle", np.random.RandomState, lambda r, n: r.randint(n), [0, 2**32 - 1]),
        ("numpy-integers-shuffle", np.random.default_rng, lambda r, n: r.integers(n), [0, 2**40]),
        ("numpy-scaled", np.random.default_rng, lambda r, n: int(r.random() * n), [0, 2**40]),
    ],
)
def test_it_draws_as_python_and_numpy_do(name, library, below, seeds):
    for seed in seeds:
        real = library(seed)
        assert ints(name, seed) == [below(real, n) for n in BOUNDS]


@pytest.mark.parametrize(
    ("name", "library"),
    [
        ("python-shuffle", random.Random),
        ("ruby-shuffle", np.random.RandomState),
        ("numpy-shuffle", np.random.default_rng),
    ],
)
@pytest.mark.parametrize("seed", [0, 42, 2**32 - 1])
def test_it_shuffles_as_python_and_numpy_do(name, library, seed):
    order = list(range(891))
    library(seed).shuffle(order)
    assert ask("shuffle", name, count=891, seed=seed) == {"order": order}


def test_a_negative_seed_is_refused_as_numpy_refuses_it():
    with pytest.raises(ValueError, match="negative"):
        np.random.default_rng(-7)
    with pytest.raises(Refused, match="negative seed"):
        ask("shuffle", "numpy-shuffle", count=3, seed=-7)


@pytest.mark.parametrize(
    ("name", "seed", "first"),
    [("xorshift32", 2463534242, 723471715), ("xorshift64", 88172645463325252, 8748534153485358512)],
)
def test_xorshift_gives_the_known_first_word_for_marsaglias_seed(name, seed, first):
    assert next(FAMILY[f"{name}-remainder"].generator.words(seed)) == first
