"""How often, how rightly and how quickly a port's cause is named."""

import statistics
from collections.abc import Iterator
from pathlib import Path

from benchmarks.planting import ports
from benchmarks.planting.faults import FAULTS
from benchmarks.timing import CONFORMANCE, ROOT, Row, Timing, process, within
from conformance.progress import progress


def _habits(count: int) -> Iterator[Row]:
    seconds, right, wrong = [], 0, 0
    with progress(count, "planted habits") as advance:
        for seed in range(count):
            habits = ports.random_set(seed)
            checked = ports.check_habits(habits, ports.core_cases())
            seconds.append(checked.seconds)
            if sets := checked.confirmed_sets:
                right += ports.predicts(sets[0], habits, seed)
                wrong += not any(ports.within(each, habits) for each in sets)
            advance(1)
    what = f"{count} random sets of 1 to 4 deviations"
    predicting = f"{right} confirmed with a set that predicts fresh inputs"
    yield Row(what, predicting, "98%", right >= 0.98 * count)
    yield Row(what, f"{wrong} confirmed wrongly", "0", not wrong)
    yield within("Explaining one, median", Timing(statistics.median(seconds)), 2)
    yield within("Explaining one, worst", Timing(max(seconds)), 10)


def _faults(names: list[str]) -> Iterator[Row]:
    checked = [ports.check_fault(name, ports.core_cases()) for name in names]
    passed = sum(each.explanation is None for each in checked)
    blamed = sum(bool(each.explanation and each.explanation.causes) for each in checked)
    confirmed = sum(bool(each.confirmed_sets) for each in checked)
    measured = f"{passed} pass, {confirmed} confirmed, {blamed} given any cause"
    what = f"{len(names)} faults from outside the catalogue"
    yield Row(what, measured, "0", not (passed or confirmed))
    yield within("Giving up on one, worst", Timing(max(each.seconds for each in checked)), 10)


def measure(scratch: Path, quick: bool) -> Iterator[Row]:
    book = ROOT / "examples" / "book"
    process(CONFORMANCE, "generate", "--data", book, "--out", scratch / "book", repeat=1)
    check = "check", book / "haskell.jsonl", "--fixtures", scratch / "book", "--only", "evaluate/*"
    timing = process(CONFORMANCE, *check, status=1, repeat=1 if quick else 3)
    yield within("The recorded Haskell port, whole process", timing, 3)
    yield from _habits(2 if quick else 200)
    yield from _faults(list(FAULTS)[: 2 if quick else None])
