"""Chooses one function's cases among random inputs, each for something that it shows."""

import operator
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from conformance.fixtures.finding import Group, tried
from conformance.modules.cases.limits import Limits, Noting
from conformance.modules.cases.sizes import Sizes
from conformance.modules.cases.supply import ENOUGH_SEEDS, Supply
from conformance.modules.cases.ties import Ties
from conformance.modules.cases.vetting import Vetted
from conformance.modules.places.operators import Comparison
from conformance.modules.source import Source
from conformance.ports.answer import Output, Refusal
from conformance.suite import Deviation, Draw, Example, Input
from conformance.suite.answering import answer
from conformance.suite.steps import AnyStep

ROUNDS = ((3, 48, 0), (5, 32, 0), (10, 16, 0), (20, 8, 0), (3, 24, 100))
"""The longest list, the number of inputs, and the percentage of them that have large integers."""
ROUND_LINES = 3_000
"""A round ends early when its inputs have run so many lines."""
LEAST_INPUTS = 3
HUNT, ENOUGH_TIES = 300, 3
MAGNIFIED = 40
ORDINARY = 10


class Choice:
    """`examples` are the cases, and `lines` those that they reach.

    `magnified` are the inputs of those that needed a huge number to show a faint deviation.
    """

    def __init__(self, supply: Supply, sources: Sequence[Source]) -> None:
        self._supply = supply
        self._families = {each: family for source in sources for family, each in source.members}
        self._sources = {str(source.path): source for source in sources}
        self._comparisons = {
            place.step: source.quoted(place.spot.line)
            for source in sources
            for place in source.places
            if isinstance(place, Comparison) or place.specified is operator.mod
        }
        self.ties = Ties(supply, sources)
        self.examples: list[Example] = []
        self.lines: set[tuple[str, int]] = set()
        self._well_reached: set[tuple[str, int]] = set()
        self.magnified: list[Input] = []
        self._departures: dict[Deviation, list[Input]] = defaultdict(list)
        self._marks: set[tuple[AnyStep, str]] = set()

    def add(self, example: Example, vetted: Vetted) -> None:
        self._supply.verify(vetted)
        taken = {each.slug for each in self.examples}
        slugs = (example.slug, *(f"{example.slug}-{n}" for n in range(2, len(taken) + 2)))
        slug = next(each for each in slugs if each not in taken)
        self.examples.append(
            replace(example, slug=slug, refused=isinstance(vetted.answer, Refusal))
        )
        self.lines |= vetted.lines

    def search(self) -> None:
        supply = self._supply
        rounds = [self._round(*each) for each in ROUNDS if supply.inputs.wide or not each[2]]
        rounds[0] += supply.seeds[:ENOUGH_SEEDS]
        pool: dict[str, Vetted] = {}
        for inputs in rounds:
            pool |= {repr(e.input): e for e in sorted(inputs, key=lambda e: len(repr(e.input)))}
        noted = [(vetted, self._noted(vetted)) for vetted in pool.values()]
        limits = Limits(supply.inputs)
        for known, rules in noted:  # It grows, since one limit may lie behind another.
            for fields in limits.around(known.input, rules):
                if repr(fields) not in pool and (vetted := supply.vet(fields)).answer:
                    pool[repr(fields)] = vetted
                    noted.append((vetted, self._noted(vetted)))
        steps = {step for _, rules in noted for step in rules.steps}
        own = [(each,) for each in self._families if not steps.isdisjoint(each.replaces)]
        groups: list[Group] = [[(), *own]]
        # A refusal is poor evidence, so it tells apart only what no answer does.
        for vetted in sorted(pool.values(), key=lambda each: isinstance(each.answer, Refusal)):
            groups = self._parted(groups, vetted)
        for vetted in self.ties.sought([(each.input, rules.steps) for each, rules in noted]):
            groups = self._parted(groups, vetted)
        ties = Counter(step for _, rules in noted for step in rules.ties())
        self._hunt(groups, {step for step, count in ties.items() if count >= ENOUGH_TIES})
        for vetted, rules in sorted(noted, key=lambda pair: not self._has(pair[0])):
            self._add_if_new(vetted, rules)
        small = (each for inputs in rounds[:4] for each in inputs if not self._has(each))
        unused = list({repr(e.input): e for e in small if isinstance(e.answer, Output)}.values())
        for vetted in unused[:: max(1, len(unused) // ORDINARY)][:ORDINARY]:
            why = "Is aimed at nothing, for the faults that no deviation foresees."
            self.add(Example("ordinary", why, vetted.input), vetted)
        cases = [supply.vet(each.input, reported=False) for each in self.examples]
        for example, vetted in Sizes(supply).missing(cases, unused[: 4 * ORDINARY]):
            if not self._has(vetted):
                self.add(example, vetted)

    def _parted(self, groups: list[Group], vetted: Vetted) -> list[Group]:
        """The input becomes a case if it parts any of the groups."""
        candidate = tried(self._supply.operation, vetted.input, groups)
        for (each,) in candidate.departed:
            self._departures[each].append(vetted.input)
        if candidate.gain(groups):
            self.add(candidate.described(groups), vetted)
        return candidate.refined(groups)

    def _hunt(self, groups: list[Group], tied: set[AnyStep]) -> None:
        """Goes on for the rare deviations alone. A tie that has changed nothing seldom will."""
        unseen = [each for group in groups if not group[0] for (each,) in group[1:]]
        rare = [d for d in unseen if self._families[d].rare and tied.isdisjoint(d.replaces)]
        left = self._seek(rare, map(self._aimed_at_a_tie, range(HUNT)), 4 * ROUND_LINES)
        unseen = [each for each in unseen if each in left or each not in rare]
        hidden = [d for d in unseen if self._families[d].faint and self._departures[d]]
        starts = [fields for each in hidden for fields in self._departures[each]]
        draws = (Draw.seeded(2 * 10**6 + number) for number in range(MAGNIFIED))
        large = (self._supply.inputs.magnified(draw, draw.choice(starts)) for draw in draws)
        known = len(self.examples)
        self._seek(hidden, large, ROUND_LINES)
        self.magnified = [each.input for each in self.examples[known:]]

    def _seek(
        self, wanted: list[Deviation], inputs: Iterator[Input], most_lines: int
    ) -> list[Deviation]:
        """Returns the deviations that none of the inputs shows."""
        groups: list[Group] = [[(), *((each,) for each in wanted)]]
        lines = 0
        for vetted in self._supply.vet_each(inputs, reported=False) if wanted else ():
            if isinstance(vetted.answer, Output):
                groups = [group for group in self._parted(groups, vetted) if not group[0]]
            lines += vetted.cost if vetted.answer else vetted.cost // 100
            if not groups or lines > most_lines:
                break
        return [each for group in groups for (each,) in group[1:]]

    def _aimed_at_a_tie(self, number: int) -> Input:
        draw = Draw.seeded(10**6 + number, (2, 2, 3, 12)[number % 4])
        return self._supply.candidate(draw, large=0, plain=75 if draw.most < 12 else 0)

    def _has(self, vetted: Vetted) -> bool:
        return any(each.input == vetted.input for each in self.examples)

    def _noted(self, vetted: Vetted) -> Noting:
        rules = Noting(self._comparisons)
        answer(self._supply.operation, vetted.input, rules)
        return rules

    def _round(self, most: int, tries: int, large: int) -> list[Vetted]:
        found: list[Vetted] = []
        lines = answered = 0
        draws = (Draw.seeded(1000 * (most + large) + n, most) for n in range(3 * tries))
        long = 60 if most > 5 else 12
        inputs = (self._supply.candidate(replace(each, long=long), large=large) for each in draws)
        for vetted in self._supply.vet_each(inputs, reported=not large):
            lines += vetted.cost if vetted.answer else vetted.cost // 100
            answered += isinstance(vetted.answer, Output)
            found += [vetted] * bool(vetted.answer)
            most_lines = ROUND_LINES * (1 if answered >= LEAST_INPUTS else 20)
            if answered == tries or lines > most_lines:
                break
        return found

    def _add_if_new(self, vetted: Vetted, rules: Noting) -> None:
        """Beside a limit, a wrong branch is off by no more than rounding. So a line needs more."""
        edges = list(rules.edges())
        new = [
            (side.replace(" ", "-") + "-limit", f"Has a value {side} the limit in `{quote}`.")
            for step, side in edges
            if (step, side) not in self._marks and (quote := self._comparisons[step])
        ]
        self._marks.update(edges)
        refused = isinstance(vetted.answer, Refusal)
        if lines := vetted.lines - (self.lines if edges else self._well_reached):
            file, line = max(lines)
            why = f"Reaches `{self._sources[file].quoted(line)}`."
            new.insert(0, ("refused" if refused else "branch", why))
        elif refused and not any(each.refused for each in self.examples):
            new.insert(0, ("refused", "Must be refused."))
        if not edges:
            self._well_reached |= vetted.lines
        if new and not self._has(vetted):
            self.add(Example(*new[0], vetted.input), vetted)
