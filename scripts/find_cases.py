#!/usr/bin/env python3
"""Search, with fixed seeds, for small inputs that expose deviations and tell them apart.

What is found is added to reference/found/PROFILE.jsonl. Regenerate the fixtures afterwards.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import TypeAlias

import click

from conformance import files
from conformance.progress import progress
from reference import mutation
from reference.arithmetic.arrays import Input
from reference.cases import FOUND
from reference.deviations import compatible
from reference.deviations.deviation import Deviation
from reference.deviations.same import documented_as_same
from reference.draw import Draw
from reference.operation import PROFILES, Operation
from reference.operations import operations

Habits: TypeAlias = tuple[Deviation, ...]
Group: TypeAlias = list[Habits]
"""Sets of habits that no case tells apart so far."""

SIZES = (3, 5, 9, 13, 18, 34, 70)


def names(habits: Habits) -> list[str]:
    return [each.name for each in habits]


def unsettled(groups: list[Group]) -> list[Group]:
    def same(group: Group) -> bool:
        return all(group) and documented_as_same(*(habits[-1].name for habits in group))

    return [group for group in groups if len(group) > 1 and not same(group)]


def split(operation: Operation, fields: Input, group: Group) -> list[Group]:
    parts = defaultdict(list)
    for habits in group:
        parts[mutation.outcome(operation, fields, habits)].append(habits)
    return list(parts.values())


def refined(operation: Operation, fields: Input, groups: list[Group]) -> list[Group]:
    return [part for group in groups for part in split(operation, fields, group)]


def candidates(operation: Operation, most: int, tries: int) -> Iterator[Input]:
    for seed in range(tries):
        fields = operation.generate(Draw.seeded(seed * 100 + most, most))
        answer = mutation.outcome(operation, fields, ())
        answered = not any(word in answer for word in ("refused", "NaN", "Infinity"))
        if answered and len(json.dumps(fields)) <= mutation.SMALL:
            yield fields


def described(operation: Operation, fields: Input, groups: list[Group]) -> dict[str, object]:
    """A case, named for the simplest two sets of habits that it tells apart."""
    pairs = (parts[:2] for group in groups if len(parts := split(operation, fields, group)) > 1)
    first, second = min(((a[0], b[0]) for a, b in pairs), key=lambda p: len(p[0]) + len(p[1]))
    both = [name for name in names(first) if name in names(second)]
    sides = [[name for name in names(side) if name not in both] for side in (first, second)]
    slug = "-or-".join("-and-".join(side) for side in sides if side)
    one, other = (" with ".join(side) or "the specification" for side in sides)
    why = f"Tells {other} from {one}"
    if both:
        slug += f"-with-{'-and-'.join(both)}"
        why += f", in a port that has {' and '.join(both)}"
    slug = slug.replace("@", "-at-")
    return {"op": operation.name, "slug": slug, "why": f"{why}.", "input": fields}


def tell_apart(
    operation: Operation, sets: Group, tries: int, worth: int, found: list[dict[str, object]]
) -> list[Group]:
    """Add cases, small ones first, that each make `worth` more groups. Returns what is left."""
    groups = [sets]
    inputs = mutation.small_inputs()[operation.name]
    for fields in inputs:
        groups = unsettled(refined(operation, fields, groups))
    with progress(len(SIZES) * tries, operation.name) as advance:
        for most in SIZES:
            pool = []
            for fields in candidates(operation, most, tries if groups else 0):
                advance(1)
                parts = refined(operation, fields, groups)
                if len(parts) >= len(groups) + worth:
                    pool.append((len(groups) - len(parts), len(json.dumps(fields)), fields))
            for *_, fields in sorted(pool, key=lambda entry: entry[:2]):
                parts = refined(operation, fields, groups)
                if len(parts) >= len(groups) + worth:
                    found.append(described(operation, fields, groups))
                    inputs.append(fields)
                    groups = unsettled(parts)
    return groups


def in_twos(operation: Operation, own: list[Deviation], deviations: list[Deviation]) -> Group:
    """One habit can hide another, as printing fewer digits hides rounding."""
    here = [d for d in deviations if len(d.replaces) == 1 and mutation.touches(d, operation.name)]
    pairs = (pair for pair in combinations(here, 2) if not set(own).isdisjoint(pair))
    sets = [tuple(dict.fromkeys(mutation.showing(a) + mutation.showing(b))) for a, b in pairs]
    possible = [s for s in sets if all(compatible(a, b) for a, b in combinations(s, 2))]
    return list(dict.fromkeys([(), *map(mutation.showing, here), *possible]))


@click.command(help=__doc__)
@click.argument("profile", type=click.Choice(PROFILES))
@click.option("--only", multiple=True, metavar="OP", help="Search for these operations alone.")
@click.option("--tries", default=1500, show_default=True, help="Inputs to try of each size.")
@click.option("--twos", is_flag=True, help="Also tell sets of two deviations apart. Slow.")
def main(profile: str, only: tuple[str, ...], tries: int, twos: bool) -> None:
    deviations = mutation.of_profile(profile)
    path = FOUND / f"{profile}.jsonl"
    left = []
    for op, operation in operations().items():
        own = [d for d in deviations if len(d.replaces) == 1 and mutation.earliest(d)[0] == op]
        if not own or (only and op not in only):
            continue
        found: list[dict[str, object]] = []
        left += tell_apart(operation, [(), *map(mutation.showing, own)], tries, 1, found)
        if twos:
            tell_apart(operation, in_twos(operation, own, deviations), tries // 10, 3, found)
        if found:
            known = path.read_text(encoding="utf-8") if path.exists() else ""
            files.replace(path, known + "".join(json.dumps(case) + "\n" for case in found))
            click.echo(f"{op}: {len(found)} new cases")
    for group in left:
        alike = (" with ".join(names(habits)) or "the specification" for habits in group)
        click.echo(f"Not told apart: {', '.join(alike)}")
    if left:
        click.echo("Raise --tries, aim the generator, write a case, or list them in same.py.")
    sys.exit(int(bool(left)))


if __name__ == "__main__":
    main()
