"""`python -m reference`."""

import sys
from pathlib import Path

import click

from reference.rules import SPECIFICATION


class Failure(click.ClickException):
    exit_code = 2


@click.group()
def main() -> None:
    """The reference implementation."""


@main.command()
@click.option("--deviate", "names", multiple=True, metavar="NAME", help="Take on this habit.")
def serve(names: tuple[str, ...]) -> None:
    """Answer requests on standard input, as a port does."""
    from reference import serve
    from reference.deviations import DeviationError, rules_for

    try:
        for answer in serve.serve(rules_for(names), sys.stdin.buffer):
            click.echo(answer)
    except DeviationError as error:
        raise Failure(str(error)) from None
    except serve.BadRequest as error:
        raise Failure(f"Standard input, {error}. `conformance export` prints requests.") from None


@main.command()
@click.option(
    "--data",
    type=click.Path(path_type=Path),
    envvar="ML_DATA_DIR",
    show_envvar=True,
    metavar="DIR",
    help="The folder of Survived.csv and cinema.csv. Without it, the synthetic tables.",
)
def report(data: Path | None) -> None:
    """Print the book's report, in UTF-8."""
    from reference.arithmetic import evaluation
    from reference.synthetic import cinema_csv, survived_csv
    from reference.tables import TableError, read_tables

    try:
        tables = read_tables(data) if data else {"survived": survived_csv(), "cinema": cinema_csv()}
    except TableError as error:
        raise Failure(str(error)) from None
    click.echo(evaluation.report(SPECIFICATION, **tables).encode(), nl=False)


if __name__ == "__main__":
    main()
