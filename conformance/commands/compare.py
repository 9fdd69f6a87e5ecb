"""`conformance compare`."""

import gc
import os
from pathlib import Path

import click

from conformance import formats
from conformance.commands.options import finish, refuse_overwrite, report_options, tolerance_options
from conformance.comparison import Tolerance
from conformance.comparison.pair import Terms, compare_files


@click.command("compare")
@click.argument("expected")
@click.argument("actual")
@click.option(
    "--format",
    type=click.Choice(formats.names(), case_sensitive=False),
    help="Read the files as this, whatever their extensions.",
)
@click.option("--field", "fields", multiple=True, metavar="PATH", help="Compare only this part.")
@tolerance_options
@report_options
def command(
    expected: str,
    actual: str,
    format: str | None,
    fields: tuple[str, ...],
    tolerance: Tolerance,
    reports: dict[str, Path],
) -> None:
    """Compare two files of results, or two folders.

    Numbers must agree to the last digit unless a tolerance is given. A file's extension names its
    format. Any other extension is JSON, and so is -, for standard input.
    """
    gc.disable()  # Parsed files have no cycles, and looking for them adds a tenth to the time.
    # DeepDiff loads numpy, whose idle threads would each reserve memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    first, second = (None if name == "-" else Path(name) for name in (expected, actual))
    refuse_overwrite(reports, [first, second])
    terms = Terms(tolerance, fields, format)
    if first and second and (first.is_dir() or second.is_dir()):
        from conformance.comparison.folders import compare_folders

        _refuse_inside(reports, [first, second])
        finish(compare_folders(first, second, terms), reports)
    finish(compare_files(first, second, terms), reports)


def _refuse_inside(reports: dict[str, Path], folders: list[Path]) -> None:
    """The next run would compare such a report too."""
    for name, path in reports.items():
        for folder in folders:
            if path.resolve().is_relative_to(folder.resolve()):
                raise click.UsageError(
                    f"--{name} would write into {folder}, which is compared. Name a file outside."
                )
