"""The advice for a port that fails on exactly the longest requests."""

import json
from collections.abc import Sequence
from dataclasses import replace

from conformance.fixtures.case import Case
from conformance.ports.answer import Answer, Lost, Output, Refusal, Transcript, Unsupported

_KIB = 1024
_SMALLEST_BUFFER = 4 * _KIB
_COMMONEST_BUFFER = 64 * _KIB
_FRAME = len('{"id": "", "op": "", "input": }\n')


def with_advice(transcript: Transcript, cases: Sequence[Case]) -> Transcript:
    """Adds the advice if the port read none of the requests that exceed some power of two."""
    answers = transcript.answers
    read = [case for case in cases if _was_read(case, answers.get(case.id))]
    if len(read) == len(cases):
        return transcript
    lengths = {case.id: _length(case) for case in cases}
    longest = max((lengths[case.id] for case in read), default=_COMMONEST_BUFFER)
    buffer = max(1 << (longest - 1).bit_length(), _SMALLEST_BUFFER)
    too_long = [case for case in cases if lengths[case.id] > buffer]
    # An operation that fails at every length has another fault.
    broken = {case.op for case in cases if lengths[case.id] <= buffer} - {case.op for case in read}
    if all(case.op in broken or _hung(answers.get(case.id)) for case in too_long):
        return transcript
    shortest = min(lengths[case.id] for case in too_long)
    # Of the sizes that fit what was seen, name the one nearest to the commonest.
    exceeded = min(max(buffer, _COMMONEST_BUFFER), 1 << ((shortest - 1).bit_length() - 1))
    advice = (
        f"The port failed on every request longer than {exceeded // _KIB:,} KiB. If it reads lines "
        "into a buffer of fixed size, as Go's bufio.Scanner and C's fgets do, let the buffer grow."
    )
    return replace(transcript, advice=(advice, *transcript.advice))


def _was_read(case: Case, answer: Answer | None) -> bool:
    """A port that gets half a line may refuse it."""
    if isinstance(answer, Refusal):
        return case.refuses is not None
    return isinstance(answer, Output | Unsupported)


def _hung(answer: Answer | None) -> bool:
    """That is no sign of a buffer, since the longest requests are also the slowest."""
    return isinstance(answer, Lost) and answer.timed_out


def _length(case: Case) -> int:
    return _FRAME + len(case.id) + len(case.op) + len(json.dumps(dict(case.input)))
