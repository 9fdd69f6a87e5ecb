import operator
from fractions import Fraction

import numpy as np
import pytest

from conformance.rounding.exactness import ROUNDED
from conformance.suite import Draw


@pytest.mark.parametrize("name", ROUNDED)
def test_an_operation_rounded_exactly_when_fractions_say_so(name):
    draw, apply = Draw.seeded(1), getattr(operator, name)
    pairs = [pair for _ in range(3000) if (pair := draw.numbers(2))[1]]
    truth = [apply(Fraction(a), Fraction(b)) != apply(a, b) for a, b in pairs]
    assert 300 < sum(truth) < len(truth) - 300
    assert [ROUNDED[name](a, b, apply(a, b)) for a, b in pairs] == truth
    a, b = np.array(pairs).T
    assert ROUNDED[name](a, b, apply(a, b)).tolist() == truth
