from pathlib import Path
from typing import TYPE_CHECKING

import click

from conformance.commands.fuzz import save_option, seconds_option
from conformance.commands.options import (
    ProgramCommand,
    explain_option,
    field_option,
    finish,
    fixtures_option,
    port_options,
    report_options,
    spare,
)

if TYPE_CHECKING:
    from conformance.fuzzing.runs import Outcome
    from conformance.port import Port


@click.command("shrink", cls=ProgramCommand)
@click.argument("case")
@seconds_option(default=120.0, help="Stop shrinking after this long (default 120).")
@save_option
@fixtures_option
@field_option
@port_options
@explain_option
@report_options
def command(
    ports: tuple["Port", ...],
    case: str,
    seconds: float,
    save: Path | None,
    fixtures: Path | None,
    field: tuple[str, ...],
    no_explain: bool,
    reports: dict[str, Path],
) -> None:
    """Cut a failing case down to the few numbers that show the fault.

    The port is the COMMAND after --, or those in conformance.toml.
    """
    from conformance.fuzzing.runs import run_all
    from conformance.fuzzing.shrink import shrink

    def run(port: "Port") -> "Outcome":
        return shrink(port, case, fixtures, field, seconds, explain=not no_explain)

    spare(reports, [fixtures])
    finish(run_all(ports, run, save), reports)
