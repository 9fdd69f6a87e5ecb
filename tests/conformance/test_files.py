import io
import os
import sys

import pytest

from conformance import files
from conformance.errors import ConformanceError

TEXTS = ["名前,年齢\n髙橋①,22\n", "a,表\n", "ｱ\n", "plain\n" * 2000 + "ソ\n"]


@pytest.mark.parametrize("text", TEXTS, ids=len)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp932"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_text_reads_the_same_however_it_was_saved(tmp_path, text, encoding, newline):
    path = tmp_path / "file"
    path.write_bytes(text.replace("\n", newline).encode(encoding))
    assert files.read_text(path, 10**6) == text


def test_bytes_that_are_no_text_are_refused_with_their_line(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(b"fine\n\x81 \n")
    with pytest.raises(ConformanceError, match=r"line 2.*Save it as UTF-8"):
        files.read_text(path, 100)


def test_a_file_may_fill_the_limit_but_not_pass_it(tmp_path):
    path = tmp_path / "file"
    path.write_text("12345")
    assert files.read_text(path, 5) == "12345"
    with pytest.raises(ConformanceError, match="larger than the limit"):
        files.read_text(path, 4)


def test_endless_input_is_refused(monkeypatch):
    class Endless(io.BytesIO):
        def read(self, size):
            return b"y" * size

    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(Endless()))
    with pytest.raises(ConformanceError, match="standard input is larger"):
        files.read_bytes(None, 2**22)


@pytest.mark.parametrize("name", ["absent", "."])
def test_an_unreadable_file_is_named(tmp_path, name):
    with pytest.raises(ConformanceError, match=f"Can't read .*{tmp_path.name}"):
        files.read_text(tmp_path / name, 10)


def test_replace_makes_folders_and_keeps_line_ends(tmp_path):
    path = tmp_path / "new" / "file"
    files.replace(path, "木\n")
    assert path.read_bytes() == "木\n".encode()
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(os.name != "posix", reason="needs modes and links")
def test_replace_keeps_a_files_mode_and_a_link_to_it(tmp_path):
    path, link = tmp_path / "file", tmp_path / "link"
    path.touch(mode=0o600)
    link.symlink_to(path)
    files.replace(link, b"new")
    assert (link.is_symlink(), path.read_bytes()) == (True, b"new")
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_failed_write_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "file"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(ConformanceError, match="No space left"):
        files.replace(path, "new")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])
