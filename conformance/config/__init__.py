"""Which ports to check: the one that the caller names, or those of conformance.toml."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from conformance.comparison import Tolerance
from conformance.errors import ConformanceError, suggestion
from conformance.port import STANDARD_INPUT, Port

DEFAULT_FILE = Path("conformance.toml")

_HOW_TO_NAME = """\
No port is named, and there is no conformance.toml here. Name one:
  conformance check -- COMMAND...   a live port
  conformance check RESULTS.json    a port's recorded answers
  conformance check --reference     the reference
or list your ports in conformance.toml:
  [port.mine]
  command = ["node", "port.js"]"""


def choose_ports(
    *,
    command: Sequence[str] = (),
    results: Path | None = None,
    reference: bool = False,
    config: Path | None = None,
    names: Sequence[str] = (),
    accept: Sequence[str] = (),
    tolerance: Tolerance | None = None,
    **settings: Any,
) -> tuple[Port, ...]:
    """`accept` adds to each port's own. `tolerance` and the other `Port` fields replace its own."""
    if sum(map(bool, (command, results, reference, config or names))) > 1:
        raise ConformanceError(
            "Name the ports in one way only: a command after --, a results file, --reference, "
            "or conformance.toml (with --config and --port)."
        )
    if command:
        words = [Path(word).name for word in command if not word.startswith("-")]
        ports = [Port(" ".join(words[:2])[:40], tuple(command))]
    elif results:
        name = "stdin" if results == STANDARD_INPUT else results.stem or str(results)
        ports = [Port(name, results=results, options=(str(results),))]
    elif reference:
        ports = [Port("reference", profiles=("all",), options=("--reference",))]
    else:
        ports = _configured(config, names)
    given = {key: value for key, value in settings.items() if value is not None}
    if "known" in given and len(ports) > 1:
        raise ConformanceError("--known is one port's file. Choose the port with --port.")
    changes = [("accept", name) for name in accept]
    changes += {**asdict(tolerance or Tolerance()), **given}.items()
    options = [
        word
        for key, value in changes
        if value is not None
        for word in (f"--{key.replace('_', '-')}", str(value))
    ]
    return tuple(
        replace(
            port,
            accept=tuple(dict.fromkeys((*port.accept, *accept))),
            tolerance=tolerance or port.tolerance,
            options=(*port.options, *options),
            **given,
        )
        for port in ports
    )


def _configured(config: Path | None, names: Sequence[str]) -> list[Port]:
    if config is None and not DEFAULT_FILE.exists():
        raise ConformanceError(_HOW_TO_NAME)
    from conformance.config.reader import read

    path = config or DEFAULT_FILE
    ports = {port.name: port for port in read(path)}
    for name in names:
        if name not in ports:
            advice = suggestion(name, ports) or f" It has {', '.join(ports)}."
            raise ConformanceError(f'{path} has no port "{name}".{advice}')
    file = () if path.resolve() == DEFAULT_FILE.resolve() else ("--config", str(path))
    return [
        replace(ports[name], options=(*file, "--port", name))
        for name in dict.fromkeys(names or ports)
    ]
