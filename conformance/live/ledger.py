"""What is known so far about each case and each launch, and the words for it."""

from collections.abc import Iterable, Sequence

from conformance.answer import Answer, Lost, Transcript
from conformance.case import Case
from conformance.limits import LOG_BYTES
from conformance.live.launch import Launch
from conformance.live.port import Run

_RAISE = "If it is only slow, raise --timeout."


class Ledger:
    """A case is pending until it is answered, blamed for a failed launch, or seen to be skipped."""

    def __init__(self, launch: Launch, cases: Sequence[Case], selected: frozenset[str]) -> None:
        self._launch = launch
        self._selected = selected
        self.pending = {case.id: case for case in cases}
        self.answered: list[Case] = []
        self.runs: list[Run] = []
        self.answers: dict[str, Answer] = {}
        self.skips = False
        self._verdicts: dict[str, int | None] = {}
        self._unasked: dict[str, Answer] = {}
        self._lines: dict[str, int] = {}
        self._faults: dict[str, str] = {}
        self._advice: list[str] = []
        self._doubts: tuple[str, ...] = ()
        self._given_up = False

    def enter(self, run: Run, said: Transcript) -> None:
        self.runs.append(run)
        for case in run.answered:
            if self.pending.pop(case.id, None):
                self.answers[case.id] = said.answers[case.id]
                self.answered.append(case)
        # Keeping every launch's would let a flood grow with the number of launches.
        unasked = {id_: one for id_, one in said.answers.items() if id_ not in self._selected}
        if len(self._unasked) < len(self._selected) and (run.status == 0 or not self._unasked):
            self._unasked |= unasked
        if len(self.runs) == 1:
            self._lines = dict(said.lines)
        self._doubts = said.advice
        self._faults |= dict.fromkeys(said.faults, run.log)
        if run.status is None and not run.unanswered:
            self._faults.setdefault(
                f"The port answered, but had not exited {self._launch.timeout:g} s later, and was "
                f"stopped. It must exit at the end of its input. {_RAISE}",
                run.log,
            )
        elif run.status and not run.unanswered:
            self._faults.setdefault(f"The port {run.ending} after its last answer.", run.log)

    def among(self, cases: Iterable[Case]) -> list[Case]:
        """Those that are pending."""
        return [case for case in cases if case.id in self.pending]

    def explains(self, run: Run) -> bool:
        """Whether a case that the launch left unanswered is known to end a launch in that way."""
        return any(
            case.id in self._verdicts and self._verdicts[case.id] == run.status
            for case in run.unanswered
        )

    def judged(self, cases: Iterable[Case]) -> bool:
        return any(case.id in self._verdicts for case in cases)

    def blame(self, case: Case, run: Run) -> None:
        if run.status is not None:
            problem = f"The port {run.ending} without answering, given this case alone."
        elif run.waited < self._launch.timeout:
            problem = (
                f"The port {run.ending}. The wait was cut short, as the {case.op} cases "
                "before this one ran into --timeout. Select it with --only for the full wait."
            )
        else:
            problem = f"The port {run.ending}. {_RAISE}"
        del self.pending[case.id]
        self._verdicts[case.id] = run.status
        self.answers[case.id] = Lost(run.status is None, problem, run.log)

    def skipped(self, cases: Iterable[Case]) -> None:
        """The last launch passed over these cases, which therefore get no answer at all."""
        for case in cases:
            del self.pending[case.id]
            self._verdicts[case.id] = 0
        if not self.skips:
            self._advice += self._doubts or [
                "The port passed over some requests and exited with status 0. It must answer each "
                'under its own id, with "unsupported": true for an operation that it lacks.'
            ]
        self.skips = True

    def give_up(self, first: Run) -> None:
        """Nothing was answered. The cases left share the fate of the first launch."""
        self._given_up = True
        remedy = (
            _RAISE if first.status is None else "If it handles some cases, name them with --only."
        )
        self._faults[
            f"The port {first.ending}, and answered none of the cases that were then tried alone. "
            f"The rest were given up. {remedy}"
        ] = first.log
        if not self.skips:
            lost = Lost(
                first.status is None, f"The port {first.ending}, and was given up.", first.log
            )
            self.answers |= dict.fromkeys(self.pending, lost)
        self.pending.clear()

    def transcript(self, batch_size: int | None) -> Transcript:
        """`batch_size` is one that worked, if longer batches didn't."""
        faults = self._faults | ({} if self._given_up else self._unexplained())
        advice = list(self._advice)
        if batch_size is not None:
            advice.append(f"The port fails only on long batches. Try --batch-size {batch_size}.")
        log = next(iter(faults.values()), "") or "".join(run.log for run in self.runs)[-LOG_BYTES:]
        answers = self._unasked | self.answers
        return Transcript(answers, self._lines, log, tuple(faults), tuple(advice))

    def _unexplained(self) -> dict[str, str]:
        """A launch that failed with no case to blame fails the run. One line for each ending."""
        failed: dict[int | None, Run] = {}
        for run in self.runs:
            cut_short = run.status is None and run.waited < self._launch.timeout
            if run.unanswered and not cut_short and not self.explains(run):
                failed.setdefault(run.status, run)
        return {
            f"The port {run.ending} with {len(run.unanswered)} of {len(run.batch)} cases "
            "unanswered, though none of them causes that alone."
            + (f" {_RAISE}" if run.status is None else ""): run.log
            for run in failed.values()
        }
