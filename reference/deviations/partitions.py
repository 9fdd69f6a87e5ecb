"""Other ways to hold rows out, and to make folds of groups or in time order."""

import numpy as np

from conformance.suite import deviation

from ..arithmetic import partitions
from ..arithmetic.arrays import Ints, Label
from ..arithmetic.folds import Fold, fold_sizes

GROUP_ORDER = "Take the largest group first, and of equally large ones the greatest label."
FIRST_TRAIN = "Test count div (splits + 1) rows in each fold, with the last fold at the very end."


@deviation(
    "logic",
    partitions.hold_out,
    "Holds out the end of the shuffled order.",
    "After a shuffle, test the first test_count rows.",
)
def holdout_tests_last(shuffled: Ints, test_count: int) -> Fold:
    return partitions.last_held_out(shuffled, test_count)


@deviation(
    "logic",
    partitions.hold_out,
    "Sorts both sides of a holdout.",
    "Keep both sides in their shuffled order.",
)
def holdout_sorted(shuffled: Ints, test_count: int) -> Fold:
    return Fold(*map(np.sort, partitions.hold_out.specified(shuffled, test_count)))


@deviation("logic", partitions.group_order, "Takes equally large groups in row order.", GROUP_ORDER)
def tied_groups_first_seen(sizes: dict[Label, int]) -> list[Label]:
    return sorted(sizes, key=lambda group: -sizes[group])


@deviation(
    "logic",
    partitions.group_order,
    "Takes equally large groups from the smallest label up.",
    GROUP_ORDER,
)
def tied_groups_rising(sizes: dict[Label, int]) -> list[Label]:
    return sorted(sizes, key=lambda group: (-sizes[group], group))


@deviation(
    "logic",
    partitions.group_order,
    "Compares equally large groups' labels as UTF-16 text, so that 9 is greater than 10.",
    "Compare integers by value, and strings by code point.",
)
def tied_groups_as_text(sizes: dict[Label, int]) -> list[Label]:
    def key(group: Label) -> tuple[int, bytes]:
        return sizes[group], str(group).encode("utf-16-be", "surrogatepass")

    return sorted(sizes, key=key, reverse=True)


@deviation(
    "logic",
    partitions.place_groups,
    "Deals the groups out to the folds in turn.",
    "Add each group to the fold with the fewest rows so far.",
)
def round_robin_groups(sizes: list[int], splits: int) -> list[int]:
    return [i % splits for i in range(len(sizes))]


@deviation(
    "logic",
    partitions.time_blocks,
    "Spreads the remainder over the first blocks in time, as kfold does.",
    FIRST_TRAIN,
)
def time_remainder_spread(count: int, blocks: int) -> list[int]:
    return fold_sizes.specified(count, blocks)


@deviation(
    "logic", partitions.time_blocks, "Tests the remainder in the last fold in time.", FIRST_TRAIN
)
def time_remainder_to_last(count: int, blocks: int) -> list[int]:
    return partitions.time_blocks.specified(count, blocks)[::-1]


@deviation(
    "logic", partitions.time_blocks, "Never tests the latest rows, the remainder.", FIRST_TRAIN
)
def time_remainder_dropped(count: int, blocks: int) -> list[int]:
    return [count // blocks] * blocks
