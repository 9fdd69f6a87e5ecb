import sys
from pathlib import Path

import pytest

from conformance.errors import ConformanceError
from conformance.ports import live
from conformance.ports.live.starting import find_program
from tests.conformance.ports.live.fakes import cases

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no #! lines")


def tool(folder):
    """A program called `tool` that writes its argument to `ran`. On Windows, as npx is, a .cmd."""
    folder.mkdir()
    if sys.platform == "win32":
        (folder / "tool.cmd").write_text("@echo %~1> ran\n")
    else:
        (folder / "tool").write_text('#!/bin/sh\necho "$1" > ran\n')
        (folder / "tool").chmod(0o755)


def test_a_program_is_found_on_the_ports_own_path(tmp_path):
    tool(tmp_path / "bin")
    live.build(live.Program(("tool", "$HOME *"), cwd=tmp_path, env={"PATH": "bin"}))
    assert (tmp_path / "ran").read_text().strip() == "$HOME *"


def test_a_relative_program_is_found_from_the_ports_folder(tmp_path, monkeypatch):
    tool(tmp_path / "port")
    monkeypatch.chdir(tmp_path)
    live.build(live.Program(("./tool", "yes"), cwd=Path("port")))
    assert (tmp_path / "port" / "ran").read_text().strip() == "yes"


@pytest.mark.parametrize(
    ("program", "words"),
    [
        ("no-such-program", "not on PATH. Install it"),
        ("node port.js", "each argument separately"),
        ("./absent", "doesn't exist. Build it first"),
        ("nul\0", "in its command or environment"),
        ("./plain.py", "Name its interpreter"),
        pytest.param("plain.py", "write ./plain.py", marks=posix),
        pytest.param("./crlf", "its interpreter was not found", marks=posix),
    ],
)
def test_a_port_that_wont_start_says_why(program, words, tmp_path):
    (tmp_path / "plain.py").write_text("pass\n")
    (tmp_path / "crlf").write_bytes(b"#!/bin/sh\r\n")
    (tmp_path / "crlf").chmod(0o755)
    with pytest.raises(ConformanceError, match=words):
        live.ask(live.Program((program,), cwd=tmp_path), cases(1))


def test_windows_never_takes_a_program_from_the_runners_folder(tmp_path, monkeypatch):
    for name in "port.exe", "npx.cmd", "ports/b/port.exe", "bin/npx", "bin/npx.cmd":
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch(0o755)
    monkeypatch.chdir(tmp_path)

    def found(name, folder):
        env = {"PATH": str(tmp_path / "bin")}
        return find_program(name, tmp_path / folder, env, windows=True).relative_to(tmp_path)

    for name, folder in ("ports/b/port.exe", "."), ("b/port", "ports"), ("port", "ports/b"):
        assert found(name, folder) == Path("ports/b/port.exe")
    assert found("npx", ".") == Path("bin/npx.cmd")
    with pytest.raises(FileNotFoundError):
        found("port.exe", "ports")


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(ConformanceError, match=r"folder .*absent"):
        live.ask(live.Program((sys.executable,), cwd=tmp_path / "absent"), cases(1))
