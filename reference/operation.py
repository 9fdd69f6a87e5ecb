"""The declaration of an operation, from which serving, fixtures, fuzzing and the docs derive."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

import numpy as np

from reference.arithmetic.arrays import Input, Json, Path
from reference.draw import Draw
from reference.refusal import Refusal
from reference.rules import Rules, Step
from reference.schemas import Schema

PROFILES = ("core", "selection", "imbalance")


@Step
def print_numbers(rules: Rules, output: Json) -> Json:
    """The output as it reads back once printed: unchanged."""
    return output


@Step
def print_non_finite(rules: Rules, output: Json) -> Json:
    return output


def printed(rules: Rules, output: Json) -> Json:
    return print_non_finite(rules, print_numbers(rules, output))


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
class Operation:
    """
    `function(rules, **input)` gives the output, with floats for all but counts and row numbers.
    `examples()` are the pointed cases, and `generate(draw)` is a random input whose answer the
    specification settles. An input is shrunk along the shapes that `input_schema` names.

    Three fields serve the search for a cause. `preview(rules, **input)` yields parts of the output
    that are known early, so that a wrong guess is dropped cheaply. `detail` names the output fields
    that can confirm a cause, where the others are mere summaries; None means all. `advice` says,
    by output field, what to try when that field differs and no deviation explains it.
    """

    name: str
    profile: str
    summary: str
    uses: tuple[str, ...]
    input_schema: Schema
    output_schema: Schema
    function: Callable[..., Json]
    examples: Callable[[], Iterable[Example]]
    generate: Callable[[Draw], Input]
    preview: Callable[..., Iterator[tuple[Path, Json]]] | None = None
    detail: tuple[str, ...] | None = None
    advice: Mapping[str, str] = field(default_factory=dict)

    def answer(self, rules: Rules, fields: Input) -> Json | Refusal:
        """The answer to an input that fits `input_schema`."""
        try:
            with np.errstate(all="ignore"):
                return printed(rules, self.function(rules, **fields))
        except Refusal as refused:
            return refused
        except (OverflowError, RecursionError, MemoryError):
            return Refusal("the input is too large for the reference")
