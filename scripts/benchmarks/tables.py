"""`generate --data`, `check` and `shrink` on tables of 100,000 rows, and one that is too large."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import CONFORMANCE, Row, process
from reference.synthetic import cinema_csv, survived_csv

TOO_MANY = 600_000
SERVE = (sys.executable, "-m", "reference", "serve")


def measure(scratch: Path, quick: bool) -> Iterator[Row]:
    rows, seconds = (100, 2) if quick else (100_000, 20)
    cinema, results = scratch / "cinema.csv", scratch / "results.jsonl"
    (scratch / "Survived.csv").write_text(survived_csv(rows, blanks=rows // 5))
    cinema.write_text(cinema_csv(rows))
    generate = (CONFORMANCE, "generate", "--data", scratch, "--out", scratch / "cases")
    yield Row(f"generate --data, two tables of {rows:,} rows", process(*generate, repeat=1))

    cases = ("--fixtures", str(scratch / "cases"))
    requests = subprocess.check_output([CONFORMANCE, "export", *cases])
    results.write_bytes(subprocess.check_output(SERVE, input=requests))
    yield Row("check, recorded answers", process(CONFORMANCE, "check", *cases, results, repeat=1))
    yield Row(
        "check, the reference live", process(CONFORMANCE, "check", *cases, "--", *SERVE, repeat=1)
    )

    shrink = (CONFORMANCE, "shrink", "evaluate/survived", *cases, f"--seconds={seconds}")
    port = (*SERVE, "--deviate=fp-fn-swapped")
    yield Row(f"shrink --seconds {seconds}", process(*shrink, "--", *port, status=1, repeat=1))

    header, row = cinema.read_text().splitlines(keepends=True)[:2]
    cinema.write_text(header + row * TOO_MANY)
    yield Row(f"{TOO_MANY:,} rows refused", process(*generate, status=2, repeat=1))
