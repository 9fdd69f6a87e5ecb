import sys
from pathlib import Path
from typing import Any

import click

from conformance.commands.options import PATH, ProgramCommand, launch_options
from conformance.fixtures.recording import check_recording, record
from conformance.ports.port import Port
from conformance.reports.text import plain
from conformance.reports.wording import counted

_MOST_SHOWN = 10


@click.command("record", cls=ProgramCommand)
@click.argument("cases", type=PATH)
@click.option("--out", type=PATH, required=True, metavar="DIR", help="The folder of fixtures.")
@click.option("--check", is_flag=True, help="Write nothing, and fail if the recording is stale.")
@launch_options
def command(
    cases: Path, out: Path, check: bool, program: tuple[str, ...], launch: dict[str, Any]
) -> None:
    """Turn your own cases into fixtures.

    The COMMAND after -- answers each case in CASES, a YAML file or requests as JSON Lines, and its
    answers become the expected ones. `check --fixtures DIR` then holds other programs to them.
    """
    if not program:
        raise click.UsageError("Give the command that answers the cases, after --.")
    port = Port("record", program, **launch)
    if check:
        path, stale = check_recording(cases, port, out)
        _show_staleness(path, stale)
        sys.exit(1 if stale else 0)
    path, file = record(cases, port, out)
    click.echo(plain(f"Recorded {counted(len(file.cases), 'case')} in {path}."))
    for case in (case for case in file.cases if case.refuses is not None):
        click.echo(plain(f"  {case.id} must be refused: {case.refuses:.200}"))


def _show_staleness(path: Path, stale: list[str]) -> None:
    if not stale:
        click.echo(plain(f"{path} is up to date."))
        return
    state = f"is stale in {counted(len(stale), 'case')}" if path.exists() else "is missing"
    click.echo(plain(f"{path} {state}. To record it, leave out --check."))
    for line in stale[:_MOST_SHOWN]:
        click.echo(plain(f"  {line:.400}"))
