"""Starting a command without a shell, and seeing to it that nothing of it outlives the runner."""

import errno
import json
import os
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from itertools import product
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from typing import Any

import psutil

from conformance.errors import ConformanceError, ShortageError
from conformance.ports.live.process_tree import ProcessTree, end
from conformance.ports.live.program import Program
from conformance.ports.live.threads import cleaned_up

_SHORTAGES = (errno.EAGAIN, errno.ENOMEM, errno.EMFILE, errno.ENFILE)

# Out of the terminal's reach, so that Ctrl-C is never taken for a crash of the port.
if sys.platform == "win32":
    _APART: dict[str, Any] = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
else:
    _APART: dict[str, Any] = {"start_new_session": True}

# A runner that is killed outright, as it always is on Windows, can't clean up. Its death closes
# the input of this small process, which then does.
_WATCHDOG = """
import sys
sys.stdin.read()
import json
sys.path[:], fields = json.loads(sys.argv[1])
from conformance.ports.live.process_tree import ProcessTree, end
end(ProcessTree(*fields))
"""


@contextmanager
def started(program: Program) -> Iterator[Popen[bytes]]:
    """The running command, with three unbuffered pipes that the caller closes."""
    mark = f"CONFORMANCE_LAUNCH_{os.urandom(8).hex().upper()}"
    since = psutil.Process().create_time() - 60  # The margin is for a clock that is set back.
    with cleaned_up(), ExitStack() as watchdogs:
        process = _start(program, {**os.environ, **program.env, mark: "1"})
        pipes = [
            os.fstat(pipe.fileno()).st_ino for pipe in (process.stdout, process.stderr) if pipe
        ]
        tree = ProcessTree(mark, process.pid, pipes, since)
        try:
            orders = json.dumps([list(map(str, sys.path)), tree])
            command = [sys.executable, "-ISc", _WATCHDOG, orders]
            watchdog = Popen(command, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, **_APART)
            watchdogs.enter_context(watchdog)
            watchdogs.callback(watchdog.kill)
            yield process
        finally:
            with suppress(OSError):  # No descriptor is left to list the processes with.
                end(tree)
            with suppress(PermissionError):  # It runs as another user.
                process.kill()
                process.wait()


def _start(program: Program, env: Mapping[str, str]) -> Popen[bytes]:
    name, *arguments = program.command
    folder = (program.cwd or Path()).absolute()
    try:
        command = [str(find_program(name, folder, env)), *arguments]
        return Popen(
            command, bufsize=0, stdin=PIPE, stdout=PIPE, stderr=PIPE, cwd=folder, env=env, **_APART
        )
    except (OSError, ValueError) as error:
        if isinstance(error, OSError) and error.errno in _SHORTAGES:
            raise ShortageError(error) from None
        raise ConformanceError(f'Can\'t start "{name}": {_why(error, name, folder)}') from None


def find_program(
    name: str, folder: Path, env: Mapping[str, str], *, windows: bool = sys.platform == "win32"
) -> Path:
    """The file that a port in `folder` means by a name.

    Windows by itself doesn't look for `npx.cmd`. Both it and `shutil.which` would look in the
    runner's own folder first, and so could start another port.
    """
    bare = Path(name).name == name
    places = [*os.get_exec_path(env), *["."] * windows] if bare else ["."]
    known = (env.get("PATHEXT") or ".COM;.EXE;.BAT;.CMD").lower().split(";") if windows else []
    suffixes = [suffix for suffix in known if suffix and Path(name).suffix.lower() not in known]
    for place, suffix in product(places, suffixes or [""]):
        file = folder / place / (name + suffix)
        if os.access(file, os.X_OK) and file.is_file():
            return file
    if bare:
        raise FileNotFoundError(name)
    return folder / name


def _why(error: OSError | ValueError, name: str, folder: Path) -> str:
    file, bare = folder / name, Path(name).name == name
    remedy = "Name its interpreter before it, or make it an executable with a valid #! line."
    if isinstance(error, ValueError):
        return f"{error} in its command or environment."
    if not folder.is_dir():
        return f"the folder {folder} to run it in doesn't exist."
    if not isinstance(error, FileNotFoundError):
        return f"{error.strerror}. {remedy}"
    if file.is_file() and bare:
        return f"it is not on PATH. To run the file in {folder}, write ./{name}."
    if file.is_file():
        return f"its interpreter was not found. {remedy}"
    if " " in name:
        return "no such program. No shell is used: give the program and each argument separately."
    if bare:
        return "it is not on PATH. Install it, or give its path."
    return f"{file} doesn't exist. Build it first, or correct the path."
