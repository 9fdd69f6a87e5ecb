import json
import shlex

import pytest

from conformance import fixtures
from conformance.reports import FORMATS
from tests.conformance.project import CASES, PORT, conformance

ONE_ULP_OFF = {"add/tenths": {"output": {"sum": 0.3, "count": 2}}}


def test_right_answers_pass_from_a_file_a_pipe_and_a_live_port(project):
    piped = conformance("check", "--fixtures", "cases", "-", stdin=project.results.read_text())
    assert (piped.exit_code, "5 agree" in piped.output) == (0, True)
    for outcome in project.check(), project.run("--fixtures", "cases", "--", *PORT):
        assert outcome.exit_code == 0
        assert list(outcome.statuses.values()) == ["agree"] * 5


def test_the_last_digit_fails_and_is_shown(project):
    project.answer(ONE_ULP_OFF)
    outcome = project.check()
    assert outcome.exit_code == 1
    assert "expected 0.30000000000000004 actual 0.3 1 ULP" in outcome.text
    assert outcome.ports[0]["earliest"] == [{"op": "add", "used_by": []}]


@pytest.mark.parametrize("option", ["--max-ulps=1", "--rtol=1e-15", "--atol=1e-16"])
def test_a_tolerance_passes_under_its_own_status(project, option):
    project.answer(ONE_ULP_OFF)
    outcome = project.check(option)
    assert (outcome.exit_code, outcome.statuses["add/tenths"]) == (0, "within_tolerance")


def test_no_tolerance_touches_a_count(project):
    project.answer({"add/one": {"output": {"sum": 1.0, "count": 2}}})
    assert project.check("--atol=5").statuses["add/one"] == "differ"


@pytest.mark.parametrize(
    "answer",
    [
        {"output": None},
        {"output": {}},
        {"output": []},
        {"output": {"sum": 1.0}},
        {"output": {"sum": 1.0, "count": 1, "more": 0}},
        {"output": {"Sum": 1.0, "count": 1}},
        {"output": {"sum": "1.0", "count": 1}},
        {"output": {"sum": True, "count": 1}},
        {"output": {"sum": 1.0, "count": True}},
        {"output": {"sum": [1.0], "count": 1}},
        {"output": {"sum": None, "count": 1}},
        {"output": {"sum": float("nan"), "count": 1}},
        {"output": {"sum": 10**400, "count": 1}},
        {"output": json.dumps({"sum": 1.0, "count": 1})},
        {"outptu": {"sum": 1.0, "count": 1}},
        {"output": {"sum": 1.0, "count": 1}, "error": "both"},
        {"error": "no"},
        {"unsupported": True},
        {"unsupported": False},
        None,
    ],
    ids=lambda answer: str(answer)[:60],
)
@pytest.mark.parametrize("options", [(), ("--atol=1e300",)])
def test_no_empty_misspelt_or_mistyped_answer_passes(project, answer, options):
    project.answer({"add/one": answer})
    outcome = project.check(*options)
    assert outcome.exit_code == 1
    assert [key for key, status in outcome.statuses.items() if status != "agree"] == ["add/one"]


@pytest.mark.parametrize(
    "answer", [{"output": None}, {"output": {}}, {"error": None}, {"eror": ""}]
)
def test_only_a_refusal_passes_where_one_is_due(project, answer):
    project.answer({"add/empty": answer})
    assert project.check().statuses["add/empty"] == "differ"


@pytest.mark.parametrize("as_array", [False, True])
def test_no_truncated_results_file_passes(project, as_array):
    whole = project.results.read_text().strip()
    whole = f"[{whole.replace(chr(10), ',')}]" if as_array else whole
    for length in [*range(0, len(whole), 7), len(whole) - 1]:
        project.results.write_text(whole[:length])
        assert project.check().exit_code in (1, 2), whole[:length]
    project.results.write_text(whole)
    assert project.check().exit_code == 0


@pytest.mark.parametrize(
    "junk",
    [None, {}, [], "0.2", {"mean": None}, {"mean": [True]}, {"mean": 10**400}],
    ids=lambda junk: str(junk)[:20],
)
def test_junk_for_shipped_cases_fails_through_the_explanation_and_every_report(project, junk):
    cases = fixtures.load(only=["mean/*", "solve/*"])
    lines = [json.dumps({"id": case.id, "output": junk}) for case in cases]
    reports = [f"--{name}=report.{name}" for name in FORMATS]
    outcome = conformance(
        "check", "-", "--only=mean/*", "--only=solve/*", *reports, stdin="\n".join(lines)
    )
    assert (outcome.exit_code, f"{len(cases)} differ" in outcome.output) == (1, True)


def test_a_repeated_answer_fails_even_if_both_are_right(project):
    lines = project.results.read_text().splitlines(keepends=True)
    project.results.write_text("".join([*lines, lines[0]]))
    outcome = project.check()
    assert (outcome.exit_code, outcome.statuses["add/tenths"]) == (1, "differ")


def test_a_missing_case_points_to_the_nearest_stray_answer(project):
    project.answer({"add/tenths": None, "add/tenth": {"output": CASES[0].expected}})
    outcome = project.check()
    assert outcome.statuses["add/tenths"] == "missing"
    assert 'Line 5 answers "add/tenth": is that it?' in outcome.text
    assert "1 answer was not asked for" in outcome.text


def test_a_field_narrows_the_comparison_and_leaves_out_cases_without_it(project):
    project.answer({"add/one": {"output": {"sum": 1}}, "greet/japanese": None})
    outcome = project.check("--field", "sum")
    assert (outcome.exit_code, list(outcome.statuses)) == (0, ["add/tenths", "add/one"])
    assert "Left out: 3 cases without it" in outcome.text
    project.answer({"add/one": {"output": {"count": 1}}})
    assert project.check("--field", "sum").exit_code == 1


def test_batch_size_splits_the_cases_between_launches(project):
    outcome = project.run("--fixtures", "cases", "--batch-size=2", "--jobs=2", "--", *PORT)
    assert outcome.exit_code == 0
    assert sorted(map(len, project.launches())) == [1, 2, 2]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "conformance check -- COMMAND"),
        (["absent.json"], "absent.json"),
        (["--", "./no-such-port"], "no-such-port"),
        (["--"], "after --"),
        (["node", "port.js"], "goes after --"),
        (["results.jsonl", "--reference"], "one way only"),
        (["results.jsonl", "--port", "mine"], "one way only"),
        (["results.jsonl", "--only", "add"], 'Did you mean "add/*"?'),
        (["results.jsonl", "--only", "add/*", "--only", "zzz"], '"zzz" matches no case'),
        (["results.jsonl", "--profile", "cor"], "Choose from core, extra or all"),
        (["results.jsonl", "--field", "summ"], 'Did you mean "sum"?'),
        (["results.jsonl", "--rtol", "nan"], "rtol must be"),
        (["results.jsonl", "--update-known"], "--known FILE"),
        (["results.jsonl", "--json", "./results.jsonl"], "would write over"),
        (["--timeout", "0", "--", *PORT], "--timeout must be"),
    ],
)
def test_a_check_that_cannot_be_made_says_why(project, words, message):
    outcome = project.run("--fixtures", "cases", *words)
    assert outcome.exit_code == 2
    assert message in outcome.text


def test_export_prints_requests_without_expected_values(project):
    outcome = conformance("export", "--fixtures", "cases", "--profile", "core")
    assert outcome.stdout.isascii()
    requests = [json.loads(line) for line in outcome.stdout.splitlines()]
    assert requests == [{"id": case.id, "op": case.op, "input": case.input} for case in CASES]


def test_the_printed_show_command_finds_a_case_of_the_users_fixtures(project):
    project.folder.joinpath("cases").rename("my cases")
    project.results.write_text("")
    last = project.run("--fixtures", "my cases", "results.jsonl").output.splitlines()[-1]
    shown = conformance(*shlex.split(last.partition(", or conformance ")[2]))
    assert (shown.exit_code, '- id: "add/one"' in shown.output) == (0, True)


def test_a_failing_matrix_lists_operations_in_the_order_of_use(project):
    project.results.write_text("")
    ports = (f'[port.{name}]\nresults = "results.jsonl"\n' for name in "ab")
    project.folder.joinpath("conformance.toml").write_text("".join(ports))
    rows = project.run("--only=linear/*", "--only=solve/*").output.splitlines()[-4:-1]
    assert [row.split()[0] for row in rows] == ["solve", "linear", "verdict"]
