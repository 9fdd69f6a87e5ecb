from collections.abc import Iterator
from functools import partial

import numpy as np

from conformance.suite import (
    AsStep,
    Draw,
    Example,
    Input,
    Json,
    Operation,
    example,
    refusal,
    schemas,
)

from ... import shapes
from ...arithmetic.arrays import rows
from ...arithmetic.models import Data, given_data
from ...arithmetic.prepare import DATASETS, prepare
from ...synthetic import csv_text

SURVIVED = "Survived,Pclass,Sex,Age\n"
CINEMA = "SNS1,SNS2,actor,original,sales\n"


def run(dataset: str, csv: str) -> Json:
    data = prepare(dataset, csv)
    return {"features": data.features.tolist(), "targets": data.targets.tolist()}


def own_data(fields: Input, output: Json) -> Data:
    positive = DATASETS[fields["dataset"]].positive
    return given_data(rows(output["features"]), output["targets"], positive)


def examples() -> Iterator[Example]:
    for slug, why, csv in (
        (
            "one-passenger",
            "Pclass, Age, then 1 for male; the target is text.",
            SURVIVED + "0,3,male,22\n",
        ),
        ("female", '"female" holds "male", and is 0.', SURVIVED + "1,1,female,0.42\n"),
        (
            "cells-as-written",
            "Only male is 1, the target stays as it is spelt, and Pclass is any number.",
            SURVIVED + "1.0,1.5,Male,1e1\n01,2,males,3\n0,3,unknown,4\n",
        ),
        ("no-final-newline", "The last line need not end.", SURVIVED + "1,2,male,30"),
        (
            "blank-age",
            "The row stays, with the unrounded mean of the three others. Its line ends in a comma.",
            SURVIVED + "0,3,male,20\n1,1,female,\n1,2,female,21\n0,3,male,50\n",
        ),
        (
            "two-blank-ages",
            "Both get the mean of the whole column, later rows too.",
            SURVIVED + "0,3,male,\n1,1,female,0.1\n0,3,male,\n1,2,male,0.2\n1,1,female,0.3\n",
        ),
        (
            "just-past-a-tie",
            "The two small ages are lost, even with compensation. An exact sum rounds up.",
            SURVIVED + "".join(f"0,3,male,{age}\n" for age in (1, 2.0**-53, 2.0**-106, 0, "")),
        ),
        (
            "zero-age",
            "0 is a value: it stays, and counts in the mean.",
            SURVIVED + "0,3,male,0\n1,1,female,\n1,2,male,9\n",
        ),
        (
            "columns-by-name",
            "Columns go by exact name, in any order, and a blank in an unused one changes nothing.",
            "AgeGroup,age,Age,Cabin,Sex,Pclass,Survived\n9,7,4,,male,2,1\n8,6,61,C85,female,1,0\n",
        ),
    ):
        yield example(slug, why, dataset="survived", csv=csv)
    for slug, why, csv in (
        ("one-film", "Four features; the target is a number.", CINEMA + "1,2,3.5,0,9000\n"),
        (
            "blank-in-each-feature",
            "Each column has its own mean, over all its other cells.",
            CINEMA + ",1,0.1,1,10\n2,,0.7,0,20\n3,5,,0,30\n8,7,0.3,,40.5\n",
        ),
        (
            "film-columns-by-name",
            "The features' order is the specification's, not the file's.",
            "sales,original,id,actor,SNS2,SNS1\n-5,1,77,9566.670681,-2,1\n",
        ),
    ):
        yield example(slug, why, dataset="cinema", csv=csv)
    table = SURVIVED + "0,3,male,22\n"
    yield refusal("unknown-dataset", "There is no such dataset.", dataset="iris", csv=table)
    films = CINEMA + "1,2,3,0,9000\n"
    yield refusal("unknown-is-not-cinema", "There is no such dataset.", dataset="films", csv=films)
    yield refusal("capitalised-dataset", "Names are exact.", dataset="Survived", csv=table)
    yield refusal("no-rows", "A header alone is empty data.", dataset="survived", csv=SURVIVED)


def random_table(draw: Draw, name: str, count: int) -> str:
    dataset = DATASETS[name]

    def column(header: str) -> list[object]:
        if header == "Sex":
            words = ("male", "female", "Male")[: 2 + draw.chance(10)]
            return [draw.choice(words) for _ in range(count)]
        if header in ("Survived", "Pclass"):
            return [draw.integer(0, 1) + (header == "Pclass") for _ in range(count)]
        spell = repr if draw.chance(15) else partial(np.format_float_positional, trim="-")
        values = [spell(x) for x in draw.numbers(count)]
        blanks = draw.choice((0, 15, 40)) if header in dataset.filled else 0
        return [values[0], *("" if draw.chance(blanks) else value for value in values[1:])]

    headers = draw.shuffled([*dataset.features, dataset.target, *["id"] * draw.chance(15)])
    text = csv_text([headers, *draw.shuffled(list(zip(*map(column, headers), strict=True)))])
    return text[:-1] if draw.chance(10) else text


def generate(draw: Draw) -> Input:
    name = draw.choice(list(DATASETS))
    return {"dataset": name, "csv": random_table(draw, name, draw.size())}


TABLE = schemas.record(dataset=schemas.TEXT, csv=schemas.CSV)

OPERATION = Operation(
    name="prepare",
    profile="core",
    summary="Features and targets from a dataset's CSV text, with blanks filled by the mean.",
    uses=("mean",),
    input_schema=TABLE,
    output_schema=schemas.record(features=schemas.ROWS, targets=shapes.TARGETS),
    function=run,
    examples=examples,
    generate=generate,
    as_step=AsStep(prepare, lambda name, csv: {"dataset": name, "csv": csv}, own_data),
)
