"""What a live check costs beyond piping `export` into the same port."""

import shlex
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import CONFORMANCE, ROOT, Row, process
from conformance.config import choose_ports
from conformance.errors import ConformanceError
from conformance.ports.port import Port


def measure(scratch: Path, quick: bool) -> Iterator[Row]:
    ports = [Port("reference", (sys.executable, "-m", "reference", "serve"), cwd=scratch)]
    config = ROOT / "conformance.toml"
    if config.exists() and not quick:
        ports += [port for port in choose_ports(config=config) if port.command]
    for port in ports:
        try:
            port.prepare()
        except ConformanceError as error:
            yield Row(f"live check, {port.name}", f"not built: {str(error).splitlines()[0]}")
        else:
            yield _overhead(port, quick)


def _overhead(port: Port, quick: bool) -> Row:
    selection = ["--only=mean/*"] if quick else [f"--profile={name}" for name in port.profiles]
    command = ["env", *(f"{key}={value}" for key, value in port.env.items()), *port.command]
    pipe = f"{shlex.join([CONFORMANCE, 'export', *selection])} | {shlex.join(command)}"
    check = [CONFORMANCE, "check", *selection, *_gate(port), "--", *command]
    # In turns, so that a change in the machine's load falls on both.
    turns = [
        [process(*words, cwd=port.cwd, repeat=1).seconds for words in (["sh", "-c", pipe], check)]
        for _ in range(1 if quick else 3)
    ]
    piped, ours = map(min, zip(*turns, strict=True))
    beside = f"`export` piped into it {piped:.3g} s: {ours - piped:+.2f} s"
    return Row(f"live check, {port.name}", f"{ours:.3g} s", beside)


def _gate(port: Port) -> list[str]:
    """What the port is held to, as options: `--port` would time its build as well."""
    settings = {"known": port.known, "timeout": port.timeout}
    given = [*settings.items(), *(("accept", name) for name in port.accepted)]
    options = [f"--{key}={value}" for key, value in given if value is not None]
    return [*options, *port.tolerance.options()]
