from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from conformance.commands.options import (
    PATH,
    ProgramCommand,
    explain_option,
    finish,
    port_options,
    refuse_overwrite,
    report_options,
    selection_options,
)

if TYPE_CHECKING:
    from conformance.fixtures import Selection
    from conformance.ports.port import Port


@click.command("check", cls=ProgramCommand)
@click.argument("results", required=False, type=PATH)
@click.option("--reference", is_flag=True, help="Check the reference itself.")
@click.option("--as", "case", metavar="CASE", help="RESULTS is just this case's output or report.")
@selection_options
@port_options
@click.option("--known", type=PATH, metavar="FILE", help="The port's file of known failures.")
@click.option("--update-known", is_flag=True, help="Record today's failures as known.")
@explain_option
@report_options
def command(
    ports: Sequence["Port"],
    case: str | None,
    selection: "Selection",
    update_known: bool,
    no_explain: bool,
    reports: dict[str, Path],
) -> None:
    """Hold ports to the fixtures, to the last digit.

    The port is the COMMAND after --, or a file of RESULTS (- for standard input). With neither,
    every port in conformance.toml is checked. A port is held to the core profile unless told
    otherwise.
    """
    from conformance.checking.bare import as_case
    from conformance.checking.run import check

    if case is not None:
        ports, selection = as_case(ports, selection, case)
    refuse_overwrite(reports, [selection.fixtures])
    finish(check(ports, selection, explain=not no_explain, update_known=update_known), reports)
