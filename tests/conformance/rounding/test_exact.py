import json
import math
import statistics
from decimal import Decimal, localcontext
from fractions import Fraction

import numpy as np
import pytest

from benchmarks.planting.solvers import HONEST
from conformance.comparison import differences
from conformance.fixtures import Selection, select
from conformance.rounding import bound_of, exact_answer
from conformance.suite.answering import answer
from conformance.values import Absent
from reference import SUITE
from tests.conformance.rounding.plain import called, case_of

X = [0.1, 0.7, 0.4]
TOTAL = sum(map(Fraction, X))
NOT_RATIONAL = {"exp", "log", "logistic", "boosting"}


def test_a_model_is_that_of_an_exact_solver():
    linear = SUITE.operations["linear"]
    case = next(c for c in select(Selection(), ("core",)).cases if c.id == "linear/three-features")
    exact = exact_answer(SUITE, case)["model"]["coefficients"]
    solved = answer(linear, case.input, HONEST["exact"]).value["model"]["coefficients"]
    assert list(map(float, exact)) == solved != case.expected["model"]["coefficients"]


def test_a_root_has_fifty_digits_and_more():
    case = case_of(SUITE.operations["regression"], actual=[0, 0], predicted=[2, 0])
    with localcontext(prec=60):
        assert abs(exact_answer(SUITE, case)["rmse"] - Fraction(Decimal(2).sqrt())) < 1e-55


def test_every_rational_operation_has_an_exact_answer_beside_the_rounded_one():
    cases = select(Selection(), ("core", "selection", "imbalance")).cases
    small = sorted((c for c in cases if c.refuses is None), key=lambda c: len(repr(c.input)))
    for op in {case.op for case in cases} - NOT_RATIONAL - {"study"}:
        case = next(c for c in small if c.op == op and not bound_of(SUITE, c).doubt)
        exact = exact_answer(SUITE, case)
        assert exact is not Absent.ABSENT, case.id
        doubles = json.loads(json.dumps(exact, default=float))
        for _, rounded, truth in differences(case.expected, doubles):
            assert rounded == pytest.approx(truth), case.id


@pytest.mark.parametrize(
    "function",
    [
        lambda x: sum(each for each in x),
        lambda x: math.fsum(x),
        lambda x: float(np.array([0.0, 2.0]).std()) * math.fsum(x),
        lambda x: float(x[0] + x[1]) + x[2],
        lambda x: statistics.fmean(x) * 3,
        lambda x: float(np.array(x).sum()),
        lambda x: float(np.mean(x)) * len(x),
        lambda x: float(np.ones(3) @ np.asarray(x, dtype=float)),
        lambda x: (x[0] + x[1] + x[2]) ** 2 / sum(x) % 5.0,
    ],
)
def test_plain_python_and_numpy_are_exact(function):
    assert exact_answer(*called(function, x=X)) == TOTAL


@pytest.mark.parametrize(
    "function",
    [
        lambda x: math.exp(x[0]),
        lambda x: x[0] ** 1.5,
        lambda x: math.copysign(x[0] / 3, 1),
        lambda x: float(np.linalg.solve(np.diag(x), x)[0]),
        lambda x: (x[0] + 1) ** 10**7 if x[0] > 1 else (1 - x[0]) ** 10**7,
    ],
)
def test_what_would_round_or_take_too_long_has_no_exact_answer(function):
    assert exact_answer(*called(function, x=X)) is Absent.ABSENT
