"""Stops a function before it changes a file, starts a process or opens a socket.

It guards against accidents, through Python's audit events. It is no sandbox for hostile code.
"""

import io
import os
import sys
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC
WRITES, DELETES, STARTS = "writes a file", "deletes or renames a file", "starts a process"
CONNECTS, DATABASE, THREAD = "opens a socket", "uses a database", "starts a thread"
_EVENTS = {
    event: act
    for act, events in {
        WRITES: """os.mkdir os.link os.symlink os.truncate os.chmod os.chown os.chflags os.utime
            os.setxattr os.removexattr shutil.copyfile shutil.copytree shutil.make_archive
            shutil.unpack_archive tempfile.mkstemp tempfile.mkdtemp syslog.syslog winreg.CreateKey
            winreg.SetValue winreg.DeleteKey winreg.DeleteValue _winapi.CreateFile""",
        DELETES: "os.remove os.rmdir os.rename shutil.rmtree shutil.move",
        STARTS: """subprocess.Popen os.system os.exec os.spawn os.posix_spawn os.fork os.forkpty
            os.startfile pty.spawn webbrowser.open _posixsubprocess.fork_exec
            _winapi.CreateProcess""",
        CONNECTS: """socket.__new__ socket.bind socket.connect socket.sendto socket.sendmsg
            socket.getaddrinfo socket.gethostbyname socket.gethostbyaddr socket.getnameinfo""",
        DATABASE: "sqlite3.connect",
        "signals a process": "os.kill os.killpg signal.pthread_kill",
        THREAD: "_thread.start_new_thread _thread.start_joinable_thread",
        "changes the working folder": "os.chdir",
        "waits for a user": "builtins.input builtins.breakpoint",
    }.items()
    for event in events.split()
}
_UNAUDITED = {
    **dict.fromkeys(("mkfifo", "mknod", "write", "writev", "pwrite", "sendfile"), WRITES),
    "fork_exec": STARTS,
    "start_new_thread": THREAD,
}


class Stopped(BaseException):
    """Its text says what the function was about to do."""


class _Guarded(threading.local):
    acts: list[str] | None = None


_guarded = _Guarded()


def _stop(act: str) -> None:
    if _guarded.acts is not None:
        _guarded.acts.append(act)
        raise Stopped(act)


def _audit(event: str, args: tuple[Any, ...]) -> None:
    if event in _EVENTS:
        _stop(_EVENTS[event])
    elif event == "open" and args[2] & _WRITING and args[0] != os.devnull:
        _stop(WRITES)


def on_compiled_call(frame: Any, event: str, function: Any) -> None:
    """For `sys.setprofile`. Using a file or connection that was opened on import has no event."""
    if event != "c_call":
        return
    owner, name = getattr(function, "__self__", None), function.__name__
    module = getattr(function, "__module__", None)
    if name in _UNAUDITED and module in (os.name, "_posixsubprocess", "_thread"):
        _stop(_UNAUDITED[name])
    elif name.startswith(("write", "truncate")) and isinstance(owner, io.IOBase):
        if getattr(owner, "name", os.devnull) not in (os.devnull, "<stdout>", "<stderr>"):
            _stop(WRITES)
    elif type(owner).__module__ == "sqlite3":
        _stop(DATABASE)
    elif type(owner).__module__ in ("socket", "_socket", "_ssl"):
        _stop(CONNECTS)


@cache
def _install() -> None:
    sys.addaudithook(_audit)


def guard_for_good() -> None:
    """In every thread, and between calls too. It is for a process that has no other job."""
    _install()
    _Guarded.acts = []


@contextmanager
def lifted() -> Iterator[None]:
    """For the engine's own cleaning up, which a collection of garbage may start inside any call."""
    outer, _guarded.acts = _guarded.acts, None
    try:
        yield
    finally:
        _guarded.acts = outer


@contextmanager
def guarded() -> Iterator[None]:
    """Raises `Stopped` even if the function caught it. What it prints or warns is dropped."""
    _install()
    acts: list[str] = []
    outer = _guarded.acts, sys.stdout, sys.dont_write_bytecode
    _guarded.acts, sys.stdout, sys.dont_write_bytecode = acts, io.StringIO(), True
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        _guarded.acts, sys.stdout, sys.dont_write_bytecode = outer
        if acts:
            raise Stopped(acts[0])
