"""Timing of whole processes and of calls, and the rows of the benchmark's table."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PEERS = Path(__file__).resolve().parent / "peers"
CONFORMANCE = str(Path(sys.executable).with_name("conformance"))

# A child's peak memory starts from its parent's, so a small process does the launching.
_LAUNCHER = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[2], sys.argv[2:], os.environ), 0)
seconds = time.perf_counter() - start
megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
with open(sys.argv[1], "w") as file:
    print(seconds, megabytes, os.waitstatus_to_exitcode(status), file=file)
"""


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float | None = None

    def __str__(self) -> str:
        memory = "" if self.megabytes is None else f", {self.megabytes:.0f} MB"
        return f"{self.seconds:.3g} s{memory}"


@dataclass(frozen=True)
class Row:
    """One line of a table. `beside` is what a peer takes for the same job."""

    what: str
    measured: str | Timing
    beside: str = ""


def process(
    *command: str | Path, status: int = 0, repeat: int = 5, cwd: Path | None = None
) -> Timing:
    """The best of several runs of a command, which must exit with `status`."""
    runs = []
    with tempfile.TemporaryDirectory() as folder:
        record, log = Path(folder, "record"), Path(folder, "log")
        for _ in range(repeat):
            with log.open("wb") as stream:
                launch: Sequence[str | Path] = [sys.executable, "-Sc", _LAUNCHER, record, *command]
                subprocess.run(launch, stdout=stream, stderr=stream, cwd=cwd, check=True)
            seconds, megabytes, actual = map(float, record.read_text().split())
            if actual != status:
                tail = log.read_text(errors="replace")[-2000:]
                raise RuntimeError(f"{command} exited with {actual:.0f}, not {status}:\n{tail}")
            runs.append(Timing(seconds, megabytes))
    return min(runs, key=lambda run: run.seconds)


def call(function: Callable[[], object], repeat: int = 5) -> Timing:
    """The best of several calls in this process."""
    runs = []
    for _ in range(repeat):
        start = time.perf_counter()
        function()
        runs.append(time.perf_counter() - start)
    return Timing(min(runs))


def versus(what: str, ours: Timing, peers: Mapping[str, Timing]) -> Row:
    """A row with each peer's time, and its ratio to ours."""
    ratios = (f"{peer} {each}: {each.seconds / ours.seconds:.3g}x" for peer, each in peers.items())
    return Row(what, ours, "; ".join(ratios))
