import json
from dataclasses import replace

import pytest

from conformance.ports.answer import Lost, Output, Transcript
from conformance.ports.long_lines import with_advice
from conformance.ports.port import Port
from tests.conformance.ports.live.fakes import Fake, cases

ADVICE = "every request longer than 64 KiB"
CRASH, HANG = Lost(False, "", ""), Lost(True, "", "")


def with_a_long_one(padding=70_000):
    asked = cases(6, padding=100)
    asked[3] = cases(6, padding=padding)[3]
    return asked


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    "name", ["stops_at_a_long_line", "dies_on_a_long_line", "splits_a_long_line"]
)
def test_a_live_port_with_a_line_buffer_is_told_its_size(name, jobs, tmp_path):
    program = Fake(name, tmp_path).program
    transcript = Port(name, program.command, env=program.env, jobs=jobs).ask(with_a_long_one())
    assert ADVICE in transcript.advice[0]
    assert sum(isinstance(answer, Output) for answer in transcript.answers.values()) == 5


@pytest.mark.parametrize(("answered", "advised"), [(2, False), (3, True), (4, False)])
def test_recorded_answers_get_the_advice_if_they_stop_at_the_long_one(answered, advised, tmp_path):
    asked, file = with_a_long_one(), tmp_path / "results.json"
    file.write_text(json.dumps([{"id": case.id, "output": 0} for case in asked[:answered]]))
    assert bool(Port("recorded", results=file).ask(asked).advice) is advised


def advice(asked, failures):
    answers = {case.id: failures.get(n, Output(0)) for n, case in enumerate(asked)}
    return with_advice(Transcript(answers), asked).advice


def test_the_long_case_alone_gets_the_advice():
    assert ADVICE in advice(with_a_long_one()[3:4], {0: CRASH})[0]


@pytest.mark.parametrize(("padding", "size"), [(9000, "8 KiB"), (600_000, "64 KiB")])
def test_the_advice_names_the_likeliest_size_that_fits(padding, size):
    assert f"longer than {size}" in advice(with_a_long_one(padding), {3: CRASH})[0]


def test_other_failures_are_not_put_down_to_length():
    asked = with_a_long_one()
    assert advice(asked, {3: CRASH})
    assert not advice(asked, {2: CRASH})
    assert not advice(asked, {3: HANG})
    assert not advice(asked, dict.fromkeys(range(6), CRASH))
    assert not advice(with_a_long_one(2000), {3: CRASH})
    assert not advice([*asked, replace(asked[3], id="as-long")], {3: CRASH})
    assert not advice([*asked, replace(asked[0], id="x", op="x")], dict.fromkeys(range(6), CRASH))
