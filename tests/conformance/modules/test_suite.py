"""A module without a SUITE: what is served, which cases it gets, and what is said of the rest."""

import json
import sys

import pytest

from conformance.errors import ConformanceError
from conformance.fixtures.mutation import outcome
from conformance.fuzzing.inputs import random_case
from conformance.modules import deviations_in, operation_of
from conformance.ports.answer import Output, Refusal
from conformance.suite import Draw, Suite
from conformance.suite.answering import reply
from conformance.suite.loading import load
from conformance.suite.sums import Sum
from conformance.suite.validation import problem


def inputs(suite, op):
    return [example.input for name, example in suite.examples() if name == op]


def test_what_cannot_be_served_is_listed_with_the_reason(suite_of):
    suite = suite_of("""
        import random
        from collections.abc import Callable
        from math import sqrt
        def good(x: float, then: Callable[[float], float] = abs) -> float: return then(x)
        def _private(x: float) -> float: return x
        def bare(x) -> float: return x
        def procedure(x: float) -> None: pass
        def silent(x: float): pass
        def higher(f: Callable[[float], float]) -> float: return f(0)
        def many(*xs: float) -> float: return 0
        def distinct(xs: list[int]) -> set[int]: return set(xs)
        def noisy(x: float) -> float: return x + random.random()
        def picky(code: str) -> int: return int(code[50], 36)
        """)
    assert list(suite.operations) == ["good"]
    reasons = dict(note.split(" is not served: ") for note in suite.notes())
    expected = {
        "bare": "`x` has no type hint",
        "procedure": "it returns nothing",
        "silent": "it returned nothing",
        "higher": "JSON can't hold `f`",
        "many": "it takes any number of arguments",
        "distinct": "it returns a set",
        "noisy": "it gave two answers to one input",
        "picky": "it answered no generated input (it raises IndexError at line 13)",
    }
    assert {name: why[: len(expected[name])] for name, why in reasons.items()} == expected


def test_all_limits_what_is_served(suite_of):
    text = "__all__ = ['a']\ndef a(x: int) -> int: return x\ndef b(x: int) -> int: return x"
    assert list(suite_of(text).operations) == ["a"]


def test_a_module_with_nothing_to_serve_says_why(suite_of):
    with pytest.raises(ConformanceError, match=r"no function to serve.\s+Not served.*hints: f, g"):
        _ = suite_of("def f(x): return x\ndef g(x): return x").operations


def test_a_module_that_cannot_be_imported_is_named(suite_of):
    with pytest.raises(ConformanceError, match=r"Can't import the suite lib.py: SyntaxError"):
        suite_of("def f(:")


def test_hints_give_the_schema_and_the_arguments(suite_of):
    suite = suite_of("""
        import dataclasses, typing as t, numpy as np, numpy.typing as npt, pydantic
        @dataclasses.dataclass
        class Box:
            sides: npt.NDArray[np.int64]
        def f(
            share: t.Annotated[float, pydantic.Field(gt=0, le=1)], /, box: Box,
            pair: tuple[str, int], by: dict[int, float], mode: t.Literal["a", "b"] | None = None,
        ) -> list[str]:
            return list(map(repr, (share, box.sides.dtype.name, pair, by, mode)))
        """)
    fields = {"share": 1, "box": {"sides": [1]}, "pair": ["x", 2], "by": {"3": 4}}
    assert reply(suite, "f", fields) == Output(["1.0", "'int64'", "('x', 2)", "{3: 4.0}", "None"])
    for wrong in ({"share": 0}, {"mode": "c"}, {"by": {"x": 1}}, {"pair": ["x"]}, {"other": 1}):
        assert isinstance(reply(suite, "f", fields | wrong), Refusal)
    operation = suite.operations["f"]
    drawn = [operation.generate(Draw.seeded(seed)) for seed in range(30)]
    assert not any(problem(operation.input_schema, each) for each in drawn)
    assert {each["mode"] for each in drawn} == {"a", "b", None}


def test_inputs_that_crash_hang_or_give_no_number_are_reported_and_are_no_cases(suite_of):
    suite = suite_of("""
        import os
        def f(n: int) -> float:
            while n == 2:
                pass
            if n == 3:
                os._exit(9)
            if n == 4:
                return float("nan")
            if n == 5:
                raise ValueError("five")
            return 1 / (n - 1)
        """)
    cases = {example.input["n"]: example.refused for _, example in suite.examples()}
    assert cases[5]
    assert cases.keys().isdisjoint({1, 2, 3, 4})
    assert {
        'No case where f raises ZeroDivisionError at line 11, as on {"n": 1}',
        'No case where f doesn\'t end within 20,000 lines, as on {"n": 2}',
        'No case where f crashes Python, as on {"n": 3}',
        'No case where f gives NaN, as on {"n": 4}',
    } < set(suite.notes())
    assert len(cases) > 5


def test_a_hang_in_compiled_code_ends(suite_of):
    suite = suite_of("import time\ndef f(x: bool) -> int:\n    time.sleep(99 * x)\n    return 1")
    assert inputs(suite, "f") == [{"x": False}]
    assert list(suite.notes()) == ['No case where f doesn\'t end within 3 s, as on {"x": true}']


def test_a_function_that_was_given_up_is_named_and_gets_no_repeats_for_new_inputs(suite_of):
    suite = suite_of("import os\ndef f(n: int) -> int:\n    return os._exit(9) if n < 0 else n")
    assert any("The search for cases of f ended early" in note for note in suite.notes())
    assert not any(random_case(suite.operations["f"], 1, number) for number in range(20))


def test_a_decimal_is_always_text_that_spells_one_within_its_bounds(suite_of):
    suite = suite_of("""
        from decimal import Decimal
        from typing import Annotated
        from pydantic import Field
        def f(a: Decimal, b: Annotated[Decimal, Field(gt=5)]) -> Decimal: return a * b
        """)
    found = inputs(suite, "f")
    assert all(type(x["a"]) is type(x["b"]) is str and float(x["b"]) > 5 for x in found)
    assert any("." in each["a"] for each in found)
    assert not any(example.refused for _, example in suite.examples())
    assert not suite.operations["f"].admits({"a": "pear", "b": "6"})


def test_a_record_that_refuses_its_fields_gives_its_own_reason(suite_of):
    suite = suite_of("""
        from dataclasses import dataclass
        @dataclass
        class Side:
            metres: float
            def __post_init__(self):
                if self.metres < 0: raise ValueError("too short")
        def f(side: Side) -> float: return side.metres
        """)
    assert reply(suite, "f", {"side": {"metres": -1.0}}) == Refusal("too short")


def test_a_count_is_kept_small_and_other_integers_are_not(suite_of):
    suite = suite_of("def f(n: int, k: int) -> int:\n    return len([0] * n) + k * k")
    assert max(abs(each["n"]) for each in inputs(suite, "f")) < 2000
    assert max(abs(each["k"]) for each in inputs(suite, "f")) > 2**26


def test_a_loop_that_a_deviation_makes_endless_ends(suite_of):
    suite = suite_of("""
        def f(n: int) -> int:
            while n > 0:
                n //= 2
            return n
        """)
    assert reply(suite, "f", {"n": 5}, suite.rules(["or-equal@f"])) == Refusal("doesn't end")


def test_cases_lie_on_both_sides_of_a_constant_and_are_the_same_each_time(suite_of):
    text = "LIMIT = 37.5\ndef f(x: float) -> bool:\n    return x < LIMIT"
    found = inputs(suite_of(text), "f")
    assert {37.49999999999999, 37.5, 37.50000000000001} <= {each["x"] for each in found}
    edited = f"def g(y: float) -> float:\n    return y * 0.3\n{text}"
    assert inputs(suite_of(edited, "edited.py"), "f") == found


def test_a_branch_for_equal_numbers_is_reached(suite_of):
    suite = suite_of("""
        def f(r: float, g: float, b: float) -> float:
            if r == g == b:
                return 0.0
            return r
        """)
    assert list(suite.notes()) == []


UNREACHED = """
    def f(code: str, x: float) -> float:
        if code[::-1] == "terces a si sihT, really":
            return -x
        return x
    """


def test_the_lines_that_no_case_reaches_are_named(suite_of):
    notes = list(suite_of(UNREACHED).notes())
    assert notes == ["No case reaches lib.py, line 3. Add one to lib.cases.yaml."]


def own_case(folder, **case):
    (folder / "lib.cases.yaml").write_text(json.dumps([{"id": "f/mine", "op": "f", **case}]))


def test_the_users_own_cases_are_added(suite_of, tmp_path):
    own_case(tmp_path, input={"code": "yllaer ,This is a secret", "x": 2})
    suite = suite_of(UNREACHED)
    assert next(suite.examples())[1].slug == "mine"
    assert list(suite.notes()) == []


@pytest.mark.parametrize(
    ("case", "said"),
    [
        ({"input": {"code": 1, "x": 2}}, "input.code: 1 is not of type 'string'"),
        ({"input": {}, "op": "g"}, "g is not served: the module has no such function"),
        ({"input": {"code": "", "x": 2}, "expected": 3}, "the module gives another answer"),
    ],
)
def test_a_wrong_case_of_the_users_is_refused(suite_of, tmp_path, case, said):
    own_case(tmp_path, **case)
    with pytest.raises(ConformanceError, match=f'lib.cases.yaml, "f/mine": {said}'):
        list(suite_of(UNREACHED).examples())


def test_a_case_of_the_users_that_the_module_fails_on_is_refused(suite_of, tmp_path):
    own_case(tmp_path, input={"x": 0.0}, expected=0.0)
    with pytest.raises(ConformanceError, match='"f/mine": f raises ZeroDivisionError at line 1'):
        list(suite_of("def f(x: float) -> float: return 1 / x").examples())


@pytest.mark.parametrize(
    "remembering",
    [
        "@functools.cache\ndef _g(x): return round(x)",
        "_M = {}\ndef _g(x): return _M.setdefault(x, round(x))",
        "def _g(x, memo={}): return memo.setdefault(x, round(x))",
    ],
)
def test_no_cache_carries_a_deviations_result_into_the_next_call(suite_of, remembering):
    suite = suite_of(f"import functools\n{remembering}\ndef f(x: float) -> int: return _g(x)")
    operation, up = suite.operations["f"], suite.deviation("round-half-up@_g")
    assert [outcome(operation, {"x": 8.5}, each) for each in ([up], [], [up])] == ["9", "8", "9"]


def test_a_neighbours_lines_are_places_but_its_functions_are_not_served(suite_of):
    suite = suite_of(
        "from money import cents\ndef f(x: float) -> int: return cents(x)",
        money="def cents(x: float) -> int:\n    return round(x * 100)",
    )
    assert list(suite.operations) == ["f"]
    assert suite.deviation("round-half-up@money.cents").where == "money.py:2"


def test_a_module_of_a_package_is_found_by_its_file_or_its_name(suite_of):
    parts = {"kit/__init__": "from .main import f", "kit/inner": "def g(x): return x % 3"}
    text = "from .inner import g\ndef f(x: int) -> int: return g(x)"
    for suite in suite_of(text, "kit/main.py", **parts), load("kit.main"):
        assert suite.deviation("truncated-remainder@inner.g").where == "kit/inner.py:1"
        assert reply(suite, "f", {"x": -1}) == Output(2)


def test_a_declared_suite_takes_a_packages_functions_and_joins_their_deviations(
    suite_of, monkeypatch
):
    monkeypatch.setattr(sys, "meta_path", sys.meta_path.copy())
    hook = "from conformance.modules import rewrite_on_import\nrewrite_on_import(__name__)"
    total = "def total(xs: list[float]) -> float:\n    return sum(xs)"
    declares = "from conformance.suite import Suite\nSUITE = Suite([])"
    suite_of(declares, **{"book/__init__": hook, "book/sums": total})
    derived, declared = deviations_in("book"), Sum("basket", "a basket")
    suite = Suite([operation_of(sys.modules["book.sums"].total), declared, *derived])
    assert suite.deviation("exact-sum@sums.total").where == "book/sums.py:2"
    assert len(suite.deviation("reversed-sum").replaces) == 2
    rules = suite.rules(["reversed-sum"])
    assert reply(suite, "total", {"xs": [1.0, 1e-16, 1e-16]}, rules) == Output(1 + 2e-16)
