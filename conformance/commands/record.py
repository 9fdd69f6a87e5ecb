from pathlib import Path
from typing import Any

import click

from conformance.commands.options import PATH, ProgramCommand, launch_options


@click.command("record", cls=ProgramCommand)
@click.argument("cases", type=PATH)
@click.option("--out", type=PATH, required=True, metavar="DIR", help="The folder of fixtures.")
@launch_options
def command(cases: Path, out: Path, program: tuple[str, ...], launch: dict[str, Any]) -> None:
    """Turn hand-written cases into fixtures.

    The COMMAND after -- answers each case in the YAML file CASES, and its answers become the
    expected ones. `check --fixtures DIR` then holds other programs to them.
    """
    from conformance.port import Port
    from conformance.recording import record
    from conformance.reports.text import plain

    if not program:
        raise click.UsageError("Give the command that answers the cases, after --.")
    path, file = record(cases, Port("record", program, **launch), out)
    refused = [case for case in file.cases if case.refuses is not None]
    click.echo(plain(f"Recorded {len(file.cases)} case{'s' * (len(file.cases) != 1)} in {path}."))
    for case in refused:
        click.echo(plain(f"  {case.id} must be refused: {case.refuses:.200}"))
