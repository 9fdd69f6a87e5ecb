"""`conformance serve`."""

import click

from conformance.commands.options import suite_option
from conformance.suite import Suite


@click.command("serve")
@click.option("--deviate", "names", multiple=True, metavar="NAME", help="Take on this deviation.")
@suite_option
def command(suite: Suite, names: tuple[str, ...]) -> None:
    """Answer requests on standard input, as a port does."""
    from conformance.suite.serving import serve

    serve(suite, names)
