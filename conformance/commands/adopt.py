from pathlib import Path

import click

from conformance.commands.options import (
    PATH,
    ProgramCommand,
    config_option,
    fixtures_option,
    launch_options,
    suite_name_option,
)
from conformance.config import DEFAULT_FILE


@click.command("adopt", cls=ProgramCommand)
@click.argument("name")
@click.argument("results", required=False, type=PATH)
@fixtures_option
@click.option("--profile", multiple=True, metavar="NAME|all", help="Gate this profile's cases.")
@suite_name_option
@click.option(
    "--accept", multiple=True, metavar="DEVIATION", help="Add this deviation, or any-rounding[@OP]."
)
@click.option("--ignore", multiple=True, metavar="PATH", help="Leave this part of each output out.")
@launch_options
@config_option
def command(
    name: str,
    results: Path | None,
    program: tuple[str, ...],
    fixtures: Path | None,
    profile: tuple[str, ...],
    suite: str | None,
    accept: tuple[str, ...],
    ignore: tuple[str, ...],
    launch: dict[str, float],
    config: Path | None,
) -> None:
    """Gate a port as it is today.

    The port is the COMMAND after --, or a file of RESULTS. With neither, it is the one that
    conformance.toml already calls NAME. This writes its table, with the deviations that are
    confirmed, and its known failures. `conformance check` then passes until an answer changes.
    """
    from conformance.checking.adopt import adopt
    from conformance.config.writer import settings_for
    from conformance.reports.adoption import render

    config = config or DEFAULT_FILE
    added = {"accept": accept, "ignore": ignore}
    settings = settings_for(config, name, program, results, fixtures, profile, suite, launch, added)
    click.echo(render(adopt(config, name, settings)), nl=False)
