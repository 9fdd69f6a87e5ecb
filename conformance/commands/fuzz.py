import math
import random
from functools import partial
from pathlib import Path

import click

from conformance.commands.options import (
    PATH,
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

USUAL_SECONDS = 10.0


def _positive(context: click.Context, option: click.Parameter, value: float | None) -> float | None:
    if value is not None and not 0 < value < math.inf:
        raise click.BadParameter(f"{value} is not a number of seconds above 0.")
    return value


seconds_option = partial(click.option, "--seconds", type=float, metavar="N", callback=_positive)
save_option = click.option(
    "--save", type=PATH, metavar="DIR", help="Write each shrunk failure there, as a fixture."
)
against_option = click.option(
    "--against", metavar="PORT", help="Take this port of conformance.toml as the reference."
)


@click.command("fuzz", cls=ProgramCommand)
@click.option("--seed", type=int, metavar="N", help="Repeat the inputs of an earlier run.")
@seconds_option(help=f"Search for this long (default {USUAL_SECONDS:g}, unless --inputs is given).")
@click.option(
    "--inputs", type=click.IntRange(min=1), metavar="N", help="Stop at N inputs of an operation."
)
@save_option
@against_option
@fixtures_option
@click.option("--profile", multiple=True, metavar="NAME|all", help="Fuzz this profile.")
@click.option("--only", multiple=True, metavar="GLOB", help="Fuzz only these operations.")
@field_option
@port_options
@explain_option
@report_options
def command(
    ports: tuple[Port, ...],
    seed: int | None,
    seconds: float | None,
    inputs: int | None,
    save: Path | None,
    against: Port | None,
    fixtures: Path | None,
    profile: tuple[str, ...],
    only: tuple[str, ...],
    field: tuple[str, ...],
    no_explain: bool,
    reports: dict[str, Path],
) -> None:
    """Find disagreements that no fixture holds.

    Random inputs go to the COMMAND after --, or to the ports in conformance.toml. Each kind of
    failure is reported once, shrunk to a few numbers, and explained.
    """
    from conformance.fuzzing.fuzz import fuzz  # It loads numpy, which --help does without.

    refuse_overwrite(reports, [fixtures])
    if seed is None:
        seed = random.randrange(10**6)
        click.echo(f"Seed {seed}", err=True)  # Now, in case the run is stopped.
    seconds = seconds or (math.inf if inputs else USUAL_SECONDS)
    selection = Selection(fixtures, profile, only, field)
    result = fuzz(
        ports, selection, seed, seconds, inputs or math.inf, not no_explain, save, against
    )
    finish(result, reports)
