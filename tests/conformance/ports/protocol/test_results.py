import io
import json
import random
import sys

import pytest

from conformance.errors import ConformanceError
from conformance.ports.answer import Malformed, Output, Refusal
from conformance.ports.protocol import collector, read_results

MESSAGES = [
    {"id": "a", "output": {"text": "正解率（表）", "rows": [{"x": 0.1}]}},
    {"id": "b", "output": [2**64 + 1]},
    {"id": "c", "error": "空です"},
]
ANSWERS = {"a": Output(MESSAGES[0]["output"]), "b": Output([2**64 + 1]), "c": Refusal("空です")}
LINES = [json.dumps(message, ensure_ascii=False) for message in MESSAGES]
FORMS = {
    "lines": "\n".join(LINES),
    "lines in a log": "\n\n[1 of 2] Compiling\n{debug}\n".join(["", *LINES, ""]),
    "lines after a printed array": "\n".join(['[{"id": "a", "op": "echo"}]', *LINES]),
    "array": json.dumps(MESSAGES, ensure_ascii=False),
    "pretty array": json.dumps(MESSAGES, ensure_ascii=False, indent=2) + "\n",
    "array with an answer a line": "[\n" + ",\n".join(LINES) + "\n]\n",
    "array in a log": f"ビルド中\n{json.dumps(MESSAGES, indent=1)}\n[success] done\n",
}


@pytest.fixture
def read(tmp_path):
    def read_bytes(data):
        path = tmp_path / "results.json"
        path.write_bytes(data)
        return read_results(path, ANSWERS)

    return read_bytes


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp932"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_every_form_of_the_file_gives_the_same_answers(read, form, encoding, newline):
    transcript = read(FORMS[form].replace("\n", newline).encode(encoding))
    assert transcript.answers == ANSWERS
    guessed = encoding == "cp932" and form != "array in a log"  # Only that one's log isn't ASCII.
    assert ["Shift_JIS" in note for note in transcript.advice] == [True] * guessed


def test_a_banner_in_another_encoding_leaves_the_answers_alone(read):
    transcript = read("ビルド中\n".encode("cp932") + b"\xff\n" + FORMS["lines"].encode())
    assert transcript.answers == ANSWERS
    assert transcript.lines == {"a": 3, "b": 4, "c": 5}


@pytest.mark.parametrize("form", ["lines", "array in a log"])
@pytest.mark.parametrize("indent", [None, 2])
def test_a_wrong_answer_beside_the_right_ones_fails_its_case(read, form, indent):
    wrong = {"id": "b", "output": [2**64]}
    second = json.dumps([wrong], indent=indent) if form == "lines" else f"> {json.dumps(wrong)}"
    for text in f"{FORMS[form]}\n{second}", f"{second}\n{FORMS[form]}":
        answers = dict(read(text.encode()).answers)
        assert isinstance(answers.pop("b"), Malformed)
        assert answers == {"a": ANSWERS["a"], "c": ANSWERS["c"]}


@pytest.mark.parametrize("form", ["lines", "array"])
@pytest.mark.parametrize("padding", ["", " "])
@pytest.mark.parametrize(
    ("first", "then"),
    [
        ("utf-8", "utf-16-le"),
        ("utf-8-sig", "utf-16"),
        ("cp932", "utf-32"),
        ("utf-16", "utf-8"),
        ("utf-16", "utf-32"),
    ],
)
def test_an_answer_appended_in_another_encoding_is_refused(read, form, padding, first, then):
    appended = f'{{"id": "b", "output": 0}}{padding}\r\n'.encode(then)
    with pytest.raises(ConformanceError, match=r"results\.json mixes UTF-16"):
        read(f"{FORMS[form]}\r\n".encode(first) + appended)


def test_standard_input_is_read_like_a_file(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(FORMS["array"].encode())))
    assert read_results(None, ANSWERS).answers == ANSWERS


def test_two_answers_to_one_id_in_an_array_are_an_error(read):
    assert isinstance(read(json.dumps(MESSAGES * 2).encode()).answers["a"], Malformed)


def test_a_broken_array_is_refused_with_its_line(read):
    with pytest.raises(ConformanceError, match=r"results\.json, line 3, .* ends in the middle"):
        read(b'banner\n[{"id": "a", "output": 1},\n{"id": "b", "out')


@pytest.mark.parametrize("form", ["lines", "array", "pretty array", "array with an answer a line"])
def test_a_file_cut_anywhere_never_gives_all_its_answers(read, form):
    data = FORMS[form].encode().rstrip()
    for length in range(len(data)):
        try:
            answers = read(data[:length]).answers
        except ConformanceError:
            continue
        assert len(answers) < len(ANSWERS)
        assert all(ANSWERS[id_] == answer for id_, answer in answers.items())


def test_damaged_files_give_a_message_or_only_outputs_that_they_hold(read):
    generator = random.Random(0)
    for _ in range(1000):
        data = bytearray(generator.choice(list(FORMS.values())).encode())
        at = generator.randrange(len(data))
        data[at : at + generator.randrange(3)] = generator.choice(
            b'[]{}",:\n\\\x00\xff07'
        ).to_bytes()
        try:
            answers = read(bytes(data)).answers
        except ConformanceError:
            continue
        if answers.get("b") == ANSWERS["b"]:
            assert b"18446744073709551617" in data


@pytest.mark.parametrize("form", ["lines", "array"])
def test_too_many_answers_are_refused(read, monkeypatch, form):
    monkeypatch.setattr(collector, "MAX_ANSWERS", 2)
    with pytest.raises(ConformanceError, match="more than the limit"):
        read(FORMS[form].encode())


def test_a_guessed_encoding_is_noted(tmp_path):
    path = tmp_path / "results.jsonl"
    path.write_bytes('{"id": "a", "output": "Amélie"}\n'.encode("latin-1"))
    transcript = read_results(path, {"a"})
    assert transcript.answers["a"].value == "Amélie"
    assert "was read as Windows-1252" in transcript.advice[0]
