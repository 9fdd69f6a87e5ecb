"""What is known so far about each case and each launch."""

from collections.abc import Callable, Iterable, Sequence

from conformance.fixtures.case import Case
from conformance.limits import LOG_BYTES
from conformance.ports.answer import Answer, Lost, Transcript
from conformance.ports.live import faults
from conformance.ports.live.launch import Launch

_SKIPPING = (
    "The port passed over some requests and exited with status 0. It must answer each under its "
    'own id, with "unsupported": true for an operation that it lacks.'
)


class History:
    """One job's cases and launches.

    A case is pending until it is answered, blamed for a failed launch, or seen to be skipped.
    `selected` holds the ids of other jobs' cases too. `closed` is called with the id of each case
    that ends without an answer.
    """

    def __init__(
        self,
        cases: Sequence[Case],
        selected: frozenset[str],
        timeout: float,
        closed: Callable[[str], None],
    ) -> None:
        self._selected, self._timeout, self._closed = selected, timeout, closed
        self.pending = {case.id: case for case in cases}
        self.answered: list[Case] = []
        self.answers: dict[str, Answer] = {}
        self.launches: list[Launch] = []
        self.skips = False
        self._endings: dict[str, int | None] = {}
        self._unasked: dict[str, Answer] = {}
        self._lines: dict[str, int] = {}
        self._faults: dict[str, str] = {}
        self._advice: list[str] = []
        self._given_up = False

    def add(self, launch: Launch, transcript: Transcript) -> None:
        self.launches.append(launch)
        for case in self.still_pending(launch.answered):
            self.answered.append(self.pending.pop(case.id))
            self.answers[case.id] = transcript.answers[case.id]
        if len(self._unasked) < len(self._selected):  # Or a flood would grow with every launch.
            self._unasked |= {
                id_: one for id_, one in transcript.answers.items() if id_ not in self._selected
            }
        if len(self.launches) == 1:
            self._lines = dict(transcript.lines)
        if launch.status == 0 and launch.unanswered and not self._advice:
            self._advice += transcript.advice
        self._faults |= dict.fromkeys(transcript.faults, launch.log)

    def still_pending(self, cases: Iterable[Case]) -> list[Case]:
        return [case for case in cases if case.id in self.pending]

    def has_culprit(self, launch: Launch) -> bool:
        return any(case.id in self._endings for case in launch.unanswered)

    def blame(self, case: Case, launch: Launch) -> None:
        if launch.status is not None:
            problem = f"The port {launch.ending} without answering, given this case alone."
        elif launch.waited < self._timeout:
            problem = (
                f"The port {launch.ending}. The wait was cut short, as the {case.op} cases "
                "before this one ran into --timeout. Select it with --only for the full wait."
            )
        else:
            problem = f"The port {launch.ending}. {faults.IF_SLOW}"
        self._close(case, launch.status)
        self.answers[case.id] = Lost(launch.status is None, problem, launch.log)

    def skipped(self, cases: Iterable[Case]) -> None:
        """The port passes over these cases unharmed, so they get no answer of any kind."""
        self.skips = True
        for case in cases:
            self._close(case, 0)

    def give_up(self, first: Launch) -> None:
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
            found |= faults.unexplained(self.launches, self._endings, self._timeout)
        advice = [_SKIPPING] if self.skips and not self._advice else list(self._advice)
        if batch_size is not None:
            advice.append(f"The port dies only on long batches. Try --batch-size {batch_size}.")
        logs = dict.fromkeys(launch.log for launch in self.launches)
        log = next(iter(found.values()), "") or "".join(logs)[-max([LOG_BYTES, *map(len, logs)]) :]
        answers = self._unasked | self.answers
        return Transcript(answers, self._lines, log, tuple(found), tuple(advice))

    def _close(self, case: Case, status: int | None) -> None:
        del self.pending[case.id]
        self._endings[case.id] = status
        self._closed(case.id)
