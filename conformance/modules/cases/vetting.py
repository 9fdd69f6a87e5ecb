"""Asks the worker what the module, as it was written, makes of an input."""

import json
import os
import subprocess
import sys
import threading
import weakref
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from conformance.errors import ConformanceError
from conformance.modules.cases.worker import HUNG, SECONDS
from conformance.modules.running import guard
from conformance.ports.answer import Output, Refusal
from conformance.suite.loading import Origin
from conformance.values import Input, Json

_START = "from conformance.modules.cases.worker import main; main()"


@dataclass(frozen=True)
class Vetted:
    """An input has an `answer`, or else `trouble`. `cost` is the number of lines that were run."""

    input: Input
    answer: Output | Refusal | None = None
    trouble: str = ""
    stopped: bool = False
    fatal: bool = False
    lines: frozenset[tuple[str, int]] = frozenset()
    cost: int = 0


class Vetter:
    """The worker starts when it is first needed, and again after an input has ended it."""

    def __init__(self, origin: Origin, files: Sequence[Path]) -> None:
        self._origin, self._files = origin, files
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self.run_on_import: set[tuple[str, int]] = set()

    def vet(self, op: str, batch: Sequence[Input], most_lines: int) -> list[Vetted]:
        """The inputs after one that ends the worker are left out."""
        found = []
        with self._lock:
            process = self._process = self._process or self._start()
            _send(process, [op, batch, most_lines])
            for fields in batch:
                said = _receive(process) or _death(process)
                found.append(_vetted(fields, said, most_lines))
                if "last" in said:
                    self._process = None
                    _end(process)
                    break
        return found

    def _start(self) -> subprocess.Popen[bytes]:
        ours = (str(Path(__file__).resolve().parents[3]), os.environ.get("PYTHONPATH"))
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, ours))},
        )
        weakref.finalize(self, _end, process)
        file, root, module = map(str, self._origin)
        _send(process, [file, root, module, [*map(str, self._files)], sys.path])
        if (lines := _receive(process)) is None:
            raise ConformanceError(
                f"Can't import {file} a second time, in the process that tries inputs on it. "
                'Move what it does on import under `if __name__ == "__main__":`.'
            )
        self.run_on_import = set(map(tuple, lines))
        return process


def _send(process: subprocess.Popen[bytes], request: Json) -> None:
    assert process.stdin is not None
    with suppress(OSError):
        process.stdin.write(json.dumps(request).encode() + b"\n")
        process.stdin.flush()


def _receive(process: subprocess.Popen[bytes]) -> Json:
    assert process.stdout is not None
    return json.loads(process.stdout.readline() or "null")


def _death(process: subprocess.Popen[bytes]) -> Json:
    hung = process.wait() == HUNG
    return {
        "trouble": f"doesn't end within {SECONDS} s" if hung else "crashes Python",
        "last": True,
    }


def _vetted(fields: Input, said: Json, most_lines: int) -> Vetted:
    cost, lines = said.get("cost", 0), frozenset(map(tuple, said.get("lines", ())))
    if "stopped" in said:
        return Vetted(fields, trouble=said["stopped"], stopped=True)
    if cost > most_lines:
        return Vetted(fields, trouble=f"doesn't end within {most_lines:,} lines", cost=cost)
    if "trouble" in said:
        return Vetted(fields, trouble=said["trouble"], fatal="last" in said)
    given = Output(said["output"]) if "output" in said else Refusal(said["refusal"])
    return Vetted(fields, given, lines=lines, cost=cost)


def _end(process: subprocess.Popen[bytes]) -> None:
    with guard.lifted(), suppress(OSError, ValueError):
        process.kill()
        process.communicate()
