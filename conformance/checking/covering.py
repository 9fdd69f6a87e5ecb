"""What a gate covers: the operations, and the optional fields, that its suite must go on serving.

A module's cases are found on each run, so a function that is no longer served has none to fail.
"""

from collections.abc import Collection, Iterator

from conformance.errors import ConformanceError
from conformance.ports.port import Port
from conformance.suite import Suite
from conformance.suite.loading import built_in


def to_cover(suite: Suite, ops: Collection[str]) -> list[str]:
    """Each OP that the suite serves, and OP.FIELD for a field that an input may lack."""
    if suite is built_in():  # It changes only with the tool.
        return []
    return [name for op, name, required in _served(suite) if op in ops and not required]


def require_covered(port: Port) -> None:
    if not port.covers:
        return
    served = {name for _, name, _ in _served(port.suite)}
    lost = [name for name in port.covers if name not in served]
    if lost:
        reasons = (f"{name}: {_why(port.suite, name, served)}." for name in lost)
        raise ConformanceError(
            "\n  ".join(["The gate covers what would no longer be checked.", *reasons])
            + f'\nRestore that in {port.suite.name or "the suite"}, or take it out of "covers" '
            f"in {port.config}."
        )


def uncovered_notes(port: Port, ops: Collection[str]) -> list[str]:
    """Of the operations that have come since the gate was written."""
    checked = to_cover(port.suite, ops) if port.covers else []
    new = ", ".join(name for name in checked if name not in port.covers)
    return [f'Checked, but not yet in "covers": {new}. Adopt the port again.'] * bool(new)


def _served(suite: Suite) -> Iterator[tuple[str, str, bool]]:
    """Each name after its operation, and whether it is a field that every input must have."""
    unserved = suite.unserved()
    for op, operation in suite.operations.items():
        if op not in unserved:
            schema = operation.input_schema
            yield op, op, False
            for field in schema.get("properties", ()):
                yield op, f"{op}.{field}", field in schema.get("required", ())


def _why(suite: Suite, name: str, served: Collection[str]) -> str:
    op = name.partition(".")[0]
    if op in served:
        return "there is no such parameter, or it has no hint that JSON can hold"
    return suite.unserved().get(op, f"there is no public function or operation {op}")
