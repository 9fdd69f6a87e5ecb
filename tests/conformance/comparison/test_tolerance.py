import math
import sys

import pytest

from conformance.comparison import Tolerance, compare
from conformance.errors import ConformanceError

HUGE = Tolerance(2**64, 1e300, 1e300)
LARGEST = sys.float_info.max


@pytest.mark.parametrize(
    ("tolerance", "inside", "outside"),
    [
        (Tolerance(max_ulps=2), 8 + 2 * 2**-49, 8 + 3 * 2**-49),
        (Tolerance(atol=0.5), 7.5, math.nextafter(7.5, 0)),
        (Tolerance(rtol=0.25), 10.0, math.nextafter(10, 11)),
        (Tolerance(rtol=0.25), 6.0, math.nextafter(6, 0)),
        (Tolerance(1, 0.125, 0.5), 9.0, 9.25),
    ],
)
def test_a_bound_is_inclusive_and_bounds_do_not_add_up(tolerance, inside, outside):
    found = compare([8.0] * 3, [8.0, inside, outside], tolerance)
    assert (found.tolerated, [mismatch.path for mismatch in found.mismatches]) == (1, ["[2]"])


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        ("1.0", "1.1"),
        (True, False),
        (1.0, True),
        (1.0, None),
        (1.0, math.nan),
        (LARGEST, math.inf),
        (math.inf, LARGEST),
        (3, 4),
        (3, 3.0000000000000004),
    ],
)
def test_no_tolerance_reaches_text_booleans_counts_or_non_finite_numbers(expected, actual):
    assert compare(expected, actual, HUGE).differing == 1


def test_a_float_printed_without_its_point_is_tolerated():
    assert compare(3.0000000000000004, 3, Tolerance(1)).tolerated == 1


@pytest.mark.parametrize(
    ("expected", "actual", "tolerance"),
    [
        (0.0, 1e-300, Tolerance(rtol=1e300)),
        (LARGEST, -LARGEST, Tolerance(rtol=1.5)),
        (-1, 2**1024 - 2**970 - 1, Tolerance(rtol=1.5)),
        (2**64, 2**64 + 1, Tolerance(0, 0, 0)),
    ],
)
def test_zero_overflow_and_rounding_earn_no_pass(expected, actual, tolerance):
    assert compare(expected, actual, tolerance, exact_integers=False).differing == 1


@pytest.mark.parametrize(
    "bounds",
    [{"max_ulps": -1}, {"max_ulps": 1.5}, {"rtol": math.nan}, {"atol": math.inf}, {"atol": True}],
)
def test_a_senseless_bound_is_refused(bounds):
    with pytest.raises(ConformanceError, match="0 or more"):
        Tolerance(**bounds)
