import math

import pytest

from conformance.reports import wording
from conformance.result import Mismatch, Status
from tests.conformance.reports.results import case, cinema, differing, off, port, result


def test_the_extent_counts_all_values_and_gives_the_worst():
    assert wording.extent([cinema()]) == "11 values differ, the worst by 60 ULP"
    many = differing("a/b", off(ulps=2589), differing=10**6)
    assert wording.extent([many, cinema()]) == "1,000,011 values differ, the worst by 2,589 ULP"


def test_a_vast_worst_distance_comes_with_its_values():
    beside_zero = Mismatch("x", 0.0, 1e-17, 4352464011485697175, math.inf)
    assert wording.extent([differing("a/b", off(), beside_zero)]) == (
        "2 values differ, the worst by 4.4e+18 ULP (1e-17 for 0.0)"
    )


def test_the_extent_leaves_out_known_failures():
    known = case("a/known", Status.KNOWN_FAILURE, off(ulps=900))
    assert wording.extent([known, differing("a/b")]) == "1 value differs by 1 ULP"


def test_a_nan_is_not_hidden_behind_a_small_worst_distance():
    both = differing("a/b", off(), Mismatch("x", 1.0, math.nan))
    assert wording.extent([both]) == (
        "2 values differ, some not as numbers; the worst number by 1 ULP"
    )


@pytest.mark.parametrize(
    ("mismatch", "words"),
    [
        (off(expected=7730.457421687023, ulps=-4), "4 ULP, relative 4.7e-16"),
        (Mismatch("", 0.0, 1.0, 4607182418800017408, math.inf), "4.6e+18 ULP"),
        (Mismatch("", 4, 3, 2**51, 0.25), "off by 1, relative 0.25"),
        (Mismatch("", 1, "1"), ""),
    ],
)
def test_a_distance_suits_its_values(mismatch, words):
    assert wording.distance(mismatch) == words


def test_a_sample_of_mismatches_always_holds_the_worst():
    assert [each.ulps for each in wording.sample(cinema(), 1)] == [60]
    assert [each.ulps for each in wording.sample(cinema(), 3)] == [1, 12, 60]


@pytest.mark.parametrize(
    ("verdicts", "words"),
    [
        ("", "No port was checked"),
        ("p", "The check passes"),
        ("e", "The check could not be made"),
        ("pp", "All 2 ports pass"),
        ("ff", "All 2 ports fail"),
        ("ee", "0 of 2 ports pass; 2 could not be checked"),
        ("pfe", "1 of 3 ports passes; 1 fails, 1 could not be checked"),
    ],
)
def test_the_overall_verdict_counts_the_ports(verdicts, words):
    ports = {"p": port(case("a/b")), "f": port(differing("a/b")), "e": port(error="No.")}
    assert wording.overall(result(*(ports[letter] for letter in verdicts))) == words
