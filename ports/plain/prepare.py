"""`prepare`."""

from typing import Any

from . import refusals, sums


def number(cell: str) -> float:
    return float(cell)


def is_male(cell: str) -> bool:
    return cell == "male"


def filling(known: list[float], blanks: int) -> float:
    """The value for each of a column's blank cells."""
    return sums.mean(known)


def numbers(cells: list[str]) -> list[float]:
    blanks = cells.count("")
    fill = filling([number(cell) for cell in cells if cell], blanks) if blanks else 0.0
    return [number(cell) if cell else fill for cell in cells]


def prepare(dataset: str, csv: str) -> dict[str, Any]:
    refusals.require(dataset in ("survived", "cinema"), "the dataset is unknown")
    header, *lines = [line.split(",") for line in csv.removesuffix("\n").split("\n")]
    refusals.require(lines, "there is no data")
    cells = {name: [line[i] for line in lines] for i, name in enumerate(header)}
    targets: list[str] | list[float]
    if dataset == "survived":
        male = [float(is_male(cell)) for cell in cells["Sex"]]
        columns = [numbers(cells["Pclass"]), numbers(cells["Age"]), male]
        targets = cells["Survived"]
    else:
        columns = [numbers(cells[name]) for name in ("SNS1", "SNS2", "actor", "original")]
        targets = numbers(cells["sales"])
    return {"features": [list(row) for row in zip(*columns, strict=True)], "targets": targets}
