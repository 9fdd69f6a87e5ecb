import tracemalloc

import pytest

from conformance.answer import Malformed, Output, Refusal, Unsupported
from conformance.answers import Collector, collector
from conformance.limits import LOG_BYTES

GOOD = b'{"id": "a", "output": 1}'


def heard(*lines):
    listener = Collector()
    return [listener.feed(line) for line in lines], listener.transcript()


def test_the_three_answers_are_told_from_the_log_between_them():
    ids, transcript = heard(
        b"[1 of 2] Compiling Main\n",
        b'\xef\xbb\xbf {"output": null, "id": "a"}\r\n',
        b'{"level": "debug", "user": {"id": 3}}',
        b'{"id": "b", "error": ""}',
        b"\xff",
        b'{"\\u0069d": "c", "unsupported": true}',
    )
    assert ids == [None, "a", None, "b", None, "c"]
    assert transcript.answers == {"a": Output(None), "b": Refusal(""), "c": Unsupported()}
    assert transcript.lines == {"a": 2, "b": 4, "c": 6}
    assert transcript.log == '[1 of 2] Compiling Main\n{"level": "debug", "user": {"id": 3}}\n�\n'
    assert transcript.faults == transcript.advice == ()


@pytest.mark.parametrize(
    ("rest", "words"),
    [
        ("", 'has only "id"'),
        (', "output": 1, "error": null', 'has "output" and "error"'),
        (', "ouptut": 1', 'is that "output"?'),
        (', "output": 1, "seconds": 2', 'the key "seconds"'),
        (', "error": null', '"error" must be a string, not null'),
        (', "unsupported": false', "must be true, not false"),
        (', "unsupported": 1', "must be true, not 1"),
        (', "output": {"x": 1, "x": 1}', 'the key "x" twice'),
        (', "output": ' + "[" * 5000 + "]" * 5000, "nested deeper"),
        (', "output": ' + "1" * 5000, "digits"),
    ],
    ids=lambda text: text[:30],
)
def test_a_malformed_answer_says_what_is_wrong(rest, words):
    ids, transcript = heard(f'{{"id": "a"{rest}}}'.encode())
    assert ids == ["a"]
    assert words in transcript.answers["a"].problem


def test_a_number_does_not_answer_the_id_that_it_spells():
    assert isinstance(heard(b'{"id": 1, "output": 1}')[1].answers["1"], Malformed)


@pytest.mark.parametrize("times", [2, 3])
def test_even_equal_answers_to_one_id_are_an_error(times):
    assert f"on lines 1 and {times}" in heard(*[GOOD] * times)[1].answers["a"].problem


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (GOOD[:-1], "ends in the middle"),
        (GOOD + GOOD, "is not JSON at"),
        (b"working..." + GOOD, "is not one JSON object"),
        (b"{'id': 'a', 'output': 1}", "is not JSON at"),
        (b'{"ID": "a", "output": 1}', 'with an "id"'),
        (b'{"id": "a", "output": "\xff"}', "is not UTF-8"),
    ],
)
def test_a_near_miss_is_log_and_is_pointed_out_unless_an_answer_comes(line, words):
    ids, transcript = heard(line)
    assert (ids, transcript.answers) == ([None], {})
    [advice] = transcript.advice
    assert advice.startswith('Line 1 looks like an answer to "a"')
    assert words in advice
    assert heard(line, GOOD)[1].advice == heard(GOOD, line)[1].advice == ()


def test_an_overlong_answer_is_malformed(monkeypatch):
    monkeypatch.setattr(collector, "MAX_LINE_BYTES", 10)
    assert "longer than the limit" in heard(GOOD)[1].answers["a"].problem


@pytest.mark.parametrize(("limit", "value"), [("MAX_ANSWERS", 50), ("MAX_ANSWER_BYTES", 1300)])
def test_a_flood_of_ids_is_cut_off_and_fails_the_run(monkeypatch, limit, value):
    monkeypatch.setattr(collector, limit, value)
    _, transcript = heard(*(b'{"id": "%d", "output": 1}' % number for number in range(100, 999)))
    assert len(transcript.answers) == 50
    assert "more than the limit" in transcript.faults[0]


def test_a_flood_of_log_takes_no_more_memory_as_it_goes_on():
    listener = Collector()
    tracemalloc.start()
    try:
        for number in range(5000):
            listener.feed(b'debug "id": "%d" %b' % (number, b"x" * 1000))
        listener.log(b"the end")
        used, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert used < 1_000_000
    log = listener.transcript().log
    assert len(log) == LOG_BYTES
    assert log.endswith("the end")
