from pathlib import Path

import click

from conformance.commands.options import fixtures_option


@click.command("show")
@click.argument("name", required=False, metavar="[CASE|OP|DEVIATION]")
@fixtures_option
def command(name: str | None, fixtures: Path | None) -> None:
    """Describe a case, an operation or a deviation, or list them."""
    from conformance import descriptions
    from conformance.fixtures import index
    from conformance.reports.text import plain

    stored = index(fixtures)
    text = descriptions.overview(stored) if name is None else descriptions.describe(name, stored)
    click.echo(plain(text.rstrip()))
