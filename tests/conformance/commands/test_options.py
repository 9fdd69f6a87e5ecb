import json
import subprocess
import sys
import time
from pathlib import Path

import pytest

from conformance.reports import FORMATS
from tests.conformance.project import CONFORMANCE, PORT, conformance

CHECK = ["check", "--fixtures", "cases", "results.jsonl"]
REPORTS = [f"--{name}=report.{name}" for name in FORMATS]


def assert_no_report_passes():
    assert json.loads(Path("report.json").read_bytes())["ok"] is False
    for name in "junit", "markdown", "html":
        assert "could not be checked" in Path(f"report.{name}").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("words", "file"),
    [
        (["compare", "results.jsonl", "results.jsonl"], "results.jsonl"),
        (["check", "results.jsonl", "--fixtures", "cases/core/add.yaml"], "cases/core/add.yaml"),
        ([*CHECK, "--html", "port.py"], "port.py"),
        (["check"], "results.jsonl"),
    ],
)
def test_no_report_is_written_over_an_input_or_another_report(project, words, file):
    before = Path(file).read_bytes()
    assert conformance(*words, "--json", file).exit_code == 2
    assert Path(file).read_bytes() == before


def test_a_dash_does_not_name_a_report(project):
    assert (conformance(*CHECK, "--json", "-").exit_code, Path("-").exists()) == (2, False)


@pytest.mark.parametrize(
    "words",
    [
        [*CHECK, *REPORTS, "--only", "nothing"],
        [*CHECK, *REPORTS, "--rtol", "-1"],
        [*CHECK, *REPORTS, "--reference"],
        [*CHECK, "--rtol", "tiny", *REPORTS],
        [*CHECK, "--no-such-option", *(word for each in REPORTS for word in each.split("="))],
        [*CHECK, *REPORTS, "--only"],
        [*CHECK, *REPORTS, "--"],
        ["compare", *REPORTS],
        ["fuzz", "--seconds=0", *REPORTS],
        ["shrink", *REPORTS],
        ["chek", *REPORTS],
    ],
)
def test_an_earlier_pass_does_not_stand_for_a_check_that_could_not_be_made(project, words):
    assert conformance(*CHECK, *REPORTS).exit_code == 0
    assert conformance(*words).exit_code == 2
    assert_no_report_passes()


@pytest.mark.parametrize("words", [["check"], ["fuzz", "--only=mean"], ["shrink", "mean/tenths"]])
def test_an_earlier_pass_does_not_outlive_a_run_that_is_killed(project, words):
    assert conformance(*CHECK, *REPORTS).exit_code == 0
    port = "import sys, time; open('started', 'w'); sys.stdin.read(); time.sleep(5)"
    run = subprocess.Popen([*CONFORMANCE, *words, *REPORTS, "--", sys.executable, "-c", port])
    while not Path("started").exists() and run.poll() is None:
        time.sleep(0.02)
    run.kill()
    assert run.wait() not in (0, 2)
    assert_no_report_passes()


@pytest.mark.parametrize(
    "words",
    [
        [*CHECK, "--json", "report.json", "--help"],
        ["compare", "report.json", "./report.json", "--json", "report.json"],
        ["check", "--fixtures", "cases", "--", *PORT, "--json", "report.json"],
    ],
)
def test_an_earlier_report_stays_if_it_is_not_this_runs_to_write(project, words):
    conformance(*CHECK, "--json", "report.json")
    before = Path("report.json").read_bytes()
    conformance(*words)
    assert Path("report.json").read_bytes() == before


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize(
    "text",
    [
        "print('my port')\n",
        '{"format": 1, "cases": []}',
        '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites>\n  <testsuite name="pytest">',
        "## Conformance: my notes\n",
        '<!doctype html>\n<html lang="en">\n<title>My page</title>',
    ],
)
def test_no_report_replaces_a_file_of_the_users(project, name, text):
    Path("mine").write_text(text)
    Path("link").symlink_to("mine")
    for path in "mine", "link":
        outcome = conformance("check", "--fixtures=cases", f"--{name}", path, "--", *PORT)
        assert (outcome.exit_code, "not an earlier report" in outcome.output) == (2, True)
    assert (Path("mine").read_text(), Path("launches").exists()) == (text, False)


def test_no_report_replaces_a_file_that_appears_during_the_run(project):
    port = "open('out.json', 'w').write('mine'); exec(open('port.py').read())"
    words = ["check", "--fixtures=cases", "--json=out.json", "--", sys.executable, "-c", port]
    assert (conformance(*words).exit_code, Path("out.json").read_text()) == (2, "mine")


@pytest.mark.parametrize("name", FORMATS)
def test_a_report_replaces_an_empty_file_or_any_earlier_report_unless_read_only(project, name):
    Path("report").touch()
    assert conformance(*CHECK, f"--{name}=report").exit_code == 0
    assert conformance(*CHECK, f"--{name}=report", "--only=nothing").exit_code == 2
    assert conformance(*CHECK, "--json=report").exit_code == 0
    Path("report").chmod(0o444)
    outcome = conformance(*CHECK, f"--{name}=report")
    assert (outcome.exit_code, "read-only" in outcome.output) == (2, True)


def test_markdown_is_added_to_the_job_summary(project, monkeypatch):
    summary = project.folder / "summary"
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary))
    assert conformance(*CHECK, "--markdown", "summary").exit_code == 0
    with summary.open("a") as file:
        file.write("Built in 3 s")
    before = summary.read_bytes()
    assert conformance(*CHECK, "--markdown", summary).exit_code == 0
    assert summary.read_bytes() == before + b"\n\n" + before.removesuffix(b"Built in 3 s")


@pytest.mark.skipif(not Path("/dev/stdout").exists(), reason="needs /dev/stdout")
def test_a_report_on_standard_output_adds_to_the_file_behind_it(project):
    Path("log").write_text("earlier\n")
    with Path("log").open("a") as log:
        subprocess.run([*CONFORMANCE, *CHECK, "--json", "/dev/stdout"], stdout=log, check=True)
    earlier, summary, *report = Path("log").read_text().splitlines()
    assert (earlier, summary) == ("earlier", "results: 5 agree")
    assert json.loads("".join(report))["ok"] is True


def test_a_link_to_itself_gives_a_message(project):
    Path("loop").symlink_to("loop")
    outcome = conformance("check", "--fixtures", "cases", "loop", "--json", "report.json")
    assert (outcome.exit_code, "Can't read loop" in outcome.output) == (2, True)


@pytest.mark.parametrize("option", ["--config", "--fixtures"])
def test_a_second_source_of_cases_does_not_silently_replace_the_first(project, option):
    outcome = project.run(option, "one", option, "other")
    assert (outcome.exit_code, "give only one" in outcome.text) == (2, True)
