"""The program of a live port, and how it is to be launched."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from conformance.errors import ConformanceError
from conformance.limits import LOG_BYTES

DEFAULT_TIMEOUT = 120.0
"""Seconds. A slow interpreter that answers only at the end must fit all its work into one wait."""


@dataclass(frozen=True, slots=True)
class Program:
    """A command and its settings.

    `env` adds to the runner's environment. `timeout` is the longest wait for the next answer.
    """

    command: tuple[str, ...]
    cwd: Path | None = None
    env: Mapping[str, str] = field(default_factory=dict)
    timeout: float = DEFAULT_TIMEOUT
    batch_size: int | None = None
    jobs: int = 1
    log_bytes: int = LOG_BYTES

    def __post_init__(self) -> None:
        if not self.command or not self.command[0]:
            raise ConformanceError("The port's command is empty. Name the program to run.")
        if not 0 < self.timeout < math.inf:
            raise ConformanceError(
                f"--timeout must be a number of seconds above 0, not {self.timeout}."
            )
        for option, count in ("--batch-size", self.batch_size), ("--jobs", self.jobs):
            if count is not None and count < 1:
                raise ConformanceError(f"{option} must be at least 1, not {count}.")
