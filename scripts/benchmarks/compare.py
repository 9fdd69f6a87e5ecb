"""`conformance compare` beside an orjson script, a numpy script, numdiff and DeepDiff."""

import json
import math
import random
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import CONFORMANCE, PEERS, Row, Timing, process, versus, within

SHAPES = ("flat", "nested", "zeros and ones")
PEER_NAMES = {"orjson": "orjson and `==`", "numpy": "json and numpy", "deepdiff": "DeepDiff"}
TIMES = {"orjson": 1, "numpy": 2, "numdiff": 4, "deepdiff": 15}
MEGABYTES = 300


def measure(scratch: Path, quick: bool) -> Iterator[Row]:
    size, repeat = (1000, 1) if quick else (1_000_000, 5)
    for shape in SHAPES[:1] if quick else SHAPES:
        timings = {}
        for share, words in (0, "none differing"), (0.01, "1% differing"), (1, "all differing"):
            what = f"{size:,} values, {shape}, {words}"
            pair = _write_pair(scratch, shape, size, share)
            ours = timings[share] = _ours(pair, share, repeat)
            if share == 1:
                yield within(f"{what} (3x the 1% time)", ours, 3 * timings[0.01].seconds, MEGABYTES)
                continue
            yield within(what, ours, megabytes=MEGABYTES)
            for peer, times in TIMES.items():
                if peer == "numdiff" and not shutil.which(peer):
                    yield Row(what, "numdiff is not installed")
                # DeepDiff takes most of a minute, and as long for equal files.
                elif peer != "deepdiff" or share:
                    theirs = _theirs(peer, pair, share, repeat)
                    yield versus(what, ours, PEER_NAMES.get(peer, peer), theirs, times)
    for size in () if quick else (100, 10_000, 100_000, 10_000_000):
        pair, repeat = _write_pair(scratch, "nested", size, 0.01), 5 if size < 1_000_000 else 1
        ours, theirs = _ours(pair, 0.01, repeat), _theirs("numpy", pair, 0.01, repeat)
        yield versus(f"{size:,} values, nested, 1% differing", ours, PEER_NAMES["numpy"], theirs)


def _ours(pair: list[Path], share: float, repeat: int) -> Timing:
    return process(CONFORMANCE, "compare", *pair, status=int(share > 0), repeat=repeat)


def _theirs(peer: str, pair: list[Path], share: float, repeat: int) -> Timing:
    status = int(share > 0)
    if peer == "numdiff":
        return process(peer, "-s", r" \n,[]", *pair, status=status, repeat=1)
    script = PEERS / "compare_json.py"
    repeat = 1 if peer == "deepdiff" else repeat
    return process(sys.executable, script, peer, *pair, status=status, repeat=repeat)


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
