"""conformance.toml as pytest nodes: the file, its ports, and their cases."""

import os
from collections.abc import Generator, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, NoReturn

import pytest

from conformance.checking import run as checking
from conformance.config import choose_ports
from conformance.errors import ConformanceError
from conformance.files.encoding import warn_of_guesses
from conformance.fixtures import Selection
from conformance.reports import terminal
from conformance.reports.grouping import groups, homes
from conformance.reports.notes import case_note, port_notes
from conformance.reports.text import log_end, plain
from conformance.result import CaseResult, PortResult, Status

_LOG_LINES = 10


class Collection:
    def __init__(self, paths: set[Path]) -> None:
        self._paths = paths
        self._collected: set[Path] = set()

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.File | None:
        if file_path not in self._paths:
            return None
        return ConfigFile.from_parent(parent, path=file_path)

    def pytest_collectstart(self, collector: pytest.Collector) -> None:
        if isinstance(collector, ConfigFile):
            self._collected.add(collector.path)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(
        self, session: pytest.Session, items: list[pytest.Item]
    ) -> Generator[None, None, None]:
        """Adds the files that pytest did not come to, as in a hidden or ignored folder."""
        for path in sorted(self._paths - self._collected):
            name = Path(os.path.relpath(path, session.config.rootpath)).as_posix()
            items += session.genitems(ConfigFile.from_parent(session, path=path, nodeid=name))
        return (yield)


class ConfigFile(pytest.File):
    def collect(self) -> Iterator["PortTests"]:
        # A relative path gives the same messages as the command does.
        near = self.path.is_relative_to(Path.cwd())
        path = self.path.relative_to(Path.cwd()) if near else self.path
        try:
            with _decoding(self.config):
                plans = checking.plans(choose_ports(config=path), Selection())
        except ConformanceError as error:
            raise self.CollectError(plain(str(error))) from None
        for plan in plans:
            yield PortTests.from_parent(self, name=plan.port.name, plan=plan)


class PortTests(pytest.Collector):
    """The port is launched once, for the tests that pytest selected, when the first one runs."""

    def __init__(self, *, plan: checking.Plan, **node: Any) -> None:
        super().__init__(**node)
        self._plan = plan
        self._result: PortResult | None = None
        self._cases: dict[str, CaseResult] = {}
        self._homes: dict[str, str] = {}
        self._cause = ""
        self.add_marker("conformance")
        if self.config.pluginmanager.hasplugin("xdist"):
            self.add_marker(pytest.mark.xdist_group(self.name))

    def collect(self) -> Iterator["CaseTest"]:
        for case in self._plan.chosen.cases:
            yield CaseTest.from_parent(self, name=case.id)

    def verdict(self, case_id: str) -> None:
        port = self._run() if self._result is None else self._result
        if port.error is not None:
            _fail(port.error)
        result = self._cases[case_id]
        if result.status is Status.KNOWN_FAILURE:
            pytest.xfail(plain(case_note(result) or "known failure"))
        if not result.status.passes:
            cause = self._cause if result.status is Status.DIFFER else ""
            log = log_end(port.log, _LOG_LINES) if result.status is Status.MISSING else []
            _fail(
                terminal.describe(result),
                self._homes.get(case_id, ""),
                cause,
                *log,
                *port_notes(port),
            )

    def teardown(self) -> None:
        """A fault of the run, such as a stale known failure, belongs to no one case."""
        if self._result is not None and self._result.faults:
            _fail(*self._result.faults)

    def _run(self) -> PortResult:
        names = {item.name for item in self.session.items if item.parent is self}
        with _decoding(self.config):
            self._result = checking.run(self._plan.narrowed(names))
        self._cases = {result.case.id: result for result in self._result.cases}
        self._homes = homes(groups(self._result))
        self._cause = terminal.describe_explanation(self._result)
        return self._result


class CaseTest(pytest.Item):
    parent: PortTests

    def runtest(self) -> None:
        self.parent.verdict(self.name)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self.parent.name}: {self.name}"


def _decoding(config: pytest.Config) -> AbstractContextManager[None]:
    option = "--conformance-encoding"
    return warn_of_guesses(config.getoption(option), option)


def _fail(*passages: str) -> NoReturn:
    pytest.fail(plain("\n".join(filter(None, passages))), pytrace=False)
