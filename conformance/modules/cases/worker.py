"""The process in which an input first meets the module, as it was written.

Whatever the input does there, a crash, a hang or a huge allocation, costs only this process.
"""

import faulthandler
import gc
import io
import json
import os
import signal
import sys
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from types import FrameType
from typing import Any

import numpy as np
import psutil

from conformance.modules.hints import Signature
from conformance.modules.running import guard
from conformance.modules.running.calling import Caller
from conformance.modules.running.fuel import OutOfFuel
from conformance.suite.loading import Origin
from conformance.suite.refusing import Refused, Unsettled
from conformance.values import Input, Json

SECONDS = 3
MORE_MEMORY = 1 << 30
HUNG = 1 if sys.platform == "win32" else -signal.SIGALRM
"""The exit status that the alarm gives."""
_WRITERS = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)


class _Lines:
    """Notes the lines that are run in some files, and stops the run after `most` of them."""

    def __init__(self, files: Collection[str], most: int) -> None:
        self.files, self.left = files, most
        self.reached: set[tuple[str, int]] = set()

    def on_call(self, frame: FrameType, event: str, _: Any) -> Any:
        return self.on_line if frame.f_code.co_filename in self.files else None

    def on_line(self, frame: FrameType, event: str, _: Any) -> Any:
        if event == "line":
            self.reached.add((frame.f_code.co_filename, frame.f_lineno))
            self.left -= 1
            if self.left < 0:
                raise OutOfFuel
        return self.on_line


def _tried(caller: Caller, fields: Input, lines: _Lines) -> dict[str, Json]:
    try:
        sys.settrace(lines.on_call)
        sys.setprofile(guard.on_compiled_call)
        return {"output": caller.call(fields)}
    except Unsettled as error:
        return {"stopped" if caller.stopped else "trouble": caller.stopped or str(error)}
    except Refused as refused:
        return {"refusal": str(refused)}
    except OutOfFuel:
        return {}
    finally:
        sys.setprofile(None)
        sys.settrace(None)


class _Files:
    """Catches writing that no event announces: by compiled code, or to a file opened on import."""

    def __init__(self) -> None:
        writers = (each for each in gc.get_objects() if type(each) in _WRITERS)
        self._open = [each for each in writers if not each.closed and each.writable()]
        self._tried = False
        self.were_written()
        with suppress(AttributeError):  # Not every system has such a limit.
            signal.signal(signal.SIGXFSZ, lambda *_: setattr(self, "_tried", True))
            _limit("RLIMIT_FSIZE", 0)

    def were_written(self) -> bool:
        for each in self._open:
            with suppress(OSError, ValueError):
                each.flush()
        return self._tried


def _limit(name: str, most: int) -> None:
    with suppress(ImportError, ValueError, OSError):
        import resource  # Windows has none.

        resource.setrlimit(getattr(resource, name), (most, most))


def _set_alarm(seconds: int) -> None:
    """It ends the process, even in compiled code. 0 turns it off."""
    if sys.platform != "win32":
        signal.alarm(seconds)
    elif seconds:  # This costs a thread each time.
        faulthandler.dump_traceback_later(seconds, exit=True, file=1)
    else:
        faulthandler.cancel_dump_traceback_later()


def main() -> None:
    """Answers lines of JSON. The first says which module to import."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w", buffering=1)
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    file, root, name, files, sys.path[:] = json.loads(requests.readline())
    sys.dont_write_bytecode = True
    sys.settrace((lines := _Lines(files, sys.maxsize)).on_call)
    module = Origin(Path(file), Path(root), name).run()
    sys.settrace(None)
    np.seterr(all="ignore")
    _limit("RLIMIT_CORE", 0)
    _limit("RLIMIT_AS", psutil.Process().memory_info().vms + MORE_MEMORY)
    with suppress(AttributeError):  # The module may have taken the alarm's signal for itself.
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
    disk = _Files()
    guard.guard_for_good()
    callers: dict[str, Caller] = {}
    print(json.dumps(list(lines.reached)), file=answers)
    for op, batch, most in map(json.loads, requests):
        caller = callers.setdefault(op, Caller(vars(module)[op]))
        assert isinstance(caller.signature, Signature)  # Made here, off the clock.
        for fields in batch:
            _set_alarm(SECONDS)
            said = _tried(caller, fields, lines := _Lines(files, most))
            said |= {"lines": list(lines.reached), "cost": most - lines.left}
            if disk.were_written():  # It would be tried again after each later call.
                print(json.dumps({"stopped": guard.WRITES, "last": True}), file=answers)
                os._exit(0)
            print(_as_line(said), file=answers)
        _set_alarm(0)


def _as_line(said: Json) -> str:
    try:
        return json.dumps(said)
    except ValueError:
        return json.dumps({"trouble": "gives an integer of thousands of digits"})
