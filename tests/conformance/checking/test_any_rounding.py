import json
import math

import pytest

from conformance.fixtures import Selection, select
from tests.conformance.project import conformance, words_of

CASES = {case.id: case for case in select(Selection(), ("core",)).cases}
TENTHS = CASES["mean/tenths"].expected["mean"]


@pytest.fixture
def check(project):
    def run(answers, *words):
        lines = [json.dumps({"id": name, "output": output}) for name, output in answers.items()]
        project.results.write_text("\n".join(lines))
        only = [word for name in answers for word in ("--only", name)]
        return project.run("results.jsonl", *only, *words)

    return run


@pytest.mark.parametrize(
    ("accepted", "status"),
    [
        ("any-rounding", "within_tolerance"),
        ("any-rounding@mean", "within_tolerance"),
        ("any-rounding@solve", "differ"),
    ],
)
def test_a_value_within_its_bound_passes(check, accepted, status):
    outcome = check({"mean/tenths": {"mean": 0.2}}, "--accept", accepted)
    assert outcome.statuses == {"mean/tenths": status}
    assert outcome.ports[0]["accepted"] == [accepted]


def test_one_beyond_it_is_told_how_far(check):
    outcome = check({"mean/tenths": {"mean": TENTHS + 1e-12}}, "--accept", "any-rounding")
    assert outcome.exit_code == 1
    assert 100 < outcome.ports[0]["cases"][0]["mismatches"][0]["too_far"] < 1000
    assert "times too far for rounding" in outcome.text


def test_a_value_that_never_rounded_must_match(check):
    answers = {"mean/one": {"mean": math.nextafter(0.1, 1)}}
    assert check(answers, "--accept", "any-rounding").exit_code == 1


def test_a_case_without_a_bound_must_match(check):
    outcome = check(
        {"solve/smallest-pivot": {"solution": [math.nextafter(1e12, 0)]}},
        "--accept",
        "any-rounding",
    )
    assert outcome.exit_code == 1
    assert "no rounding bound, so it must match: rounding alone can turn a choice" in outcome.text


def test_cases_of_order_alone_are_left_out_and_counted(check):
    answers = {"mean/cancellation": {"mean": 1 / 3}, "mean/tenths": {"mean": TENTHS}}
    assert check(answers).exit_code == 1
    outcome = check(answers, "--accept", "any-rounding")
    assert (outcome.exit_code, outcome.ports[0]["left_out"]) == (0, ["mean/cancellation"])
    assert "leaves out 1 case that tests order alone" in outcome.text
    assert "not asked for" not in outcome.text


def test_leaving_out_every_case_is_an_error(check):
    outcome = check({"mean/cancellation": {"mean": 0.0}}, "--accept", "any-rounding")
    assert (outcome.exit_code, "Select more cases" in outcome.text) == (2, True)


def test_an_unknown_operation_is_an_error(check):
    outcome = check({"mean/tenths": {"mean": 0.2}}, "--accept", "any-rounding@meen")
    assert (outcome.exit_code, 'Did you mean "mean"' in outcome.text) == (2, True)


def test_cases_that_the_reference_does_not_answer_have_no_bound(project):
    outcome = project.check("--accept", "any-rounding")
    assert outcome.exit_code == 2
    assert "any-rounding can't be accepted for" in outcome.text


def test_a_known_failure_may_move_by_rounding_and_no_further(check):
    expected = CASES["linear/three-features"].expected
    options = "--accept", "any-rounding", "--known", "known.yaml"

    def scaled(factor):
        predictions = [factor * each for each in expected["predictions"]]
        return {"linear/three-features": expected | {"predictions": predictions}}

    assert check(scaled(1.001), *options, "--update-known").exit_code == 0
    assert check(scaled(1.001 + 1e-15), *options).exit_code == 0
    assert check(scaled(1.001 + 1e-10), *options).exit_code == 1


@pytest.mark.parametrize(("mean", "nearer"), [(0.2, "actual"), (0.2000000000000001, "expected")])
def test_a_mismatch_says_which_side_is_nearer_the_exact_answer(project, mean, nearer):
    project.results.write_text(json.dumps({"id": "mean/tenths", "output": {"mean": mean}}))
    outcome = conformance("check", "results.jsonl", "--only", "mean/tenths", "--json", "out.json")
    [port] = json.loads((project.folder / "out.json").read_text())["ports"]
    assert port["cases"][0]["mismatches"][0]["nearer"] == nearer
    assert ("The port is nearer" in words_of(outcome.output)) == (nearer == "actual")
