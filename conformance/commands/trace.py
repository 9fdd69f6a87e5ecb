import sys
from dataclasses import replace
from pathlib import Path

import click

from conformance.commands.options import (
    ProgramCommand,
    config_option,
    fixtures_option,
    suite_name_option,
)
from conformance.reports.terminal import show_lines
from conformance.suite.loading import load


@click.command("trace", cls=ProgramCommand)
@click.argument("case")
@click.option("--step", metavar="NAME", help="Show only this step, function or variable.")
@click.option("--all", "whole", is_flag=True, help="Show every value, each on its own line.")
@click.option("--deviate", multiple=True, metavar="NAME", help="Take on this deviation.")
@click.option("--shrink", is_flag=True, help="First cut the case down, while the port fails it.")
@click.option("--port", "name", metavar="NAME", help="Use this named port.")
@click.option("--timeout", type=float, metavar="SECONDS", help="The longest wait for the answer.")
@config_option
@fixtures_option
@suite_name_option
def command(
    case: str,
    step: str | None,
    whole: bool,
    deviate: tuple[str, ...],
    shrink: bool,
    name: str | None,
    timeout: float | None,
    config: Path | None,
    fixtures: Path | None,
    suite: str | None,
    program: tuple[str, ...],
) -> None:
    """Show a case's intermediate values, beside a port's log.

    With a COMMAND after --, or --port, the numbers that the port prints in its log are lined up
    with the reference's, to find the first that is near but not equal.
    """
    # They load numpy, which --help does without.
    from conformance.config import choose_ports
    from conformance.reports.trace import trace_lines
    from conformance.tracing.trace import shrunk, stored_case, trace

    if not (program or name) and (shrink or config):
        raise click.UsageError("Name the port too: --port NAME, or its command after --.")
    port, names = None, (name,) if name else ()
    if program or name:
        [port] = choose_ports(
            command=program, names=names, config=config, suite=suite, timeout=timeout
        )
        if not port.command:
            raise click.UsageError(
                f'A trace needs a live port, and {port.name} has no "command". Leave out --port '
                "to see the reference's values alone."
            )
    chosen = port.suite if port else load(suite)
    deviations = tuple(dict.fromkeys((*(port.accept if port else ()), *deviate)))
    found = stored_case(chosen, case, fixtures or (port.fixtures if port else None))
    if port and shrink:
        found = shrunk(replace(port, accept=deviations), found)
    made = trace(chosen, found, deviations, port)
    show_lines(trace_lines(made, step, whole))
    sys.exit(made.exit_status)
