import os
import shlex
import sys
from pathlib import Path

import click

from conformance.commands.options import PATH

_MOST_SHOWN = 10


@click.command("generate")
@click.option("--check", is_flag=True, help="Write nothing, and fail if the files are stale.")
@click.option(
    "--data",
    type=PATH,
    metavar="DIR",
    help="Use your Survived.csv and cinema.csv. With --out, it defaults to ML_DATA_DIR.",
)
@click.option("--out", type=PATH, metavar="DIR", help="Write here, not over the shipped fixtures.")
def command(check: bool, data: Path | None, out: Path | None) -> None:
    """Write the fixtures from the reference."""
    from conformance import generation
    from conformance.reports.text import plain

    if data is None and out and not generation.is_shipped(out) and os.environ.get("ML_DATA_DIR"):
        data = Path(os.environ["ML_DATA_DIR"])
        click.echo(plain(f"Using the tables in ML_DATA_DIR, {data}."))
    planned = generation.plan(data, out)
    files = f"{len(planned.texts)} fixture files"
    if not check:
        changed, removed = planned.write()
        click.echo(f"{files}: {len(changed)} written, {len(removed)} removed.")
    elif differences := list(planned.differences()):
        click.echo(plain("\n".join(differences[:_MOST_SHOWN])))
        options = [
            f"--{key} {shlex.quote(str(path))}"
            for key, path in (("data", data), ("out", out))
            if path
        ]
        again = " ".join(["conformance generate", *options])
        click.echo(plain(f"Stale: {len(differences)} of {files}. Run: {again}"))
        sys.exit(1)
    else:
        click.echo(f"All {files} are up to date.")
