"""Each fake port, run for real. How many launches and timeouts it takes is in test_isolation."""

import math
import sys
from dataclasses import replace

import pytest

from conformance.errors import ConformanceError
from conformance.ports.answer import Output
from tests.conformance.ports.live.fakes import Fake, cases

SHORT = 2.0


@pytest.mark.parametrize("name", ["behaves", "answers_backwards", "omits_last_newline"])
def test_a_sound_port_is_launched_once(name, tmp_path):
    port = Fake(name, tmp_path)
    said = port.ask(cases(100))
    assert (port.verdicts, said.faults, said.advice, port.launches) == ({}, (), (), 1)


def test_requests_and_answers_may_be_larger_than_a_pipe_holds(tmp_path):
    port = Fake("behaves", tmp_path)
    port.ask(cases(4, padding=1_500_000))
    assert port.verdicts == {}


def test_no_cases_need_no_launch(tmp_path):
    assert Fake("crashes_at_start", tmp_path).ask([]).answers == {}
    assert not list(tmp_path.iterdir())


def test_both_streams_reach_the_log(tmp_path):
    said = Fake("logs_on_both_streams", tmp_path).ask(cases(2))
    assert sorted(said.log.splitlines()) == ["a banner", "a warning", '{"level": "info"}']


@pytest.mark.parametrize(
    ("name", "ending", "log"),
    [
        ("crashes", "status 3", "out of cheese"),
        ("crashes_in_mid_answer", "status 3", "out of cheese"),
        ("buffers_and_crashes", "status 3", "out of cheese"),
        ("exits_0_after_error", "status 0", "no such function"),
        ("buffers_and_exits_0", "status 0", "no such function"),
        ("logs_an_id_and_exits_0", "status 0", "fatal"),
        pytest.param(
            "is_killed",
            "SIGKILL",
            "",
            marks=pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signals"),
        ),
    ],
)
def test_a_crash_costs_its_case_alone(name, ending, log, tmp_path):
    port = Fake(name, tmp_path)
    said = port.ask(cases(40, bad={0, 17}))
    assert port.verdicts == {0: "crashed", 17: "crashed"}
    assert ending in port.unanswered[17].problem
    assert log in port.unanswered[17].log
    assert said.faults == said.advice == ()


@pytest.mark.parametrize(
    "name", ["hangs", "buffers_and_hangs", "holds_back_answers_and_hangs", "stops_reading"]
)
def test_a_hang_costs_its_case_alone(name, tmp_path):
    port = Fake(name, tmp_path, timeout=SHORT)
    said = port.ask(cases(20, bad={9}, padding=20_000))
    assert port.verdicts == {9: "timed_out"}
    assert "--timeout" in port.unanswered[9].problem
    assert "thinking" in port.unanswered[9].log
    assert said.faults == said.advice == ()


def test_the_timeout_starts_anew_with_each_answer(tmp_path):
    port = Fake("answers_slowly", tmp_path, timeout=SHORT)
    said = port.ask(cases(7, bad=range(7)))
    assert (port.verdicts, said.faults, port.launches) == ({}, (), 1)


def test_a_port_too_slow_to_answer_at_the_end_is_told_the_options(tmp_path):
    port = Fake("buffers_and_is_slow", tmp_path, timeout=SHORT)
    [fault] = port.ask(cases(5, bad=range(5))).faults
    assert port.verdicts == {}
    assert "raise --timeout or lower --batch-size" in fault


@pytest.mark.parametrize(
    ("name", "words", "log"),
    [
        ("crashes_once", "status 3 with 15 of 20 cases unanswered", "out of cheese"),
        ("hangs_once", "no answer for 2 s with 15 of 20", "thinking"),
        ("crashes_after_answering_all", "status 3 after its last answer", "out of cheese"),
        ("crashes_after_one_answer", 'after its last answer, to "op0/5"', "out of cheese"),
        ("never_exits", "had not exited 2 s later", "thinking"),
    ],
)
def test_a_failed_launch_is_a_fault_though_every_case_is_answered(name, words, log, tmp_path):
    port = Fake(name, tmp_path, timeout=SHORT)
    said = port.ask(cases(20, bad={5}))
    assert port.verdicts == {}
    assert words in said.faults[0]
    assert log in said.log
    assert said.advice == ()


@pytest.mark.parametrize(
    ("name", "verdict", "log"),
    [
        ("crashes_at_start", "crashed", "out of cheese"),
        ("answers_nothing", "crashed", "syntax error"),
        ("hangs_at_start", "timed_out", "thinking"),
    ],
)
def test_a_port_that_fails_on_everything_is_given_up(name, verdict, log, tmp_path):
    port = Fake(name, tmp_path, timeout=1)
    said = port.ask(cases(400))
    assert port.verdicts == dict.fromkeys(range(400), verdict)
    assert port.launches <= 6
    assert "given up" in said.faults[0]
    assert log in said.log


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("skips_cases", '"unsupported": true'),
        ("misspells_ids", "its own id"),
        ("prefixes_answers", "a line of its own"),
        ("prints_invalid_utf8", "UTF-8"),
    ],
)
def test_cases_that_a_port_passes_over_are_missing_and_not_crashed(name, advice, tmp_path):
    port = Fake(name, tmp_path)
    bad = [0, *range(30, 90), 99]
    said = port.ask(cases(100, bad))
    assert port.verdicts == dict.fromkeys(bad, "missing")
    assert advice in said.advice[0]
    assert (said.faults, port.launches) == ((), 3)


def test_skipped_cases_are_told_from_a_crash_among_them(tmp_path):
    port = Fake("skips_and_crashes", tmp_path)
    port.ask(cases(400, bad={255}))
    assert port.verdicts == dict.fromkeys(range(30, 400), "missing") | {255: "crashed"}
    assert port.launches < 70


@pytest.mark.parametrize("count", [1, 100])
def test_answers_under_wrong_ids_are_kept_for_the_hint(count, tmp_path):
    port = Fake("misspells_ids", tmp_path)
    asked = cases(count, bad=range(count))
    said = port.ask(asked)
    assert set(port.verdicts.values()) == {"missing"}
    assert said.answers["op0/0x"] == Output(asked[0].input)


def test_invalid_utf8_in_the_log_is_harmless(tmp_path):
    port = Fake("prints_invalid_utf8", tmp_path)
    said = port.ask(cases(3))
    assert port.verdicts == {}
    assert "\ufffd on stdout" in said.log
    assert "\ufffde on stderr" in said.log


@pytest.mark.parametrize(
    "name", ["answers_twice", "answers_again_in_an_array", "answers_again_in_utf16"]
)
def test_two_answers_to_one_id_are_an_error_even_at_the_very_end(name, tmp_path):
    port = Fake(name, tmp_path)
    port.ask(cases(5, bad={1, 4}))
    assert port.verdicts == {1: "malformed", 4: "malformed"}


@pytest.mark.parametrize(
    ("name", "count", "size"), [("dies_on_long_batches", 400, 50), ("reads_one_request", 6, 1)]
)
def test_the_advised_batch_size_works(name, count, size, tmp_path):
    port = Fake(name, tmp_path)
    said = port.ask(cases(count))
    assert port.verdicts == {}
    assert said.faults
    assert said.advice == (f"The port dies only on long batches. Try --batch-size {size}.",)

    (tmp_path / "launches").unlink()
    port = Fake(name, tmp_path, batch_size=size)
    said = port.ask(cases(count))
    assert (port.verdicts, said.faults, port.launches) == ({}, (), count // size)


def test_jobs_share_out_the_cases(tmp_path):
    port = Fake("dies_on_long_batches", tmp_path, jobs=3)
    said = port.ask(cases(180))
    assert (port.verdicts, said.faults, port.launches) == ({}, (), 3)


def test_each_job_isolates_its_own_crashes(tmp_path):
    port = Fake("crashes", tmp_path, jobs=2, batch_size=10)
    port.ask(cases(40, bad={6, 33}))
    assert port.verdicts == {6: "crashed", 33: "crashed"}


def test_an_input_that_cannot_be_sent_is_an_error_and_no_fault_of_the_port(tmp_path):
    first, second = cases(2)
    with pytest.raises(ConformanceError, match="NaN or an infinity"):
        Fake("behaves", tmp_path).ask([first, replace(second, input={"x": math.inf})])
