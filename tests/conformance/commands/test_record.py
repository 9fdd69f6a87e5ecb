import math
from pathlib import Path

import pytest

from conformance import fixtures
from conformance.formats.yaml import reader as yaml_reader
from tests.conformance.project import PORT, conformance, launch

WRITTEN = """\
profile: own
cases:
  - id: add/tenths
    op: add
    why: 小さい数
    input:
      values: [1e-1, .2]
  - {id: add/one, op: add, input: {values: [1]}}
  - {id: add/empty, op: add, input: {values: []}}
"""


def record(text=WRITTEN, name="my cases.yaml"):
    Path(name).write_text(text, encoding="utf-8")
    return conformance("record", name, "--out", "own", "--", *PORT)


def test_recorded_answers_hold_another_program_to_the_last_digit(project):
    assert record().exit_code == 0
    first, _, empty = fixtures.load(Path("own"))
    assert (first.input, first.why) == ({"values": [0.1, 0.2]}, "小さい数")
    assert (first.expected["sum"], empty.refuses) == (0.30000000000000004, "no")
    assert project.run("--fixtures", "own", "--", *PORT).exit_code == 0
    project.answer({"add/tenths": {"output": {"sum": 0.3, "count": 2}}})
    assert project.run("--fixtures", "own", "--", *PORT).statuses["add/tenths"] == "differ"


def test_a_tolerance_covers_a_recorded_whole_number(project):
    project.answer({"add/one": {"output": 1}})
    record()
    project.answer({"add/one": {"output": 1.0000000000000002}})
    outcome = project.run("--fixtures", "own", "--max-ulps=1", "results.jsonl")
    assert outcome.statuses["add/one"] == "within_tolerance"


@pytest.mark.parametrize(
    "answer", [None, {"unsupported": True}, {"crash": True}, {"outptu": 1}, {"output": "\ud800"}]
)
def test_one_bad_answer_leaves_the_last_recording_alone(project, answer):
    record()
    before = Path("own/own/my-cases.yaml").read_bytes()
    project.answer({"add/one": answer})
    outcome = record()
    assert (outcome.exit_code, "add/one" in outcome.output) == (2, True)
    assert Path("own/own/my-cases.yaml").read_bytes() == before


@pytest.mark.parametrize("case", ["add/one, refuses: why", "add/empty, expected: 1"])
def test_a_program_that_contradicts_the_author_is_not_recorded(project, case):
    outcome = record(f"- {{op: add, id: {case}}}")
    assert (outcome.exit_code, "but the program" in outcome.output) == (2, True)


def test_it_never_writes_over_the_hand_written_file(project):
    Path("own/own").mkdir(parents=True)
    assert record(name="own/own/cases.yaml").exit_code == 2
    assert Path("own/own/cases.yaml").read_text(encoding="utf-8") == WRITTEN


def test_neither_an_id_nor_a_profile_leads_out_of_the_folder(project):
    project.answer({"../../escape": {"output": 1}})
    assert record("- {id: ../../escape, op: add}").exit_code == 0
    assert record(WRITTEN.replace("profile: own", "profile: ..")).exit_code == 2
    assert list(Path("own").rglob("*.*")) == [Path("own/core/my-cases.yaml")]
    assert not list(project.folder.parent.glob("escape*"))


def test_another_file_of_the_same_name_does_not_replace_what_was_recorded(project):
    record()
    outcome = record("- {id: greet/japanese, op: greet}")
    assert outcome.exit_code == 0  # It is of another profile, and so in another folder.
    outcome = record("profile: own\ncases: [{id: negate/half, op: negate}]")
    assert (outcome.exit_code, 'other cases, such as "add/tenths"' in outcome.output) == (2, True)
    assert len(fixtures.load(Path("own"), profiles=["own"])) == 3


@pytest.mark.parametrize("kept", ["", "{id: add/one, op: add},"])
def test_a_comment_in_a_recorded_file_does_not_cost_it_its_cases(project, kept):
    record()
    path = Path("own/own/my-cases.yaml")
    path.write_bytes(before := path.read_bytes() + b"# Checked against the spreadsheet.\n")
    outcome = record(f"profile: own\ncases: [{kept} {{id: negate/half, op: negate}}]")
    assert (outcome.exit_code, '"add/tenths" would be lost' in outcome.output) == (2, True)
    assert path.read_bytes() == before
    assert record().exit_code == 0


def test_it_puts_no_id_into_a_folder_twice(project):
    record()
    outcome = record(name="renamed.yaml")
    assert (outcome.exit_code, "is already in" in outcome.output) == (2, True)
    assert len(fixtures.load(Path("own"))) == 3


def test_a_recording_with_a_nan_may_be_larger_than_a_hand_written_file(project, monkeypatch):
    monkeypatch.setattr(yaml_reader, "LONGEST", 1000)
    project.answer({"add/one": {"output": [math.nan, *range(1000)]}})
    assert record().exit_code == 0
    assert project.run("--fixtures", "own", "--", *PORT).exit_code == 0


DOUBLING = """
import json, sys
for request in map(json.loads, sys.stdin):
    x = request["input"]["x"]
    said = {"error": "below " + "FLOOR"} if x < FLOOR else {"output": {"twice": [x * FACTOR]}}
    print(json.dumps({"id": request["id"], **said}))
"""
LINES = "".join(f'{{"op": "double", "input": {{"x": {x}}}}}\n' for x in (0.1, 2, -1))


def record_lines(text=LINES, *words, name="asked.jsonl", factor="2", floor="0", encoding="utf-8"):
    Path(name).write_text(text, encoding=encoding)
    Path("double.py").write_text(DOUBLING.replace("FACTOR", factor).replace("FLOOR", floor))
    return conformance("record", name, "--out", "own", *words, "--", *PORT[:-1], "double.py")


def test_exported_requests_are_recorded_under_their_own_ids(project):
    exported = launch("export", "--fixtures", "cases", "--profile", "core", text=True).stdout
    assert record(exported, "requests.txt").exit_code == 0
    assert launch("export", "--fixtures", "own", text=True).stdout == exported


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_request_without_an_id_keeps_its_own_wherever_its_line_moves(project, encoding):
    assert record_lines().exit_code == 0
    before = {case.id: case for case in fixtures.load(Path("own"))}
    assert [case.expected for case in before.values()] == [{"twice": [0.2]}, {"twice": [4]}, None]
    moved = "\r\n\r\n".join([*reversed(LINES.splitlines()), *LINES.splitlines()])
    assert record_lines(moved, encoding=encoding).exit_code == 0
    assert {case.id: case for case in fixtures.load(Path("own"))} == before


@pytest.mark.parametrize(
    "line",
    [
        '{"op": "double", "input": {"x": 1}',
        '{"op": "double", "input": {"x": NaN}}',
        '{"op": "double", "input": {"x": 1, "x": 2}}',
        '{"op": "double", "inptu": {"x": 1}}',
        '{"op": "double", "input": [1]}',
        '{"id": 7, "op": "double", "input": {"x": 1}}',
        '{"id": "a", "output": 1}',
        "[1]",
    ],
)
def test_a_line_that_is_no_request_is_refused_by_its_number(project, line):
    outcome = record_lines(f"{LINES}\n{line}\n")
    assert (outcome.exit_code, "asked.jsonl, line 5" in outcome.output) == (2, True)
    assert not Path("own").exists()


@pytest.mark.parametrize(
    ("text", "change", "said"),
    [
        (LINES, {"factor": "2.0000000000000004"}, "[0] was 0.2, and is now 0.20000000000000007"),
        (LINES, {"factor": "2], 'more': [1"}, "more was absent, and is now [1]"),
        (LINES, {"floor": "1"}, "is now refused: below 1"),
        (LINES, {"floor": "-5"}, "is no longer refused"),
        (LINES + '{"op": "double", "input": {"x": 3}}', {}, "is not recorded"),
        (LINES.partition("\n")[2], {}, "is no longer among the cases"),
    ],
)
def test_check_fails_on_a_stale_recording_and_writes_nothing(project, text, change, said):
    record_lines()
    before = Path("own/core/asked.yaml").read_bytes()
    outcome = record_lines(text, "--check", **change)
    assert (outcome.exit_code, said in outcome.output) == (1, True)
    assert Path("own/core/asked.yaml").read_bytes() == before


def test_check_sees_another_input_under_one_id_although_the_answer_is_the_same(project):
    record_lines('{"id": "a", "op": "double", "input": {"x": -1}}')
    outcome = record_lines('{"id": "a", "op": "double", "input": {"x": -2}}', "--check")
    assert (outcome.exit_code, "another request" in outcome.output) == (1, True)


def test_check_passes_once_recorded_whatever_the_wording_of_a_refusal(project):
    assert (record_lines(LINES, "--check").exit_code, Path("own").exists()) == (1, False)
    record_lines()
    assert record_lines(LINES, "--check", floor="0.0").exit_code == 0
