"""Cases reach what random inputs miss: ties of computed values, exponents and huge numbers."""

import pytest

from conformance.suite.answering import answer
from conformance.suite.deviation import rules_of


def shows(suite, name):
    operation, rules = suite.operations["f"], rules_of([suite.deviation(name)])
    inputs = [each.input for each in operation.examples()]
    return any(answer(operation, x, rules) != answer(operation, x) for x in inputs)


@pytest.mark.parametrize(
    ("expression", "name"),
    [
        ("round(37183.0 + (x - 182_100) * 0.3217, 2)", "round-half-up"),
        ("round(x * 1.0371 / 7.13 + y / 3.7)", "round-half-away"),
        ("f'{x / 7.13 + y / 3.7:.2%}'", "round-near-ties-even"),
        ("f'{round(x * 100, 3)}%'", "ruby-number-text"),
        ("'%.1f' % (abs(x) * 3600 % 60)", "round-to-fixed"),
        ("str(x / 8 + y)", "ruby-number-text"),
        ("round(x * (1 + abs(y) % 1) ** 7.5, 2)", "v8-pow"),
    ],
)
def test_a_case_shows_a_deviation_that_few_inputs_do(suite_of, expression, name):
    suite = suite_of(f"def f(x: float, y: float) -> float | str:\n    return {expression}\n")
    assert shows(suite, f"{name}@f")


def test_a_case_shows_a_product_beyond_53_bits_that_a_division_hides(suite_of):
    text = "def f(a: int, b: list[int]) -> list[int]:\n    return [a * x // max(b) for x in b]\n"
    assert shows(suite_of(text), "int53@f")
