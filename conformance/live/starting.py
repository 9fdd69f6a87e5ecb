"""Starting a command without a shell, and seeing to it that nothing of it outlives the runner."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from typing import Any

from conformance.errors import ConformanceError
from conformance.live.interrupts import awaited
from conformance.live.launch import Launch

# Out of the terminal's reach, so that Ctrl-C is never taken for a crash of the port.
if sys.platform == "win32":
    _APART: dict[str, Any] = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
else:
    _APART: dict[str, Any] = {"start_new_session": True}

# A runner that is killed outright, as it always is on Windows, can't clean up. Its death closes
# the input of this small process, which then does.
_GUARDIAN = """
import sys
sys.stdin.read()
import json
sys.path[:], fields = json.loads(sys.argv[1])
from conformance.live.family import Family, end
end(Family(*fields))
"""


@contextmanager
def started(launch: Launch) -> Iterator[Popen[bytes]]:
    """The running command, with three unbuffered pipes that the caller closes."""
    import psutil

    from conformance.live.family import Family, end

    mark = f"CONFORMANCE_LAUNCH_{os.urandom(8).hex().upper()}"
    since = psutil.Process().create_time() - 60  # The margin is for a clock that is set back.
    with awaited(), ExitStack() as guardians:
        process = _start(launch, {**os.environ, **launch.env, mark: "1"})
        pipes = [
            os.fstat(pipe.fileno()).st_ino for pipe in (process.stdout, process.stderr) if pipe
        ]
        family = Family(mark, process.pid, pipes, since)
        try:
            orders = json.dumps([list(map(str, sys.path)), family])
            command = [sys.executable, "-ISc", _GUARDIAN, orders]
            guardian = Popen(command, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, **_APART)
            guardians.enter_context(guardian)
            guardians.callback(guardian.kill)
            yield process
        finally:
            end(family)
            with suppress(PermissionError):  # It runs as another user.
                process.kill()
                process.wait()


def _start(launch: Launch, env: Mapping[str, str]) -> Popen[bytes]:
    name, *arguments = launch.command
    folder = (launch.cwd or Path()).absolute()
    try:
        command = [_find(name, folder, env) or name, *arguments]
        return Popen(
            command, bufsize=0, stdin=PIPE, stdout=PIPE, stderr=PIPE, cwd=folder, env=env, **_APART
        )
    except (OSError, ValueError) as error:
        raise ConformanceError(f'Can\'t start "{name}": {_why(error, name, folder)}') from None


def _find(name: str, folder: Path, env: Mapping[str, str]) -> str | None:
    """Windows by itself looks neither for `npx.cmd`, nor in the port's own folder and PATH."""
    program = Path(name)
    places = os.get_exec_path(env) if program.name == name else [str(program.parent)]
    found = shutil.which(program.name, path=os.pathsep.join(str(folder / one) for one in places))
    return found and str(Path(found).absolute())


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
