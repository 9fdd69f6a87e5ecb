"""Other languages' toolchains: optional on a developer's machine, required in CI."""

import os
import shutil

import pytest


def lacking(what, remedy):
    message = f"{what} is missing: {remedy}"
    if os.environ.get("CI"):
        pytest.fail(message)
    pytest.skip(message)


def require(program, remedy):
    """The program's path."""
    return shutil.which(program) or lacking(program, remedy)
