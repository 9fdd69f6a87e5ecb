"""Refuses a user's paths that match nothing, or that leave nothing to compare."""

from collections.abc import Iterable, Sequence

from conformance.comparison.tolerance import Tolerance
from conformance.errors import ConformanceError, suggestion
from conformance.values import Json, parse_path
from conformance.values.wildcards import has, outline

_MOST_CHOICES = 2000
_FIELD = "{where} has no field {path}."
_BOUNDED = 'The tolerance for "{path}" matches nothing in {where}.'
_IGNORED = 'The ignored path "{path}" matches nothing in {where}.'


class Reach:
    """The paths that match in none of the values seen so far. It is true if there are any."""

    def __init__(self, tolerance: Tolerance, fields: Sequence[str] = ()) -> None:
        self._left = [(path, _FIELD) for path in fields]
        self._left += [(path, _BOUNDED) for path, _ in tolerance.paths]
        self._left += [(path, _IGNORED) for path in tolerance.ignore]
        self._choices: set[str] = set()

    def __bool__(self) -> bool:
        return bool(self._left)

    def see(self, value: Json, *, is_expected: bool = True) -> None:
        """A field counts only where it is expected, but an added key may be ignored."""
        self._left = [
            (path, problem)
            for path, problem in self._left
            if (problem is _FIELD and not is_expected) or not has(value, parse_path(path))
        ]
        if self._left and is_expected and len(self._choices) < _MOST_CHOICES:
            self._choices.update(outline(value))

    def require_all(self, where: str) -> None:
        for path, problem in self._left[:1]:
            known = sorted(self._choices, key=lambda each: (len(each), each))
            deeper = [each for each in known if each.endswith(f".{path}")]
            advice = f' Did you mean "{deeper[0]}"?' if deeper else suggestion(path, known)
            raise ConformanceError(
                problem.format(path=path, where=where) + (advice or " Name a part that is there.")
            )


def nothing_left(ignored: Iterable[str]) -> ConformanceError:
    return ConformanceError(
        f"Ignoring {', '.join(ignored)} leaves nothing to compare. Ignore less."
    )
