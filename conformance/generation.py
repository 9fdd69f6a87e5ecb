"""Brings a folder of generated fixtures up to date with the reference, or says how it is stale."""

import difflib
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from conformance import bridge
from conformance.errors import ConformanceError
from conformance.fixtures import SHIPPED, seal, writer
from conformance.fixtures.reader import read_text

FROM_TABLES = "generate --data"
_SHOWN_LINES = 8


@dataclass(frozen=True, slots=True)
class Generation:
    """The text that each file in `folder` should have, and the command that writes it."""

    folder: Path
    texts: Mapping[Path, str]
    by: str

    def obsolete(self) -> list[Path]:
        """Files that this command wrote, that nobody has edited, and that it no longer writes."""
        placed = sorted(self.folder.glob("*/*.yaml"))
        return [path for path in placed if path not in self.texts and self._wrote(path)]

    def write(self) -> tuple[list[Path], list[Path]]:
        """Returns the files that it changed, and those that it removed."""
        obsolete = self.obsolete()
        changed = writer.write(self.texts, self.by)
        for path in obsolete:
            path.unlink()
        return changed, obsolete

    def differences(self) -> Iterator[str]:
        """One passage for each file that `write` would touch."""
        for path, text in self.texts.items():
            if not path.exists():
                yield f"{path} is missing."
            elif (stored := path.read_bytes()) != text.encode():
                yield f"{path} {_difference(stored.decode(errors='replace'), text)}"
        for path in self.obsolete():
            yield f"{path} is no longer generated."

    def _wrote(self, path: Path) -> bool:
        try:
            text = read_text(path)
        except ConformanceError:
            return False
        return seal.author(text) == self.by and seal.is_intact(text)


def plan(tables: Path | None, out: Path | None) -> Generation:
    """With `tables`, the cases of the user's own two tables, and otherwise the shipped ones."""
    if tables is None:
        folder = out or SHIPPED
        return Generation(
            folder, writer.texts(bridge.fixture_files(), folder, seal.GENERATE), seal.GENERATE
        )
    if out is None or is_shipped(out):
        raise ConformanceError(
            "Your tables must not end up in the shipped fixtures. Give --out a folder of your own."
        )
    return Generation(out, writer.texts(bridge.table_files(tables), out, FROM_TABLES), FROM_TABLES)


def is_shipped(folder: Path) -> bool:
    return Path(os.path.realpath(folder)).is_relative_to(SHIPPED)


def _difference(stored: str, generated: str) -> str:
    """The first lines that differ, and their case."""
    old, new = stored.splitlines(), generated.splitlines()
    if old == new:
        return "differs in its line ends."
    pairs = enumerate(zip(old, new, strict=False))
    first = next((at for at, (a, b) in pairs if a != b), min(len(old), len(new)))
    ids = [line.removeprefix("- id: ") for line in new[: first + 1] if line.startswith("- id: ")]
    window = slice(first, first + 10 * _SHOWN_LINES)
    changes = islice(difflib.unified_diff(old[window], new[window], n=0, lineterm=""), 2, None)
    lines = [f"  {line[0]} {line[1:500]}" for line in changes if not line.startswith("@@")]
    removed, added = ([line for line in lines if line[2] == sign] for sign in "-+")
    where = f"from line {first + 1}{f', in {ids[-1]}' if ids else ''}"
    shown = removed[: _SHOWN_LINES // 2] + added[: _SHOWN_LINES // 2]
    return "\n".join([f"differs {where} (- stored, + generated):", *shown])
