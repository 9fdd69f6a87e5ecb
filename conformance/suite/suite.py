"""A suite: operations, their steps, deviations and cases, as one value."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations
from pathlib import Path
from typing import TypeAlias, TypeVar

from conformance.errors import ConformanceError, suggestion
from conformance.suite.deviation import Deviation, Everywhere, rules_of
from conformance.suite.operation import Example, Operation
from conformance.suite.steps import Rules
from conformance.values.bound import ANY_ROUNDING

Named = TypeVar("Named", Operation, Deviation)
Examples: TypeAlias = Iterable[tuple[str, Example]]
"""Examples, each after the name of its operation."""


@dataclass(frozen=True, eq=False)
class Suite:
    """What ports are held to.

    `declarations` hold its operations, deviations and places; other values are passed over. They
    are read only when needed, which a check that agrees with stored `fixtures` never is. Without
    `fixtures`, the cases are made on every run.

    A port is held to the first of `profiles` unless told otherwise. `more_examples` add to the
    operations' own. `from_data` makes examples of a user's folder, for `generate --data`, whose
    default is in the environment's `data_variable`. `choices` are the output keys whose floats are
    chosen, as a label is, and not rounded. `left_to_libraries` names the steps that a port may take
    by another method altogether, so that their results have a rounding bound even when exact.
    `notes` say what its own cases leave out, and `generate` writes to `out` without `fixtures`.
    `unserved` says of each function that is no operation why not. A suite is loaded again when one
    of the files that it is `made_of` has changed.

    `late_deviations` are, by profile, those that show nowhere else and are slow to load.
    """

    declarations: Iterable[object]
    profiles: tuple[str, ...] = ("core",)
    fixtures: Path | None = None
    more_examples: Callable[[], Examples] = tuple
    from_data: Callable[[Path], Examples] | None = None
    data_variable: str = ""
    choices: tuple[str, ...] = ()
    left_to_libraries: tuple[str, ...] = ()
    notes: Callable[[], Iterable[str]] = tuple
    unserved: Callable[[], Mapping[str, str]] = dict
    made_of: tuple[Path, ...] = ()
    out: Path | None = None
    late_deviations: Mapping[str, Callable[[], Iterable[Deviation]]] = field(default_factory=dict)
    name: str = ""
    """What `--suite` calls it. It is set on loading."""

    @cached_property
    def operations(self) -> Mapping[str, Operation]:
        """By name, profile by profile, each after the operations that it uses."""
        found = _by_name(each for each in self.declarations if isinstance(each, Operation))

        def depth(operation: Operation) -> int:
            return max((depth(found[used]) + 1 for used in operation.uses), default=0)

        def position(operation: Operation) -> tuple[int, int, str]:
            return self.profiles.index(operation.profile), depth(operation), operation.name

        for each in found.values():
            unknown = {*each.uses} - {*found} | {each.profile} - {*self.profiles}
            if unknown:
                raise ConformanceError(
                    f'"{each.name}" names "{min(unknown)}", which the suite lacks.'
                )
        return {each.name: each for each in sorted(found.values(), key=position)}

    @cached_property
    def deviations(self) -> Mapping[str, Deviation]:
        """Its own, and those that any suite has: of printing, and of the sums at its places."""
        from conformance.suite import generic  # It loads numpy.

        late = (each for load in self.late_deviations.values() for each in load())
        declared = [*self.declarations, *late]
        own = (e for e in declared if isinstance(e, Deviation) and not isinstance(e, Everywhere))
        found = _by_name((*own, *generic.deviations(declared)))
        for each in (each for each in declared if isinstance(each, Everywhere)):
            known = found.get(each.name, each)
            found[each.name] = replace(known, replaces={**known.replaces, **each.replaces})
        return found

    def about(self, ops: Iterable[str] = (), names: Iterable[str] = ()) -> "Suite":
        """The suite, without its late deviations unless these operations or names need them."""
        if not self.late_deviations:
            return self
        early = self._early
        profiles = (early.operations[op].profile for op in ops if op in early.operations)
        needed = any(each in self.late_deviations for each in profiles)
        return self if needed or any(name not in early.deviations for name in names) else early

    @cached_property
    def _early(self) -> "Suite":
        return replace(self, late_deviations={})

    def built_on(self, op: str) -> frozenset[str]:
        """The operations that this one uses, directly or not."""
        uses = self.operations[op].uses if op in self.operations else ()
        return frozenset(uses).union(*map(self.built_on, uses))

    def deviation(self, name: str) -> Deviation:
        if name.partition("@")[0] == ANY_ROUNDING:
            raise ConformanceError(
                f"{name} is a bound on each value, not a deviation that can be replayed. "
                "Give it to --accept."
            )
        if name not in self.deviations:
            advice = (
                suggestion(name, [*self.deviations, ANY_ROUNDING])
                or " `conformance show` lists them."
            )
            raise ConformanceError(f'There is no deviation "{name}".{advice}')
        return self.deviations[name]

    def rules(self, names: Sequence[str]) -> Rules:
        """The rules of a port that has these deviations."""
        chosen = list(map(self.deviation, dict.fromkeys(names)))
        for first, second in combinations(chosen, 2):
            if not first.goes_with(second):
                raise ConformanceError(
                    f"{first.name} and {second.name} change the same step. Name only one of them."
                )
        return rules_of(chosen)

    def examples(self) -> Iterator[tuple[str, Example]]:
        for operation in self.operations.values():
            yield from ((operation.name, example) for example in operation.examples())
        yield from self.more_examples()

    def profile_of(self, op: str, example: Example) -> str:
        return example.profile or self.operations[op].profile


def _by_name(declared: Iterable[Named]) -> dict[str, Named]:
    found: dict[str, Named] = {}
    for each in declared:
        if found.setdefault(each.name, each) is not each:
            what = type(each).__name__.lower()
            raise ConformanceError(f'The suite has two {what}s named "{each.name}". Rename one.')
    return found
