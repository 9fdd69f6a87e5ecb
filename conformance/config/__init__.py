"""Which ports to check: the one that the caller names, or those of conformance.toml."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from conformance.comparison import Tolerance
from conformance.config.naming import command_name
from conformance.errors import ConformanceError, suggestion
from conformance.ports.port import STANDARD_INPUT, Port
from conformance.suite.loading import built_in, load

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
    suite: str | None = None,
    accept: Sequence[str] = (),
    tolerance: Tolerance | None = None,
    **settings: Any,
) -> tuple[Port, ...]:
    """`accept` and `tolerance` add to each port's own. The other `Port` fields replace its own."""
    if sum(map(bool, (command, results, reference, config or names))) > 1:
        raise ConformanceError(
            "Name the ports in one way only: a command after --, a results file, --reference, "
            "or conformance.toml (with --config and --port)."
        )
    if command:
        ports = [Port(command_name(command, Path.cwd()), tuple(command))]
    elif results:
        name = "stdin" if results == STANDARD_INPUT else results.stem or str(results)
        ports = [Port(name, results=results, options=(str(results),))]
    elif reference:
        ports = [Port("reference", profiles=("all",), options=("--reference",))]
    else:
        ports = _configured(config, names)
    if suite and load(suite) is built_in():
        ports = [port if port.suite is built_in() else _without_gate(port) for port in ports]
    given = {key: value for key, value in settings.items() if value is not None}
    if "known" in given and len(ports) > 1:
        raise ConformanceError("--known is one port's file. Choose the port with --port.")
    changes = [("suite", suite), *(("accept", name) for name in accept)]
    changes += given.items()
    tolerance = Tolerance() if tolerance is None else tolerance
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
            tolerance=tolerance.over(port.tolerance),
            suite=load(suite) if suite else port.suite,
            options=(*port.options, *options, *tolerance.options()),
            known_by_option="known" in given,
            **given,
        )
        for port in ports
    )


def choose_against(
    name: str, *, config: Path | None, names: Sequence[str], **choice: Any
) -> tuple[Port, tuple[Port, ...]]:
    """The named port, and those to hold to it: by default all the others. They take its suite."""
    if config is None and not DEFAULT_FILE.exists():
        raise ConformanceError(
            f"--against names a port of {DEFAULT_FILE}, and there is none here. Write one:\n"
            f'  [port.{name}]\n  command = ["node", "original.js"]'
        )
    [original] = choose_ports(config=config, names=[name], timeout=choice.get("timeout"))
    if not original.command:
        raise ConformanceError(f'New inputs need a live port, and {name} has no "command".')
    chosen = choose_ports(config=None if choice["command"] else config, names=names, **choice)
    ports = [port for port in chosen if names or choice["command"] or port.name != name]
    if not ports:
        raise ConformanceError(
            f"{name} can't be held against itself. Give another port's command after --, or add "
            f"it to {original.config}."
        )
    suites = (original.suite if port.suite is built_in() else port.suite for port in ports)
    return original, tuple(replace(p, suite=suite) for p, suite in zip(ports, suites, strict=True))


def _without_gate(port: Port) -> Port:
    """Its table names the cases and deviations of a suite that this run doesn't use."""
    return replace(port, fixtures=None, profiles=(), covers=(), accept=(), known=None)


def _configured(config: Path | None, names: Sequence[str]) -> list[Port]:
    if config is None and not DEFAULT_FILE.exists():
        raise ConformanceError(_HOW_TO_NAME)
    # jsonschema would add a third to the time of every check that has no configuration.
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
