import io
import sys

import pytest

from conformance.errors import ConformanceError
from conformance.files import reading

TEXTS = ["名前,年齢\n髙橋①,22\n", "a,表\n", "ｱ\n", "plain\n" * 2000 + "ソ\n"]


@pytest.mark.parametrize("text", TEXTS, ids=len)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp932"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_text_reads_the_same_however_it_was_saved(tmp_path, text, encoding, newline):
    path = tmp_path / "file"
    path.write_bytes(text.replace("\n", newline).encode(encoding))
    assert reading.read_text(path, 10**6) == text


def test_bytes_that_are_no_text_are_refused_with_their_line(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(b"fine\n\x81 \n")
    with pytest.raises(ConformanceError, match=r"line 2.*Save it as UTF-8"):
        reading.read_text(path, 100)


def test_a_file_may_fill_the_limit_but_not_pass_it(tmp_path):
    path = tmp_path / "file"
    path.write_text("12345")
    assert reading.read_text(path, 5) == "12345"
    with pytest.raises(ConformanceError, match="larger than the limit"):
        reading.read_text(path, 4)


def test_endless_input_is_refused(monkeypatch):
    class Endless(io.BytesIO):
        def read(self, size):
            return b"y" * size

    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(Endless()))
    with pytest.raises(ConformanceError, match="standard input is larger"):
        reading.read_bytes(None, 2**22)


@pytest.mark.parametrize("name", ["absent", "."])
def test_an_unreadable_file_is_named(tmp_path, name):
    with pytest.raises(ConformanceError, match=f"Can't read .*{tmp_path.name}"):
        reading.read_text(tmp_path / name, 10)
