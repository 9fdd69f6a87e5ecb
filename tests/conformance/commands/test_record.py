from pathlib import Path

import pytest

from conformance import fixtures
from tests.conformance.project import PORT, conformance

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
