import math
from dataclasses import replace

import orjson
import pytest

from conformance.limits import MAX_DEPTH
from conformance.reports.json import render
from conformance.result import Mismatch
from conformance.values import Absent
from tests.conformance.reports.results import (
    GAUSS_JORDAN,
    LAST_SPLIT,
    case,
    differing,
    explanation,
    haskell,
    mixed,
    port,
    result,
)


def stored(*ports):
    """orjson is strict: it refuses NaN, lone surrogates and numbers past binary64."""
    return orjson.loads(render(result(*ports)))


def stored_mismatch(mismatch):
    return stored(port(differing("a/b", mismatch)))["ports"][0]["cases"][0]["mismatches"][0]


def test_the_fixed_keys_hold_the_verdict_the_values_and_the_cause():
    report = stored(haskell())
    (checked,) = report["ports"]
    assert (report["format"], report["ok"], checked["name"]) == (1, False, "haskell")
    first, second, _ = checked["cases"]
    assert first.items() >= {"id": "mean/tenths", "status": "agree", "mismatches": []}.items()
    numbers = {"expected": 7730.457421687023, "actual": 7730.45742168702, "ulps": 4}
    assert second["mismatches"][0].items() >= {"path": "solution[0]", **numbers}.items()
    cause = {"confirmed": True, "deviations": ["gauss-jordan", "intercept-last"]}
    assert (
        checked["explanation"].items() >= {"alternatives": [], "unexplained": [], **cause}.items()
    )


def test_every_home_is_stored_with_its_cases():
    found = stored(mixed())["ports"][0]["explanation"]
    assert (found["state"], found["confirmed"], found["refuted"]) == ("partial", False, [])
    assert [(each["name"], each["confirmed"], each["cases"]) for each in found["causes"][1:3]] == [
        ("gauss-jordan", True, ["solve/a", "solve/b"]),
        ("print-14", False, ["mean/tenths"]),
    ]
    left_out = {"form": "empty_left_out", "op": "roc", "cases": ["roc/zero"], "fields": ["auc"]}
    assert found["forms"][2] == left_out
    assert found["inherited"] == [{"ops": ["shuffle"], "cases": ["kfold/a"]}]


def test_a_cause_has_its_place_in_the_source_if_it_has_one():
    placed = replace(LAST_SPLIT, where="shop.py:12")
    checked = port(differing("a/b"), explanation=explanation(placed, GAUSS_JORDAN))
    causes = stored(checked)["ports"][0]["explanation"]["causes"]
    assert [cause.get("where") for cause in causes] == ["shop.py:12", None]


def test_an_index_is_off_by_a_count_and_not_by_ulp():
    assert (
        stored_mismatch(Mismatch("x", 4, 3, 2**51)).items() >= {"ulps": None, "off_by": 1}.items()
    )


def test_there_is_no_explanation_when_nothing_differs():
    report = stored(port(case("a/b")))
    assert (report["ok"], report["ports"][0]["explanation"]) == (True, None)


@pytest.mark.parametrize(
    ("actual", "spelt"),
    [
        (math.nan, "NaN"),
        ([math.inf, {"a": -math.inf}], ["Infinity", {"a": "-Infinity"}]),
        ({"\udc00": "a\ud800"}, {"\\udc00": "a\\ud800"}),
        ("正解率\x00😀", "正解率\x00😀"),
        (2**63 + 1, 2**63 + 1),
        pytest.param(-(10**5000), "-1" + "0" * 5000, id="huge"),
    ],
)
def test_what_strict_parsers_refuse_is_written_as_text(actual, spelt):
    assert stored_mismatch(Mismatch("x", 1.0, actual))["actual"] == spelt


def test_an_absent_side_is_told_from_null():
    assert stored_mismatch(Mismatch("x", None, Absent.ABSENT)) == (
        {"path": "x", "expected": None, "actual": None, "ulps": None, "absent": "actual"}
    )


def test_a_distance_from_zero_has_no_relative_size():
    assert "relative" not in stored_mismatch(Mismatch("x", 0.0, 5e-324, 1, math.inf))


def test_the_deepest_answer_allowed_is_written():
    value = 1
    for _ in range(MAX_DEPTH):
        value = [value]
    assert stored_mismatch(Mismatch("x", 1.0, value))["actual"] == value
