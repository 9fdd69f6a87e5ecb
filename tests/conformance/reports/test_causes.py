import json
from importlib import import_module

import pytest

from conformance.reports.terminal import describe_explanation
from tests.conformance.reports.results import (
    FEW_DIGITS,
    GAUSS_JORDAN,
    INTERCEPT_LAST,
    LAST_SPLIT,
    differing,
    explanation,
    port,
    result,
)

UNCONFIRMED = {
    "Possible cause, not confirmed: gauss-jordan": explanation(GAUSS_JORDAN, confirmed=False),
    "A partial fit, not confirmed: gauss-jordan": explanation(
        GAUSS_JORDAN, confirmed=False, unexplained=("tree/tie",)
    ),
    "No known cause fits these answers": explanation(confirmed=False, unexplained=("tree/tie",)),
    "a second run gave other answers to tree/tie": explanation(
        GAUSS_JORDAN, unsteady=("tree/tie",)
    ),
}


def told(found):
    return describe_explanation(port(differing("a/b"), explanation=found))


def test_confirmed_rounding_is_described_and_may_be_accepted():
    found = explanation(GAUSS_JORDAN, INTERCEPT_LAST, alternatives=(("lu", "fma"), ("qr", "fma")))
    assert told(found).splitlines() == [
        "Cause, confirmed on all 243 answers: gauss-jordan, intercept-last (rounding only)",
        "  gauss-jordan (rounding, rests on 9 values)",
        f"    {GAUSS_JORDAN.description}",
        f"    Fix: {GAUSS_JORDAN.fix}",
        "  intercept-last (rounding, rests on 9 values)",
        f"    {INTERCEPT_LAST.description}",
        f"    Fix: {INTERCEPT_LAST.fix}",
        "  Fits as well: lu + fma; or qr + fma.",
        "  This reproduces 11 differing values. "
        "Habits that don't show on these cases aren't listed.",
        "Change the port, or keep it and stay exact: --accept gauss-jordan --accept intercept-last",
    ]


@pytest.mark.parametrize("other", [LAST_SPLIT, FEW_DIGITS])
def test_a_set_that_is_not_all_rounding_is_not_offered_for_acceptance(other):
    words = told(explanation(GAUSS_JORDAN, other))
    assert "Cause, confirmed" in words
    assert "--accept" not in words
    assert ("fix the printing, leave the arithmetic alone" in words) == (other is FEW_DIGITS)


def test_a_printing_cause_leaves_the_arithmetic_alone():
    assert told(explanation(FEW_DIGITS)).endswith("fix the printing, leave the arithmetic alone.")


@pytest.mark.parametrize("name", ["terminal", "junit", "markdown", "html"])
@pytest.mark.parametrize("words", UNCONFIRMED)
def test_no_format_dresses_up_what_is_not_confirmed(name, words):
    checked = result(port(differing("a/b"), explanation=UNCONFIRMED[words]))
    report = import_module(f"conformance.reports.{name}").render(checked)
    assert words in report
    assert "confirmed on" not in report
    assert ">Confirmed<" not in report
    assert "--accept" not in report
    stored = json.loads(import_module("conformance.reports.json").render(checked))
    assert stored["ports"][0]["explanation"]["confirmed"] is False


def test_a_partial_fit_gives_what_is_explained_and_the_smallest_case_that_is_not():
    left = {"unexplained": ("tree/tie", "tree/large"), "explained": ("solve", "linear")}
    words = told(explanation(GAUSS_JORDAN, confirmed=False, notes=("The folds differ.",), **left))
    assert "Reproduced: every answer to solve and linear." in words
    assert "Not explained: 2 cases, the smallest tree/tie." in words
    assert "The folds differ." in words


def test_a_port_that_only_differs_from_what_was_accepted_is_given_no_cause():
    assert told(explanation()) == "The reference with no deviation reproduces all 243 answers."


def test_nothing_is_said_when_no_cause_was_looked_for():
    assert told(None) == ""


def test_a_lone_unexplained_case_is_named():
    found = explanation(confirmed=False, unexplained=("mean/tenths",))
    assert "Not explained: 1 case, mean/tenths." in describe_explanation(port(explanation=found))
