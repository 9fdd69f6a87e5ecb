import pytest

import reference  # noqa: F401  The runner then uses this copy of the built-in suite, as the tests do.


@pytest.fixture(autouse=True)
def _no_tables_of_the_developer(monkeypatch):
    monkeypatch.delenv("ML_DATA_DIR", raising=False)


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A scratch folder, made the current one, with a few fixtures and a port that agrees."""
    from tests.conformance.project import Project

    monkeypatch.chdir(tmp_path)
    return Project(tmp_path)
