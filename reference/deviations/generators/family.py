"""The family of shuffles: each member is a generator and a bounded draw."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from . import draws, libraries, short
from .draws import Below, Double, fraction, free_for_one, joined_53, top_53, two_tops
from .go import go
from .rust import rust
from .words import Words


class Generator(NamedTuple):
    """`what` completes "Draws from". `double` is its library's double, or else the usual one."""

    what: str
    words: Callable[[int], Words]
    double: Double


class Member(NamedTuple):
    generator: Generator
    below: Below
    how: str
    seen_in: str = ""


def _congruential(multiplier: int, increment: int, modulus: int, written: str) -> Generator:
    what = f"the generator ({multiplier}·x{f' + {increment}' if increment else ''}) mod {written}"
    words = partial(short.congruential, multiplier, increment, modulus)
    return Generator(what, words, fraction(modulus))


def _erlang(seed: str, words: Callable[[int], Words]) -> Generator:
    return Generator(f"Erlang's exsss seeded with {seed}", words, top_53(58))


# fmt: off
# ruff: noqa: E501
GENERATORS = {
    "dotnet": Generator(".NET's System.Random(seed)", libraries.dotnet, draws.as_dotnet),
    "erlang": _erlang("the integer", libraries.erlang),
    "erlang-triple": _erlang("{seed, seed, seed}", partial(libraries.erlang_triple, 1)),
    "erlang-padded": _erlang("{seed, 0, 0}", partial(libraries.erlang_triple, 0)),
    "glibc": Generator("glibc's rand()", libraries.glibc, fraction(2**31)),
    "go": Generator("Go's math/rand", go, fraction(2**63)),
    "java": Generator("java.util.Random", short.java, two_tops(48, 26)),
    "kotlin": Generator("Kotlin's Random(seed)", libraries.kotlin, two_tops(32, 26)),
    "mt19937": Generator("the 32-bit Mersenne Twister", libraries.mt19937, fraction(2**32)),
    "numpy": Generator("numpy's default_rng(seed)", libraries.pcg64, joined_53),
    "php": Generator("PHP's Mt19937, as mt_srand seeds it", libraries.mt19937, joined_53),
    "python": Generator("Python's random.Random(seed)", libraries.python, two_tops(32, 27)),
    "ruby": Generator("Ruby's Random.new(seed) or numpy's RandomState(seed)", libraries.ruby, two_tops(32, 27)),
    "rust": Generator("StdRng::seed_from_u64 of Rust's rand 0.8", rust, joined_53),
    "mulberry32": Generator("mulberry32", short.mulberry32, fraction(2**32)),
    "splitmix64": Generator("SplitMix64", short.splitmix64, top_53(64)),
    "xorshift32": Generator("xorshift32 (13, 17, 5)", partial(short.xorshift, 32, (13, 17, 5)), fraction(2**32)),
    "xorshift64": Generator("xorshift64 (13, 7, 17)", partial(short.xorshift, 64, (13, 7, 17)), top_53(64)),
    "lcg-1103515245": _congruential(1103515245, 12345, 2**31, "2^31"),
    "lcg-1664525": _congruential(1664525, 1013904223, 2**32, "2^32"),
    "lcg-16807": _congruential(16807, 0, 2**31 - 1, "(2^31 - 1)"),
    "lcg-48271": _congruential(48271, 0, 2**31 - 1, "(2^31 - 1)"),
}

OWN_DRAWS: dict[str, tuple[str, Below, str, str]] = {
    # The name: the generator, its library's own bounded draw, how a port asks for it, and where it was run.
    "dotnet-shuffle": ("dotnet", draws.scaled(draws.as_dotnet), "by Next(n)", "C#, F#"),
    "erlang-shuffle": ("erlang", draws.even_remainder(58), "by uniform(n) - 1", "Elixir"),
    "erlang-triple-shuffle": ("erlang-triple", draws.even_remainder(58), "by uniform(n) - 1", "Elixir"),
    "erlang-padded-shuffle": ("erlang-padded", draws.even_remainder(58), "by uniform(n) - 1", "Elixir"),
    "go-shuffle": ("go", draws.even_remainder(31, 32), "by Intn(n)", "Go"),
    "go-rand-shuffle": ("go", draws.lemire(31), "by Shuffle", "Go"),
    "kotlin-shuffle": ("kotlin", draws.as_kotlin, "by shuffled or nextInt(n)", "Kotlin"),
    "mulberry32-shuffle": ("mulberry32", draws.scaled(fraction(2**32)), "as floor(u·n)", "JavaScript"),
    "numpy-shuffle": ("numpy", free_for_one(draws.masked), "by permutation or shuffle", "numpy"),
    "numpy-integers-shuffle": ("numpy", free_for_one(draws.lemire()), "by integers(n)", "numpy"),
    "php-shuffle": ("php", draws.even_remainder(32), "by shuffle or mt_rand(0, n - 1)", "PHP"),
    "python-shuffle": ("python", draws.top_bits, "by shuffle or randrange(n)", "Python"),
    "ruby-shuffle": ("ruby", free_for_one(draws.masked), "by shuffle, rand(n) or randint(n)", "Ruby, numpy"),
    "rust-shuffle": ("rust", draws.as_rust(64), "by gen_range of usize", "Rust"),
    "rust-slice-shuffle": ("rust", draws.as_rust(32), "by a slice's shuffle, or gen_range of u32", "Rust"),
}
# fmt: on

LEFT_OUT = {
    # These shuffle as a member above does, except on rare draws.
    *("dotnet-scaled", "go-scaled", "mulberry32-scaled", "mt19937-remainder", "php-remainder"),
    *("erlang-remainder", "erlang-triple-remainder", "erlang-padded-remainder", "ruby-remainder"),
    # These libraries don't hand out the words.
    *("java-remainder", "kotlin-remainder", "numpy-remainder"),
}


def _members() -> Iterator[tuple[str, Member]]:
    for name, (generator, below, how, seen_in) in OWN_DRAWS.items():
        yield name, Member(GENERATORS[generator], below, how, seen_in)
    for name, each in GENERATORS.items():
        yield f"{name}-remainder", Member(each, draws.remainder, "as an output mod n")
        yield f"{name}-scaled", Member(each, draws.scaled(each.double), "as floor(u·n) of a double")


FAMILY = {name: member for name, member in _members() if name not in LEFT_OUT}
