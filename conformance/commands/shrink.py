from pathlib import Path

import click

from conformance.commands.fuzz import against_option, save_option, seconds_option
from conformance.commands.options import (
    ProgramCommand,
    explain_option,
    field_option,
    finish,
    fixtures_option,
    port_options,
    refuse_overwrite,
    report_options,
)
from conformance.fixtures import Selection
from conformance.ports.port import Port


@click.command("shrink", cls=ProgramCommand)
@click.argument("case")
@seconds_option(default=120.0, help="Stop after this long (default 120).")
@save_option
@against_option
@fixtures_option
@field_option
@port_options
@explain_option
@report_options
def command(
    ports: tuple[Port, ...],
    case: str,
    seconds: float,
    save: Path | None,
    against: Port | None,
    fixtures: Path | None,
    field: tuple[str, ...],
    no_explain: bool,
    reports: dict[str, Path],
) -> None:
    """Cut a failing case down to the few numbers that show the fault.

    The port is the COMMAND after --, or those in conformance.toml.
    """
    from conformance.fuzzing.shrink import shrink  # It loads numpy, which --help does without.

    refuse_overwrite(reports, [fixtures])
    selection = Selection(fixtures, fields=field)
    finish(shrink(ports, case, selection, seconds, not no_explain, save, against), reports)
