"""A user's module as a whole suite."""

import inspect
import sys
import threading
from collections.abc import Iterator
from contextlib import redirect_stdout
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from conformance.errors import ConformanceError
from conformance.fixtures.case import Case
from conformance.modules import notes
from conformance.modules.cases.choosing import Choice
from conformance.modules.cases.inputs import Inputs
from conformance.modules.cases.own import own_cases
from conformance.modules.cases.reading import Reading
from conformance.modules.cases.supply import Supply
from conformance.modules.cases.vetting import Vetted, Vetter
from conformance.modules.hints import Unservable
from conformance.modules.importing import import_rewritten
from conformance.modules.operations import operation_by
from conformance.modules.running.calling import Caller
from conformance.modules.source import SOURCES, deviations_of
from conformance.progress import tracked
from conformance.suite import Deviation, Draw, Example, Input, Suite
from conformance.suite.loading import Origin

AT_A_TIE = 30
"""The percentage of generated inputs that are moved to a tie, if the function rounds."""
MAGNIFIED = 40
"""The percentage that may be varied only from the cases with a huge number, if there are any."""


def suite_of(origin: Origin) -> Suite:
    module = _Module(origin)
    return Suite(
        module,
        notes=module.notes,
        unserved=module.unserved,
        made_of=module.files(),
        out=module.beside("fixtures"),
    )


class _Module:
    """Its declarations and its cases are each made when first asked for, and once."""

    def __init__(self, origin: Origin) -> None:
        self._origin, before = origin, len(SOURCES)
        with redirect_stdout(sys.stderr):
            self._namespace = vars(import_rewritten(origin))
        self._sources = SOURCES[before:]
        self._reading = Reading(self._sources)
        self._vetter = Vetter(origin, [source.path for source in self._sources])
        self._lock = threading.RLock()
        self._unserved: dict[str, str] = {}
        self._supplies: dict[str, Supply] = {}
        self._own: list[tuple[Case, Vetted]] = []
        self._declared: list[object] = []
        self._choices: dict[str, Choice] = {}

    def beside(self, suffix: str) -> Path:
        file = self._origin.file
        path = (file.parent if file.stem == "__init__" else file).with_suffix(f".{suffix}")
        return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path

    def files(self) -> tuple[Path, ...]:
        return (*(source.path for source in self._sources), self.beside("cases.yaml").absolute())

    def __iter__(self) -> Iterator[object]:
        with self._lock:
            self._declared = self._declared or list(self._declare())
        return iter(self._declared)

    def _functions(self) -> Iterator[tuple[str, Any]]:
        """A package's `__all__` may name functions of its modules."""
        listed = self._namespace.get("__all__")
        homes = [source.namespace for source in self._sources] if listed else [self._namespace]
        for name, value in self._namespace.items():
            public = name in listed if listed is not None else not name.startswith("_")
            inner = inspect.unwrap(value) if public and inspect.isroutine(value) else None
            inner = inner or (public and inspect.getattr_static(value, "__wrapped__", None))
            if inspect.isfunction(inner) and any(inner.__globals__ is each for each in homes):
                yield name, value

    def _declare(self) -> Iterator[object]:
        for name, function in self._functions():
            caller = Caller(function)
            try:
                inputs = Inputs(caller.signature.input_schema, self._reading.constants(name))
            except Unservable as reason:
                self._unserved[name] = str(reason)
            else:
                operation = operation_by(caller, name=name, input_schema=inputs.schema)
                self._supplies[name] = Supply(operation, inputs, self._vetter)
        self._own = list(own_cases(self.beside("cases.yaml"), self._supplies, self._unserved))
        for name, supply in self._supplies.items():
            supply.probe([case.input for case, _ in self._own if case.op == name])
            if not supply.unserved:
                yield replace(
                    supply.operation,
                    examples=partial(self._examples, name),
                    generate=partial(self._generate, name),
                    admits=supply.admits,
                )
        if not self._served():
            label = self._origin.module or self._origin.file.name
            lines = [f"{label} has no function to serve.", *notes.of_unserved(self._reasons())]
            advice = "Give a public function type hints, and let it return its result."
            raise ConformanceError("\n  ".join([*lines, advice]))
        yield from deviations_of(self._sources)
        yield from (each for each in self._namespace.values() if isinstance(each, Deviation))

    def _served(self) -> list[str]:
        return [name for name, supply in self._supplies.items() if not supply.unserved]

    def _examples(self, name: str) -> list[Example]:
        self._choose_all()
        return [] if self._supplies[name].unserved else self._choice(name).examples

    def _generate(self, name: str, draw: Draw) -> Input:
        choice = self._choice(name)
        cases = [each.input for each in choice.examples if not each.refused]
        huge = choice.magnified and draw.chance(MAGNIFIED)
        fields = self._supplies[name].generate(draw, choice.magnified if huge else cases)
        return choice.ties.near(draw, fields) if draw.chance(AT_A_TIE) else fields

    def _choice(self, name: str) -> Choice:
        with self._lock:
            if name not in self._choices:
                supply = self._supplies[name]
                choice = Choice(supply, self._sources)
                for case, vetted in (each for each in self._own if each[0].op == name):
                    slug, why = case.id.removeprefix(f"{name}/"), case.why or "Is your own."
                    choice.add(Example(slug, why, case.input), vetted)
                choice.search()
                self._choices[name] = choice
            return self._choices[name]

    def _choose_all(self) -> None:
        iter(self)
        if left := [name for name in self._served() if name not in self._choices]:
            for name in tracked(left, "finding cases"):
                self._choice(name)

    def notes(self) -> Iterator[str]:
        self._choose_all()
        yield from notes.of_unserved(self._reasons())
        reached = set(self._vetter.run_on_import)
        for name in self._served():
            yield from notes.of_troubles(name, self._supplies[name].troubles)
            if self._supplies[name].given_up:
                yield notes.of_giving_up(name)
            reached |= self._choices[name].lines
        statements = self._reading.statements(self._served())
        yield from notes.of_unreached(statements, reached, self.beside("cases.yaml"))

    def unserved(self) -> dict[str, str]:
        """So far: any later input may show that a function can't be served."""
        iter(self)
        return self._reasons()

    def _reasons(self) -> dict[str, str]:
        return self._unserved | {n: s.unserved for n, s in self._supplies.items() if s.unserved}
