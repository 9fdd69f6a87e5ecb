"""Which operations are fuzzed, and what that leaves out."""

from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path

from conformance.errors import ConformanceError, suggestion
from conformance.fixtures.case import Case
from conformance.fixtures.ownership import foreign_operations
from conformance.fixtures.selection import ALL, Selection, chosen_profiles, current_files
from conformance.fuzzing.reference import DeclaredInputs, Inputs
from conformance.fuzzing.varying import RecordedInputs
from conformance.ports.port import Port
from conformance.suite import Suite

AGAINST = "If a port of conformance.toml is the original, name it with --against."


def fixtures_of(port: Port, selection: Selection, original: Port | None) -> Path | None:
    return selection.fixtures or port.fixtures or (original.fixtures if original else None)


def chosen_operations(
    port: Port, selection: Selection, original: Port | None
) -> tuple[dict[str, Inputs], list[str]]:
    """The inputs of each operation, and notes on those that are left out."""
    suite, folder = port.suite, fixtures_of(port, selection, original)
    stored = current_files(suite, folder) if folder else ()
    foreign = sorted(foreign_operations(suite, stored))
    recorded = [case for file in stored for case in file.cases if original and case.op in foreign]
    profiles = list(dict.fromkeys((*suite.profiles, *(case.profile for case in recorded))))
    # A port's profiles are those of its own fixtures, which the suite need not have.
    usual = (folder == port.fixtures and port.profiles) or [file.profile for file in stored]
    usual = [name for name in usual if not stored or name in (*profiles, ALL)]
    held = chosen_profiles(replace(selection, suite=suite), usual, profiles)
    offered = dict.fromkeys(file.profile for file in stored) if recorded else suite.profiles
    outside = [name for name in offered if name not in held]
    ops = [name for name, op in suite.operations.items() if op.profile in held]
    notes = [f"Left out: profile {', '.join(outside)}. Add --profile {ALL}."] if outside else []
    if foreign:
        # A port of the user's own program has only the operations that its fixtures show.
        own = {case.op for file in stored for case in file.cases}.difference(foreign)
        ops = [op for op in ops if op in own]
        ops += dict.fromkeys(case.op for case in recorded if case.profile in held)
    if foreign and not original:
        why = _why_not(folder, foreign)
        if not ops or any(_matching(foreign, pattern) for pattern in selection.only):
            raise ConformanceError(
                f"{why} Name the suite that they belong to with --suite. {AGAINST}"
            )
        notes = [f"Left out: all but the suite's operations in {folder}. {why}"]
    for pattern in selection.only:
        if not _matching(ops, pattern):
            advice = suggestion(pattern.partition("/")[0], ops)
            raise ConformanceError(
                f'--only "{pattern}" matches no operation of the profiles.'
                + (advice or " `conformance show` lists what exists.")
            )
    matched = {op for pattern in selection.only for op in _matching(ops, pattern)} or set(ops)
    if len(matched) < len(ops):
        notes.append("Left out: the operations not matched by --only.")
    return {op: inputs_of(suite, op, recorded) for op in ops if op in matched}, notes


def inputs_of(suite: Suite, op: str, recorded: Sequence[Case]) -> Inputs:
    """`recorded` are the cases of operations that are not the suite's."""
    own = [case for case in recorded if case.op == op]
    return RecordedInputs(own) if own else DeclaredInputs(suite.operations[op])


def _why_not(folder: Path | None, foreign: Sequence[str]) -> str:
    return (
        f"The cases of {', '.join(foreign)} in {folder} are not the suite's, "
        "so it can't say what a new input should give."
    )


def _matching(ops: Sequence[str], pattern: str) -> list[str]:
    """A random input has no name of its own, so only what stands before a slash counts."""
    return [op for op in ops if fnmatchcase(op, pattern.partition("/")[0])]
