"""From the CSV text of one of the two datasets to features and targets."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from operator import methodcaller

import numpy as np

from conformance.suite import Input, Refused, Stage, Step, require
from conformance.suite.sums import Mean

from .arrays import Floats, Label, floats
from .models import LABEL_METRICS, Data, given_data

BLANKS = Mean("blanks", "the mean that fills blank cells")
NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?([eE][-+]?[0-9]+)?")


@dataclass(frozen=True)
class Dataset:
    """`filled` are the features that may be blank. The rest says how it is evaluated."""

    features: tuple[str, ...]
    filled: tuple[str, ...]
    target: str
    positive: Label | None
    model: Input
    metrics: tuple[str, ...]


DATASETS = {
    "survived": Dataset(
        features=("Pclass", "Age", "Sex"),
        filled=("Age",),
        target="Survived",
        positive="1",
        model={"kind": "tree", "max_depth": 2},
        metrics=LABEL_METRICS,
    ),
    "cinema": Dataset(
        features=("SNS1", "SNS2", "actor", "original"),
        filled=("SNS1", "SNS2", "actor", "original"),
        target="sales",
        positive=None,
        model={"kind": "linear"},
        metrics=("rmse", "mae"),
    ),
}


def dataset_named(name: str) -> Dataset:
    require(name in DATASETS, f"unknown dataset {name!r}")
    return DATASETS[name]


@Stage
def read_columns(dataset: Dataset, csv: str) -> dict[str, Sequence[str]]:
    first, *records = csv.removesuffix("\n").split("\n")
    header = first.split(",")
    require(records, "the table has no rows")
    commas = set(map(methodcaller("count", ","), records))
    require(commas == {first.count(",")}, "the rows are not all of one width")
    wanted = (*dataset.features, dataset.target)
    for name in wanted:
        require(header.count(name) == 1, f"the table needs one column named {name}")
    cells = ",".join(records).split(",")
    return {name: tuple(cells[header.index(name) :: len(header)]) for name in wanted}


def numbers(name: str, cells: Sequence[str], *, blanks: bool) -> Floats:
    """A blank cell reads as NaN."""
    values = {}
    for cell in dict.fromkeys(cells):
        if not (NUMBER.fullmatch(cell) or (blanks and not cell)):
            raise Refused(f"{name} holds {cell!r}, which is not a number")
        values[cell] = float(cell or "nan")
    return np.fromiter(map(values.__getitem__, cells), np.float64)


@Step
def mean_of_known(column: Floats) -> float:
    return float(BLANKS.mean(column[~np.isnan(column)]))


@Step
def filling(column: Floats) -> float:
    return mean_of_known(column)


@Step
def fill_blanks(column: Floats) -> Floats:
    """The mean is over all rows, so it leaks test rows into training, as the book's ports do."""
    blank = np.isnan(column)
    return np.where(blank, filling(column), column) if blank.any() else column


@Stage
def prepare(name: str, csv: str) -> Data:
    dataset = dataset_named(name)
    columns = read_columns(dataset, csv)

    def feature(name: str) -> Floats:
        if name == "Sex":
            return floats([cell == "male" for cell in columns[name]])
        if name in dataset.filled:
            return fill_blanks(numbers(name, columns[name], blanks=True))
        return numbers(name, columns[name], blanks=False)

    features = np.column_stack([feature(name) for name in dataset.features])
    cells = columns[dataset.target]
    if dataset.positive is None:
        return Data(features, numbers(dataset.target, cells, blanks=False), None)
    return given_data(features, cells, dataset.positive)
