import math

import pytest

from conformance.errors import ConformanceError
from conformance.fixtures.case import Case
from conformance.ports.protocol import request_line


def test_a_request_is_one_ascii_line_without_the_expected_value():
    case = Case("echo/a", "echo", {"value": ["木\n", 1, 1.0, 1e-5]}, expected=7, why="because")
    assert request_line(case) == (
        b'{"id": "echo/a", "op": "echo", "input": {"value": ["\\u6728\\n", 1, 1.0, 1e-05]}}\n'
    )


def test_negative_zero_loses_its_sign_but_text_and_small_numbers_keep_theirs():
    line = request_line(Case("a", "echo", {"value": [-0.0, '\\"-0.0', -0.01, -0.0]}))
    assert rb'[0.0, "\\\"-0.0", -0.01, 0.0]' in line


def test_a_non_finite_input_is_refused():
    with pytest.raises(ConformanceError, match='"a" holds NaN'):
        request_line(Case("a", "echo", {"value": math.nan}))
