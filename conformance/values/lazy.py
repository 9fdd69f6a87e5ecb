"""A long list that is kept as it was read, so that only the parts that may differ are parsed."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import TypeAlias

from conformance.values.types import Json, Path

Pair: TypeAlias = tuple[Path, Json, Json]
"""A path, and what each of two values holds there."""

_LARGEST_BATCH = 512


class LazyList(ABC):
    """A list whose items, all plain values, are made when they are asked for."""

    _last_item: tuple[int, Json] = -1, None
    """A report asks for a row once for each difference in it, and a row may be long."""

    @abstractmethod
    def __len__(self) -> int: ...

    @abstractmethod
    def take(self, indices: Sequence[int]) -> list[Json]:
        """The items at these indices."""

    @abstractmethod
    def suspects(self, other: Json) -> Iterator[Pair] | None:
        """In order, parts of this list and one as long. All that is left out agrees and is no NaN.

        None if there is no quicker way than to compare item by item.
        """

    def cells(self, indices: Sequence[int], column: str | int) -> list[Json] | None:
        """What these items hold in one column. None if there is no quicker way than to `take`."""
        return None

    def __getitem__(self, index: int | slice) -> Json:
        chosen = range(len(self))[index]
        if isinstance(chosen, range):
            return self.take(chosen)
        if chosen != self._last_item[0]:
            self._last_item = chosen, self.take([chosen])[0]
        return self._last_item[1]

    def __iter__(self) -> Iterator[Json]:
        return chain.from_iterable(map(self.take, batches(range(len(self)))))


def batches(indices: Sequence[int]) -> Iterator[Sequence[int]]:
    """The indices in runs. Many callers stop after a few items, so the first runs are short."""
    start = 0
    while start < len(indices):
        end = start + min(start + 1, _LARGEST_BATCH)
        yield indices[start:end]
        start = end


def is_list(value: Json) -> bool:
    # `isinstance` with an abstract class is several times as slow.
    return type(value) is list or LazyList in type(value).__mro__
