import json
import subprocess
from pathlib import Path

import pytest

from conformance.reports import FORMATS
from tests.conformance.project import CONFORMANCE, conformance

CHECK = ["check", "--fixtures", "cases", "results.jsonl"]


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


@pytest.mark.parametrize("mistake", [["--only", "nothing"], ["--rtol", "-1"], ["--reference"]])
def test_an_earlier_pass_does_not_stand_for_a_check_that_could_not_be_made(project, mistake):
    reports = [f"--{name}=report.{name}" for name in FORMATS]
    assert conformance(*CHECK, *reports).exit_code == 0
    assert conformance(*CHECK, *reports, *mistake).exit_code == 2
    assert json.loads(Path("report.json").read_bytes())["ok"] is False
    for name in "junit", "markdown", "html":
        assert "could not be checked" in Path(f"report.{name}").read_text(encoding="utf-8")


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
