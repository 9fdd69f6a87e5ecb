"""What `show` prints: a case, an operation, a deviation, or the list of them."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from conformance.errors import ConformanceError, suggestion
from conformance.fixtures import StoredFile, index, show_command
from conformance.fixtures.writer import render_case
from conformance.result import Deviation
from conformance.yaml_text.writer import WIDTH, field


def describe(name: str, folder: Path | None) -> str:
    stored = index(folder)
    for file in stored:
        if name in file.ids:
            case = next(case for case in file.cases() if case.id == name)
            return f"# Profile {file.profile}, in {file.path.name}\n{render_case(case)}"
    from conformance import bridge

    if name in bridge.operations():
        return _operation(name, stored)
    if name in bridge.deviations():
        return _deviation(bridge.deviations()[name])
    if own := _ids_of(name, stored):
        return _paragraph("Cases", own)
    names = [*bridge.operations(), *bridge.deviations(), *(i for file in stored for i in file.ids)]
    raise ConformanceError(
        f'No case, operation or deviation is named "{name}".'
        + (suggestion(name, names) or f" `{show_command(folder)}` lists what exists.")
    )


def overview(folder: Path | None) -> str:
    from conformance import bridge

    stored = index(folder)
    operations = bridge.operations()
    order = {name: place for place, name in enumerate(operations)}
    counts = Counter((file.profile, name.partition("/")[0]) for file in stored for name in file.ids)
    profiles: dict[str, list[str]] = {}
    for profile, op in sorted(counts, key=lambda key: order.get(key[1], len(order))):
        summary = operations[op].summary if op in operations else ""
        lines = textwrap.wrap(summary, WIDTH - 28)
        line = f"  {op:<20}{counts[profile, op]:>4}  " + f"\n{'':28}".join(lines)
        profiles.setdefault(profile, []).append(line.rstrip())
    kinds: dict[str, list[str]] = {}
    for name, deviation in bridge.deviations().items():
        if "@" not in name:
            kinds.setdefault(deviation.kind, []).append(name)
    return "\n\n".join(
        [
            *(
                "\n".join([f"Profile {name}: operations and their cases", *rows])
                for name, rows in profiles.items()
            ),
            *(_paragraph(f"Deviations of {kind}", names) for kind, names in sorted(kinds.items())),
            f"`{show_command(folder)} NAME` describes one. An operation's page lists its cases.",
        ]
    )


def _operation(name: str, stored: Sequence[StoredFile]) -> str:
    from conformance import bridge

    operation = bridge.operations()[name]
    users = [other for other, op in bridge.operations().items() if name in op.uses]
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


def _deviation(deviation: Deviation) -> str:
    from conformance import bridge

    places = [name for name in bridge.deviations() if name.startswith(f"{deviation.name}@")]
    parts = [
        f"{deviation.name} (deviation of {deviation.kind})",
        textwrap.fill(deviation.description, WIDTH),
        _paragraph("Seen in", [deviation.seen_in]),
        _paragraph("Fix", [deviation.fix]),
        _paragraph("At one place", places),
        f"To keep it and stay exact: --accept {deviation.name}" * (deviation.kind == "rounding"),
    ]
    return "\n".join(filter(None, parts))


def _ids_of(op: str, stored: Sequence[StoredFile]) -> list[str]:
    return [name for file in stored for name in file.ids if name.startswith(f"{op}/")]


def _paragraph(label: str, items: Iterable[str]) -> str:
    text = ", ".join(items)
    options = textwrap.TextWrapper(WIDTH, subsequent_indent="  ", break_on_hyphens=False)
    return options.fill(f"{label}: {text}") if text else ""
