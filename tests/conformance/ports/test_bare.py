import json

import pytest

import conformance as package
from conformance import fixtures
from conformance.suite.answering import replayed
from conformance.suite.loading import built_in
from reference.synthetic import cinema_csv, survived_csv
from tests.conformance.project import conformance, words_of

REPORT = "report/small-tables"


def output(name, *deviations):
    [case] = fixtures.load(only=[name])
    return replayed(built_in(), case, deviations).value


@pytest.fixture
def check(tmp_path):
    def run(content, *options):
        path = tmp_path / "out.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        outcome = conformance("check", path, *options)
        return outcome.exit_code, words_of(outcome.output)

    return run


@pytest.fixture(scope="module")
def lines():
    return output(REPORT)["text"].splitlines(keepends=True)


def test_a_report_agrees_however_it_was_saved(check, lines):
    text = "".join(lines)
    for saved in text.rstrip(), text.replace("\n", "\r\n").encode("utf-16"), text.encode("cp932"):
        assert check(saved, "--as", REPORT)[0] == 0
    assert check(json.dumps({"text": text}), "--as", REPORT) == (0, "out: 1 agrees")


def test_a_report_may_lack_its_last_two_lines_and_no_others(check, lines):
    status, shown = check("".join(lines[:-2]), "--as", REPORT)
    assert (status, "The last 2 lines are not there" in shown) == (0, True)
    for kept in lines[:-1], lines[:-3], lines[2:], lines[:6] + lines[8:], lines[1:-1]:
        status, shown = check("".join(kept), "--as", REPORT, "--no-explain")
        assert (status, "allowed" in shown) == (1, False)


def test_the_cause_of_a_short_report_is_named_and_its_lines_are_no_finding(check):
    text = output("report/full-tables", "blanks-as-zero")["text"]
    status, shown = check("".join(text.splitlines(True)[:-2]), "--as", "report/full-tables")
    assert (status, "blanks-as-zero" in shown, "lines missing" in shown) == (1, True, False)


def test_bare_json_has_its_cause_named_and_can_accept_it(check, tmp_path):
    printed = json.dumps(output("evaluate/cinema", "intercept-last"), indent=2)
    status, shown = check(printed, "--as", "evaluate/cinema")
    assert (status, "intercept-last" in shown) == (1, True)
    results = tmp_path / "out.txt"
    assert package.check(results=results, as_case="evaluate/cinema", accept="intercept-last")


def test_bare_output_without_its_case_gets_the_advice(check, lines):
    for content, name in ("".join(lines), REPORT), (json.dumps(output("roc/ties")), "roc/"):
        status, shown = check(content)
        assert (status, f"--as {name}" in shown, "missing" in shown) == (2, True, False)


@pytest.mark.parametrize(
    ("content", "options", "words"),
    [
        ("{}", ["--as", "mean/tenth"], 'Did you mean "mean/tenths"'),
        ("{}", ["--as", "mean/*"], "there is no case"),
        ("{}", ["--as", "mean/tenths", "--only", "roc/*"], "Leave out --only"),
        ("\n", ["--as", REPORT], "is empty"),
        ('{"id": "mean/tenths", "output": {}}', ["--as", "mean/tenths"], "without --as"),
    ],
)
def test_what_is_not_one_output_of_one_case_is_refused(check, content, options, words):
    status, shown = check(content, *options)
    assert status == 2
    assert words in shown


def test_the_report_of_ones_own_tables_is_a_case(check, tmp_path):
    (tmp_path / "Survived.csv").write_text(survived_csv(18, blanks=3, seed=20))
    (tmp_path / "cinema.csv").write_text(cinema_csv(12))
    conformance("generate", "--data", tmp_path, "--out", tmp_path / "own")
    options = "--as", "report/tables", "--fixtures", tmp_path / "own"
    assert check(output(REPORT)["text"], *options) == (0, "out: 1 agrees")


def test_a_case_that_must_be_refused_has_no_bare_output(check):
    status, shown = check('{"error": "no values"}', "--as", "mean/empty")
    assert (status, "a bare output can't say" in shown) == (2, True)
