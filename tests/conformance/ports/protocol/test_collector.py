import json
import math
import tracemalloc

import pytest

from conformance.limits import LOG_BYTES
from conformance.ports.answer import Malformed, Output, Refusal, Unsupported
from conformance.ports.protocol import Collector, collector

GOOD = b'{"id": "a", "output": 1}'


def heard(*lines):
    listener = Collector({"a", "b", "c", "1"})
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


EMBEDDINGS = [
    "[%s]",
    '[{"id": "b", "output": 0}, %s]',
    "%s,",
    "debug: %s",
    "\x1b[32m%s\x1b[0m",
    "\r50%%\r%s\rdone",
    '{"level": "debug", "sent": %s}',
    '{"id": "cut", "output": [\n%s and on',
]


@pytest.mark.parametrize("embedding", EMBEDDINGS)
@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize(
    ("second", "contradicts"),
    [
        ({"output": {"y": [2], "x": 1}}, False),
        ({"output": {"x": True, "y": [2]}}, True),
        ({"output": {"x": math.nan, "y": [2]}}, True),
        ({"error": "no"}, True),
        ({"unsupported": True}, True),
        ({"op": "echo", "input": {}}, False),
    ],
)
def test_an_answer_in_the_log_fails_its_case_if_it_differs(embedding, indent, second, contradicts):
    text = json.dumps({**second, "id": "a"}, indent=indent).replace("NaN", "-nan")
    log = (embedding % text).encode().split(b"\n")
    first = b'{"id": "a", "output": {"x": 1, "y": [2]}}'
    for lines in [first, *log], [*log, first]:
        assert isinstance(heard(*lines)[1].answers["a"], Malformed) is contradicts


@pytest.mark.parametrize("size", [1, 50_000])
def test_an_answer_in_the_log_is_found_wherever_a_piece_of_the_log_ends(size):
    second = json.dumps([{"id": "a", "output": ["木", True] * size}], ensure_ascii=False).encode()
    for before in range(2**16 - 50, 2**16, 1 if size == 1 else 10):
        listener = Collector({"a"})
        listener.feed(GOOD)
        listener.skip(b"." * before + second + b"." * 2**17)
        assert isinstance(listener.transcript().answers["a"], Malformed)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_an_answer_in_a_wide_encoding_is_not_taken_for_log(encoding):
    wide = '{"id": "a", "output": "小"}\r\n'.encode(encoding).split(b"\n")
    assert "Two answers" in heard(GOOD, *wide)[1].answers["a"].problem
    assert "UTF-16" in heard(*wide)[1].answers["a"].problem


@pytest.mark.parametrize(
    "line", [b'{"id": 7, "level": "fatal"}', b'{"id": "x7", "level": "fatal", "error": "no"}']
)
def test_a_log_line_with_an_id_of_its_own_is_log(line):
    ids, transcript = heard(line)
    assert (ids, transcript.answers, transcript.advice) == ([None], {}, ())
    assert "fatal" in transcript.log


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
    listener = Collector({"a", "b", "c", "1"})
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
