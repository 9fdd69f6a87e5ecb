"""The cases that no one operation declares."""

import json
from pathlib import Path

from conformance.suite import Example, Examples

from .operations.core import report
from .operations.imbalance import validated_models as imbalance
from .operations.selection import validated_models as selection
from .synthetic import cinema_csv, survived_csv
from .tables import read_tables
from .walkthrough import walkthrough

FOUND = Path(__file__).with_name("found")
"""`PROFILE.jsonl`: inputs that `scripts/find_cases.py` found to expose a deviation."""


def more_examples() -> Examples:
    for example in (*selection.examples(), *imbalance.examples()):
        yield "cross_validate", example
    for path in sorted(FOUND.glob("*.jsonl")):
        for fields in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            yield fields.pop("op"), Example(**fields, profile=path.stem)
    yield from walkthrough("survived", survived_csv())
    yield from walkthrough("cinema", cinema_csv())


def from_tables(folder: Path) -> Examples:
    """The cases of a user's own two tables."""
    tables = read_tables(folder)
    for name, csv in tables.items():
        yield from walkthrough(name, csv)
    yield "report", report.of_tables("tables", tables)
