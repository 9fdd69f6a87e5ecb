import sys

import click

from conformance.checking.run import plans
from conformance.commands.named_port import named_port_options
from conformance.commands.options import selection_options
from conformance.fixtures import Selection
from conformance.ports.port import Port
from conformance.ports.protocol import request_line


@click.command("export")
@selection_options
@named_port_options
def command(port: Port, selection: Selection) -> None:
    """Print the selected requests as JSON Lines."""
    [plan] = plans([port], selection)
    sys.stdout.buffer.writelines(map(request_line, plan.chosen.cases))
