"""What `show` prints: a case, an operation, a deviation, or the list of them."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from conformance.errors import ConformanceError, suggestion
from conformance.fixtures import StoredFile, files_of, show_command
from conformance.fixtures.writer import render_case
from conformance.formats.yaml.writer import WIDTH, field
from conformance.suite import Deviation, Suite
from conformance.values.bound import ANY_ROUNDING

_ANY_ROUNDING = (
    f"--accept {ANY_ROUNDING} passes each value that lies within its own rounding bound, and "
    f"{ANY_ROUNDING}@OP does so in one operation. It is no deviation: prefer one where it fits, "
    "since that keeps the comparison exact."
)


def describe(suite: Suite, name: str, folder: Path | None) -> str:
    if name.partition("@")[0] == ANY_ROUNDING:
        return textwrap.fill(_ANY_ROUNDING, WIDTH, break_on_hyphens=False)
    if "@" in name and (at := suite.about(names=[name]).deviations.get(name)) and at.where:
        return _deviation(suite, at)  # No need to find the cases.
    stored = files_of(suite, folder)
    for file in stored:
        if name in file.ids:
            case = next(case for case in file.cases if case.id == name)
            return f"# Profile {file.profile}, in {file.path.name}\n{render_case(case)}"
    if name in _foreign(suite, folder, stored):
        whose = f"{name} (operation of {folder}, known only by its cases)"
        return f"{whose}\n{_paragraph('Cases', _ids_of(name, stored))}"
    if name in suite.operations:
        return _operation(suite, name, stored)
    if name in suite.late_deviations:
        early = suite.about().deviations
        return "\n\n".join(
            _by_kind(d for d in suite.deviations.values() if _family(d) not in early)
        )
    suite = suite.about(names=[name])
    if name in suite.deviations:
        return _deviation(suite, suite.deviations[name])
    if lines := [d for n, d in suite.deviations.items() if n.startswith(f"{name}@") and d.where]:
        return "\n".join(_paragraph(f"{d.name}, {d.where}", [d.description]) for d in lines)
    ops = (case.op for file in stored for case in file.cases)
    names = [*suite.operations, *ops, *suite.deviations, *(i for file in stored for i in file.ids)]
    raise ConformanceError(
        f'No case, operation or deviation is named "{name}".'
        + (suggestion(name, names) or f" `{show_command(suite, folder)}` lists what exists.")
    )


def overview(suite: Suite, folder: Path | None) -> str:
    stored = files_of(suite, folder)
    foreign = _foreign(suite, folder, stored)
    operations = {name: op for name, op in suite.operations.items() if name not in foreign}
    order = {name: place for place, name in enumerate(operations)}
    counts = Counter((file.profile, case.op) for file in stored for case in file.cases)
    profiles: dict[str, list[str]] = {}
    for profile, op in sorted(counts, key=lambda key: order.get(key[1], len(order))):
        summary = operations[op].summary if op in operations else ""
        lines = textwrap.wrap(summary, WIDTH - 28)
        line = f"  {op:<20}{counts[profile, op]:>4}  " + f"\n{'':28}".join(lines)
        profiles.setdefault(profile, []).append(line.rstrip())
    own, show = any(op in operations for _, op in counts), show_command(suite, folder)
    late = [name for name in suite.late_deviations if name in profiles]
    return "\n\n".join(
        [
            *(
                "\n".join([f"Profile {name}: operations and their cases", *rows])
                for name, rows in profiles.items()
            ),
            *_by_kind(suite.about().deviations.values() if own else ()),
            *(f"`{show} {name}` lists the further deviations of that profile." for name in late),
            f"`{show} NAME` describes one. An operation's page lists its cases.",
            *(() if folder else suite.notes()),
        ]
    )


def _family(deviation: Deviation) -> str:
    return deviation.name.partition("@")[0] if deviation.where else deviation.name


def _by_kind(deviations: Iterable[Deviation]) -> list[str]:
    kinds: dict[str, dict[str, None]] = {}
    for each in deviations:
        if "@" not in _family(each):
            kinds.setdefault(each.kind, {})[_family(each)] = None
    return [_paragraph(f"Deviations of {kind}", names) for kind, names in sorted(kinds.items())]


def _foreign(suite: Suite, folder: Path | None, stored: Sequence[StoredFile]) -> set[str]:
    from conformance.fixtures.ownership import foreign_operations  # A case is shown without numpy.

    return foreign_operations(suite, stored) if folder else set()


def _operation(suite: Suite, name: str, stored: Sequence[StoredFile]) -> str:
    operation = suite.operations[name]
    users = [other for other, op in suite.operations.items() if name in op.uses]
    parts = [
        f"{name} (operation, profile {operation.profile})",
        textwrap.fill(operation.summary, WIDTH),
        _paragraph("Uses", operation.uses),
        _paragraph("Used by", users),
        field("Input", dict(operation.input_schema)).rstrip(),
        field("Output", dict(operation.output_schema)).rstrip(),
        _paragraph("Cases", _ids_of(name, stored)),
    ]
    return "\n".join(filter(None, parts))


def _deviation(suite: Suite, deviation: Deviation) -> str:
    places = [name for name in suite.deviations if name.startswith(f"{deviation.name}@")]
    parts = [
        f"{deviation.name} (deviation of {deviation.kind})",
        textwrap.fill(deviation.description, WIDTH),
        _paragraph("Where", [deviation.where]),
        _paragraph("Seen in", [deviation.seen_in]),
        _paragraph("Fix", [deviation.fix]),
        _paragraph("At one place", places),
        f"To keep it and stay exact: --accept {deviation.name}" * deviation.acceptable,
    ]
    return "\n".join(filter(None, parts))


def _ids_of(op: str, stored: Sequence[StoredFile]) -> list[str]:
    return [case.id for file in stored for case in file.cases if case.op == op]


def _paragraph(label: str, items: Iterable[str]) -> str:
    text = ", ".join(items)
    options = textwrap.TextWrapper(WIDTH, subsequent_indent="  ", break_on_hyphens=False)
    return options.fill(f"{label}: {text}") if text else ""
