"""The declaration of an operation, from which serving, fixtures, fuzzing and the docs derive."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from conformance.suite.draw import Draw
from conformance.suite.schemas import Schema
from conformance.suite.steps import AnyStep
from conformance.values import Input, Json, Path

Parts: TypeAlias = Mapping[Path, Json]
"""Some parts of an output, by their places in it."""


@dataclass(frozen=True)
class Example:
    """The input of the case `OP/slug`. Examples with one `part` get a file of their own."""

    slug: str
    why: str
    input: Input
    refused: bool = False
    part: str = ""
    profile: str | None = None
    """Set when the case needs a later profile than its operation."""


def example(slug: str, why: str, /, **fields: Json) -> Example:
    return Example(slug, why, fields)


def refusal(slug: str, why: str, /, **fields: Json) -> Example:
    return Example(slug, why, fields, refused=True)


@dataclass(frozen=True)
class OwnResult:
    """An output `field` that shows what a port got for a `step` of the operation `op`.

    `read(input, value)` makes the step's result of it, from which the fields in `then` can be
    replayed. `rounded` names the result if it is computed, so that a fault in it looks like any
    other.
    """

    field: str
    step: AnyStep
    op: str
    read: Callable[[Input, Json], Any]
    then: tuple[str, ...]
    rounded: str = ""


@dataclass(frozen=True)
class AsStep:
    """The `step` by which later operations use this one, so that a port's answer can stand in.

    `request(*arguments)` is the input that asks for it, if any, and `read(input, output)` is
    the step's result.
    """

    step: AnyStep
    request: Callable[..., Input | None]
    read: Callable[[Input, Json], Any]


@dataclass(frozen=True)
class Printed:
    """An output that is one text, in `field`, which programs print as it is.

    Such a printout may lack its last `optional_lines`, all together.
    """

    field: str
    optional_lines: int = 0


@dataclass(frozen=True, eq=False)
class Operation:
    """One thing that a port can be asked.

    `function(**input)` gives the output, with floats for all but counts and row numbers.
    `examples()` are the pointed cases, and `generate(draw)` is a random input whose answer the
    specification settles. An input is shrunk along the shapes that `input_schema` names.
    `order_only` are the slugs of the cases that cancel or tie on purpose, to test order alone.
    `admits` says whether it is safe to run `function` on an input that fuzzing has made.

    The last three fields serve the search for a cause. `previews` lets it drop a wrong guess early:
    for a step that `function` takes outside any other, `(input, n, result)` gives the parts of the
    output that its nth result settles.
    """

    name: str
    summary: str
    input_schema: Schema
    output_schema: Schema
    function: Callable[..., Json]
    examples: Callable[[], Iterable[Example]]
    generate: Callable[[Draw], Input]
    profile: str = "core"
    uses: tuple[str, ...] = ()
    order_only: tuple[str, ...] = ()
    admits: Callable[[Input], bool] = lambda fields: True
    printed: Printed | None = None
    previews: Mapping[AnyStep, Callable[[Input, int, Any], Parts]] = field(default_factory=dict)
    own_result: OwnResult | None = None
    as_step: AsStep | None = None
