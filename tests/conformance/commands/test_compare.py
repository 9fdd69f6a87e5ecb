import json
import subprocess
import sys

import pytest


@pytest.fixture
def run(tmp_path):
    def compare(expected, actual, *options, names=("a.json", "b.json"), stdin=b""):
        for name, content in ("a.json", expected), ("b.json", actual):
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        command = [sys.executable, "-m", "conformance", "compare", *names, *options]
        done = subprocess.run(command, cwd=tmp_path, input=stdin, capture_output=True)
        assert b"Traceback" not in done.stderr
        return done.returncode, (done.stdout + done.stderr).decode()

    return compare


def test_a_mismatch_is_one_port_and_one_case_in_every_report(run, tmp_path):
    options = [
        word for name in ("json", "junit", "markdown", "html") for word in (f"--{name}", name)
    ]
    status, shown = run('{"x": [1, 0.3]}', '{"x": [1.0, 0.30000000000000004]}', *options)
    assert status == 1
    [port] = json.loads((tmp_path / "json").read_text())["ports"]
    [case] = port["cases"]
    [mismatch] = case["mismatches"]
    assert (case["status"], mismatch["path"], mismatch["ulps"]) == ("differ", "x[1]", 1)
    for text in shown, *((tmp_path / name).read_text("utf-8") for name in options[1::2]):
        assert "x[1]" in text


@pytest.mark.parametrize(
    ("expected", "actual", "options", "status"),
    [
        ('{"a": 1}\n{"a": 2}\n', '[{"a": 1.0}, {"a": 2e0}]', [], 0),
        ('["木"]', '[\r\n"木"\r\n]'.encode("utf-16"), [], 0),
        ('["木"]'.encode("cp932"), '\ufeff["\\u6728"]', [], 0),
        ("[NaN, 1e999]", '["NaN", Infinity]', [], 0),
        ("[[1, 0]]", "[[true, false]]", [], 1),
        ("[[false]]", "[[0]]", [], 1),
        ("[18446744073709551616]", "[18446744073709551617]", [], 1),
        ("[100]", "[100.00000000000001]", ["--max-ulps", "1"], 0),
        ("[100]", "[100.1]", ["--rtol", "1e-9"], 1),
        ('{"a": 1, "b": 2}', '{"a": 1}', ["--field", "a"], 0),
        ('{"a": 1, "b": 2}', '{"a": 1}', ["--field", "a", "--field", "b"], 1),
    ],
)
def test_the_status_follows_the_comparison_rules(run, expected, actual, options, status):
    assert run(expected, actual, *options)[0] == status


@pytest.mark.parametrize(
    ("content", "options", "words"),
    [
        ("\n", [], "a.json is empty"),
        ("[1,\n 2,]", [], "a.json, line 2, column"),
        ('{"a": 1}\n\n{"a": ', [], "a.json, line 3, column 7, ends in the middle"),
        ('{"a": 1, "a": 1}', [], 'the key "a" twice'),
        ("[" * 100_000, [], "nested deeper"),
        ('{"a": 1}', ["--field", "b"], "a.json has no field b"),
        ("1", ["--atol", "nan"], "atol must be"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_compared_is_refused_even_if_both_files_are_alike(
    run, content, options, words
):
    status, shown = run(content, content, *options)
    assert status == 2
    assert words in shown


def test_one_side_can_be_standard_input(run):
    assert run("[1]", "", names=("a.json", "-"), stdin=b"[1.0]")[0] == 0
    assert run("", "", names=("-", "-"), stdin=b"[1]")[0] == 2


def test_a_guessed_encoding_is_noted_and_can_be_overridden(run):
    status, shown = run('["Amélie"]', '["Amélie"]'.encode("latin-1"))
    assert status == 0
    assert "b.json is not Unicode, and was read as Windows-1252" in shown
    files = '["Привет"]', '["Привет"]'.encode("cp1251")
    assert run(*files)[0] == 1
    assert run(*files, "--encoding", "cp1251") == (0, "b.json: 1 agrees\n")
    assert run(*files, "--encoding", "klingon")[0] == 2


def test_the_format_is_named_and_never_guessed(run):
    status, shown = run("a,b\n1,2\n", "b,a\n2,1\n", names=("a.json", "b.json"))
    assert (status, "is not JSON" in shown) == (2, True)
    assert run("a,b\n1,2\n", "b,a\n2,1\n", "--format", "csv")[0] == 0
    status, shown = run("1", "", names=("a.json", "-"), stdin=b"a,b\n1,2\n")
    assert (status, "give its --format" in shown) == (2, True)


ONE = '[{"id": 1700000000123, "rmse": 0.3, "time": 1}]'
OTHER = '[{"id": 1700000000999, "rmse": 0.30000000000000004, "time": 1}]'


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        ("--rtol 1e-9", 0, "The worst is [0].id: off by 876"),
        ("--rtol 1e-9 --rtol [*].id=0", 1, "[0].id"),
        ("--rtol [*].rmse=1e-9", 1, "[0].id"),
        ("--max-ulps [*].rmse=1 --ignore [*].id", 0, "[0].rmse: 1 ULP"),
        ("--field [*].t*", 0, "Only [*].t* compared"),
        ("--ignore time", 2, 'Did you mean "[*].time"?'),
        ("--atol [*].mae=1", 2, "matches nothing"),
        ("--ignore [*].*", 2, "leaves nothing"),
        ("--field [*].id --ignore [0]", 2, "leaves nothing"),
    ],
)
def test_paths_choose_what_is_compared_and_how_closely(run, options, status, words):
    found, shown = run(ONE, OTHER, *options.split())
    assert found == status
    assert words in shown


def test_patterns_distances_and_nans_are_in_every_report(run, tmp_path):
    names = ("json", "junit", "markdown", "html")
    options = ["--format", "text", "--max-ulps", "1", *(f"--{name}={name}" for name in names)]
    _, shown = run("0 0.3\n0 NaN\n1 2", "1 0.30000000000000004\n1 nan\n0 2", *options)
    for text in shown, *((tmp_path / name).read_text("utf-8") for name in names):
        for words in "the same groups, relabelled", "line 1, column 3", "1 value is NaN on both":
            assert words in text
    [case] = json.loads((tmp_path / "json").read_text())["ports"][0]["cases"]
    assert (case["nans"], case["tolerated"]["worst"]["ulps"]) == (1, 1)
    assert [(each["kind"], each["values"]) for each in case["patterns"]] == [("relabelled", 3)]
    assert (case["mismatches"][2]["line"], case["mismatches"][2]["column"]) == (3, 1)


def test_a_table_takes_the_letter_case_of_the_names_that_it_is_compared_with(run, tmp_path):
    (tmp_path / "t.csv").write_text("RMSE\n0.5\n")
    for names in ("a.json", "t.csv"), ("t.csv", "a.json"):
        status, shown = run('[{"rmse": 0.5}]', "", names=names)
        assert (status, '"RMSE" as "rmse"' in shown) == (0, True)
        assert run('[{"rmse": 0.25}]', "", names=names)[0] == 1


@pytest.mark.parametrize(
    ("expected", "actual", "status"),
    [
        ("total 1,234.5", "total 2,234.5", 1),
        ("-1,234,567", "-1,235,567", 1),
        ("12,34,567", "12,35,567", 1),
        ("1'234.5", "2'234.5", 1),
        ("1\u202f234", "2\u202f234", 1),
        ("1.234,5", "1.235,5", 1),
        ("total 1,234.5", "total 1,235.4", 0),
        ("1,234 and 7", "1,234 and 8", 0),
        ("[1,234.5]", "[2, 234.5]", 0),
        ("[1,23,4567]", "[2,24,4567]", 0),
        ("[1.234,5.678]", "[1.235,5.679]", 0),
    ],
)
def test_atol_passes_no_difference_of_a_thousand_in_grouped_digits(run, expected, actual, status):
    code, shown = run(expected, actual, "--format", "text", "--atol", "1")
    assert (code, "may be thousands" in shown) == (status, bool(status))


def test_rtol_applies_to_grouped_digits_as_it_is_no_looser_there(run):
    assert run("100,000", "101,000", "--format", "text", "--rtol", "0.02", "--atol", "1")[0] == 0
