"""A fault that resembles a known deviation is not confirmed as that one, and the real thing is."""

import math
from ctypes import c_float, c_int16, c_int32

import pytest

from conformance.causes.chance import blurred
from conformance.causes.explain import explain
from conformance.fixtures import files_of
from conformance.ports.answer import Output, Transcript

AT_LEAST = "def f(x: float) -> bool:\n    return x >= 70\n"
ABOVE = "def f(x: float) -> bool:\n    return x > 70\n"
FEE = "def f(x: float, y: float) -> float:\n    return y * 2 + 1 if x > 70 else y / 4\n"
COUNT = "def f(x: int) -> bool:\n    return x > 70\n"
TRIPLE = "def f(x: int) -> int:\n    return x * 3\n"
ROUND = "def f(x: float) -> int:\n    return round(x)\n"
HALF = "def f(x: float) -> int:\n    return round(x / 2)\n"
STEPS = "def f(x: int) -> bool:\n    return len([i for i in range(x % 50)]) >= 5\n"


def half_up(x):
    return math.floor(x) + (x - math.floor(x) >= 0.5)


def fee(passes):
    return lambda x, y: y * 2 + 1 if passes(x) else y / 4


def confirmed(suite, port, live):
    def ask(cases):
        return Transcript({case.id: Output(port(**case.input)) for case in cases})

    cases = [case for file in files_of(suite) for case in file.cases]
    answered = [(case, Output(port(**case.input))) for case in cases]
    assert any(case.answer != given for case, given in answered)
    found = explain(suite, answered, ask_again=ask if live else None)
    return [cause.deviation.name.partition("@")[0] for cause in found.causes if cause.confirmed]


THRESHOLDS = {
    "one lower": (AT_LEAST, lambda x: x > 69),
    "rounded": (AT_LEAST, lambda x: round(x) >= 70),
    "rounded to cents": (AT_LEAST, lambda x: round(x, 2) >= 70),
    "an epsilon": (AT_LEAST, lambda x: x >= 70 - 1e-9),
    "an epsilon like float32's": (AT_LEAST, lambda x: x >= 70 - 3e-6),
    "one higher": (AT_LEAST, lambda x: x >= 71),
    "strict, one lower": (ABOVE, lambda x: x > 69),
    "strict, an epsilon": (ABOVE, lambda x: x > 70 - 1e-9),
    "among other steps, one lower": (FEE, fee(lambda x: x > 69)),
    "among other steps, an epsilon": (FEE, fee(lambda x: x > 70 - 1e-12)),
    "two lower": (COUNT, lambda x: x > 68),
}
OTHERS = {
    "a clamp": (TRIPLE, lambda x: max(-(2**31), min(x * 3, 2**31 - 1))),
    "16 bits": (TRIPLE, lambda x: c_int16(x * 3).value),
    "31 bits": (TRIPLE, lambda x: (x * 3 + 2**30) % 2**31 - 2**30),
    "rounding twice": (ROUND, lambda x: half_up(half_up(x * 1000) / 1000)),
    "a half and an epsilon": (ROUND, lambda x: math.floor(x + 0.5 + 1e-9)),
    "the same, among other steps": (HALF, lambda x: math.floor(x / 2 + 0.5 + 1e-9)),
    "two more rounds": (STEPS, lambda x: x % 50 + 2 >= 5),
}


@pytest.mark.parametrize("name", THRESHOLDS | OTHERS)
def test_a_live_port_with_a_similar_fault_has_no_confirmed_cause(suite_of, name):
    text, port = (THRESHOLDS | OTHERS)[name]
    assert confirmed(suite_of(text), port, live=True) == []


@pytest.mark.parametrize("name", THRESHOLDS)
def test_nor_have_recorded_answers_with_another_threshold(suite_of, name):
    text, port = THRESHOLDS[name]
    assert confirmed(suite_of(text), port, live=False) == []


@pytest.mark.parametrize(
    ("text", "port", "name"),
    [
        (AT_LEAST, lambda x: c_float(x).value >= 70, "float32"),
        (AT_LEAST, lambda x: x > 70, "strict-comparison"),
        (ABOVE, lambda x: x >= 70, "or-equal"),
        (FEE, fee(lambda x: x >= 70), "or-equal"),
        (COUNT, lambda x: x >= 70, "or-equal"),
        (TRIPLE, lambda x: c_int32(x * 3).value, "int32"),
        (ROUND, half_up, "round-half-up"),
        (HALF, lambda x: half_up(x / 2), "round-half-up"),
    ],
)
def test_the_deviation_itself_is_confirmed(suite_of, text, port, name):
    assert confirmed(suite_of(text), port, live=True) == [name]


def test_inputs_beside_one_constant_are_one_piece_of_evidence():
    assert blurred({"x": [70.0]}) == blurred({"x": [69.9999986]}) != blurred({"x": [69.9]})
