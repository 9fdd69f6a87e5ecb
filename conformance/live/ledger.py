"""What is known so far about each case and each launch."""

from collections.abc import Callable, Iterable, Sequence

from conformance.answer import Answer, Lost, Transcript
from conformance.case import Case
from conformance.limits import LOG_BYTES
from conformance.live import faults
from conformance.live.port import Run

_SKIPPING = (
    "The port passed over some requests and exited with status 0. It must answer each under its "
    'own id, with "unsupported": true for an operation that it lacks.'
)


class Ledger:
    """A case is pending until it is answered, blamed for a failed launch, or seen to be skipped.

    `selected` holds the ids of other jobs' cases too. `settled` hears of each case that is
    closed without an answer.
    """

    def __init__(
        self,
        cases: Sequence[Case],
        selected: frozenset[str],
        timeout: float,
        settled: Callable[[str], None],
    ) -> None:
        self._selected, self._timeout, self._settled = selected, timeout, settled
        self.pending = {case.id: case for case in cases}
        self.answered: list[Case] = []
        self.answers: dict[str, Answer] = {}
        self.runs: list[Run] = []
        self.skips = False
        self._verdicts: dict[str, int | None] = {}
        self._unasked: dict[str, Answer] = {}
        self._lines: dict[str, int] = {}
        self._faults: dict[str, str] = {}
        self._advice: list[str] = []
        self._given_up = False

    def enter(self, run: Run, said: Transcript) -> None:
        self.runs.append(run)
        for case in self.among(run.answered):
            self.answered.append(self.pending.pop(case.id))
            self.answers[case.id] = said.answers[case.id]
        if len(self._unasked) < len(self._selected):  # Or a flood would grow with every launch.
            self._unasked |= {
                id_: one for id_, one in said.answers.items() if id_ not in self._selected
            }
        if len(self.runs) == 1:
            self._lines = dict(said.lines)
        if run.status == 0 and run.unanswered and not self._advice:
            self._advice += said.advice
        self._faults |= dict.fromkeys(said.faults, run.log)

    def among(self, cases: Iterable[Case]) -> list[Case]:
        """Those that are pending."""
        return [case for case in cases if case.id in self.pending]

    def has_culprit(self, run: Run) -> bool:
        return any(case.id in self._verdicts for case in run.unanswered)

    def blame(self, case: Case, run: Run) -> None:
        if run.status is not None:
            problem = f"The port {run.ending} without answering, given this case alone."
        elif run.waited < self._timeout:
            problem = (
                f"The port {run.ending}. The wait was cut short, as the {case.op} cases "
                "before this one ran into --timeout. Select it with --only for the full wait."
            )
        else:
            problem = f"The port {run.ending}. {faults.IF_SLOW}"
        self._close(case, run.status)
        self.answers[case.id] = Lost(run.status is None, problem, run.log)

    def skipped(self, cases: Iterable[Case]) -> None:
        """The port passes over these cases unharmed, so they get no answer of any kind."""
        self.skips = True
        for case in cases:
            self._close(case, 0)

    def give_up(self, first: Run) -> None:
        """Nothing was answered. The cases left share the fate of the first launch."""
        self._given_up = True
        self._faults[faults.given_up(first)] = first.log
        if not self.skips:
            problem = f"The port {first.ending}, and was given up before this case was tried alone."
            self.answers |= dict.fromkeys(
                self.pending, Lost(first.status is None, problem, first.log)
            )
        self.pending.clear()

    def transcript(self, batch_size: int | None) -> Transcript:
        """`batch_size` is one that worked, if longer batches didn't."""
        found = dict(self._faults)
        if not self._given_up:
            found |= faults.unexplained(self.runs, self._verdicts, self._timeout)
        advice = [_SKIPPING] if self.skips and not self._advice else list(self._advice)
        if batch_size is not None:
            advice.append(f"The port dies only on long batches. Try --batch-size {batch_size}.")
        logs = dict.fromkeys(run.log for run in self.runs)
        log = next(iter(found.values()), "") or "".join(logs)[-LOG_BYTES:]
        answers = self._unasked | self.answers
        return Transcript(answers, self._lines, log, tuple(found), tuple(advice))

    def _close(self, case: Case, status: int | None) -> None:
        del self.pending[case.id]
        self._verdicts[case.id] = status
        self._settled(case.id)
