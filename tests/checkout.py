"""The checkout, and scratch copies of it."""

import shutil
from pathlib import Path

ROOT = Path(__file__).parents[1]
_BUILT = (
    ".git",
    ".venv",
    ".*_cache",
    ".hypothesis",
    "__pycache__",
    "build",
    "dist",
    "node_modules",
)


def copy_to(folder):
    return shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(*_BUILT))
