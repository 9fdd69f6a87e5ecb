"""The pytest plugin. Every pytest run loads this, so it does nothing until it is asked to."""

import pytest

_HELP = "run one test for each port and case of conformance.toml"


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("conformance")
    group.addoption("--conformance", action="store_true", help=_HELP)
    group.addoption("--conformance-config", metavar="FILE", help="the same, for another file")


def pytest_configure(config: pytest.Config) -> None:
    here = config.invocation_params.dir
    arguments = {(here / argument.partition("::")[0]).resolve() for argument in config.args}
    wanted = {path for path in arguments if path.name == "conformance.toml"}
    if other := config.getoption("conformance_config"):
        wanted.add((here / other).resolve())
    elif config.getoption("conformance"):
        folder = here if (here / "conformance.toml").exists() else config.rootpath
        wanted.add((folder / "conformance.toml").resolve())
    if wanted:
        from conformance.plugin.collection import Collection

        config.args.extend(map(str, wanted - arguments))
        config.addinivalue_line("markers", "conformance: a port's answer to one case")
        config.pluginmanager.register(Collection(wanted))
