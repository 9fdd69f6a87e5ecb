import sys
import textwrap

import pytest

from conformance.suite.loading import load


@pytest.fixture
def suite_of(tmp_path, monkeypatch):
    """Writes lib.py, and any neighbours, into the working folder, and loads it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    before = set(sys.modules)

    def write_and_load(text, name="lib.py", **neighbours):
        for file, source in {name: text, **{f"{n}.py": s for n, s in neighbours.items()}}.items():
            (tmp_path / file).parent.mkdir(exist_ok=True)
            (tmp_path / file).write_text(textwrap.dedent(source).lstrip("\n"), encoding="utf-8")
        return load(name)

    yield write_and_load
    for name in set(sys.modules) - before:
        if str(getattr(sys.modules[name], "__file__", "")).startswith(str(tmp_path)):
            del sys.modules[name]
