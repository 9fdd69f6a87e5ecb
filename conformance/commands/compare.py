"""`conformance compare`."""

import gc
import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from conformance.commands.options import finish, report_options, spare, tolerance_options

if TYPE_CHECKING:
    from conformance.comparison import Tolerance


@click.command("compare")
@click.argument("expected")
@click.argument("actual")
@click.option("--field", "fields", multiple=True, metavar="PATH", help="Compare only this part.")
@tolerance_options
@report_options
def command(
    expected: str,
    actual: str,
    fields: tuple[str, ...],
    tolerance: "Tolerance",
    reports: dict[str, Path],
) -> None:
    """Compare two JSON or JSON Lines files.

    Numbers must agree to the last digit unless a tolerance is given. Either file may be - for
    standard input.
    """
    # Parsed JSON has no cycles, and looking for them would double the time.
    gc.disable()
    # DeepDiff loads numpy, whose idle threads would each reserve memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from conformance.pair import compare_files

    first, second = (None if name == "-" else Path(name) for name in (expected, actual))
    spare(reports, [first, second])
    result = compare_files(first, second, tolerance, fields)
    # Python collects once more as it exits, even with the collector off.
    gc.freeze()
    finish(result, reports)
