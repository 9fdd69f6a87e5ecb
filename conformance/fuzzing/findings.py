"""Shrunk failures as a report shows them."""

import json
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, islice
from typing import NamedTuple

from conformance.fixtures.case import Case
from conformance.fuzzing.shrinker import Shrinker
from conformance.fuzzing.shrinking.parts import LONG
from conformance.result import CaseResult, PortResult
from conformance.values import Json

MOST_RUNS = 24


class Findings(NamedTuple):
    """A port's result. `found` are its failures as fixtures, with the reference's answers."""

    result: PortResult
    found: tuple[Case, ...] = ()


def shown(shrinkers: Sequence[Shrinker]) -> tuple[tuple[CaseResult, ...], tuple[Case, ...]]:
    """Each distinct shrunk failure, as a verdict and as a fixture."""
    distinct = {each.best.case.id: each for each in shrinkers}.values()
    cases = tuple(replace(each.best.case, why=_why(each)) for each in distinct)
    return tuple(map(_with_input, distinct, cases)), cases


def _why(shrinker: Shrinker) -> str:
    if shrinker.best is shrinker.start and shrinker.finished:
        return "Nothing smaller was found to fail in this way."
    before, after = shrinker.first_weight.values, shrinker.weight.values
    cut_short = " Time ran out; `conformance shrink` can go on from it." * (not shrinker.finished)
    return f"Shrunk from {shrinker.start.case.id}, {before:,} values to {after:,}.{cut_short}"


def _with_input(shrinker: Shrinker, case: Case) -> CaseResult:
    """No fixture holds the input, so the report has to."""
    result = shrinker.best.result
    note = "\n".join(filter(None, (result.note, f"Input: {_abridged(dict(case.input))}")))
    return replace(result, case=replace(result.case, why=case.why), note=note)


def _abridged(value: Json) -> str:
    """JSON, but a long list, or a text of as many lines, is told by its first runs of equal items.

    >>> _abridged({"scores": [1.0] * 1500 + [0.5], "k": [1, 1]})
    '{"scores": 1,501 items [1.0 (1,500 times), 0.5], "k": [1, 1]}'
    """
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_abridged(key)}: ' + _abridged(value[key]) for key in value)}}}"
    items, unit = (value.splitlines(), "lines") if isinstance(value, str) else (value, "items")
    if isinstance(items, list) and len(items) > LONG:
        runs = [(text, len([*run])) for text, run in islice(groupby(items, _abridged), MOST_RUNS)]
        told = [text + f" ({count:,} times)" * (count > 1) for text, count in runs]
        more = ["..."] * (sum(count for _, count in runs) < len(items))
        return f"{len(items):,} {unit} [{', '.join(told + more)}]"
    if isinstance(value, list):
        return f"[{', '.join(map(_abridged, value))}]"
    return json.dumps(value, ensure_ascii=False)
