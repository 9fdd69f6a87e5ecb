import math

import pytest

from conformance.reports import wording
from conformance.result import Mismatch, Status
from tests.conformance.reports.results import case, cinema, differing, off, port, result


def test_the_extent_counts_all_values_and_gives_the_worst():
    assert wording.extent([cinema()]) == "11 values differ, the worst by 60 ULP"
    many = differing("a/b", off(ulps=2589), differing=10**6)
    assert wording.extent([many, cinema()]) == "1,000,011 values differ, the worst by 2,589 ULP"


def test_a_vast_distance_is_given_by_its_values_and_not_in_ulp():
    beside_zero = Mismatch("x", 0.0, 1e-17, 4352464011485697175, math.inf)
    assert wording.extent([differing("a/b", off(), beside_zero)]) == (
        "2 values differ, such as 1e-17 for 0.0"
    )


def test_the_extent_leaves_out_known_failures():
    known = case("a/known", Status.KNOWN_FAILURE, off(ulps=900))
    assert wording.extent([known, differing("a/b")]) == "1 value differs by 1 ULP"


def test_a_nan_is_not_hidden_behind_a_small_worst_distance():
    both = differing("a/b", off(), Mismatch("x", 1.0, math.nan))
    assert wording.extent([both]) == ("2 values differ, such as NaN for 1.0")


def test_indices_that_differ_are_given_by_their_values():
    indices = differing("a/b", Mismatch("[0]", 4, 3, 2**51), Mismatch("[1]", 900, 890, 2**46))
    assert wording.extent([indices]) == "2 values differ, such as 3 for 4"


def test_a_wrong_shape_outranks_any_number():
    both = differing("a/b", off(ulps=10**12), Mismatch("x", [1], []))
    assert wording.extent([both]) == "2 values differ, some in shape"
    assert [each.path for each in wording.sample(both, 1)] == ["x"]


def test_a_sample_of_mismatches_always_holds_the_worst():
    assert [each.ulps for each in wording.sample(cinema(), 1)] == [60]
    assert [each.ulps for each in wording.sample(cinema(), 3)] == [1, 12, 60]


def test_a_pass_is_qualified_when_any_port_left_cases_out():
    whole, part = port(case("a/b")), port(case("a/b"), not_chosen=9)
    assert wording.overall(result(part)) == "The check passes on 1 of 10 cases"
    assert wording.overall(result(part, part)) == "All 2 ports pass on 1 of 10 cases"
    assert wording.overall(result(whole, part)).endswith("pass, not all on every case and field")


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
