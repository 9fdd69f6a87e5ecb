from collections.abc import Iterator

from conformance.suite import (
    Draw,
    Example,
    Input,
    Json,
    Operation,
    Printed,
    example,
    refusal,
    schemas,
)

from ...arithmetic.evaluation import report
from ...arithmetic.prepare import DATASETS
from ...synthetic import cinema_csv, survived_csv
from .prepare import SURVIVED, random_table


def run(survived: str, cinema: str) -> Json:
    return {"text": report(survived, cinema)}


def examples() -> Iterator[Example]:
    cinema = cinema_csv(12)
    yield example(
        "small-tables",
        "Full-width brackets, a final newline, and Survived's sizes in the last line.",
        survived=survived_csv(18, blanks=3, seed=20),
        cinema=cinema,
    )
    yield example(
        "rounds-as-fixed",
        "The mean accuracy is exactly 0.78125, a tie that goes to 0.7812.",
        survived=SURVIVED + "1,3,male,1\n" * 35 + "0,3,male,1\n" * 95 + "1,1,male,1\n" * 30,
        cinema=cinema,
    )
    yield refusal(
        "too-few-rows",
        "Four rows can't make five folds.",
        survived=survived_csv(4, blanks=1),
        cinema=cinema,
    )
    yield of_tables("full-tables", {"survived": survived_csv(), "cinema": cinema_csv()})


def of_tables(slug: str, tables: Input) -> Example:
    why = "The report of evaluate/survived and evaluate/cinema."
    return Example(slug, why, tables, part="tables")


def generate(draw: Draw) -> Input:
    return {name: random_table(draw, name, draw.size(8)) for name in DATASETS}


OPERATION = Operation(
    name="report",
    profile="core",
    summary="The book's printed report of both evaluations.",
    uses=("evaluate", "fixed"),
    input_schema=schemas.record(survived=schemas.CSV, cinema=schemas.CSV),
    output_schema=schemas.record(text=schemas.TEXT),
    function=run,
    examples=examples,
    generate=generate,
    # Many of the book's ports stop before the sizes of the folds.
    printed=Printed("text", optional_lines=2),
)
