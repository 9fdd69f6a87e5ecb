"""The pytest plugin. Every pytest run loads this, so it does nothing until it is asked to."""

import os
from pathlib import Path

import pytest

_HELP = "run one test for each port and case of conformance.toml"
_FILE = "conformance.toml"


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("conformance")
    group.addoption("--conformance", action="store_true", help=_HELP)
    group.addoption(
        "--conformance-config", action="append", metavar="FILE", help="the same, for another file"
    )
    group.addoption(
        "--conformance-encoding", metavar="NAME", help="the encoding of files that aren't Unicode"
    )


def pytest_configure(config: pytest.Config) -> None:
    here = config.invocation_params.dir
    arguments = (argument.partition("::")[0] for argument in config.args)
    names = [name for name in arguments if Path(name).name == _FILE]
    others = config.getoption("conformance_config") or []
    if config.getoption("conformance"):
        usual = here / _FILE if (here / _FILE).exists() else config.rootpath / _FILE
        # With --conformance in `addopts`, a project may have only the files that it names.
        if usual.exists() or not others:
            names.append(str(usual))
    names += others
    if names:
        from conformance.plugin.collection import Collection

        config.addinivalue_line("markers", "conformance: a port's answer to one case")
        paths = {Path(os.path.normpath(here / name)) for name in names}
        config.pluginmanager.register(Collection(paths))
