"""Cases reach the ties of computed values, which random inputs miss."""

import pytest

from conformance.suite.answering import answer
from conformance.suite.deviation import rules_of


@pytest.mark.parametrize(
    ("expression", "name"),
    [
        ("round(37183.0 + (x - 182_100) * 0.3217, 2)", "round-half-up"),
        ("round(x * 1.0371 / 7.13 + y / 3.7)", "round-half-away"),
        ("f'{x / 7.13 + y / 3.7:.2%}'", "round-near-ties-even"),
    ],
)
def test_a_case_shows_a_way_to_round_a_computed_value(suite_of, expression, name):
    suite = suite_of(f"def f(x: float, y: float) -> float | str:\n    return {expression}\n")
    operation, rules = suite.operations["f"], rules_of([suite.deviation(f"{name}@f")])
    inputs = [each.input for each in operation.examples()]
    assert any(answer(operation, x, rules) != answer(operation, x) for x in inputs)
