"""The failed launches for which no case is to blame. Each fails the run, whatever came later."""

from collections.abc import Iterable, Mapping

from conformance.ports.live.launch import Launch

IF_SLOW = "If it is only slow, raise --timeout."


def unexplained(
    launches: Iterable[Launch], endings: Mapping[str, int | None], timeout: float
) -> dict[str, str]:
    """One message for each way of failing, with its log.

    `endings` holds, for each case that never got an answer, how it makes a launch end.
    """
    shortest: dict[tuple[int | None, bool], Launch] = {}
    for launch in sorted(launches, key=lambda launch: len(launch.batch)):
        if launch.unanswered:
            cut_short = launch.status is None and launch.waited < timeout
            own = (endings[case.id] for case in launch.unanswered if case.id in endings)
            excused = cut_short or launch.status in own
        else:
            excused = launch.status == 0
        if not excused:
            shortest.setdefault((launch.status, not launch.unanswered), launch)
    return {_words(launch, timeout): launch.log for launch in shortest.values()}


def given_up(first: Launch) -> str:
    remedy = IF_SLOW if first.status is None else "If it handles some cases, name them with --only."
    return (
        f"The port {first.ending}, and answered none of the cases that were then tried alone. "
        f"The rest were given up. {remedy}"
    )


def _words(launch: Launch, timeout: float) -> str:
    if launch.unanswered:
        remedy = " If it is only slow, raise --timeout or lower --batch-size."
        return (
            f"The port {launch.ending} with {len(launch.unanswered)} of {len(launch.batch)} cases "
            f"unanswered, though none of them causes that alone.{remedy * (launch.status is None)}"
        )
    if launch.status is None:
        return (
            f"The port answered, but had not exited {timeout:g} s later, and was stopped. "
            f"It must exit at the end of its input. {IF_SLOW}"
        )
    return f'The port {launch.ending} after its last answer, to "{launch.answered[-1].id}".'
