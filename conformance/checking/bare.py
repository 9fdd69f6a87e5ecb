"""`--as CASE`: a check of one case, whose output is the whole of a file."""

import glob
from collections.abc import Sequence
from dataclasses import replace

from conformance.errors import ConformanceError, suggestion
from conformance.fixtures import Selection, files_of, show_command
from conformance.ports.port import Port


def as_case(
    ports: Sequence[Port], selection: Selection, name: str
) -> tuple[tuple[Port, ...], Selection]:
    """The port and the selection of such a check."""
    if len(ports) != 1 or not ports[0].results:
        raise ConformanceError(
            "--as needs a file, as in: conformance check FILE --as CASE. "
            "To check what a program prints, pipe it in and give - as the file."
        )
    [port], only = ports, (glob.escape(name),)
    if selection.only not in ((), only):
        raise ConformanceError("--as names the one case to check. Leave out --only.")
    folder = selection.fixtures or port.fixtures
    known = [each for file in files_of(port.suite, folder) for each in file.ids]
    if name not in known:
        listing = f" `{show_command(port.suite, folder)}` lists what exists."
        advice = suggestion(name, known) or listing
        raise ConformanceError(f'--as: there is no case "{name}".{advice}')
    port = replace(port, is_bare=True, options=(*port.options, "--as", name))
    return (port,), replace(selection, only=only, is_one_case=True)
