import os

import pytest

from conformance.errors import ConformanceError
from conformance.files import writing


def test_replace_makes_folders_and_keeps_line_ends(tmp_path):
    path = tmp_path / "new" / "file"
    writing.replace(path, "木\n")
    assert path.read_bytes() == "木\n".encode()
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(os.name != "posix", reason="needs modes and links")
def test_replace_keeps_a_files_mode_and_a_link_to_it(tmp_path):
    path, link = tmp_path / "file", tmp_path / "link"
    path.touch(mode=0o600)
    link.symlink_to(path)
    writing.replace(link, b"new")
    assert (link.is_symlink(), path.read_bytes()) == (True, b"new")
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_failed_write_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "file"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(ConformanceError, match="No space left"):
        writing.replace(path, "new")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_a_read_only_file_is_not_replaced_even_through_a_link(tmp_path):
    path, link = tmp_path / "file", tmp_path / "link"
    path.write_text("old")
    path.chmod(0o444)
    link.symlink_to(path)
    for name in path, link:
        with pytest.raises(ConformanceError, match="read-only"):
            writing.replace(name, "new")
    assert path.read_text() == "old"
