import math

import pytest

from conformance.reports.distances import distance, worst
from conformance.result import Mismatch
from tests.conformance.reports.results import off


@pytest.mark.parametrize(
    ("mismatch", "words"),
    [
        (off(expected=7730.457421687023, ulps=-4), "4 ULP, relative 4.7e-16"),
        (Mismatch("", 0.0, 1.0, 4607182418800017408, math.inf), "off by 1"),
        (Mismatch("", 0.5, 0.25, 2**52, 0.5), "off by 0.25, relative 0.5"),
        (Mismatch("", 4, 3, 2**51, 0.25), "off by 1"),
        (Mismatch("", 4, 3.0, 2**51, 0.25), "off by 1"),
        (Mismatch("", 2**31, 2**31 + 1, 2**21, 2**-31), "off by 1"),
        (Mismatch("", 100, 100.00000000000001, 1, 1.4e-16), "1 ULP, relative 1.4e-16"),
        (Mismatch("", 1, "1"), ""),
    ],
)
def test_a_distance_suits_its_values(mismatch, words):
    assert distance(mismatch) == words


def test_noise_beside_zero_is_not_worse_than_a_wrong_number():
    noise, wrong = Mismatch("a", 0.0, 1e-17, 4 * 10**18), Mismatch("b", 0.5, 0.25, 2**52)
    assert worst([noise, wrong, off()]) is wrong
