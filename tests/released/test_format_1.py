"""Version 0.1.0 wrote or read the files in format-1/. Never edit or regenerate them.

generated/ has four of the files of `generate`, and generated.txt lists them all.
"""

import json
import math
import os
import shutil
import sys
from pathlib import Path

import pytest
import yaml

from conformance import ConformanceError, fixtures
from tests.conformance.project import conformance

STORED = Path(__file__).with_name("format-1")
FIXTURES = [
    *(path.relative_to(STORED).as_posix() for path in sorted(STORED.glob("generated/*/*"))),
    "from-tables",
    "found",
]
REPORTS = {"json": "json", "junit": "xml", "markdown": "md", "html": "html"}


@pytest.fixture(autouse=True)
def _in_a_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(STORED, tmp_path / "copy"))
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)


def verdicts(report):
    ports = json.loads(Path(report).read_bytes())["ports"]
    return {(port["name"], c["id"]): c["status"] for port in ports for c in port["cases"]}


def lacks_a_key(new, old):
    if isinstance(old, dict):
        return any(key not in new or lacks_a_key(new[key], old[key]) for key in old)
    return isinstance(old, list) and any(map(lacks_a_key, new, old))


@pytest.mark.parametrize("name", [*FIXTURES, "recorded"])
def test_fixtures_open_with_all_that_pyyaml_finds_in_them(name):
    paths = sorted(Path(name).rglob("*.yaml")) or [Path(name)]
    theirs = [
        {"why": "", "expected": None, "refuses": None, "profile": file["profile"]}
        | case
        | {"input": file.get("shared", {}) | case["input"]}
        for file in (yaml.safe_load(path.read_bytes()) for path in paths)
        for case in file["cases"]
    ]
    cases = fixtures.load(Path(name))
    ours = [{key: getattr(case, key) for key in theirs[0]} for case in cases]
    assert repr(ours) == repr(theirs)


@pytest.mark.parametrize("name", FIXTURES)
def test_the_reference_still_passes_them(name):
    outcome = conformance("check", "--reference", "--fixtures", name)
    assert (outcome.exit_code, "edited" in outcome.output) == (0, False), outcome.output


def test_the_configuration_results_and_known_failures_give_the_same_verdicts():
    assert conformance("check", "--json", "new.json").exit_code == 0
    assert verdicts("new.json") == verdicts("reports/report.json")
    new, old = (json.loads(Path(n).read_bytes()) for n in ("new.json", "reports/report.json"))
    assert not lacks_a_key(new, old)


@pytest.mark.parametrize("year", [0, 29], ids=["listed", "in the digest"])
@pytest.mark.parametrize(
    ("port", "move", "status"),
    [
        ("exact", lambda x: math.nextafter(x, 0), "differ"),
        ("tolerant", lambda x: x * (1 + 0.9e-9), "known_failure"),
        ("tolerant", lambda x: x * (1 - 0.9e-9), "known_failure"),
        ("tolerant", lambda x: x * (1 + 5e-9), "differ"),
    ],
)
def test_known_failures_hold_a_port_as_tightly_as_before(port, move, status, year):
    answers = [json.loads(line) for line in Path("wrong.jsonl").read_text().splitlines()]
    balances = answers[1]["output"]["balances"]
    balances[year] = move(balances[year])
    Path("wrong.jsonl").write_text("\n".join(map(json.dumps, answers)))
    conformance("check", "--port", port, "--no-explain", "--json", "new.json")
    assert verdicts("new.json")[port, "grow/usual"] == status


def test_an_update_finds_nothing_to_change():
    assert conformance("check", "--port=exact", "--port=tolerant", "--update-known").exit_code == 0
    for path in Path("known-failures").iterdir():
        assert path.read_bytes() == (STORED / path).read_bytes()


def test_recording_again_replaces_the_recorded_file_with_the_same_cases():
    before = fixtures.load(Path("recorded"))
    replay = [sys.executable, "-c", "print(open('right.jsonl').read())"]
    assert conformance("record", "growth.yaml", "--out", "recorded", "--", *replay).exit_code == 0
    assert fixtures.load(Path("recorded")) == before


@pytest.mark.parametrize(("option", "suffix"), REPORTS.items())
def test_a_new_report_replaces_the_old(option, suffix):
    path = Path(f"reports/report.{suffix}")
    assert conformance("check", "--port", "right", f"--{option}", path).exit_code == 0
    assert path.read_bytes() != (STORED / path).read_bytes()


def test_a_folder_of_tables_is_refused_without_any_one_of_its_files():
    for path in sorted(Path("from-tables/core").iterdir()):
        path.rename("aside")
        with pytest.raises(ConformanceError, match=f"lacks core/{path.name}"):
            fixtures.load(Path("from-tables"))
        Path("aside").rename(path)


def test_a_generated_folder_needs_exactly_the_files_that_it_was_given():
    paths = [Path("generated", name) for name in Path("generated.txt").read_text().split()]
    stand_ins = [path for path in paths if not path.exists()]
    for path in stand_ins:
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"- {{id: '{path}', op: x, expected: 1}}")
    assert len(fixtures.index(Path("generated"))) == len(paths)
    for path in stand_ins:
        path.rename("aside")
        with pytest.raises(ConformanceError, match=f"lacks {path.parent.name}/{path.name}"):
            fixtures.index(Path("generated"))
        Path("aside").rename(path)
