#!/usr/bin/env python3
"""Search, with fixed seeds, for small inputs that expose deviations and tell them apart.

What is found is added to reference/found/PROFILE.jsonl. Regenerate the fixtures afterwards.
"""

import json
import sys
from collections.abc import Iterator
from itertools import combinations, product

import click

from conformance.files import writing
from conformance.fixtures import mutation
from conformance.fixtures.case import Case
from conformance.fixtures.finding import Group, tried
from conformance.fixtures.mutation import Deviations
from conformance.progress import progress
from conformance.rounding import bound_of
from conformance.suite import Input
from conformance.suite.deviation import Deviation, Everywhere
from conformance.suite.draw import Draw
from conformance.suite.operation import Operation
from reference import SUITE
from reference.cases import FOUND
from reference.deviations.same import documented_as_same

SIZES = (3, 5, 9, 13, 18, 34, 70)
ROUND = 50
"""How many inputs of each size are compared before the best of them are taken."""
SURE_DIGITS = (9, 3)
"""Inputs with the fewer are taken only for what no other input tells apart."""


def names(deviations: Deviations) -> list[str]:
    return [each.name for each in deviations]


def is_derived(deviation: Deviation) -> bool:
    return bool(deviation.where) or isinstance(deviation, Everywhere)


def sought_in(deviation: Deviation) -> tuple[str, ...]:
    """A port may not share a plain module's function among operations, so each needs cases."""
    return mutation.earliest(SUITE, deviation)[: None if deviation.where else 1]


def unsettled(groups: list[Group]) -> list[Group]:
    def same(group: Group) -> bool:
        return all(group) and documented_as_same(*(deviations[-1].name for deviations in group))

    return [group for group in groups if len(group) > 1 and not same(group)]


def random_inputs(operation: Operation, seeds: range) -> Iterator[Input]:
    """Small ones with a finite answer."""
    for most, seed in product(SIZES, seeds):
        fields = operation.generate(Draw.seeded(seed * 100 + most, most))
        answer = mutation.outcome(operation, fields, ())
        answered = not any(word in answer for word in ("refused", "NaN", "Infinity"))
        if answered and len(json.dumps(fields)) <= mutation.SMALL:
            yield fields


def is_sound(operation: Operation, fields: Input, digits: int) -> bool:
    """Whether it has a rounding bound, and so many sure digits in every value."""
    bound = bound_of(SUITE, Case("", operation.name, fields))
    return bound.doubt is None and bound.digits >= digits


def tell_apart(
    operation: Operation, sets: Group, tries: int, worth: int, found: list[dict[str, object]]
) -> list[Group]:
    """Add few cases, that each make `worth` more groups. Returns the groups that are left."""
    groups = [sets]
    inputs = mutation.small_inputs(SUITE)[operation.name]
    for fields in inputs:
        groups = unsettled(tried(operation, fields, groups).refined(groups))
    rounds = list(product(SURE_DIGITS, range(0, tries, ROUND)))
    with progress(len(rounds), operation.name) as advance:
        for digits, seed in rounds:
            advance(1)
            drawn = (
                random_inputs(operation, range(seed, min(seed + ROUND, tries))) if groups else ()
            )
            pool = [tried(operation, fields, groups) for fields in drawn]
            pool = [each for each in pool if each.gain(groups) >= worth]
            pool = [each for each in pool if is_sound(operation, each.fields, digits)]
            pool.sort(key=lambda each: len(json.dumps(each.fields)))
            while pool := [each for each in pool if each.gain(groups) >= worth]:
                best = max(pool, key=lambda each: each.gain(groups))
                case = best.described(groups)
                found.append(
                    {"op": operation.name, "slug": case.slug, "why": case.why, "input": case.input}
                )
                inputs.append(best.fields)
                groups = unsettled(best.refined(groups))
    return groups


def in_twos(operation: Operation, own: list[Deviation], deviations: list[Deviation]) -> Group:
    """One deviation can hide another, as printing fewer digits hides rounding."""
    here = [
        d for d in deviations if len(d.replaces) == 1 and mutation.touches(SUITE, d, operation.name)
    ]
    pairs = (pair for pair in combinations(here, 2) if not set(own).isdisjoint(pair))
    sets = [
        tuple(dict.fromkeys(mutation.showing(SUITE, a) + mutation.showing(SUITE, b)))
        for a, b in pairs
    ]
    possible = [s for s in sets if all(a.goes_with(b) for a, b in combinations(s, 2))]
    return list(dict.fromkeys([(), *(mutation.showing(SUITE, d) for d in here), *possible]))


@click.command(help=__doc__)
@click.argument("profile", type=click.Choice(SUITE.profiles))
@click.option("--only", multiple=True, metavar="OP", help="Search for these operations alone.")
@click.option("--tries", default=500, show_default=True, help="Inputs to try of each size.")
@click.option("--twos", is_flag=True, help="Also tell sets of two deviations apart. Slow.")
def main(profile: str, only: tuple[str, ...], tries: int, twos: bool) -> None:
    own_ops = [op for op, operation in SUITE.operations.items() if operation.profile == profile]
    deviations = mutation.of_profile(SUITE.about(own_ops), profile)
    path = FOUND / f"{profile}.jsonl"
    left = []
    for op, operation in SUITE.operations.items():
        own = [d for d in deviations if len(d.replaces) == 1 and op in sought_in(d)]
        if not own or (only and op not in only):
            continue
        found: list[dict[str, object]] = []
        left += tell_apart(
            operation, [(), *(mutation.showing(SUITE, d) for d in own)], tries, 1, found
        )
        if twos:
            tell_apart(operation, in_twos(operation, own, deviations), tries // 10, 3, found)
        if found:
            known = path.read_text(encoding="utf-8") if path.exists() else ""
            writing.replace(path, known + "".join(json.dumps(case) + "\n" for case in found))
            click.echo(f"{op}: {len(found)} new cases")
    # Many a derived deviation never shows: int32 in a sum of floats, say.
    left = [group for group in left if sum(not any(map(is_derived, s)) for s in group) > 1]
    for group in left:
        alike = (" with ".join(names(each)) or "the specification" for each in group)
        click.echo(f"Not told apart: {', '.join(alike)}")
    if left:
        click.echo("Raise --tries, aim the generator, write a case, or list them in same.py.")
    sys.exit(int(bool(left)))


if __name__ == "__main__":
    main()
