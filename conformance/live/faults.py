"""The failed launches for which no case is to blame. Each fails the run, whatever came later."""

from collections.abc import Iterable, Mapping

from conformance.live.port import Run

IF_SLOW = "If it is only slow, raise --timeout."


def unexplained(
    runs: Iterable[Run], verdicts: Mapping[str, int | None], timeout: float
) -> dict[str, str]:
    """One message for each way of failing, with its log.

    `verdicts` holds, for each case that never got an answer, how it makes a launch end.
    """
    shortest: dict[tuple[int | None, bool], Run] = {}
    for run in sorted(runs, key=lambda run: len(run.batch)):
        if run.unanswered:
            cut_short = run.status is None and run.waited < timeout
            endings = (verdicts[case.id] for case in run.unanswered if case.id in verdicts)
            excused = cut_short or run.status in endings
        else:
            excused = run.status == 0
        if not excused:
            shortest.setdefault((run.status, not run.unanswered), run)
    return {_words(run, timeout): run.log for run in shortest.values()}


def given_up(first: Run) -> str:
    remedy = IF_SLOW if first.status is None else "If it handles some cases, name them with --only."
    return (
        f"The port {first.ending}, and answered none of the cases that were then tried alone. "
        f"The rest were given up. {remedy}"
    )


def _words(run: Run, timeout: float) -> str:
    if run.unanswered:
        remedy = " If it is only slow, raise --timeout or lower --batch-size."
        return (
            f"The port {run.ending} with {len(run.unanswered)} of {len(run.batch)} cases "
            f"unanswered, though none of them causes that alone.{remedy * (run.status is None)}"
        )
    if run.status is None:
        return (
            f"The port answered, but had not exited {timeout:g} s later, and was stopped. "
            f"It must exit at the end of its input. {IF_SLOW}"
        )
    return f'The port {run.ending} after its last answer, to "{run.answered[-1].id}".'
