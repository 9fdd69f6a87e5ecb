"""How far a number may be from the expected one, when the user allows any distance at all."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeAlias

from conformance.errors import ConformanceError
from conformance.values import Path, parse_path
from conformance.values.numbers import relative_distance
from conformance.values.wildcards import covers, is_wild

Limit: TypeAlias = float | Mapping[str, float] | None
"""One bound as users give it: for every number, or by path. The path "" is every other number."""


@dataclass(frozen=True)
class Tolerance:
    """A number passes when it is within any one of the bounds that are set.

    `paths` have bounds of their own, in place of these. What `ignore` matches is not compared.
    """

    max_ulps: int | None = None
    rtol: float | None = None
    atol: float | None = None
    paths: tuple[tuple[str, "Tolerance"], ...] = ()
    ignore: tuple[str, ...] = ()

    @staticmethod
    def of(
        max_ulps: Limit = None,
        rtol: Limit = None,
        atol: Limit = None,
        ignore: str | Sequence[str] = (),
    ) -> "Tolerance":
        by_path: dict[str, dict[str, Any]] = {"": {}}
        for name, limit in ("max_ulps", max_ulps), ("rtol", rtol), ("atol", atol):
            for path, bound in limit.items() if isinstance(limit, Mapping) else [("", limit)]:
                by_path.setdefault(path, {})[name] = bound
        return Tolerance(
            **by_path.pop(""),
            paths=tuple((path, Tolerance(**bounds)) for path, bounds in by_path.items()),
            ignore=(ignore,) if isinstance(ignore, str) else tuple(ignore),
        )

    def __post_init__(self) -> None:
        for name, bound, kinds, wanted in (
            ("max-ulps", self.max_ulps, int, "a whole number"),
            ("rtol", self.rtol, (int, float), "a finite number"),
            ("atol", self.atol, (int, float), "a finite number"),
        ):
            fits = isinstance(bound, kinds) and not isinstance(bound, bool)
            if bound is not None and not (fits and 0 <= bound <= sys.float_info.max):
                raise ConformanceError(f"{name} must be {wanted}, 0 or more, not {bound!r}.")

    def __bool__(self) -> bool:
        """Whether any bound is set."""
        return (self.max_ulps, self.rtol, self.atol) != (None, None, None) or bool(self.paths)

    @property
    def has_room(self) -> bool:
        """Whether its own bounds let any number move."""
        return any((self.max_ulps, self.rtol, self.atol))

    def over(self, own: "Tolerance") -> "Tolerance":
        """A port's `own`, with these options. Only the bounds for every number are replaced."""
        general = self if replace(self, paths=()) else own
        paths = tuple((dict(own.paths) | dict(self.paths)).items())
        return replace(general, paths=paths, ignore=tuple(dict.fromkeys(own.ignore + self.ignore)))

    def options(self) -> list[str]:
        """The words of a command line that give it."""
        words = [word for path in self.ignore for word in ("--ignore", path)]
        for path, each in ("", self), *self.paths:
            bounds = {"--max-ulps": each.max_ulps, "--rtol": each.rtol, "--atol": each.atol}
            for option, bound in bounds.items():
                words += [option, f"{path}={bound}" if path else str(bound)] * (bound is not None)
        return words

    @cached_property
    def ignored(self) -> tuple[Path, ...]:
        return tuple(map(parse_path, self.ignore))

    def ignores(self, path: Path) -> bool:
        return any(covers(pattern, path) for pattern in self.ignored)

    def at(self, path: Path) -> "Tolerance":
        """The bounds for the number at `path`, and no others."""
        return next(own for pattern, own in self._narrowest_first if covers(pattern, path))

    @cached_property
    def _narrowest_first(self) -> Iterable[tuple[Path, "Tolerance"]]:
        """The longest path wins, then the one with the fewest wildcards, then the last given."""
        parsed = [(parse_path(text), own) for text, own in reversed(self.paths)]
        parsed.append(((), Tolerance(self.max_ulps, self.rtol, self.atol)))
        return sorted(parsed, key=lambda each: (-len(each[0]), sum(map(is_wild, zip(each[0])))))

    def admits(self, expected: float, actual: float, ulps: int) -> bool:
        """Whether two unequal finite numbers, `ulps` apart, pass."""
        if ulps <= (self.max_ulps or 0):
            return True
        if not self.rtol and not self.atol:
            return False
        return abs(expected - actual) <= (self.atol or 0) or (
            self.rtol is not None and relative_distance(expected, actual) <= self.rtol
        )
