from pathlib import Path

import click

from conformance.commands.options import fixtures_option


@click.command("show")
@click.argument("name", required=False, metavar="[CASE|OP|DEVIATION]")
@fixtures_option
def command(name: str | None, fixtures: Path | None) -> None:
    """Describe a case, an operation or a deviation, or list them."""
    from conformance.descriptions import describe, overview
    from conformance.reports.text import plain

    text = describe(name, fixtures) if name else overview(fixtures)
    click.echo(plain(text.rstrip()))
