"""Other languages' toolchains: optional on a developer's machine, required in CI."""

import os
import shutil
import subprocess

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
