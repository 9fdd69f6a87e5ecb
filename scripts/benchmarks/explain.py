"""How often, how rightly and how quickly a port's cause is named."""

import statistics
from collections.abc import Iterator
from functools import partial
from itertools import product
from pathlib import Path

from benchmarks.planting import ports
from benchmarks.planting.faults import FAULTS
from benchmarks.planting.faulty import faulty_answer
from benchmarks.planting.habits import HABITS
from benchmarks.timing import CONFORMANCE, ROOT, Row, Timing, process
from conformance.progress import progress


def _sets(count: int) -> Iterator[Row]:
    seconds, right, wrong = [], 0, 0
    with progress(count, "planted sets") as advance:
        for seed in range(count):
            planted = ports.random_set(seed)
            checked = ports.check(ports.deviating(planted), ports.core_cases())
            seconds.append(checked.seconds)
            found = checked.explanation
            if found and not found.unexplained:
                names = [cause.deviation.name for cause in found.causes]
                right += ports.predicts(names, planted, seed)
            rivals = found.alternatives if found else ()
            true = any(ports.within(each, planted) for each in (checked.confirmed, *rivals))
            wrong += not true
            advance(1)
    what = f"{count} random sets of 1 to 4 deviations"
    yield Row(what, f"{right} named so as to predict fresh inputs, {wrong} confirmed wrongly")
    median, worst = Timing(statistics.median(seconds)), Timing(max(seconds))
    yield Row("Explaining one", f"median {median}, worst {worst}")


def _faults(what: str, names: list[str]) -> Iterator[Row]:
    runs = []
    with progress(len(names), "planted faults") as advance:
        for seed, name in enumerate(names):
            port = partial(faulty_answer, [name])
            for cases, live in product(ports.selections(port, seed).values(), (False, True)):
                runs.append((name, live, ports.check(port, cases, live=live)))
            advance(1)
    failing = [run for run in runs if run[2].explanation]
    passed = len({*names} - {name for name, _, _ in failing})
    blamed = sorted({name for name, _, checked in failing if checked.confirmed})
    measured = f"{passed} pass; in {len(failing)} failing runs, {len(blamed)} confirmed as another"
    yield Row(f"{len(names)} {what}", " ".join([measured, *blamed]))
    worst = max(checked.seconds for _, live, checked in failing if not live)
    yield Row("Giving up on one, worst", Timing(worst))


def measure(scratch: Path, quick: bool) -> Iterator[Row]:
    book = ROOT / "examples" / "book"
    process(CONFORMANCE, "generate", "--data", book, "--out", scratch / "book", repeat=1)
    check = "check", book / "haskell.jsonl", "--fixtures", scratch / "book", "--only", "evaluate/*"
    timing = process(CONFORMANCE, *check, status=1, repeat=1 if quick else 3)
    yield Row("The recorded Haskell port, whole process", timing)
    yield from _sets(2 if quick else 200)
    limit = 2 if quick else None
    yield from _faults("faults from outside the catalogue", list(FAULTS)[:limit])
    yield from _faults("habits, most of them near twins of a deviation", list(HABITS)[:limit])
