"""Other languages' toolchains: optional on a developer's machine, required in CI."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest


def lacking(what, remedy):
    message = f"{what} is missing: {remedy}"
    if os.environ.get("CI"):
        pytest.fail(message)
    pytest.skip(message)


def require(program, remedy):
    """The program's path."""
    return shutil.which(program) or lacking(program, remedy)


def require_port(name):
    if name == "nadesiko3":
        require("npm", "install Node.js 20 or later, with npm")
    elif name == "haskell":
        remedy = "apt install make ghc libghc-aeson-dev libghc-vector-dev"
        require("make", remedy)
        command = [require("ghc", remedy), "-package", "aeson", "-package", "vector", "-e", "()"]
        if subprocess.run(command, capture_output=True).returncode:
            lacking("aeson or vector", remedy)


def require_starter(language, home):
    """The environment in which a starter builds, with Debian's libraries and no registry."""
    program = (language.build or language.command)[0]
    if not any(map(shutil.which, (program, *language.other_programs))):
        lacking(program, f"install {language.needs}")
    home.mkdir(exist_ok=True)
    return _LIBRARIES.get(program, lambda _: {})(home)


def _cargo(home):
    crates = Path("/usr/share/cargo/registry")
    if not any(crates.glob("serde_json-*")):
        lacking("serde_json", "apt install librust-serde-json-dev")
    (home / "config.toml").write_text(
        f'source.crates-io.replace-with = "debian"\nsource.debian.directory = "{crates}"\n'
    )
    return {"CARGO_HOME": str(home)}


def _maven(home):
    jars = Path("/usr/share/maven-repo")
    plugins = ("assembly", "compiler", "resources")
    wanted = {f"org/apache/maven/plugins/maven-{name}-plugin" for name in plugins}
    wanted |= {"com/google/code/gson", "org/junit/junit-bom"}
    if not all((jars / each).is_dir() for each in wanted):
        packages = " ".join(f"libmaven-{name}-plugin-java" for name in plugins)
        lacking("Gson or a Maven plugin", f"apt install libgoogle-gson-java junit5 {packages}")
    (home / ".m2").mkdir(exist_ok=True)
    (home / ".m2/settings.xml").write_text(
        "<settings><mirrors><mirror><id>debian</id><mirrorOf>*</mirrorOf>"
        f"<url>{jars.as_uri()}</url></mirror></mirrors></settings>"
    )
    return {"MAVEN_OPTS": f"-Duser.home={home}"}


def _cabal(home):
    require_port("haskell")
    (home / "config").write_text("-- No repository, so only installed packages are used.\n")
    return {"CABAL_DIR": str(home)}


def _elixir(_):
    if subprocess.run(["elixir", "-e", "JSON.encode!(1)"], capture_output=True).returncode:
        lacking("Elixir's JSON module", "install Elixir 1.18 or later")
    return {}


_LIBRARIES = {"cargo": _cargo, "mvn": _maven, "cabal": _cabal, "elixir": _elixir}
