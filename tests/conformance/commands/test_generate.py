import subprocess
import sys
from dataclasses import replace

import pytest

from conformance import fixtures
from conformance.fixtures import generation
from conformance.fixtures.case import FixtureFile
from conformance.suite import Suite, loading
from reference import SUITE
from tests.checkout import ROOT
from tests.conformance.project import CASES, conformance

ADD = FixtureFile("core", "add", CASES[:3])
GREET = FixtureFile("core", "greet", CASES[3:])


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    """A small stand-in for the shipped fixtures, and for the reference that makes them."""
    monkeypatch.chdir(tmp_path)
    suite = replace(SUITE, fixtures=tmp_path / "shipped")
    monkeypatch.setattr(loading, "built_in", lambda: suite)
    monkeypatch.setattr(Suite, "examples", lambda _: None)
    made = generation.fixture_files
    monkeypatch.setattr(
        generation,
        "fixture_files",
        lambda s, examples: made(s, examples) if examples else [ADD, GREET],
    )
    assert conformance("generate").output == "2 fixture files: 2 written, 0 removed.\n"
    return tmp_path / "shipped"


@pytest.fixture
def tables(tmp_path):
    folder = tmp_path / "tables"
    folder.mkdir()
    for case in fixtures.load(only=["evaluate/survived", "evaluate/cinema"]):
        name = {"survived": "Survived.csv", "cinema": "cinema.csv"}[case.input["dataset"]]
        (folder / name).write_text("".join(case.input["csv"].splitlines(keepends=True)[:41]))
    return folder


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_shipped_fixtures_are_what_the_script_generates():
    script = [sys.executable, ROOT / "scripts/regenerate_fixtures.py", "--check"]
    done = subprocess.run(script, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "up to date" in done.stdout


def test_check_shows_the_case_and_lines_that_are_stale_and_writes_nothing(shipped):
    path = shipped / "core/add.yaml"
    path.write_text(path.read_text().replace("0.30000000000000004", "0.3"))
    (shipped / "core/greet.yaml").unlink()
    before = contents(shipped)
    outcome = conformance("generate", "--check")
    assert outcome.exit_code == 1
    assert outcome.output.replace(str(shipped), "").replace("\\", "/").splitlines() == [
        '/core/add.yaml differs from line 9, in "add/tenths" (- stored, + generated):',
        '  -   expected: {"sum": 0.3, "count": 2}',
        '  +   expected: {"sum": 0.30000000000000004, "count": 2}',
        "/core/greet.yaml is missing.",
        "Stale: 2 of 2 fixture files. Run: conformance generate",
    ]
    assert contents(shipped) == before
    conformance("generate")
    assert conformance("generate", "--check").exit_code == 0


def test_it_removes_only_files_that_it_wrote(shipped, monkeypatch):
    (shipped / "core/mine.yaml").write_text("cases: []")
    (shipped / "core/binary.yaml").write_bytes(bytes(range(256)))
    (shipped / "core/edited.yaml").write_text(fixtures.render(ADD).replace("add/", "own/"))
    fixtures.save([replace(ADD, name="recorded")], shipped, "record")
    fixtures.save([ADD], shipped / "other/project", "generate")
    before = contents(shipped)
    monkeypatch.setattr(generation, "fixture_files", lambda *_: [ADD])
    assert "greet.yaml is no longer generated" in conformance("generate", "--check").output
    assert "1 written, 1 removed" in conformance("generate").output
    del before[shipped / "core/greet.yaml"]
    relinked = {shipped / "core/add.yaml": b""}
    assert contents(shipped) | relinked == before | relinked


def test_it_changes_nothing_if_a_file_of_the_users_is_in_the_way(shipped):
    (shipped / "core/add.yaml").unlink()
    (shipped / "core/greet.yaml").write_text("mine")
    outcome = conformance("generate")
    assert (outcome.exit_code, "greet.yaml was not written by" in outcome.output) == (2, True)
    assert contents(shipped) == {shipped / "core/greet.yaml": b"mine"}


def test_a_users_tables_give_cases_that_the_reference_passes(tables, tmp_path, monkeypatch):
    assert conformance("generate", "--data", tables, "--out", tmp_path / "a").exit_code == 0
    assert conformance("check", "--reference", "--fixtures", tmp_path / "a").exit_code == 0
    (case,) = fixtures.load(tmp_path / "a", only=["evaluate/cinema"])
    assert [len(fold["test"]) for fold in case.expected["folds"]] == [8] * 5
    monkeypatch.setenv("ML_DATA_DIR", str(tables))
    assert "ML_DATA_DIR" in conformance("generate", "--out", tmp_path / "b").output
    assert fixtures.load(tmp_path / "b") == fixtures.load(tmp_path / "a")


def test_a_users_tables_never_reach_the_shipped_fixtures(shipped, tables, monkeypatch):
    before = contents(shipped)
    (shipped.parent / "link").symlink_to(shipped)
    for out in [], ["--out", "shipped"], ["--out", "shipped/own"], ["--out", "link"]:
        assert conformance("generate", "--data", tables, *out).exit_code == 2
    monkeypatch.setenv("ML_DATA_DIR", str(tables))
    for out in [], ["--check"], ["--out", "shipped"]:
        assert conformance("generate", *out).exit_code == 0
    assert contents(shipped) == before


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text + "- {op: add, id: mine/own, expected: 1}\n",
        lambda text: text.replace("cases:\n", "cases:\n- id: mine/own\n  op: add\n"),
        lambda text: text.replace("cases:\n", "cases:\n- id: 'mine/own'\n  op: [\n"),
    ],
    ids=["at the end", "unfinished", "not YAML"],
)
def test_it_never_drops_a_case_that_was_added_by_hand(shipped, edit):
    path = shipped / "core/greet.yaml"
    path.write_text(edit(path.read_text(encoding="utf-8")), encoding="utf-8")
    (shipped / "core/add.yaml").unlink()
    before = contents(shipped)
    outcome = conformance("generate")
    assert (outcome.exit_code, '"mine/own" would be lost' in outcome.output) == (2, True)
    assert contents(shipped) == before


def test_it_mends_a_file_that_is_cut_short(shipped):
    before = contents(shipped)
    path = shipped / "core/add.yaml"
    for length in range(60, len(before[path]), 7):
        path.write_bytes(before[path][:length])
        assert conformance("generate").exit_code == 0
        assert contents(shipped) == before


def test_it_changes_nothing_if_a_stale_file_is_read_only(shipped):
    (shipped / "core/add.yaml").unlink()
    with (shipped / "core/greet.yaml").open("a") as file:
        file.write("# Mine.\n")
    (shipped / "core/greet.yaml").chmod(0o444)
    before = contents(shipped)
    outcome = conformance("generate")
    assert (outcome.exit_code, "read-only" in outcome.output) == (2, True)
    assert contents(shipped) == before
