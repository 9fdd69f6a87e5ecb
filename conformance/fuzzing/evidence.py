"""Explains a run. One tiny input fits many deviations, so the other answers are evidence too."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from conformance.causes.explain import explain
from conformance.causes.explanation import Explanation
from conformance.checking.ignoring import for_search
from conformance.fuzzing.asking import AskedCase, Asker
from conformance.fuzzing.shrinker import Shrinker
from conformance.result import Status

EVIDENCE_LENGTH = 5000
"""The text to replay for each operation and symptom: many short cases, or a few long."""
LEAST_EVIDENCE = 3


def likely_causes(asker: Asker, asked: Sequence[AskedCase]) -> list[str]:
    """The deviations that fit a run's answers. They sort its failures before any is shrunk."""
    asked = _of_the_suite(asker, asked)
    said = [(each.case, each.answer) for each in _sample(asked) if each.answer]
    if not any(each.answered and each.failed for each in asked):
        return []
    said, fields = for_search(said, asker.fields, asker.port.tolerance)
    found = explain(asker.suite, said, fields=fields, accepted=asker.named, foreign=False)
    return [cause.deviation.name for cause in found.causes] if found else []


def explanation_of(
    asker: Asker, asked: Sequence[AskedCase], shrinkers: Sequence[Shrinker], likely: Sequence[str]
) -> Explanation | None:
    """That of the shrunk failures. All that speaks against the `likely` causes is heard."""
    asked, ends = _of_the_suite(asker, asked), _of_the_suite(asker, (e.best for e in shrinkers))
    failing = {each.case.id for each in ends if each.result.status is Status.DIFFER}
    if not failing:
        return None
    nearby = _of_the_suite(asker, (e for each in shrinkers for e in (each.start, *each.tried)))
    doubted = dict.fromkeys((*asked, *nearby)) if likely else ()
    against = (each for each in doubted if each.answered and not each.reproduced_by(likely))
    heard = {each.case.id: each for each in (*_sample(asked), *ends, *_sample(against))}
    said = [(each.case, each.answer) for each in heard.values() if each.answer]
    said, fields = for_search(said, asker.fields, asker.port.tolerance)
    found = explain(
        asker.suite,
        said,
        fields=fields,
        accepted=asker.named,
        failing=failing,
        foreign=False,
        ask_again=asker.port.hurried(asker.quickest).ask,
    )
    others = (each.best for each in shrinkers if each.best not in ends)
    if found and (left := dict.fromkeys(each.case.id for each in others)):
        return replace(found, confirmed=False, unexplained=(*found.unexplained, *left))
    return found


def _of_the_suite(asker: Asker, asked: Iterable[AskedCase]) -> list[AskedCase]:
    """Those on which a deviation from the suite is one from the reference too."""
    return [e for e in asked if e.replayable and asker.reference.follows_suite(e.case.op)]


def _sample(asked: Iterable[AskedCase]) -> Iterator[AskedCase]:
    lengths: Counter[object] = Counter()
    counts: Counter[object] = Counter()
    for each in asked:
        key = each.case.op, each.symptom
        least = 1 if each.length > 10 * EVIDENCE_LENGTH else LEAST_EVIDENCE
        if counts[key] < least or lengths[key] + each.length <= EVIDENCE_LENGTH:
            counts[key] += 1
            lengths[key] += each.length
            yield each
