"""The project as a new user gets it. These tests install packages."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.checkout import ROOT, copy_to
from tests.toolchains import lacking, require


def run(*command, cwd, **env):
    done = subprocess.run(command, cwd=cwd, env=os.environ | env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def installed(python, source, folder):
    """The `conformance` command of a new environment."""
    run(python, "-m", "venv", folder / "env", cwd=folder)
    run(folder / "env/bin/python", "-m", "pip", "install", "--quiet", source, cwd=folder)
    return folder / "env/bin/conformance"


def other_python():
    """A supported Python on the other side of 3.12, where the built-in sum changed."""
    for minor in (14, 13) if sys.version_info < (3, 12) else (11,):
        python = shutil.which(f"python3.{minor}")
        if python and subprocess.run([python, "--version"], capture_output=True).returncode == 0:
            return python
    return lacking("A second Python", "put python3.11, and python3.13 or python3.14, on the PATH")


@pytest.fixture
def checkout(tmp_path):
    return copy_to(tmp_path / "checkout")


def test_the_demo_sets_itself_up_and_names_the_haskell_ports_cause(checkout):
    output = run(checkout / "scripts/demo", cwd=checkout.parent, PYTHON=sys.executable)
    assert "11 values differ, the worst by 60 ULP" in output
    assert "gauss-jordan, intercept-last" in output


def test_from_a_git_url_the_reference_agrees_in_any_folder(checkout, tmp_path):
    git = require("git", "install Git"), "-c", "user.name=Test", "-c", "user.email=test@example.org"
    for arguments in (["init"], ["add", "."], ["commit", "--message", "Everything"]):
        run(*git, *arguments, cwd=checkout)
    conformance = installed(sys.executable, f"git+{checkout.as_uri()}", tmp_path)
    shutil.rmtree(checkout)
    assert "agree" in run(conformance, "check", "--reference", cwd=tmp_path)


def test_from_a_wheel_another_python_regenerates_the_fixtures_byte_for_byte(checkout, tmp_path):
    python = other_python()
    run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", checkout, cwd=tmp_path)
    conformance = installed(python, *(tmp_path / "dist").glob("*.whl"), tmp_path)
    run(conformance, "generate", "--out", "made", cwd=tmp_path)

    def contents(folder):
        return {path.relative_to(folder): path.read_bytes() for path in folder.glob("*/*.yaml")}

    (shipped,) = tmp_path.glob("env/lib/python3.[0-9][0-9]/site-packages/reference/fixtures")
    assert contents(tmp_path / "made") == contents(ROOT / "fixtures") == contents(shipped) != {}
    assert not (shipped.parents[1] / "fixtures").exists()

    def starters(root):
        folder = root / "conformance/starters"
        return {path.relative_to(folder) for path in folder.rglob("*") if path.suffix in suffixes}

    suffixes = (".jinja", ".toml")
    assert starters(shipped.parents[1]) == starters(ROOT) != set()
    run(conformance, "init", "python", "port", cwd=tmp_path)
    assert "agree" in run(conformance, "check", "--only", "mean/*", cwd=tmp_path / "port")
