"""`kfold`, and the rows that a given fold names."""

from typing import TypeVar

from . import generator, refusals

Fold = dict[str, list[int]]
Row = TypeVar("Row")


def can_split(count: int, splits: int) -> bool:
    return 2 <= splits <= count


def row_order(count: int, seed: int | None) -> list[int]:
    return list(range(count)) if seed is None else generator.shuffle(count, seed)


def block_size(count: int, splits: int, i: int) -> int:
    return count // splits + (i < count % splits)


def train_rows(order: list[int], start: int, end: int) -> list[int]:
    return order[:start] + order[end:]


def test_rows(order: list[int], start: int, end: int) -> list[int]:
    return order[start:end]


def kfold(count: int, splits: int, seed: int | None) -> list[Fold]:
    refusals.require(can_split(count, splits), "splits is not in 2 to count")
    order, folds, end = row_order(count, seed), [], 0
    for i in range(splits):
        start, end = end, end + block_size(count, splits, i)
        folds.append({"train": train_rows(order, start, end), "test": test_rows(order, start, end)})
    return folds


def is_row(number: int, count: int) -> bool:
    return 0 <= number < count


def take(rows: list[Row], numbers: list[int]) -> list[Row]:
    refusals.require(numbers, "a fold has an empty side")
    refusals.require(all(is_row(number, len(rows)) for number in numbers), "there is no such row")
    return [rows[number] for number in numbers]
