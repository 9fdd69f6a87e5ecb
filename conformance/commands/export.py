import sys
from typing import TYPE_CHECKING

import click

from conformance.commands.options import selection_options

if TYPE_CHECKING:
    from conformance.fixtures import Selection


@click.command("export")
@selection_options
def command(selection: "Selection") -> None:
    """Print the selected requests as JSON Lines."""
    from conformance.answers import request_line
    from conformance.fixtures import select

    sys.stdout.buffer.writelines(map(request_line, select(selection).cases))
