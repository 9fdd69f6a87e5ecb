"""The cases of `cross_validate` that need this profile's models and metric."""

from collections.abc import Iterator

from reference.operation import Example


def examples() -> Iterator[Example]:
    yield from ()
