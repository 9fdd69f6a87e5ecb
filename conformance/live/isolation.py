"""Getting every case a verdict, in few launches and fewer timeouts.

A case is blamed only when it fails alone, or when the port is proved to hang at that very case.
Once a timeout has been spent, the search goes on with short waits, which blame nothing.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from conformance.answer import Transcript
from conformance.case import Case
from conformance.live.ledger import Ledger
from conformance.live.port import Port, Run

PROBES = 5
"""A port that answers nothing gets this many cases alone before it is given up."""
FULL_WAITS = 3
"""After this many timeouts in a row in one operation, its other cases get a short wait."""
_GROWTH = 4


class Isolation:
    def __init__(self, port: Port, ledger: Ledger) -> None:
        self._port = port
        self._ledger = ledger
        self._timeout = port.launch.timeout
        self._most = port.launch.batch_size or len(ledger.pending)
        self._too_long = False
        self._hangs = False
        self._streams = False
        self._quits = False
        self._timeouts: Counter[str] = Counter()
        self._answered_at_last_blame = 0

    def settle(self) -> Transcript:
        ledger, size = self._ledger, self._most
        while ledger.pending:
            run = self._send(list(islice(ledger.pending.values(), min(size, self._most))))
            if not run.unanswered:
                size *= _GROWTH
            elif ledger.answered or self._shows_life():
                size = self._search(run)
            elif ledger.pending:
                ledger.give_up(run)
        return ledger.transcript(self._most if self._too_long else None)

    def _search(self, failed: Run) -> int:
        """Narrow a failure down to its case by halving. Returns the next batch's size."""
        ledger, fresh = self._ledger, True
        while not ledger.has_culprit(failed):
            if fresh and (self._passes_over(failed) or self._hangs_at_first(failed)):
                break
            if not (suspects := ledger.among(failed.unanswered)):
                return self._without_culprit(failed)
            # A port that answers as it reads has most likely failed on the very next case.
            self._streams |= bool(failed.answered)
            next_one = fresh and self._streams and not ledger.skips
            run = self._send(suspects[: 1 if next_one else (len(suspects) + 1) // 2])
            if fresh := bool(run.unanswered):
                failed = run
        # The next bad case is expected about as far on as this one was.
        gap = len(ledger.answered) - self._answered_at_last_blame
        self._answered_at_last_blame = len(ledger.answered)
        return self._most if ledger.skips or (gap and self._streams) else max(1, 2 * gap)

    def _without_culprit(self, failed: Run) -> int:
        """Every case of a failed batch was answered later. Was it the batch's length?"""
        done = [len(run.batch) for run in self._ledger.runs if not run.unanswered]
        worked = max(len(failed.answered), *(n for n in done if n < len(failed.batch)), 1)
        if failed.status is None:
            return worked
        if self._too_long or (not self._dies_after_answering(failed) and self._repeats(failed)):
            self._most, self._too_long = min(self._most, worked), True
        return self._most

    def _dies_after_answering(self, failed: Run) -> bool:
        return bool(failed.status and failed.answered and self._run(failed.answered[-1:]).status)

    def _repeats(self, failed: Run) -> bool:
        again = self._run(failed.batch)
        return bool(again.unanswered) and again.status == failed.status

    def _shows_life(self) -> bool:
        """Try a few cases alone, until one is answered."""
        cases, quiet = list(self._ledger.pending.values()), []
        for case in _probes(cases):
            hurried = bool(self._timeouts) and len(cases) > PROBES
            run = self._run([case], self._port.glance if hurried else self._timeout)
            if run.answered:
                return True
            if run.status == 0:  # Only a port that answers something can show that it skips.
                quiet.append(run)
            elif run.status is not None or not hurried:
                self._judge(run)
        for run in quiet:
            self._judge(run)
        return False

    def _passes_over(self, failed: Run) -> bool:
        """Whether a port that exited with status 0 was skipping cases rather than dying of one.

        It was, if it answers a good case placed after them, and also one placed before: it may
        work from either end.
        """
        ledger = self._ledger
        likely = failed.answered or ledger.skips or (len(failed.batch) == 1 and not self._quits)
        cases = ledger.among(failed.unanswered)[: self._most - 1]
        if failed.status != 0 or not (likely and cases and ledger.answered):
            return False
        good = ledger.answered[0]
        runs = map(self._run, ([*cases, good], [good, *cases]))
        if not all(run.status == 0 and run.answered == (good,) for run in runs):
            return False
        ledger.skipped(cases)
        return True

    def _hangs_at_first(self, failed: Run) -> bool:
        """Blame the first unanswered case without a second timeout, if no answer was held back.

        None was, if the port lets even its shortest answer through before it hangs again.
        """
        in_order = failed.answered and failed.answered == failed.batch[: len(failed.answered)]
        if failed.status is not None or failed.waited < self._timeout or not in_order:
            return False
        quick = min(failed.answered, key=lambda case: len(repr(self._ledger.answers[case.id])))
        suspect = failed.unanswered[0]
        run = self._run([quick, suspect])
        if run.status is not None or run.answered != (quick,):
            return False
        self._blame(suspect, failed)
        return True

    def _send(self, batch: Sequence[Case]) -> Run:
        if len(batch) > 1:
            return self._run(batch)
        hurried = self._timeouts[batch[0].op] >= FULL_WAITS
        run = self._run(batch, self._port.glance if hurried else self._timeout)
        if run.unanswered:
            self._judge(run)
        return run

    def _judge(self, alone: Run) -> None:
        [case] = alone.batch
        if alone.status == 0 and alone.other_ids:
            self._ledger.skipped([case])
        elif not self._passes_over(alone) and self._ledger.among([case]):
            self._blame(case, alone)

    def _blame(self, case: Case, run: Run) -> None:
        self._ledger.blame(case, run)
        self._quits |= run.status == 0
        if run.status is None:
            self._timeouts[case.op] += 1

    def _run(self, batch: Sequence[Case], wait: float | None = None) -> Run:
        usual = self._port.glance if self._hangs else self._timeout
        run, said = self._port.run(batch, wait or usual)
        self._hangs |= run.status is None and bool(run.unanswered)
        for case in self._ledger.among(run.answered):
            self._timeouts.pop(case.op, None)
        self._ledger.enter(run, said)
        return run


def _probes(cases: Sequence[Case]) -> list[Case]:
    """Small cases of three operations, which even an unfinished port may have; then any others."""
    leaders: dict[str, Case] = {}
    for case in sorted(cases, key=lambda case: len(repr(case.input))):
        if case.refuses is None:
            leaders.setdefault(case.op, case)
    choice = [*islice(leaders.values(), 3), *cases[len(cases) // 2 :][:1], *cases[-1:], *cases]
    return list({case.id: case for case in choice}.values())[:PROBES]
