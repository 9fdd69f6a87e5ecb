"""Getting every case a verdict, in few launches and fewer timeouts.

A case is blamed only when it fails alone, or when the port is proved to hang at that very case.
Once a timeout has been spent, the search goes on with short waits, which blame nothing.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from conformance.fixtures.case import Case
from conformance.ports.answer import Transcript
from conformance.ports.live.history import History
from conformance.ports.live.launch import Launch, Launcher

PROBES = 5
"""A port that answers nothing gets this many cases alone before it is given up."""
FULL_WAITS = 3
"""After this many timeouts in a row in one operation, its other cases get a short wait."""
_GROWTH = 4


class Isolation:
    """The search for the cases on which a port dies or hangs, and what it has learnt so far."""

    def __init__(self, launcher: Launcher, history: History) -> None:
        self._launcher = launcher
        self._history = history
        self._timeout = launcher.program.timeout
        self._batch_size = launcher.program.batch_size or len(history.pending)
        self._too_long = False  # It dies on batches longer than that.
        self._hangs = False
        self._streams = False  # It answers as it reads.
        self._dies_with_0 = False  # Status 0 doesn't show that it only skips.
        self._timeouts: Counter[str] = Counter()
        self._answered_at_last_blame = 0

    def ask(self) -> Transcript:
        history, size = self._history, self._batch_size
        while history.pending:
            batch = islice(history.pending.values(), min(size, self._batch_size))
            launch = self._send(list(batch))
            if not launch.unanswered:
                size *= _GROWTH
            elif history.answered or self._answers_any_alone():
                size = self._search(launch)
            elif history.pending:
                history.give_up(launch)
        return history.transcript(self._batch_size if self._too_long else None)

    def _search(self, failed: Launch) -> int:
        """Narrow a failure down to its case by halving. Returns the next batch's size."""
        history, new_failure = self._history, True
        while not history.has_culprit(failed):
            if new_failure and (self._only_skips(failed) or self._hangs_at_first(failed)):
                break
            if not (suspects := history.still_pending(failed.unanswered)):
                return self._without_culprit(failed)
            # A port that answers as it reads has most likely failed on the very next case.
            self._streams |= bool(failed.answered)
            next_one = new_failure and self._streams and not history.skips
            launch = self._send(suspects[: 1 if next_one else (len(suspects) + 1) // 2])
            if new_failure := bool(launch.unanswered):
                failed = launch
        # The next bad case is expected about as far on as this one was.
        gap = len(history.answered) - self._answered_at_last_blame
        self._answered_at_last_blame = len(history.answered)
        return self._batch_size if history.skips or (gap and self._streams) else max(1, 2 * gap)

    def _without_culprit(self, failed: Launch) -> int:
        """Every case of a failed batch was answered later. Was it the batch's length?"""
        done = [len(launch.batch) for launch in self._history.launches if not launch.unanswered]
        worked = max(len(failed.answered), *(n for n in done if n < len(failed.batch)), 1)
        if failed.status is None:
            return worked
        if self._too_long or (not self._dies_after_answering(failed) and self._repeats(failed)):
            self._batch_size, self._too_long = min(self._batch_size, worked), True
        return self._batch_size

    def _dies_after_answering(self, failed: Launch) -> bool:
        return bool(failed.status and failed.answered and self._launch(failed.answered[-1:]).status)

    def _repeats(self, failed: Launch) -> bool:
        again = self._launch(failed.batch)
        return bool(again.unanswered) and again.status == failed.status

    def _answers_any_alone(self) -> bool:
        """Try a few cases alone, until one is answered."""
        cases, quiet = list(self._history.pending.values()), []
        for case in _probes(cases):
            shortened = bool(self._timeouts) and len(cases) > PROBES
            launch = self._launch([case], self._launcher.peek if shortened else self._timeout)
            if launch.answered:
                return True
            if launch.status == 0:  # Only a port that answers something can show that it skips.
                quiet.append(launch)
            elif launch.status is not None or not shortened:
                self._close_lone_case(launch)
        for launch in quiet:
            self._close_lone_case(launch)
        return False

    def _only_skips(self, failed: Launch) -> bool:
        """Whether a port that exited with status 0 was skipping cases rather than dying of one.

        It was, if it answers a good case placed after them, and also one placed before: it may
        work from either end.
        """
        history = self._history
        likely = (
            failed.answered or history.skips or (len(failed.batch) == 1 and not self._dies_with_0)
        )
        cases = history.still_pending(failed.unanswered)[: self._batch_size - 1]
        if failed.status != 0 or not (likely and cases and history.answered):
            return False
        good = history.answered[0]
        launches = map(self._launch, ([*cases, good], [good, *cases]))
        if not all(launch.status == 0 and launch.answered == (good,) for launch in launches):
            return False
        history.skipped(cases)
        return True

    def _hangs_at_first(self, failed: Launch) -> bool:
        """Blame the first unanswered case without a second timeout, if no answer was held back.

        None was, if the port lets even its shortest answer through before it hangs again.
        """
        in_order = failed.answered and failed.answered == failed.batch[: len(failed.answered)]
        if failed.status is not None or failed.waited < self._timeout or not in_order:
            return False
        quick = min(failed.answered, key=lambda case: len(repr(self._history.answers[case.id])))
        suspect = failed.unanswered[0]
        launch = self._launch([quick, suspect])
        if launch.status is not None or launch.answered != (quick,):
            return False
        self._blame(suspect, failed)
        return True

    def _send(self, batch: Sequence[Case]) -> Launch:
        if len(batch) > 1:
            return self._launch(batch)
        shortened = self._timeouts[batch[0].op] >= FULL_WAITS
        launch = self._launch(batch, self._launcher.peek if shortened else self._timeout)
        if launch.unanswered:
            self._close_lone_case(launch)
        return launch

    def _close_lone_case(self, alone: Launch) -> None:
        [case] = alone.batch
        if alone.status == 0 and alone.other_ids:
            self._history.skipped([case])
        elif not self._only_skips(alone) and self._history.still_pending([case]):
            self._blame(case, alone)

    def _blame(self, case: Case, launch: Launch) -> None:
        self._history.blame(case, launch)
        self._dies_with_0 |= launch.status == 0
        if launch.status is None:
            self._timeouts[case.op] += 1

    def _launch(self, batch: Sequence[Case], wait: float | None = None) -> Launch:
        usual = self._launcher.peek if self._hangs else self._timeout
        launch, transcript = self._launcher.launch(batch, wait or usual)
        self._hangs |= launch.status is None and bool(launch.unanswered)
        for case in self._history.still_pending(launch.answered):
            self._timeouts.pop(case.op, None)
        self._history.add(launch, transcript)
        return launch


def _probes(cases: Sequence[Case]) -> list[Case]:
    """Small cases of three operations, which even an unfinished port may have; then any others."""
    leaders: dict[str, Case] = {}
    for case in sorted(cases, key=lambda case: len(repr(case.input))):
        if case.refuses is None:
            leaders.setdefault(case.op, case)
    choice = [*islice(leaders.values(), 3), *cases[len(cases) // 2 :][:1], *cases[-1:], *cases]
    return list({case.id: case for case in choice}.values())[:PROBES]
