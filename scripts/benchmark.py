#!/usr/bin/env python3
"""Measure the tool beside its peers, and print Markdown tables."""

import compileall
import importlib
import pkgutil
import tempfile
from pathlib import Path

import click

import benchmarks
from benchmarks.timing import ROOT

AREAS = [
    module.name
    for module in pkgutil.iter_modules(benchmarks.__path__)
    if not module.ispkg and module.name != "timing"
]


@click.command(help=__doc__)
@click.argument("areas", nargs=-1, type=click.Choice(AREAS))
@click.option("--quick", is_flag=True, help="Small inputs: only shows that it runs.")
def main(areas: tuple[str, ...], quick: bool) -> None:
    for package in "conformance", "reference":  # As an installation does.
        compileall.compile_dir(ROOT / package, quiet=1)
    for area in areas or AREAS:
        click.echo(f"\n### {area}\n\n| What | Measured | Beside |\n|---|---|---|")
        module = importlib.import_module(f"benchmarks.{area}")
        with tempfile.TemporaryDirectory() as scratch:
            for row in module.measure(Path(scratch), quick):
                click.echo(f"| {row.what} | {row.measured} | {row.beside} |")


if __name__ == "__main__":
    main()
