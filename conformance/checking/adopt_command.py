"""The command lines that a report offers: to gate a port as it is, and to trace a case."""

import re
import shlex
from contextlib import suppress
from itertools import chain, count

from conformance.config import DEFAULT_FILE
from conformance.errors import ConformanceError
from conformance.fixtures import Selection
from conformance.ports.port import STANDARD_INPUT, Port

_LAUNCH = ("--timeout", "--batch-size", "--jobs")


def adopt_command(port: Port, selection: Selection) -> str:
    """Empty for a port that has a gate or can't be asked again, and for a part of the cases."""
    gated = (port.known and port.known.exists()) or (port.config and port.accept)
    if gated or selection.only or selection.fields:
        return ""
    options = ["--fixtures", str(selection.fixtures)] * (selection.fixtures != port.fixtures)
    options += [word for name in selection.profiles for word in ("--profile", name)]
    options += given(port, "--suite", "--config", "--accept", "--ignore", *_LAUNCH)
    if port.config:
        words = [port.name, *options]
    elif port.command:
        # A command's name starts with what runs it, such as `ruby`.
        name = _free(port.name.split(" ")[0], shlex.join(port.command))
        words = [name, *options, "--", *port.command]
    elif port.results and port.results != STANDARD_INPUT:
        words = [_free(port.name, port.results.as_posix()), str(port.results), *options]
    else:
        return ""
    return shlex.join(["conformance", "adopt", *words])


def trace_options(port: Port, selection: Selection) -> tuple[str, ...]:
    """A live port comes last."""
    is_named = bool(port.command and port.config)
    is_implied = selection.fixtures is None or (is_named and selection.fixtures == port.fixtures)
    options = ["--fixtures", str(selection.fixtures)] * (not is_implied)
    if is_named:
        return (*options, *given(port, "--suite", "--config"), "--port", port.name)
    return (*options, *given(port, "--suite"), *(("--", *port.command) if port.command else ()))


def given(port: Port, *names: str) -> list[str]:
    """The words with which these options were given for the port."""
    pairs = zip(port.options, port.options[1:], strict=False)
    return [word for pair in pairs if pair[0] in names for word in pair]


def _free(name: str, source: str) -> str:
    """A name that no other port has in conformance.toml, whose gate `adopt` would replace."""
    name = "-".join(re.findall(r"\w+", name)) or "port"
    if DEFAULT_FILE.exists():
        from conformance.config.writer import source_of  # It loads jsonschema.

        with suppress(ConformanceError):  # Then `adopt` refuses the file.
            names = chain([name], (f"{name}-{number}" for number in count(2)))
            return next(each for each in names if source_of(DEFAULT_FILE, each) in ("", source))
    return name
