"""Every case's operation and input."""

import json
from collections.abc import Iterator
from pathlib import Path

from reference.operation import Example
from reference.operations import operations
from reference.synthetic import cinema_csv, survived_csv
from reference.walkthrough import walkthrough

FOUND = Path(__file__).with_name("found")
"""`PROFILE.jsonl`: inputs that `scripts/find_cases.py` found to expose a deviation."""


def found_examples(profile: str) -> Iterator[tuple[str, Example]]:
    path = FOUND / f"{profile}.jsonl"
    for line in path.read_text(encoding="utf-8").splitlines() if path.exists() else ():
        fields = json.loads(line)
        yield fields.pop("op"), Example(**fields, profile=profile)


def examples(profile: str) -> Iterator[tuple[str, Example]]:
    """Each operation's name, with an example of it."""
    for operation in operations().values():
        for example in operation.examples():
            if (example.profile or operation.profile) == profile:
                yield operation.name, example
    yield from found_examples(profile)
    if profile == "core":
        yield from walkthrough("survived", survived_csv())
        yield from walkthrough("cinema", cinema_csv())
