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
