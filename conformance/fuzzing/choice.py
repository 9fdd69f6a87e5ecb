"""Which operations `--profile` and `--only` select, and what that leaves out."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from conformance import bridge
from conformance.errors import ConformanceError, suggestion
from conformance.fixtures.selection import ALL, Selection


def chosen_operations(selection: Selection, usual: Sequence[str]) -> tuple[list[str], list[str]]:
    """The operations and notes. `usual` are the port's own profiles, as in a check."""
    profiles = selection.profiles or ((ALL,) if selection.only else usual or bridge.PROFILES[:1])
    for name in profiles:
        if name not in (*bridge.PROFILES, ALL):
            choices = ", ".join(bridge.PROFILES)
            raise ConformanceError(f'There is no profile "{name}". Choose from {choices} or {ALL}.')
    outside = [] if ALL in profiles else [name for name in bridge.PROFILES if name not in profiles]
    ops = [name for name, op in bridge.operations().items() if op.profile not in outside]
    notes = [f"Left out: profile {', '.join(outside)}. Add --profile {ALL}."] if outside else []
    matched = {op for pattern in selection.only for op in _matching(ops, pattern)} or set(ops)
    if len(matched) < len(ops):
        notes.append("Left out: the operations not matched by --only.")
    return [op for op in ops if op in matched], notes


def _matching(ops: Sequence[str], pattern: str) -> list[str]:
    """A random input has no name of its own, so only what stands before a slash counts."""
    wanted = pattern.partition("/")[0]
    if found := [op for op in ops if fnmatchcase(op, wanted)]:
        return found
    advice = suggestion(wanted, ops) or " `conformance show` lists what exists."
    raise ConformanceError(f'--only "{pattern}" matches no operation of the profiles.{advice}')
