"""The name of a port that is given as a command: what runs it, and what is run."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile
from pathlib import Path

_LONGEST = 40
_PREFIX = re.compile(r"env|time|nice|nohup|stdbuf|timeout|-.*|\w+=.*|[\d.]+[smh]?", re.DOTALL)
"""A word before the program itself, as in `env LANG=C timeout 60 ./port`."""
_LAUNCHER = re.compile(
    r"run(?:ghc|haskell)?|exec|execute|start|serve|main|gradlew|mvnw|\w+:\w+"
    r"|python[\d.]*|node|tsx|ts-node|ruby|java|php|perl|bash|sh"
)
"""A word that says how a port is started, and not which one."""
_WITH_VALUE = re.compile(
    r"-(?:c|cp|classpath|e|I|r|v|w|W|X|Command)"
    r"|--(?:class-path|module-path|add-\w+|configuration|framework|verbosity|features|profile"
    r"|eval|require|import|loader|with|python|env|volume|workdir|network|name|deviate)"
)
_JAR_ENDING = re.compile(r"(?:[-_]v?\d.*|-all|-standalone|-assembly.*)?\.(?:jar|dll)$")


def command_name(command: Sequence[str], folder: Path) -> str:
    """Such as `python grow.py` or `java Main`. Where the words name nothing, the folder does."""
    first, *arguments = list(dropwhile(_PREFIX.fullmatch, command)) or command
    program = Path(first)
    subject = next(_subjects(arguments, folder), "")
    if program.name == first or program.stem not in ("run", "start", "main", "gradlew", "mvnw"):
        runner = program.name.removesuffix(".exe")
        has_a_path = program.name != first
        is_the_port = runner == "conformance" or (has_a_path and not _LAUNCHER.fullmatch(runner))
        words = [runner, subject or ("" if is_the_port else folder.name)]
    else:
        words = [_last_name(program.parent, folder)]
    return " ".join(filter(None, words))[:_LONGEST] or "port"


def _subjects(arguments: Sequence[str], folder: Path) -> Iterator[str]:
    for before, word in zip(["", *arguments], arguments, strict=False):
        if not (word.startswith("-") or _WITH_VALUE.fullmatch(before) or _LAUNCHER.fullmatch(word)):
            yield _JAR_ENDING.sub("", _last_name(Path(word), folder))


def _last_name(path: Path, folder: Path) -> str:
    return Path(os.path.normpath(folder / path)).name
