import os
import shlex
import sys
from pathlib import Path

import click

from conformance.commands.options import PATH, suite_option
from conformance.reports.text import plain
from conformance.suite import Suite

_MOST_SHOWN = 10


@click.command("generate")
@click.option("--check", is_flag=True, help="Write nothing, and fail if the files are stale.")
@click.option(
    "--data",
    type=PATH,
    metavar="DIR",
    help="Make the cases of your own tables in this folder.",
)
@click.option("--out", type=PATH, metavar="DIR", help="Write here, not over the shipped fixtures.")
@suite_option
def command(suite: Suite, check: bool, data: Path | None, out: Path | None) -> None:
    """Write the fixtures from the reference."""
    from conformance.fixtures import generation  # It loads numpy, which triples `--help`'s time.

    usual = os.environ.get(suite.data_variable)
    if data is None and out and usual and not generation.is_shipped(suite, out):
        data = Path(usual)
        click.echo(plain(f"Using the tables in {suite.data_variable}, {data}."))
    planned = generation.plan(suite, data, out)
    files = f"{len(planned.texts)} fixture file{'s' * (len(planned.texts) != 1)}"
    if not check:
        changed, removed = planned.write()
        place = f" in {planned.folder}" * (planned.folder == suite.out)
        click.echo(plain(f"{files}{place}: {len(changed)} written, {len(removed)} removed."))
        for note in suite.notes():
            click.echo(plain(f"  {note}"))
    elif differences := list(planned.differences()):
        click.echo(plain("\n".join(differences[:_MOST_SHOWN])))
        options = [
            f"--{key} {shlex.quote(str(path))}"
            for key, path in (("suite", suite.name), ("data", data), ("out", out))
            if path
        ]
        again = " ".join(["conformance generate", *options])
        click.echo(plain(f"Stale: {len(differences)} of {files}. Run: {again}"))
        sys.exit(1)
    else:
        click.echo(f"All {files} are up to date.")
