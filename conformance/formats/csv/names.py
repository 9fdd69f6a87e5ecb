"""The names of a table's columns, and which of another table's they stand for."""

from collections import Counter
from typing import TypeAlias

from conformance.errors import ConformanceError
from conformance.values import Json, pick

Columns: TypeAlias = tuple[str | int, ...]
"""The header's names, or else the columns' indices."""

_MOST_SHOWN = 5


def names_in(cells: list[str], name: str, line: int) -> tuple[str, ...]:
    names = tuple(cell.strip() for cell in cells)
    [(commonest, times)] = Counter(names).most_common(1)
    if times > 1 and commonest:
        raise ConformanceError(
            f'{name}, line {line}: the header has "{commonest[:80]}" {times} times. '
            "Give each column a name of its own, or compare the files with --format text."
        )
    if times > 1:
        raise ConformanceError(
            f"{name}, line {line}: {times} columns have no name. Remove what stands "
            "above the header, and name each column. Or compare the files with --format text."
        )
    return names


def spelt_as(columns: Columns, other: Json, name: str) -> tuple[Columns, tuple[str, ...]]:
    """The names as the rows of another value spell them, and a note if that changes any."""
    row = pick(other, (0,))
    mine, theirs = _by_plain_name(columns), _by_plain_name(tuple(row) if type(row) is dict else ())
    changed = {own: theirs[plain] for plain, own in mine.items() if theirs.get(plain, own) != own}
    shown = [f'"{old}" as "{new}"' for old, new in changed.items()]
    more = ", and so on" * (len(shown) > _MOST_SHOWN)
    note = f"The header of {name} was read with {', '.join(shown[:_MOST_SHOWN])}{more}."
    return tuple(changed.get(column, column) for column in columns), (note,) * bool(changed)


def _by_plain_name(columns: Columns) -> dict[str, str | int]:
    """Without letter case or the `# ` of `np.savetxt`. Names that only these part are left out."""
    plain = {each: each.removeprefix("# ").casefold() for each in columns if isinstance(each, str)}
    counts = Counter(plain.values())
    return {key: column for column, key in plain.items() if counts[key] == 1}
