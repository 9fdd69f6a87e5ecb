"""`conformance compare` beside numpy and pandas scripts, numdiff and DeepDiff."""

import json
import math
import random
import shutil
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from benchmarks.timing import CONFORMANCE, PEERS, Row, Timing, process, versus

INPUTS = [
    (1_000_000, "flat", 0.01),
    (1_000_000, "nested", 0.01),
    (1_000_000, "flat", 1),
    (1_000_000, "zeros and ones", 0.01),
    (10_000, "nested", 0.01),
    (10_000_000, "nested", 0.01),
]
"""How many values, in what shape, and the share of them that differs."""

OTHER_FORMATS: list[tuple[str, str, Callable[[float], str]]] = [
    ("CSV", "csv", repr),
    ("CSV with every number spelt another way", "csv", "{:.17e}".format),
    ("text", "txt", repr),
    ("`.npy`", "npy", repr),
]
"""A name, the extension, and how the second file spells a number."""


def measure(scratch: Path, quick: bool) -> Iterator[Row]:
    for number, (size, shape, share) in enumerate([(1000, "flat", 0.01)] if quick else INPUTS):
        pair = _write_pair(scratch, shape, size, share)
        repeat = 1 if quick or size > 1_000_000 else 5
        peers = {"json and numpy": _script("numpy", pair, repeat)}
        if size <= 1_000_000 and shutil.which("numdiff"):
            peers["numdiff"] = process("numdiff", "-s", r" \n,[]", *pair, status=1, repeat=1)
        if number == 0:  # It takes most of a minute.
            peers["DeepDiff"] = _script("deepdiff", pair, 1)
        ours = process(CONFORMANCE, "compare", *pair, status=1, repeat=repeat)
        yield versus(f"{size:,} values, {shape}, {share:.0%} differing", ours, peers)
    for size in [1000] if quick else [1_000_000, 10_000_000]:
        yield from _other_formats(scratch, size)


def _other_formats(scratch: Path, size: int) -> Iterator[Row]:
    """Rows of ten floats, of which 1% are one step apart."""
    generator = np.random.default_rng(0)
    expected = generator.random((size // 10, 10)) * 1e3
    actual = expected.copy()
    chosen = generator.choice(size, size // 100, replace=False)
    actual.flat[chosen] = np.nextafter(actual.flat[chosen], math.inf)
    repeat = 5 if size == 1_000_000 else 1
    for what, extension, spell in OTHER_FORMATS:
        pair = [scratch / f"expected.{extension}", scratch / f"actual.{extension}"]
        _save(pair[0], expected.tolist(), repr)
        _save(pair[1], actual.tolist(), spell)
        script = {"csv": "pandas", "npy": "np.load"}.get(extension)
        peers = {script: _script(script, pair, repeat)} if script else {}
        if extension != "npy" and size <= 1_000_000 and shutil.which("numdiff"):
            peers["numdiff"] = process("numdiff", "-s", r" \n,", *pair, status=1, repeat=1)
        ours = process(CONFORMANCE, "compare", *pair, status=1, repeat=repeat)
        yield versus(f"{size:,} floats, {what}, 1% differing", ours, peers)


def _save(path: Path, rows: list[list[float]], spell: Callable[[float], str]) -> None:
    if path.suffix == ".npy":
        np.save(path, rows)
        return
    separator, start = (",", "") if path.suffix == ".csv" else (" ", "row ")
    with path.open("w") as file:
        print(*"abcdefghij", sep=separator, file=file)
        file.writelines(f"{start}{separator.join(map(spell, row))}\n" for row in rows)


def _script(how: str, pair: list[Path], repeat: int) -> Timing:
    return process(sys.executable, PEERS / "compare_files.py", how, *pair, status=1, repeat=repeat)


def _write_pair(scratch: Path, shape: str, size: int, share: float) -> list[Path]:
    """Two files with a `share` of their values one step apart, and never the same bytes."""
    generator = random.Random(0)
    bits = shape == "zeros and ones"
    expected = [generator.getrandbits(1) if bits else generator.random() * 1e3 for _ in range(size)]
    actual = expected.copy()
    for index in generator.sample(range(size), round(size * share)):
        actual[index] = 1 - actual[index] if bits else math.nextafter(actual[index], math.inf)
    pair = [scratch / "expected.json", scratch / "actual.json"]
    for path, values, comma in zip(pair, (expected, actual), (", ", ","), strict=True):
        rows = [values[start : start + 10] for start in range(0, size, 10)]
        text = json.dumps(rows if shape == "nested" else values, separators=(comma, ":"))
        # numdiff works line by line.
        path.write_text(
            text.replace("],", "],\n") if shape == "nested" else text.replace(",", ",\n")
        )
    return pair
