"""`python -m reference`."""

from pathlib import Path
from typing import Any

import click

from conformance.suite import ConformanceError, assume_encoding
from conformance.suite.serving import serve

from . import SUITE
from .arithmetic import evaluation
from .synthetic import cinema_csv, survived_csv
from .tables import read_tables


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ConformanceError as error:
            click.echo(f"Error: {error}", err=True)
            ctx.exit(2)


@click.group(cls=Commands)
def main() -> None:
    """The reference implementation."""


@main.command("serve")
@click.option("--deviate", "names", multiple=True, metavar="NAME", help="Take on this deviation.")
def serve_requests(names: tuple[str, ...]) -> None:
    """Answer requests on standard input, as a port does."""
    serve(SUITE, names)


@main.command()
@click.option(
    "--data",
    type=click.Path(path_type=Path),
    envvar="ML_DATA_DIR",
    show_envvar=True,
    metavar="DIR",
    help="The folder of Survived.csv and cinema.csv. Without it, the synthetic tables.",
)
@click.option(
    "--encoding", metavar="NAME", help="Read tables that aren't Unicode in this encoding."
)
def report(data: Path | None, encoding: str | None) -> None:
    """Print the book's report, in UTF-8."""
    with assume_encoding(encoding):
        tables = read_tables(data) if data else {"survived": survived_csv(), "cinema": cinema_csv()}
    click.echo(evaluation.report(**tables).encode(), nl=False)


if __name__ == "__main__":
    main()
