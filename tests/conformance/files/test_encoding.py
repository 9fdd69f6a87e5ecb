import json

import pytest

from conformance.errors import ConformanceError
from conformance.files import reading
from conformance.files.encoding import assume_encoding, decode

WESTERN = ["Amélie", "Müller", "Größe", "Ångström", "señor", "crème brûlée", "Bjørn", "François"]
JAPANESE = ["木", "表", "ソ", "ｱ", "髙橋①", "平均", "１２３", "ｶﾀｶﾅ", "行がありません"]


def among_numbers(word, count):
    return json.dumps([word, *(number / 7 for number in range(count))], ensure_ascii=False)


@pytest.mark.parametrize("count", [0, 30, 3000])
@pytest.mark.parametrize(
    ("words", "encoding", "name"),
    [(WESTERN, "latin-1", "Latin-1"), (JAPANESE, "cp932", "Shift_JIS")],
)
def test_one_word_tells_the_encoding_and_a_note_names_it(words, encoding, name, count):
    for text in (among_numbers(word, count) for word in words):
        utf8, [note] = decode(text.encode(encoding), "a.json")
        assert utf8.decode() == text
        assert all(part in note for part in ("a.json", name, "--encoding"))


@pytest.mark.parametrize("assumed", [None, "latin-1"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_unicode_is_read_as_such_without_a_note(encoding, assumed):
    for text in (among_numbers(word, 3) for word in ["£5", "plain", *WESTERN, *JAPANESE]):
        with assume_encoding(assumed):
            assert decode(text.encode(encoding), "a.json") == (text.encode(), ())


def test_a_stray_nul_does_not_make_utf8_wide():
    data = 'banner\0\n{"id": "木", "output": 1}\n'.encode()
    assert decode(data, "a") == (data, ())


@pytest.mark.parametrize(("text", "encoding"), [("£5", "latin-1"), ("Привет", "cp1251")])
def test_a_given_encoding_replaces_the_guess_and_needs_no_note(text, encoding):
    with assume_encoding(encoding):
        assert decode(text.encode(encoding), "a") == (text.encode(), ())
    assert decode(text.encode(encoding), "a").notes


@pytest.mark.parametrize("name", ["klingon", "base64", ""])
def test_what_is_no_encoding_is_refused(name):
    with pytest.raises(ConformanceError, match="not an encoding"), assume_encoding(name):
        pass


def test_a_file_that_is_read_twice_is_noted_once(tmp_path, capsys):
    path = tmp_path / "file"
    path.write_bytes(b"Am\xe9lie")
    assert reading.read_text(path, 10) == reading.read_text(path, 10) == "Amélie"
    assert capsys.readouterr().err.count("was read as Windows-1252") == 1
