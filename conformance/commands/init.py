from pathlib import Path

import click

from conformance.commands.options import PATH
from conformance.files import writing
from conformance.starters import language


@click.command("init", epilog=f"LANGUAGE is one of {', '.join(language.names())}.")
@click.argument("name", metavar="LANGUAGE")
@click.argument("folder", type=PATH, metavar="DIR")
@click.option("--suite", metavar="FILE|MODULE", help="Add a stub for each operation of this suite.")
def command(name: str, folder: Path, suite: str | None) -> None:
    """Write a starter port, with its conformance.toml.

    It has the protocol's loop, and echo and mean as examples. No file is ever overwritten.
    """
    from conformance.reports.starter import render
    from conformance.starters.starter import draft

    starter = draft(language.load(name), folder, suite)
    writing.create(starter.files)
    click.echo(render(starter))
