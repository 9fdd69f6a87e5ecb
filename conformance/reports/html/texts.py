"""The inputs and outputs that the page holds: each once, and whole while there is room."""

from conformance.reports.text import clip, plain
from conformance.reports.values import spell
from conformance.values import Json

_ROOM = 1_500_000
_LONGEST = 200_000
_SHORTEST = 300


class Texts:
    """Values as text, by number. `cut` are the numbers of those that are not whole."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}
        self.cut: set[int] = set()
        self._room = _ROOM
        # Cases share their tables, and spelling one takes long. The value keeps its id its own.
        self._seen: dict[int, tuple[Json, int]] = {}

    def add(self, value: Json) -> int:
        if id(value) not in self._seen:
            self._seen[id(value)] = value, self._store(value)
        return self._seen[id(value)][1]

    def _store(self, value: Json) -> int:
        limit = max(min(self._room // 4, _LONGEST), _SHORTEST)
        is_table = isinstance(value, str) and "\n" in value
        text = plain(clip(value, limit)) if is_table else spell(value, limit)
        self._room -= len(text)
        number = self.numbers.setdefault(text, len(self.numbers))
        if len(text) >= limit and text.endswith("..."):
            self.cut.add(number)
        return number
