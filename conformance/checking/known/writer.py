"""Writes the file that lists one port's known failures."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import asdict
from pathlib import Path

from conformance.checking.known import case_sets, reader
from conformance.checking.known.entries import Entry, Known
from conformance.checking.known.pin import Pin
from conformance.checking.known.reshaping import Reshaping
from conformance.errors import ConformanceError
from conformance.files import writing
from conformance.formats.yaml.writer import field, item, short_item
from conformance.values import Json

_HEADER = """\
# Cases that this port is known to fail, and how. `conformance check --update-known` writes them.
# Add `reason: "..."` to an entry to say why. Updates keep reasons, but not comments.
"""


def write(path: Path, known: Known, ids: Collection[str]) -> None:
    """Replaces the file, unless the new one would not read back."""
    items = "".join((*_bugs(known), *_shared(known, ids), *_pins(known)))
    text = _HEADER + field("format", reader.BRIEF if known.brief else reader.FULL)
    text += "failures:\n" + items if items else field("failures", [])
    try:
        reader.parse(text, path, ids)
    except ConformanceError as error:
        raise ConformanceError(f"Nothing was written: it would not read back. {error}") from None
    writing.replace(path, text)


def _bugs(known: Known) -> Iterator[str]:
    for name, bug in sorted(known.bugs.items()):
        yield item(_given({"bug": name, "reason": bug.reason, "except": sorted(bug.spared)}))


def _shared(known: Known, ids: Collection[str]) -> Iterator[str]:
    """One entry for all the cases that fail in one way, for one reason."""
    groups = defaultdict(set)
    for name, entries in known.cases.items():
        for entry in entries:
            if _is_shared(entry, known):
                way = entry.way
                details = (way.field, way.lines, way.order) if isinstance(way, Reshaping) else ()
                groups[reader.SHARED.index(way.fails), details, entry.reason].add(name)
    for (position, details, reason), covered in sorted(groups.items()):
        fields: dict[str, Json] = {"fails": reader.SHARED[position], "reason": reason}
        if details:
            fields |= {"field": details[0], "lines": details[1], "order": list(details[2])}
        fields["cases"], fields["except"] = case_sets.spell(covered, ids)
        yield item(_given(fields))


def _pins(known: Known) -> Iterator[str]:
    for name, (entry, *_) in sorted(known.cases.items()):
        if isinstance(entry.way, Pin) and not _is_shared(entry, known):
            fields = _given({"id": name, "reason": entry.reason, **asdict(entry.way)})
            yield short_item(fields) if known.brief else item(fields)


def _is_shared(entry: Entry, known: Known) -> bool:
    return known.brief and entry.way.fails in reader.SHARED


def _given(fields: dict[str, Json]) -> dict[str, Json]:
    return {key: value for key, value in fields.items() if value}
