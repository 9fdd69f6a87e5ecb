import json
from dataclasses import replace
from importlib import import_module

import pytest

from conformance.causes.explanation import Cause, Form, FormFinding
from conformance.reports.terminal import describe_explanation
from conformance.result import Status
from tests.conformance.reports.results import (
    FEW_DIGITS,
    GAUSS_JORDAN,
    INTERCEPT_LAST,
    LAST_SPLIT,
    case,
    differing,
    explanation,
    mixed,
    port,
    result,
)

UNCONFIRMED = {
    "Possible cause, not confirmed: gauss-jordan": explanation(GAUSS_JORDAN, confirmed=False),
    "No cause is confirmed, and none fits every answer": explanation(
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
    assert [" ".join(line.split()) for line in told(found).splitlines()] == [
        "Cause, confirmed on all 243 answers: gauss-jordan, intercept-last (rounding only)",
        "Rounding, which you can keep cases",
        f"gauss-jordan {GAUSS_JORDAN.description} 1",
        f"Fix: {GAUSS_JORDAN.fix}",
        f"intercept-last {INTERCEPT_LAST.description} 1",
        f"Fix: {INTERCEPT_LAST.fix}",
        "Fits as well: lu + fma; or qr + fma.",
        "Change the port, or keep it and stay exact: --accept gauss-jordan --accept intercept-last",
    ]


def test_every_home_is_said_once_with_what_to_do():
    assert [" ".join(line.split()) for line in describe_explanation(mixed()).splitlines()] == [
        "3 causes are confirmed, in 4 of the 10 cases that differ.",
        "Rounding, which you can keep cases",
        f"gauss-jordan {GAUSS_JORDAN.description} 2",
        f"Fix: {GAUSS_JORDAN.fix}",
        "Conventions, which you can keep",
        "own-shuffle Shuffles with MT. 1",
        "Fix: Use the LCG.",
        "Bugs",
        "last-split Takes the last best split. 1",
        "Fix: Take the first.",
        "Only possible, not confirmed",
        "print-14 Prints 14 digits. 1",
        "Left out when 0 or empty: auc, in 1 case, roc/zero. "
        "Write every key: in Go, drop omitempty.",
        "Not refused: 2 invalid inputs, such as mean/empty. Answer with an error.",
        "Right, given your own shuffle: 1 case, kfold/a.",
        "Not explained: 1 case. Start with: conformance show fixed/tie",
        "To gate this port as it is: conformance adopt ruby -- ./run",
    ]


@pytest.mark.parametrize("name", ["terminal", "junit", "markdown", "html"])
def test_every_format_gives_every_home_and_no_fix_for_a_guess(name):
    report = import_module(f"conformance.reports.{name}").render(result(mixed()))
    for words in ("own-shuffle", LAST_SPLIT.fix, "Only possible", "omitempty", "To gate this"):
        assert words in report
    assert "Right, given your own shuffle" in report
    assert FEW_DIGITS.fix not in report
    assert "values were right" not in report


@pytest.mark.parametrize("form", sorted(set(Form) - {Form.UNSUPPORTED}))
def test_every_finding_about_form_is_said(form):
    found = explanation(confirmed=False, forms=(FormFinding(form, "a", ("a/b",)),))
    assert ", a/b. " in told(found)
    assert ("nil slice" in told(found)) == (form is Form.NULL_FOR_EMPTY)


@pytest.mark.parametrize("other", [LAST_SPLIT, FEW_DIGITS])
def test_only_what_can_be_kept_is_offered_for_acceptance(other):
    words = told(explanation(GAUSS_JORDAN, other))
    assert "Cause, confirmed" in words
    assert words.endswith("To keep what you can keep: --accept gauss-jordan")


def test_an_alternative_is_told_by_what_it_changes():
    found = explanation(GAUSS_JORDAN, INTERCEPT_LAST, alternatives=(("lu", "intercept-last"),))
    assert "Fits as well: lu for gauss-jordan.\n" in told(found)


def test_a_refusal_of_valid_input_is_quoted():
    refused = case("a/b", Status.DIFFER, form=Form.REFUSED, refusal="empty list")
    found = explanation(confirmed=False, forms=(FormFinding(Form.REFUSED, "a", ("a/b",)),))
    words = describe_explanation(port(refused, explanation=found))
    assert words == 'Refused, though valid: 1 case, a/b. It says "empty list".'


def test_a_guess_is_not_offered_for_acceptance_beside_a_confirmed_cause():
    found = explanation(GAUSS_JORDAN)
    found = replace(found, confirmed=False, causes=(*found.causes, Cause(INTERCEPT_LAST, 1)))
    assert told(found).endswith("To keep what you can keep: --accept gauss-jordan")


def test_an_accepted_deviation_that_the_port_lacks_is_named():
    assert "Accepted, but not in this port: kahan-sum." in told(explanation(refuted=("kahan-sum",)))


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


def test_what_is_not_explained_is_counted_and_starts_from_the_smallest_case():
    left = {"unexplained": ("tree/tie", "tree/large"), "notes": ("The folds differ.",)}
    words = told(explanation(GAUSS_JORDAN, confirmed=False, **left))
    assert "Not explained: 2 cases. Start with tree/tie." in words
    assert "The folds differ." in words


def test_a_port_that_only_differs_from_what_was_accepted_is_given_no_cause():
    assert told(explanation()) == "The reference with no deviation reproduces all 243 answers."


def test_nothing_is_said_when_no_cause_was_looked_for():
    assert told(None) == ""
