from pathlib import Path

import click

from conformance.commands.named_port import named_port_options
from conformance.commands.options import fixtures_option
from conformance.ports.port import Port
from conformance.reports.descriptions import describe, overview
from conformance.reports.text import plain


@click.command("show")
@click.argument("name", required=False, metavar="[CASE|OP|DEVIATION]")
@fixtures_option
@named_port_options
def command(port: Port, name: str | None, fixtures: Path | None) -> None:
    """Describe a case, an operation or a deviation, or list them."""
    folder = fixtures or port.fixtures
    text = describe(port.suite, name, folder) if name else overview(port.suite, folder)
    click.echo(plain(text.rstrip()))
