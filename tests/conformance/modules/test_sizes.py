"""Every number gets a large, a negative and a tiny value, as far as the function takes them."""

from ctypes import c_int32

import pytest


def inputs(suite):
    return [each.input for each in suite.operations["f"].examples() if not each.refused]


@pytest.mark.parametrize(
    "port",
    [
        lambda x, n: c_int32(x).value % n,
        lambda x, n: x % c_int32(n).value,
        lambda x, n: x % n + (x > 1000),
        lambda x, n: abs(x) % n,
    ],
)
def test_a_case_fails_a_port_that_loses_one_operand(suite_of, port):
    suite = suite_of("def f(x: int, n: int) -> int:\n    return x % n\n")
    assert any(port(**each) != each["x"] % each["n"] for each in inputs(suite))


def test_the_numbers_in_lists_records_and_tuples_get_each_size(suite_of):
    suite = suite_of("""
        from dataclasses import dataclass
        @dataclass
        class Item:
            price: float
            count: int | None
        def f(items: list[Item], pair: tuple[int, float], by: dict[str, float]) -> list[object]:
            return [[[i.price, i.count] for i in items], pair, by]
    """)
    cases = inputs(suite)
    items = [item for each in cases for item in each["items"]]
    floats = (
        [item["price"] for item in items],
        [each["pair"][1] for each in cases],
        [value for each in cases for value in each["by"].values()],
    )
    integers = [item["count"] or 0 for item in items], [each["pair"][0] for each in cases]
    assert all(min(each) < 0 and max(each) > 2**32 for each in (*floats, *integers))
    assert all(any(0 < x < 1e-16 for x in each) for each in floats)
    assert len(cases) <= 25


def test_a_bound_stands_in_for_the_values_beyond_it(suite_of):
    suite = suite_of("""
        from typing import Annotated
        from pydantic import Field
        def f(x: Annotated[int, Field(ge=0, lt=5_000_000)]) -> int:
            return x
    """)
    values = [each["x"] for each in inputs(suite)]
    assert min(values) >= 0
    assert max(values) == 4_999_999


def test_a_count_grows_only_while_the_function_stays_quick(suite_of):
    suite = suite_of("""
        def f(n: int) -> int:
            total = 0
            for _ in range(n):
                total = 1 - total
            return total
    """)
    assert 100 < max(each["n"] for each in inputs(suite)) < 1000
    assert not list(suite.notes())
