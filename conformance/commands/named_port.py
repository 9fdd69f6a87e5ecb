"""The options of a command that runs no port, but can take one's suite and cases."""

import functools
from pathlib import Path
from typing import Any

import click

from conformance.commands.options import Callback, config_option, suite_name_option
from conformance.config import choose_ports
from conformance.ports.port import Port
from conformance.suite.loading import load


def named_port_options(callback: Callback) -> Callback:
    """Passes `port`: one of conformance.toml, or else one that has only a suite."""

    @click.option("--port", "named", metavar="NAME", help="Use this named port's cases.")
    @config_option
    @suite_name_option
    @functools.wraps(callback)
    def gathered(named: str | None, config: Path | None, suite: str | None, **values: Any) -> Any:
        if not (named or config):
            return callback(port=Port("", suite=load(suite)), **values)
        ports = choose_ports(config=config, names=[named] if named else [], suite=suite)
        if len(ports) > 1:
            raise click.UsageError(f"{config} has several ports. Choose one with --port.")
        return callback(port=ports[0], **values)

    return gathered
